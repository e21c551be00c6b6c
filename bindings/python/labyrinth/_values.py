"""The small values that questions take and give."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from labyrinth import _core
from labyrinth._errors import Error

Cell: TypeAlias = tuple[int, int]
"""``(x, y)``: column, then row, from 0 at the top left."""

FilePath: TypeAlias = str | os.PathLike[str]
Edge: TypeAlias = Literal["cliff", "wall"]
MoveKind: TypeAlias = Literal["walk", "slide", "jump", "glide", "link"]
LimitedBy: TypeAlias = Literal["gap", "from", "to"]

MAX_CELLS: int = _core.defaults["max_cells"]
MAX_MEMORY: int = _core.defaults["max_memory"]


@dataclass(frozen=True)
class Rect:
    """The cells between two opposite corners, both included."""

    first: Cell
    last: Cell


class _MarkerFields(NamedTuple):
    name: str
    class_name: str
    first: Cell
    last: Cell


class Marker(_MarkerFields):
    """A letter in a text grid, a Tiled object or an LDtk entity. It covers `first` to `last`."""

    @property
    def properties(self) -> dict[str, bool | float | str]:
        """An object's properties, or an entity's fields. They are no part of the tuple."""
        return dict(vars(self).get("_properties", {}))


def with_properties(marker: Marker, properties: Mapping[str, bool | float | str]) -> Marker:
    """Gives a new marker its properties."""
    vars(marker)["_properties"] = dict(properties)
    return marker


class Frame(NamedTuple):
    """Where a map lies in the world: metres a cell, its bottom-left corner, and radians."""

    resolution: float
    origin: tuple[float, float] = (0.0, 0.0)
    yaw: float = 0.0


class Move(NamedTuple):
    """One move of a route."""

    kind: MoveKind
    to: Cell


class Target(NamedTuple):
    """What `reach` tried to get to. `at` is its cheapest cell, and a missed one has no `cost`."""

    name: str
    at: Cell
    cost: float | None


class Pocket(NamedTuple):
    """Free cells that connect with each other but not with the visitor; `at` is the first."""

    at: Cell
    size: int


class Detour(NamedTuple):
    """A position, and the length of the shortest walk with a building there."""

    at: Cell
    cost: int


class Mismatch(NamedTuple):
    """A scenario whose published length is not the cost that was found."""

    line: int
    from_: Cell
    to: Cell
    expected: float
    cost: float | None


class Verdict(NamedTuple):
    """What `verify` makes of a program's output."""

    status: Literal["accepted", "wrong_answer", "wrong_format"]
    message: str


def path_bytes(path: FilePath) -> bytes:
    """A path as the system spells it."""
    spelled = os.fsencode(path)
    if b"\0" in spelled:
        raise Error(f"a path cannot hold a null byte, as {path!r} does")
    return spelled
