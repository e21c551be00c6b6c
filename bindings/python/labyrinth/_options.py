"""A keyword's value, brought to the plain form that the compiled module checks and reads."""

import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any

from labyrinth._cells import names_one_set, plain_cells
from labyrinth._errors import OptionTypeError
from labyrinth._places import Shape, plain
from labyrinth._values import path_bytes


def _whole(value: Any) -> int:
    return operator.index(value)


def _bytes(value: Any) -> int:
    return int(value) if isinstance(value, float) and value.is_integer() else _whole(value)


def _size(value: Any) -> int | tuple[int, int]:
    if not isinstance(value, Iterable):
        return _whole(value)
    width, height = value
    return _whole(width), _whole(height)


def _values(value: Any) -> str:
    return ",".join(map(str, value)) if isinstance(value, Iterable) else str(value)


def _text(value: Any) -> str | bytes:
    if isinstance(value, list | tuple):
        return ",".join(value) or "none"
    return value if isinstance(value, bytes) else str(value)


# For each type of option: what it takes besides text, and how that converts.
_TYPES: dict[str, tuple[str, Any]] = {
    "whole": ("a whole number", _whole),
    "bytes": ("a whole number, or text such as '512M'", _bytes),
    "share": ("a number", float),
    "measure": ("a number", float),
    "length": ("a number, or text such as '0.3m'", float),
    "size": ("(width, height), one number, or text such as '3x2'", _size),
    "values": ("text or numbers", _values),
    "cost": ("paired with a number, or 'own'", float),
    "path": ("a path", path_bytes),
}


def _convert(keyword: str, value: Any, kind: str, shape: Shape) -> Any:
    if kind == "place":
        return plain(shape, value, keyword)
    if kind == "cells":
        return plain_cells(value, keyword)
    if isinstance(value, str) and kind != "path":
        return value
    if kind == "path" and isinstance(value, str | os.PathLike):
        return path_bytes(value)
    wanted, convert = _TYPES.get(kind, ("text", _text))
    try:
        return convert(value)
    except (TypeError, ValueError):
        error = OptionTypeError(f"{keyword} must be {wanted}, not {value!r:.60}")
        error.option = keyword
        raise error from None


def _pairs(keyword: str, value: Any) -> list[Any]:
    pairs = list(value.items() if isinstance(value, Mapping) else value)
    if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise OptionTypeError(f"{keyword} must be a dict or a list of pairs, not {value!r:.60}")
    return pairs


def uses_of(
    keyword: str, value: Any, kind: str, second: str | None, repeats: bool, shape: Shape
) -> list[Any]:
    """One value for each time that the option would stand on a command line."""
    if second is not None:
        return [
            [_convert(keyword, one, kind, shape), _convert(keyword, other, second, shape)]
            for one, other in _pairs(keyword, value)
        ]
    if kind == "place":
        place = plain(shape, value, keyword)
        # An empty list is still an end that was given.
        return place if isinstance(place, list) and place else [place]
    if kind == "cells" and names_one_set(value):
        return [plain_cells(value, keyword)]
    many = repeats and isinstance(value, Iterable) and not isinstance(value, str | bytes)
    return [_convert(keyword, one, kind, shape) for one in (value if many else [value])]


def keywords_of(parameters: dict[str, Any], *operands: str) -> dict[str, Any]:
    """From a function's ``locals()``: all but its operands, with any ``**options`` spread out."""
    keywords: dict[str, Any] = parameters | parameters.get("options", {})
    keywords.pop("options", None)
    for operand in operands:
        del keywords[operand]
    return keywords
