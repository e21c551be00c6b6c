"""Each question, as Labyrinth and as the other libraries answer it.

A function here prepares what it can outside the timing, and returns the call to time. A peer gets
its weights, graph rules and memory order ready-made; Labyrinth always starts from the array.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import cc3d
import cv2
import dijkstra3d
import maxflow
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray
from scipy import ndimage, sparse
from skimage.graph import MCP

import labyrinth
from peers_maps import Case, Mask

Call = Callable[[], Any]
Solver = Callable[[Case], Call]

# The steps (dx, dy), each with its bit in dijkstra3d's voxel graph.
STEPS = {
    (1, 0): 0,
    (-1, 0): 1,
    (0, 1): 2,
    (0, -1): 3,
    (1, 1): 6,
    (-1, 1): 7,
    (1, -1): 8,
    (-1, -1): 9,
}
# tcod takes whole costs. This ratio is the square root of 2 to seven digits.
STRAIGHT, DIAGONAL = 985, 1393


@dataclass(frozen=True)
class Question:
    title: str
    target: int
    ours: Solver
    # The likeliest winner first, since a peer is stopped once it has clearly lost.
    peers: dict[str, Solver]
    # Reduces any solver's output to something that can be compared.
    digest: Callable[[Any], Any] = lambda answer: answer
    largest_side: float = math.inf
    maze_corridor: int = 1
    # Its own maps, from a side and a seed, in place of the usual ones.
    cases: Callable[[int, int], Iterator[Case]] | None = None
    # In place of `digest`, for answers that peers round: numbers that must nearly agree.
    sample: Callable[[Case, Any], list[float]] | None = None
    # The peers that are timed, but whose answers follow other rules.
    other_rules: frozenset[str] = frozenset()


def weights(case: Case) -> NDArray[np.float32]:
    return np.where(case.walls, np.float32(np.inf), np.float32(1))


def path_length(path: Any) -> float:
    steps = np.diff(np.asarray(path, dtype=np.float64), axis=0)
    return round(float(np.sqrt((steps**2).sum(axis=1)).sum()), 4)


def our_route(case: Case, diagonal: bool = False) -> Call:
    walls, start, goal = case.walls, case.start, case.goal
    return lambda: labyrinth.route(walls, start, goal, diagonal=diagonal).path


def pyastar_route(case: Case) -> Call:
    return partial(pyastar2d.astar_path, weights(case), case.start[::-1], case.goal[::-1])


def dijkstra3d_route(case: Case) -> Call:
    return partial(dijkstra3d.binary_dijkstra, (~case.walls).T, case.start, case.goal, 4)


def dijkstra3d_compass_route(case: Case) -> Call:
    costs = weights(case).T
    return partial(dijkstra3d.dijkstra, costs, case.start, case.goal, connectivity=4, compass=True)


def tcod_path(graph: Any, case: Case) -> Any:
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(case.start[::-1])
    return finder.path_to(case.goal[::-1])


def tcod_route(case: Case) -> Call:
    graph = tcod.path.SimpleGraph(cost=(~case.walls).astype(np.int8), cardinal=1, diagonal=0)
    return partial(tcod_path, graph, case)


def tcod_astar_route(case: Case) -> Call:
    finder = tcod.path.AStar((~case.walls).astype(np.int8).T, diagonal=0)
    return lambda: [case.start, *finder.get_path(*case.start, *case.goal)]


def skimage_route(case: Case) -> Call:
    search = MCP(weights(case), fully_connected=False)

    def call() -> Any:
        search.find_costs([case.start[::-1]], [case.goal[::-1]])
        return search.traceback(case.goal[::-1])

    return call


def may_step(case: Case, dx: int, dy: int) -> Mask:
    """The cells from which a step is open, with no corner cut."""
    free = np.pad(~case.walls, 1)
    across = np.roll(free, -dx, axis=1)
    return (free & across & np.roll(free & across, -dy, axis=0))[1:-1, 1:-1]


def tcod_diagonal_route(case: Case) -> Call:
    graph = tcod.path.CustomGraph(case.walls.shape)
    cost = (~case.walls).astype(np.int8)
    for dx, dy in STEPS:
        condition = may_step(case, dx, dy).astype(np.int8) if dx and dy else None
        graph.add_edge(
            (dy, dx), DIAGONAL if dx and dy else STRAIGHT, cost=cost, condition=condition
        )
    graph.set_heuristic(cardinal=STRAIGHT, diagonal=DIAGONAL)
    return partial(tcod_path, graph, case)


def dijkstra3d_diagonal_route(case: Case) -> Call:
    steps = sum(may_step(case, *step).astype(np.uint32) << bit for step, bit in STEPS.items())
    return partial(
        dijkstra3d.binary_dijkstra,
        *((~case.walls).T, case.start, case.goal, 8),
        euclidean_metric=True,
        voxel_graph=np.asfortranarray(np.transpose(steps), dtype=np.uint32),
    )


def our_distance(case: Case) -> Call:
    return lambda: labyrinth.distance(case.walls, case.start).field


def tcod_distance(case: Case) -> Call:
    cost = (~case.walls).astype(np.int8)

    def call() -> Any:
        field = tcod.path.maxarray(cost.shape, dtype=np.int32)
        field[case.start[::-1]] = 0
        return tcod.path.dijkstra2d(field, cost, 1, 0, out=field)

    return call


def dijkstra3d_distance(case: Case) -> Call:
    costs = weights(case).T
    return lambda: dijkstra3d.distance_field(costs, case.start, connectivity=4).T


def skimage_distance(case: Case) -> Call:
    search = MCP(weights(case), fully_connected=False)
    return lambda: search.find_costs([case.start[::-1]])[0]


def field_bytes(field: NDArray[Any]) -> bytes:
    """The libraries differ in the start's own cost, and in how they mark what is out of reach."""
    reached = field < np.iinfo(np.int32).max
    return np.where(reached, field - field.min(), -1).astype(np.int32).tobytes()


