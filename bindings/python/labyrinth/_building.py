"""Where a map can be cut: `block`, `placements` and `cut`."""

from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from labyrinth._arrays import mask_of
from labyrinth._maps import GridLike
from labyrinth._places import Place
from labyrinth._reading import MapOptions, Unpack
from labyrinth._result import Field, Result, ask, cell_list
from labyrinth._values import MAX_MEMORY, Cell, Detour, FilePath, LimitedBy

_Status = Literal["found", "impossible", "already_separated"]


class BlockResult(Result):
    """The smallest square that separates the ends."""

    _question = "block"
    _headline = ("status", "side", "at")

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


class PlacementsResult(Result):
    """Every position at which a footprint separates the ends."""

    _question = "placements"
    _headline = ("status", "count", "footprint")

    status = Field[Literal["found", "already_separated"]]("'found' even for a count of 0.")
    count = Field[int | None]("The number of blocking positions.")
    footprint = Field[tuple[int, int]]("The ``(width, height)`` that was asked about.")

    @cached_property
    def blocking(self) -> list[Cell]:
        """The footprint's top-left cell at each blocking position, by x then y."""
        return cell_list(self._answer.get("blocking"))

    @cached_property
    def allowed(self) -> NDArray[np.bool_] | None:
        """True at ``[y, x]`` where the footprint's top-left cell may be without blocking."""
        allowed: NDArray[np.bool_] | None = self._answer.get("allowed")
        return allowed

    @cached_property
    def detours(self) -> list[Detour]:
        """If asked for, the allowed positions that make the walk longer, costliest first."""
        return [Detour(**detour) for detour in self._answer.get("detours")]

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on the cells of `blocking`, indexed ``[y, x]``."""
        return mask_of(self._answer.get("blocking"), self._map)


class CutResult(Result):
    """The fewest cells, of any shape, that separate the ends."""

    _question = "cut"
    _headline = ("status", "size", "limited_by")

    status = Field[_Status]("Whether there is a cut, or no walk to begin with.")
    size = Field[int | None]("The number of cells in the cut.")
    limited_by = Field[LimitedBy | None]("The end that is as cheap to ring, else 'gap'.")

    @cached_property
    def cells(self) -> list[Cell]:
        """By x, then y. Of equal cuts, the one nearest the start."""
        return cell_list(self._answer.get("cells"))

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on `cells`, indexed ``[y, x]``."""
        return mask_of(self._answer.get("cells"), self._map)


def block(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    no_build: Place | None = None,
    margin: int | str = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[MapOptions],
) -> BlockResult:
    """The smallest square that leaves no walk from `start` to `goal`.

    An obstacle stands only on free cells outside both ends and `no_build`. `margin` also protects
    every cell within that many walking steps of either end. The other options are those of `route`.
    """
    return ask(BlockResult, locals())


def placements(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    footprint: tuple[int, int] | int | str,
    each: bool = False,
    detours: bool = False,
    no_build: Place | None = None,
    margin: int | str = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[MapOptions],
) -> PlacementsResult:
    """Every position at which a `footprint`, ``(width, height)`` or a side, separates the ends.

    With `each`, `start` lists places, and a position blocks as soon as one of them loses every
    goal. `detours` lists the positions that make the walk longer. The other options are those of
    `block`.
    """
    return ask(PlacementsResult, locals())


def cut(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    no_build: Place | None = None,
    margin: int | str = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[MapOptions],
) -> CutResult:
    """The fewest cells that leave no walk from `start` to `goal`, with the options of `block`."""
    return ask(CutResult, locals())
