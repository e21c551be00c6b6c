"""Where a map can be cut: `block`, `placements` and `cut`."""

from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from labyrinth import _core
from labyrinth._arrays import mask_of
from labyrinth._maps import GridLike, native_map
from labyrinth._places import Place, plain, plain_ends
from labyrinth._result import Field, Result, cell_list
from labyrinth._values import MAX_MEMORY, Cell, FilePath, LimitedBy, as_size

_Status = Literal["found", "impossible", "already_separated"]


class _Obstacle(Result):
    _options: "_core._Rules"

    def _draw(self, picture: _core.Picture) -> None:
        picture.ends(self._ends)
        picture.no_build(self._options[0])
        picture.draw(self._answer)


class BlockResult(_Obstacle):
    """The smallest square that separates the ends."""

    _answer_type = _core.BlockAnswer
    _stored = _headline = ("status", "side", "at")

    status = Field[_Status]("Whether there is such a square, or no walk to begin with.")
    side = Field[int | None]("The square's side.")
    at = Field[Cell | None]("Its top-left cell, with ties to the smallest x, then y.")

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True under the square, indexed ``[y, x]``."""
        mask = np.zeros((self._map.height, self._map.width), dtype=np.bool_)
        if self.at is not None and self.side is not None:
            x, y = self.at
            mask[y : y + self.side, x : x + self.side] = True
        return mask

    def _in_metres(self) -> dict[str, Any]:
        return {"side": self._length(self.side), "at": self._point(self.at)}


class PlacementsResult(_Obstacle):
    """Every position at which a footprint separates the ends."""

    _answer: _core.PlacementsAnswer
    _answer_type = _core.PlacementsAnswer
    _headline = ("status", "count", "footprint")
    _stored = (*_headline, "blocking")

    status = Field[Literal["found", "already_separated"]]("'found' even for a count of 0.")
    count = Field[int | None]("The number of blocking positions.")
    footprint = Field[tuple[int, int]]("The ``(width, height)`` that was asked about.")

    @cached_property
    def blocking(self) -> list[Cell]:
        """The footprint's top-left cell at each blocking position, by x then y."""
        return cell_list(self._answer.blocking)

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on the cells of `blocking`, indexed ``[y, x]``."""
        return mask_of(self._answer.blocking, self._map)

    def _keys(self) -> tuple[str, ...]:
        return tuple(key for key in super()._keys() if key != "footprint")

    def _in_metres(self) -> dict[str, Any]:
        return {"blocking": [self._point(cell) for cell in self.blocking]}


class CutResult(_Obstacle):
    """The fewest cells, of any shape, that separate the ends."""

    _answer: _core.CutAnswer
    _answer_type = _core.CutAnswer
    _headline = ("status", "size", "limited_by")
    _stored = (*_headline, "cells")

    status = Field[_Status]("Whether there is a cut, or no walk to begin with.")
    size = Field[int | None]("The number of cells in the cut.")
    limited_by = Field[LimitedBy | None]("The end that is as cheap to ring, else 'gap'.")

    @cached_property
    def cells(self) -> list[Cell]:
        """By x, then y. Of equal cuts, the one nearest the start."""
        return cell_list(self._answer.cells)

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on `cells`, indexed ``[y, x]``."""
        return mask_of(self._answer.cells, self._map)

    def _in_metres(self) -> dict[str, Any]:
        return {"cells": [self._point(cell) for cell in self.cells]}


def block(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    no_build: Place | None = None,
    margin: int = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int = MAX_MEMORY,
) -> BlockResult:
    """The smallest square that leaves no walk from `start` to `goal`.

    An obstacle stands only on free cells outside both ends and `no_build`. `margin` also protects
    every cell within that many walking steps of either end. The other options are those of `route`.
    """
    native = native_map(grid)
    ends = plain_ends(native, start, goal)
    rules = plain(native, no_build, "no_build"), margin
    answer = _core.block(native, ends, rules, (threads, max_memory))
    result = BlockResult(native, ends, rules, answer)
    if picture is not None:
        result.save(picture)
    return result


def placements(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    footprint: tuple[int, int] | str,
    each: bool = False,
    no_build: Place | None = None,
    margin: int = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int = MAX_MEMORY,
) -> PlacementsResult:
    """Every position at which a `footprint` of ``(width, height)`` separates the ends.

    With `each`, `start` lists places, and a position blocks as soon as one of them loses every
    goal. The other options are those of `block`.
    """
    native = native_map(grid)
    ends = plain_ends(native, start, goal)
    rules = plain(native, no_build, "no_build"), margin
    size = as_size(footprint, "footprint")
    answer = _core.placements(native, ends, size, bool(each), rules, (threads, max_memory))
    result = PlacementsResult(native, ends, rules, answer)
    if picture is not None:
        result.save(picture)
    return result


def cut(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    no_build: Place | None = None,
    margin: int = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int = MAX_MEMORY,
) -> CutResult:
    """The fewest cells that leave no walk from `start` to `goal`, with the options of `block`."""
    native = native_map(grid)
    ends = plain_ends(native, start, goal)
    rules = plain(native, no_build, "no_build"), margin
    answer = _core.cut(native, ends, rules, (threads, max_memory))
    result = CutResult(native, ends, rules, answer)
    if picture is not None:
        result.save(picture)
    return result
