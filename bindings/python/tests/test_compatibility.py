"""A caller written against release 1.0. It must keep working and type-checking: only add to it."""

import numpy as np

import labyrinth


def test_a_caller_of_release_1_0() -> None:
    walls = np.zeros((5, 10), dtype=bool)
    walls[[0, 1, 3, 4], 5] = True
    grid = labyrinth.Grid(walls)
    assert (grid.width, grid.height, grid.free_cells, grid.is_free((5, 0))) == (10, 5, 46, False)

    route = labyrinth.route(grid, start=(0, 0), goal=(9, 4))
    assert (route.status, route.cost, route.from_, route.to) == ("found", 13, (0, 0), (9, 4))
    assert (route.moves[-1].kind, route.moves[-1].to, route.path.shape) == ("walk", (9, 4), (14, 2))
    assert labyrinth.route(grid, start=(0, 0), goal=(9, 4), slides=3, jump_energy=3).cost == 9
    assert labyrinth.Router(grid, diagonal=True).cost((0, 2), (9, 2)) == 9

    distance = labyrinth.distance(grid, start=(0, 0))
    assert (distance.reachable_cells, distance.max_cost, distance.field[2, 5]) == (46, 13, 7)
    clearance = labyrinth.clearance(grid, start=(0, 0), goal=(9, 4))
    assert (clearance.side, clearance.limited_by, clearance.gap) == (1, "gap", (5, 2))

    block = labyrinth.block(grid, start=(0, 0), goal=(9, 4))
    assert (block.status, block.side, block.at) == ("found", 1, (4, 2))
    placements = labyrinth.placements(grid, start=(0, 0), goal=(9, 4), footprint=(1, 1))
    assert (placements.count, placements.blocking) == (3, [(4, 2), (5, 2), (6, 2)])
    cut = labyrinth.cut(grid, start=labyrinth.Rect((0, 0), (1, 4)), goal=(9, 4), no_build=(4, 2))
    assert (cut.size, cut.cells, cut.limited_by) == (1, [(5, 2)], "gap")

    visit = labyrinth.walls(grid, start=(0, 0), cell_size=2, height=3)
    assert (visit.faces, visit.length, visit.area, visit.sealed_cells) == (38, 76, 228, 0)
    shown = labyrinth.show(labyrinth.parse_map("S.#G\n"))
    assert (shown.regions, [marker.name for marker in shown.markers]) == (2, ["S", "G"])
