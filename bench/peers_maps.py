"""The maps that peers.py asks about, and the ends on them."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import labyrinth
from labyrinth import Cell, Rect

Mask = NDArray[np.bool_]

FAMILIES = ["noise", "maze", "rooms", "caves"]


@dataclass(frozen=True)
class Case:
    name: str
    walls: Mask
    start: Cell
    goal: Cell
    # Infinite on the walls. None where every cell costs 1.
    costs: NDArray[np.float32] | None = None
    # Whether it counts in the geometric mean.
    in_mean: bool = True

    @property
    def title(self) -> str:
        height, width = self.walls.shape
        return f"{self.name} {width}x{height}"

    def around(self, cell: Cell) -> Rect:
        """An area for an end of a cut, since a single cell is simply ringed."""
        height, width = self.walls.shape
        reach = max(min(width, height) // 16, 1)
        x, y = cell
        first = max(x - reach, 0), max(y - reach, 0)
        return Rect(first, (min(x + reach, width - 1), min(y + reach, height - 1)))

    def free_cells(self, area: Rect) -> Mask:
        (left, top), (right, bottom) = area.first, area.last
        inside = np.zeros_like(self.walls)
        inside[top : bottom + 1, left : right + 1] = True
        return inside & ~self.walls


def case_of(name: str, grid: labyrinth.Grid) -> Case:
    """Its ends are the largest region's cells nearest the top left and the bottom right."""
    labels = labyrinth.show(grid).labels
    largest = np.bincount(labels[labels > 0]).argmax()
    ys, xs = np.nonzero(labels == largest)
    start, goal = ((int(xs[i]), int(ys[i])) for i in ((xs + ys).argmin(), (xs + ys).argmax()))
    return Case(name, grid.walls, start, goal)


def generated(side: int, seed: int, maze_corridor: int) -> Iterator[Case]:
    for family in FAMILIES:
        corridor = maze_corridor if family == "maze" else None
        text = labyrinth.generate(family, size=(side, side), seed=seed, corridor=corridor)
        yield case_of(family, labyrinth.parse_map(text))


def real(paths: Iterable[Path], pattern: str) -> Iterator[Case]:
    for path in paths:
        for file in sorted(path.rglob(pattern)) if path.is_dir() else [path]:
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore", labyrinth.MapWarning)
                    grid = labyrinth.load(file)
            except labyrinth.Error as error:
                print(f"skipped: {error}", file=sys.stderr)
                continue
            if grid.free_cells > 1:
                yield case_of(file.stem, grid)
