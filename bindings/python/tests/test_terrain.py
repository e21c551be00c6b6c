"""Costs from arrays and from cells, maps that keep them, flow fields and matrices."""

import pickle
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from numpy.typing import NDArray

import labyrinth
from labyrinth import Frame, Map, Rect
from support import EXAMPLES, Level, drawn, levels

HILL = np.array([[5, 1, 7], [2, 9, 3]])
OPEN = np.zeros((2, 3), dtype=bool)


def relaxed(costs: NDArray[np.float64], start: tuple[int, int]) -> NDArray[np.float64]:
    field = np.full(costs.shape, np.inf)
    field[start[::-1]] = 0
    while True:
        around = np.pad(field, 1, constant_values=np.inf)
        sides = around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]
        lowered = np.minimum(field, np.min(sides, axis=0) + costs)
        if np.array_equal(lowered, field):
            return field
        field = lowered


@given(levels())
def test_every_question_agrees_with_plain_relaxation(level: Level) -> None:
    walls, start, goal = level
    costs = np.where(walls, np.inf, np.random.default_rng(1).integers(1, 9, walls.shape) / 2)
    grid = Map(cost=costs)
    assert np.array_equal(grid.walls, walls)
    field = relaxed(costs, start)
    assert np.array_equal(labyrinth.distance(grid, start).field, field)
    right = field[goal[::-1]]
    assert labyrinth.route(grid, start, goal).cost == (None if right == np.inf else right)
    assert labyrinth.matrix(grid, [start, goal]).array[0].tolist() == [0, right]

    flow = labyrinth.distance(grid, goal=goal).flow
    assert flow is not None
    at, paid = np.array(start), 0.0
    while (step := flow[at[1], at[0]]).any():
        at += step
        paid += costs[at[1], at[0]]
    assert (paid if tuple(at) == goal else np.inf) == right


@pytest.mark.parametrize(
    "cost",
    [
        *(HILL.astype(dtype) for dtype in ("i1", "u1", "u2", "i4", "u4", "i8", "f2", "f4", ">f8")),
        HILL.tolist(),
        np.asfortranarray(HILL),
        HILL.repeat(2, axis=1)[:, ::2],
        np.ma.masked_equal(HILL, 9),
        {(1, 0): 1, (2, 0): 7, Rect((0, 1), (1, 1)): np.inf, "at:2,1": np.float32(3)},
        [(~OPEN, 9), (HILL == 1, 1), ((2, 0), 7), ((2, 1), 3)],
    ],
)
def test_every_form_of_cost_reads_alike(cost: Any) -> None:
    assert labyrinth.route(OPEN, cost=cost).cost == 11
    assert labyrinth.Router(OPEN, cost=cost).cost() == 11
    assert labyrinth.route(labyrinth.parse_map("...\n...", cost=cost)).cost == 11


def test_cells_are_named_at_loading_or_later() -> None:
    terrain = {"~": 4, "T": 2}
    marsh = labyrinth.load(EXAMPLES / "marsh.txt", cost=terrain)
    assert labyrinth.route(marsh) == labyrinth.route(EXAMPLES / "marsh.txt", cost=terrain)
    dried = labyrinth.route(marsh, cost={"~": 1})
    assert dried.cost == 21 != labyrinth.route(marsh).cost
    table = labyrinth.parse_map("5,1,7\n2,9,3", weighted=True)
    assert table == Map(OPEN, cost=HILL)
    assert labyrinth.route(table, cost_rule="mean").cost == 12


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ({"cost": HILL.T}, "shape"),
        ({"cost": 3}, "2-D array"),
        ({"cost": [[1, 2], [3]]}, "2-D array"),
        ({"cost": HILL.astype(str)}, "numbers"),
        ({"cost": HILL - 1}, "cell 1,0 is free and costs 0"),
        ({"cost": HILL * 1e300}, "overflow"),
        ({"cost": {(0, 0): "dear"}}, "dear"),
        ({"cost": HILL, "weighted": True}, "cannot be combined"),
        ({"corners": "round"}, "squeeze"),
    ],
)
def test_bad_costs_are_refused(options: dict[str, Any], phrase: str) -> None:
    with pytest.raises(labyrinth.Error, match=phrase):
        labyrinth.route(OPEN, **options)


def test_a_map_has_a_frame() -> None:
    floor = Map(drawn("..../...."), frame=Frame(0.5, (-1, 2)))
    assert floor.to_world((0, 0)) == (-0.75, 2.75)
    assert floor.to_cell((0.9, 2.1)) == (3, 1)
    assert labyrinth.route(floor, "-0.75m,2.75m", "0.9m,2.1m").to == (3, 1)
    assert Map(OPEN, frame=2).frame == (2, (0, 0), 0)
    with pytest.raises(labyrinth.Error, match="outside"):
        floor.to_cell((5, 5))
    with pytest.raises(labyrinth.Error, match="frame"):
        Map(OPEN).to_cell((0, 0))
    for frame in 0, Frame(np.nan), Frame(1, (np.inf, 0)):
        with pytest.raises(labyrinth.Error, match="frame"):
            Map(OPEN, frame=frame)


@pytest.mark.parametrize("scale", [1, 0.1, 1e9])
def test_pickles_keep_costs(scale: float) -> None:
    cost = np.where(HILL == 9, np.inf, HILL * scale)
    grid = Map(OPEN, cost=cost, frame=0.5)
    flow = labyrinth.distance(grid, goal=(2, 1), diagonal=True, corners="cut")
    for kept in grid, flow, labyrinth.matrix(OPEN, [(0, 0), (2, 1)], cost=cost):
        assert pickle.loads(pickle.dumps(kept)) == kept
    assert np.array_equal(pickle.loads(pickle.dumps(grid)).cost, cost)
    assert grid != Map(OPEN, cost=2 * cost, frame=0.5)
    for router in labyrinth.Router(OPEN, cost=cost), labyrinth.Router(OPEN, cost={(2, 1): scale}):
        assert pickle.loads(pickle.dumps(router)).cost() == router.cost()
