"""Maps for the tests, and the plain search that their answers are held against."""

from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np
from hypothesis import strategies as st
from numpy.typing import NDArray

from labyrinth import Cell

Mask = NDArray[np.bool_]

REPOSITORY = Path(__file__).parents[3]
EXAMPLES = REPOSITORY / "examples"


class Level(NamedTuple):
    walls: Mask
    start: Cell
    goal: Cell


def drawn(rows: str) -> Mask:
    """From rows such as "..#/..."."""
    return np.array([[cell == "#" for cell in row] for row in rows.split("/")])


@st.composite
def levels(draw: st.DrawFn) -> Level:
    width = draw(st.integers(1, 9) | st.sampled_from([63, 64, 65]))
    height = draw(st.integers(1, 6))
    random = np.random.default_rng(draw(st.integers(0, 1000)))
    walls = random.random((height, width)) < draw(st.sampled_from([0.05, 0.2, 0.4]))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    start, goal = draw(cells), draw(cells)
    walls[start[::-1]] = walls[goal[::-1]] = False
    return Level(walls, start, goal)


def walking_costs(walls: Mask, start: Cell) -> NDArray[np.float64]:
    costs = np.full(walls.shape, np.inf)
    costs[start[::-1]] = 0
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for i, j in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= j < walls.shape[0] and 0 <= i < walls.shape[1]
            if inside and not walls[j, i] and costs[j, i] == np.inf:
                costs[j, i] = costs[y, x] + 1
                queue.append((i, j))
    return costs


def separates(level: Level, obstacle: Mask) -> bool:
    return bool(walking_costs(level.walls | obstacle, level.start)[level.goal[::-1]] == np.inf)
