"""Screen random levels on a Dask cluster: python screen_levels.py [SCHEDULER_ADDRESS]"""

import sys

import numpy as np
from dask.distributed import Client

import labyrinth


def screen(seed: int) -> labyrinth.RouteResult | None:
    """The level's route, if it is long and no single cell can block it."""
    walls = np.random.default_rng(seed).random((64, 64)) < 0.3
    walls[:3, :3] = walls[-3:, -3:] = False
    grid = labyrinth.Grid(walls)
    route = labyrinth.route(grid, start=(0, 0), goal=(63, 63))
    if route.cost is None or route.cost < 130:
        return None
    return route if labyrinth.cut(grid, start=(0, 0), goal=(63, 63)).size != 1 else None


def screen_batch(seeds: range) -> dict[int, labyrinth.RouteResult]:
    return {seed: route for seed in seeds if (route := screen(seed))}


def screen_all(client: Client, count: int) -> dict[int, labyrinth.RouteResult]:
    # A level takes less time than Dask spends on a task, so each task takes many.
    batches = [range(first, min(first + 500, count)) for first in range(0, count, 500)]
    found = client.gather(client.map(screen_batch, batches))
    return {seed: route for batch in found for seed, route in batch.items()}


if __name__ == "__main__":
    with Client(*sys.argv[1:]) as cluster:
        for level, kept in screen_all(cluster, 2000).items():
            print(level, kept.cost)
