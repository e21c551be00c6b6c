"""Pickles of format 1, which stored options and records by position, brought to format 2."""

import math
import operator
import re
from typing import Any

import numpy as np

from labyrinth import _core

_MOVES = ("slides", "jump-energy", "edge", "diagonal", "agent", "radius")
_LIMITS = ("threads", "max-memory")
_BUILDING = ("no-build", "margin")
_POSITIONS = {
    "distance": _MOVES,
    "block": _BUILDING,
    "placements": _BUILDING,
    "cut": _BUILDING,
    "walls": ("entrance", "cell-size", "height", "outline", "pockets"),
    "show": _LIMITS,
}
_FLAGS = ("diagonal", "outline", "pockets", "budgets", "round")
_WHOLE = ("slides", "jump-energy", "agent", "margin", *_LIMITS)
_MISMATCH = ("line", "from", "to", "expected", "cost")


def named_details(details: tuple[Any, ...]) -> Any:
    """Its warnings named the program's flags."""
    named = dict(zip(("format", "markers", "frame", "warnings", "files"), details, strict=True))
    flag = re.compile(r"(?<![\w'\"/-])--(wall|free|invert|layer|unknown)\b")
    return named | {"warnings": [flag.sub(r"`\1`", warning) for warning in named["warnings"]]}


def _named(names: tuple[str, ...], values: Any) -> "_core._Options":
    options = []
    for name, value in zip(names, values, strict=True):
        if value is None or (name in _FLAGS and not value):
            continue
        if name in _WHOLE:
            value = int(operator.index(value))
        elif name in ("radius", "cell-size", "height") and not isinstance(value, str):
            value = float(value)
        options.append((name, True if name in _FLAGS else value))
    return options


def _route(options: Any, keys: dict[str, Any]) -> "_core._Options":
    if "rows" in keys:
        keys["mismatched"] = [dict(zip(_MISMATCH, row, strict=True)) for row in keys.pop("rows")]
        return [("scenarios", "")]
    moves, budgets = options
    keys["from"], keys["budgets"] = keys.pop("from_"), budgets or []
    if keys["from"] is not None:
        # Asking again might give another route of the same cost, and of another length.
        legs = np.abs(np.diff(np.vstack([keys["from"], keys["moves"][:, 1:]]), axis=0))
        diagonals = int(legs.min(axis=1).sum())
        keys["length"] = int(legs.max(axis=1).sum()) - diagonals + diagonals * math.sqrt(2)
    return _named((*_MOVES, "budgets"), (*moves, budgets))


def upgraded(fields: dict[str, Any], kind: str) -> dict[str, Any]:
    """`kind` is 'grid', 'router' or a question."""
    if kind == "grid":
        return fields
    if kind == "router":
        options = _named((*_MOVES, *_LIMITS), (*fields["moves"], *fields["limits"]))
        return {"map": fields["map"], "options": options}

    keys = dict(fields)
    native, ends, stored = keys.pop("map"), keys.pop("ends"), keys.pop("options")
    # None was the map's own end, and [] was no end.
    options = [
        (name, place)
        for name, end in zip(("from", "to"), ends, strict=True)
        for place in (end if isinstance(end, list) else [end])
        if place is not None
    ]
    if kind == "route":
        options += _route(stored, keys)
    elif kind == "clearance":
        options += _named(("round",), [keys["radius"] is not None])
    else:
        options += _named(_POSITIONS[kind], stored)
    if kind == "placements":
        options.append(("footprint", keys["footprint"]))
    if kind == "walls":
        keys["pockets"] = [{"at": at, "size": size} for at, size in keys["pockets"]]
        keys["outlines"] = [np.array(corners, dtype=np.int32) for corners in keys["outlines"]]
    return {"map": native, "options": options, "keys": keys}
