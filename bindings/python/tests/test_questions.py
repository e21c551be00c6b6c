"""Each question's answer, and that its arrays are the right way round."""

import math

import numpy as np
import pytest
from hypothesis import given

import labyrinth
from support import Level, drawn, levels, separates, walking_costs


@given(levels())
def test_route_is_a_shortest_walk(level: Level) -> None:
    cost = walking_costs(level.walls, level.start)[level.goal[::-1]]
    result = labyrinth.route(*level)
    assert result == labyrinth.Router(level.walls).route(level.start, level.goal)
    assert result.cost == labyrinth.Router(level.walls).cost(level.start, level.goal)
    if cost == np.inf:
        assert (result.status, result.cost, result.moves) == ("unreachable", None, [])
        assert result.path.shape == (0, 2)
        return
    assert (result.status, result.cost, result.to) == ("found", cost, level.goal)
    assert result.from_ == getattr(result, "from") == level.start
    assert result.path.tolist() == [list(level.start), *(list(move.to) for move in result.moves)]
    assert (np.abs(np.diff(result.path, axis=0)).sum(axis=1) == 1).all()
    assert (result.mask & ~level.walls).sum() == cost + 1


@given(levels())
def test_distance_is_the_field_of_a_plain_search(level: Level) -> None:
    costs = walking_costs(level.walls, level.start)
    result = labyrinth.distance(level.walls, level.start)
    assert np.array_equal(result.field, costs)
    assert result.max_cost == costs[np.isfinite(costs)].max()


@given(levels())
def test_walls_and_labels_agree_with_a_plain_search(level: Level) -> None:
    reached = np.isfinite(walking_costs(level.walls, level.start))
    result = labyrinth.walls(level.walls, level.start, pockets=True)
    assert result.faces == sum(np.diff(np.pad(reached, 1), axis=axis).sum() for axis in (0, 1))
    assert np.array_equal(result.reachable, reached)
    assert np.array_equal(result.sealed, ~reached & ~level.walls)
    assert sum(pocket.size for pocket in result.pockets) == result.sealed_cells
    shown = labyrinth.show(level.walls)
    assert np.array_equal(shown.labels == shown.labels[level.start[::-1]], reached)
    assert shown.regions == shown.labels.max() == 1 + len(result.pockets)


@given(levels())
def test_obstacles_separate(level: Level) -> None:
    square, cut = labyrinth.block(*level), labyrinth.cut(*level)
    assert separates(level, square.mask) == (square.status != "impossible")
    assert separates(level, cut.mask) == (cut.status != "impossible")
    assert cut.mask.sum() == len(cut.cells) == (cut.size or 0)
    positions = labyrinth.placements(*level, footprint=(1, 1))
    assert (square.side == 1) == (cut.size == 1) == bool(positions.blocking)
    assert [tuple(cell) for cell in np.argwhere(positions.mask.T)] == positions.blocking


@given(levels())
def test_clearance_is_the_widest_mover_with_a_route(level: Level) -> None:
    side, radius = labyrinth.clearance(*level).side, labyrinth.clearance(*level, round=True).radius
    assert labyrinth.route(*level, agent=(side or 0) + 1).status == "unreachable"
    if side is not None:
        assert labyrinth.route(*level, agent=side).status == "found"
        assert labyrinth.route(*level, radius=radius).status == "found"


def test_move_options() -> None:
    assert labyrinth.route(drawn("....#"), (0, 0), (3, 0), slides=1).moves == [("slide", (3, 0))]
    assert labyrinth.route(drawn("...."), slides=1).cost == 3
    assert labyrinth.route(drawn("...."), slides=1, edge="wall").slides_used == 1
    assert labyrinth.route(drawn("../.."), diagonal=True).cost == math.sqrt(2)
    jumped = labyrinth.route(drawn(".##."), jump_energy=2, budgets=True)
    assert (jumped.energy_used, jumped.budgets) == (2, [[None, None, 1]])
    assert labyrinth.distance(drawn(".#."), jump_energy=1).field.tolist() == [[0, np.inf, 1]]


def test_building_options() -> None:
    corridor = drawn(".......")
    assert labyrinth.block(corridor, margin=2).at == (3, 0)
    assert labyrinth.cut(corridor, no_build=[(1, 0), (2, 0)]).cells == [(3, 0)]
    assert labyrinth.placements(corridor, footprint="4x1").blocking == [(1, 0), (2, 0)]
    starts = [(0, 0), (6, 0)]
    assert labyrinth.placements(corridor, starts, (3, 0), footprint=(2, 1)).count == 0
    assert labyrinth.placements(corridor, starts, (3, 0), footprint=(2, 1), each=True).count == 2


def test_wall_options() -> None:
    hall = labyrinth.walls(np.zeros((3, 3)), entrance=[(0, 0), (2, 2)], cell_size=3, height=3)
    assert (hall.area, hall.from_source) == (72, None)
    (outline,) = labyrinth.walls(drawn(".."), outline=True).outlines
    assert set(outline) == {(0, 0), (2, 0), (2, 1), (0, 1)}


def test_arrays_outlive_their_result() -> None:
    field, path = labyrinth.distance(drawn("...")).field, labyrinth.route(drawn("...")).path
    for _ in range(10):
        labyrinth.distance(drawn("..#"))
    assert (field.tolist(), path.tolist()) == ([[0, 1, 2]], [[0, 0], [1, 0], [2, 0]])


def test_a_result_reads_well_and_cannot_be_changed() -> None:
    result = labyrinth.route(drawn("../.."))
    assert repr(result) == "RouteResult(status='found', cost=2, from_=(0, 0), to=(1, 1))"
    assert repr(labyrinth.block(drawn(".#."))) == "BlockResult(status='already_separated')"
    with pytest.raises(AttributeError):
        result.status = None
