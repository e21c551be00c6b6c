"""The questions about maps with costs, as Labyrinth and as the other libraries answer them.

A peer gets the array ready-made in its own type and order; Labyrinth's time includes reading it.
Routes come back as rows of (x, y), and fields indexed [y, x].
"""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray
from skimage.graph import MCP, MCP_Geometric

import labyrinth
from peers_maps import Case
from peers_solvers import Call, Question, Solver, tcod_path
from peers_terrain import terrains

# The rule of scikit-image's MCP_Geometric. The other peers price a diagonal in other ways.
GEOMETRIC: dict[str, Any] = {"diagonal": True, "cost_rule": "mean", "corners": "squeeze"}
# Its route is not always the cheapest.
INEXACT = frozenset({"dijkstra3d both ways"})


def costs_of(case: Case) -> NDArray[np.float32]:
    assert case.costs is not None
    return case.costs


def whole_costs(case: Case) -> NDArray[np.int32]:
    return np.where(case.walls, 0, costs_of(case)).astype(np.int32)


def our_route(case: Case, diagonal: bool) -> Call:
    options = {"cost": case.costs, **(GEOMETRIC if diagonal else {})}
    return lambda: labyrinth.route(case.walls, case.start, case.goal, **options).path


def our_field(case: Case, diagonal: bool) -> Call:
    options = {"cost": case.costs, **(GEOMETRIC if diagonal else {})}
    return lambda: labyrinth.distance(case.walls, case.start, **options).field


def pyastar_route(case: Case, diagonal: bool) -> Call:
    costs, start, goal = costs_of(case), case.start[::-1], case.goal[::-1]
    return lambda: pyastar2d.astar_path(costs, start, goal, diagonal)[:, ::-1]


def dijkstra3d_route(case: Case, diagonal: bool, **how: bool) -> Call:
    ends, neighbours = (case.start, case.goal), 8 if diagonal else 4
    return partial(dijkstra3d.dijkstra, costs_of(case).T, *ends, connectivity=neighbours, **how)


def dijkstra3d_field(case: Case, diagonal: bool) -> Call:
    costs, neighbours = costs_of(case).T, 8 if diagonal else 4
    return lambda: dijkstra3d.distance_field(costs, case.start, connectivity=neighbours).T


def tcod_route(case: Case, diagonal: bool) -> Call:
    graph = tcod.path.SimpleGraph(cost=whole_costs(case), cardinal=1, diagonal=int(diagonal))
    return lambda: tcod_path(graph, case)[:, ::-1]


def tcod_field(case: Case, diagonal: bool) -> Call:
    cost = whole_costs(case)

    def call() -> Any:
        field = tcod.path.maxarray(cost.shape, dtype=np.int32)
        field[case.start[::-1]] = 0
        return tcod.path.dijkstra2d(field, cost, 1, int(diagonal), out=field)

    return call


def skimage_search(case: Case, diagonal: bool) -> Any:
    return (MCP_Geometric if diagonal else MCP)(costs_of(case), fully_connected=diagonal)


def skimage_route(case: Case, diagonal: bool) -> Call:
    search = skimage_search(case, diagonal)

    def call() -> Any:
        search.find_costs([case.start[::-1]], [case.goal[::-1]])
        return np.array(search.traceback(case.goal[::-1]))[:, ::-1]

    return call


def skimage_field(case: Case, diagonal: bool) -> Call:
    search = skimage_search(case, diagonal)
    return lambda: search.find_costs([case.start[::-1]])[0]


def route_cost(case: Case, path: Any, diagonal: bool) -> list[float]:
    cells = np.asarray(path, dtype=np.int64)
    costs = costs_of(case)[cells[:, 1], cells[:, 0]].astype(np.float64)
    if not diagonal:
        return [float(costs[1:].sum())]
    lengths = np.hypot(*np.diff(cells, axis=0).T)
    return [float((lengths * (costs[1:] + costs[:-1]) / 2).sum())]


def field_sample(case: Case, field: NDArray[Any]) -> list[float]:
    """The libraries differ in the start's own cost, and in how they mark what is out of reach."""
    sample = field[~case.walls][:: case.walls.size // 2003 + 1].astype(np.float64)
    if field.dtype == np.int32:
        sample[sample == np.iinfo(np.int32).max] = math.inf
    return list((sample - field[case.start[::-1]]).tolist())


def question(title: str, kind: str, whole: bool, diagonal: bool) -> Question:
    solvers: dict[str, dict[str, Any]] = {
        "route": {
            "pyastar2d": pyastar_route,
            "dijkstra3d both ways": partial(dijkstra3d_route, bidirectional=True),
            "dijkstra3d": dijkstra3d_route,
            "dijkstra3d compass": partial(dijkstra3d_route, compass=True),
            "tcod": tcod_route,
            "scikit-image": skimage_route,
        },
        "field": {
            "dijkstra3d": dijkstra3d_field,
            "tcod": tcod_field,
            "scikit-image": skimage_field,
        },
    }
    peers: dict[str, Solver] = {
        name: partial(solver, diagonal=diagonal)
        for name, solver in solvers[kind].items()
        if whole or name != "tcod"
    }
    return Question(
        f"{kind.title()}, {title}",
        20 if whole and not diagonal else 8,
        partial(our_route if kind == "route" else our_field, diagonal=diagonal),
        peers,
        cases=partial(terrains, whole=whole),
        sample=partial(route_cost, diagonal=diagonal) if kind == "route" else field_sample,
        other_rules=frozenset(peers) - {"scikit-image"} if diagonal else INEXACT,
    )


COST_QUESTIONS = {
    f"{name}-{kind}": question(title, kind, whole, diagonal)
    for name, title, whole, diagonal in [
        ("whole", "whole costs", True, False),
        ("fractional", "fractional costs", False, False),
        ("geometric", "whole costs with diagonals", True, True),
    ]
    for kind in ("route", "field")
}