def our_faces(case: Case) -> Call:
    walls, start = case.walls, case.start
    return lambda: labyrinth.walls(walls, start).faces


def count_faces(reached: Mask) -> int:
    inner = np.count_nonzero(reached[1:] & reached[:-1])
    inner += np.count_nonzero(reached[:, 1:] & reached[:, :-1])
    return int(4 * np.count_nonzero(reached) - 2 * inner)


def flood_fill_faces(case: Case) -> Call:
    image = case.walls.astype(np.uint8)
    return lambda: count_faces(cv2.floodFill(image.copy(), None, case.start, 2, flags=4)[1] == 2)


def labelled_faces(label: Callable[[NDArray[np.uint8]], Any], case: Case) -> Call:
    free = (~case.walls).astype(np.uint8)

    def call() -> int:
        labels = label(free)
        return count_faces(labels == labels[case.start[::-1]])

    return call


def our_placements(case: Case) -> Call:
    return lambda: (
        labyrinth.placements(case.walls, case.start, case.goal, footprint=(2, 2)).blocking
    )


def scipy_placements(case: Case) -> Call:
    find_path = pyastar_route(case)
    start, goal = case.start[::-1], case.goal[::-1]
    labels = np.empty(case.walls.shape, dtype=np.int32)

    def corners(cells: Mask) -> list[Mask]:
        return [cells[:-1, :-1], cells[1:, :-1], cells[:-1, 1:], cells[1:, 1:]]

    def call() -> list[tuple[int, int]]:
        free, on_path = ~case.walls, np.zeros_like(case.walls)
        on_path[tuple(find_path().T)] = True
        open_ground = free.copy()
        open_ground[start] = open_ground[goal] = False
        candidates = np.all(corners(open_ground), axis=0) & np.any(corners(on_path), axis=0)
        blocking = []
        for x, y in np.argwhere(candidates.T).tolist():
            free[y : y + 2, x : x + 2] = False
            ndimage.label(free, output=labels)
            if labels[start] != labels[goal]:
                blocking.append((x, y))
            free[y : y + 2, x : x + 2] = True
        return blocking

    return call


def our_cut(case: Case) -> Call:
    start, goal = case.around(case.start), case.around(case.goal)
    return lambda: len(labyrinth.cut(case.walls, start, goal).cells)


