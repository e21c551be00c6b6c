"""The maps with costs that peers.py asks about."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

import labyrinth
from peers_maps import Case, Mask, case_of

Numbers = NDArray[np.float64]


def hills(side: int, width: float, random: np.random.Generator) -> Numbers:
    """Smooth noise from 0 to 1, with hills about `width` cells across."""
    knots = round(side / width) + 2
    heights: Numbers = ndimage.zoom(random.random((knots, knots)), side / knots, order=3)
    scaled: Numbers = (heights - heights.min()) / float(np.ptp(heights))
    return scaled


def inflated(walls: Mask) -> Numbers:
    """Like a robot's cost map: 1 in the open, rising steeply towards each wall."""
    gaps: Numbers = ndimage.distance_transform_edt(~walls)
    costs: Numbers = 1 + 252 * np.exp(-0.35 * gaps) * (gaps < 12)
    return costs


def warehouse(side: int, random: np.random.Generator) -> Mask:
    walls = np.zeros((side, side), dtype=bool)
    for _ in range(side * side // 6000):
        x, y = random.integers(0, side, 2)
        width, height = random.permutation([random.integers(4, 12), random.integers(20, 120)])
        walls[y : y + height, x : x + width] = True
    return walls


def maze_in_a_corner(side: int, seed: int) -> Mask:
    """The top-left cell's only way out is through the maze's far corner."""
    end = side // 4 | 1
    walls = np.zeros((side, side), dtype=bool)
    walls[: end + 1, : end + 1] = True
    text = labyrinth.generate("maze", size=(end, end), seed=seed, corridor=1)
    walls[:end, :end] = labyrinth.parse_map(text).walls
    walls[end - 1, end] = False
    return walls


def terrains(side: int, seed: int, whole: bool) -> Iterator[Case]:
    """Costs are whole, or have fractions. Mazes are held only to being no slower than a peer."""
    random = np.random.default_rng(seed)
    nothing = np.zeros((side, side), dtype=bool)

    def case(name: str, walls: Mask, numbers: Numbers, in_mean: bool = True) -> Case:
        ends = case_of(name, labyrinth.Grid(walls))
        costs = np.where(walls, np.inf, np.floor(numbers) if whole else numbers)
        return Case(name, walls, ends.start, ends.goal, costs.astype(np.float32), in_mean)

    noise = random.uniform(1, 10, (side, side))
    yield case("noise", nothing, noise)
    yield case("smooth", nothing, 1 + 254 * hills(side, 48, random))
    classes = np.digitize(hills(side, 16, random), [0.42, 0.52, 0.62, 0.72])
    yield case("classes", classes == 4, np.array([1.25, 2.5, 5.25, 10.5, 1])[classes])
    shelves = warehouse(side, random)
    yield case("robot", shelves, inflated(shelves))
    for corridor in 1, 3:
        text = labyrinth.generate("maze", size=(side, side), seed=seed, corridor=corridor)
        maze = labyrinth.parse_map(text).walls
        yield case(f"maze {corridor} wide", maze, noise, in_mean=False)
        if corridor == 1:
            yield case("maze of costs", nothing, np.where(maze, 50_000, noise), in_mean=False)
    yield case("maze into the open", maze_in_a_corner(side, seed), noise, in_mean=False)