def split_cells(case: Case, start: Mask, goal: Mask) -> tuple[Any, Any, Any, Any]:
    """Each free cell as an edge from node 2n to 2n + 1: (2n by cell, tails, heads, capacities)."""
    free = ~case.walls
    node = 2 * (np.cumsum(free, dtype=np.int32).reshape(free.shape) - 1)
    across, down = free[:, :-1] & free[:, 1:], free[:-1] & free[1:]
    first = np.concatenate([node[:, :-1][across], node[:-1][down]])
    second = np.concatenate([node[:, 1:][across], node[1:][down]])
    tails = np.concatenate([node[free], first + 1, second + 1])
    heads = np.concatenate([node[free] + 1, second, first])
    capacities = np.full(len(tails), free.size, dtype=np.int32)
    capacities[np.flatnonzero(~(start | goal)[free])] = 1
    return node, tails, heads, capacities


def pymaxflow_cut(case: Case) -> Call:
    start, goal = (case.free_cells(case.around(end)) for end in (case.start, case.goal))

    def call() -> int:
        node, tails, heads, capacities = split_cells(case, start, goal)
        graph = maxflow.Graph[int](node.max() + 2, len(tails))
        graph.add_nodes(node.max() + 2)
        graph.add_edges(tails, heads, capacities, np.zeros_like(capacities))
        graph.add_grid_tedges(node[start], node.size, 0)
        graph.add_grid_tedges(node[goal] + 1, 0, node.size)
        return int(graph.maxflow())

    return call


def scipy_cut(case: Case) -> Call:
    start, goal = (case.free_cells(case.around(end)) for end in (case.start, case.goal))

    def call() -> int:
        node, tails, heads, capacities = split_cells(case, start, goal)
        source, sink = node.max() + 2, node.max() + 3
        firsts, lasts = node[start], node[goal] + 1
        tails = np.concatenate([tails, np.full_like(firsts, source), lasts])
        heads = np.concatenate([heads, firsts, np.full_like(lasts, sink)])
        capacities = np.pad(capacities, (0, len(firsts) + len(lasts)), constant_values=node.size)
        graph = sparse.csr_array((capacities, (tails, heads)), shape=(sink + 1, sink + 1))
        return int(sparse.csgraph.maximum_flow(graph, source, sink).flow_value)

    return call


QUESTIONS = {
    "route": Question(
        "Route, 4-connected",
        10,
        our_route,
        {
            "pyastar2d": pyastar_route,
            "dijkstra3d binary": dijkstra3d_route,
            "dijkstra3d compass": dijkstra3d_compass_route,
            "tcod Pathfinder": tcod_route,
            "tcod AStar": tcod_astar_route,
            "scikit-image": skimage_route,
        },
        path_length,
    ),
    # pyastar2d and scikit-image cut corners, which is another problem.
    "diagonal": Question(
        "Route, diagonal",
        10,
        partial(our_route, diagonal=True),
        {"dijkstra3d binary": dijkstra3d_diagonal_route, "tcod Pathfinder": tcod_diagonal_route},
        path_length,
    ),
    "distance": Question(
        "Distance field",
        5,
        our_distance,
        {
            "dijkstra3d": dijkstra3d_distance,
            "tcod": tcod_distance,
            "scikit-image": skimage_distance,
        },
        field_bytes,
    ),
    "walls": Question(
        "Reachable wall faces",
        5,
        our_faces,
        {
            "OpenCV floodFill": flood_fill_faces,
            "OpenCV components": partial(
                labelled_faces, lambda free: cv2.connectedComponents(free, connectivity=4)[1]
            ),
            "cc3d": partial(
                labelled_faces,
                partial(cc3d.connected_components, connectivity=4, binary_image=True),
            ),
            "SciPy label": partial(labelled_faces, lambda free: ndimage.label(free)[0]),
        },
        int,
    ),
    # The footprint could stand nowhere in a maze of narrower corridors.
    "placements": Question(
        "Placements, 2x2",
        200,
        our_placements,
        {"SciPy label": scipy_placements},
        largest_side=512,
        maze_corridor=2,
    ),
    "cut": Question("Minimum cut", 10, our_cut, {"SciPy": scipy_cut, "PyMaxflow": pymaxflow_cut}),
}
