"""Exact, fast routes, barriers and walls on grid maps.

Cells are ``(x, y)``. Arrays are indexed ``[y, x]``, with true or non-zero as wall.

>>> import labyrinth
>>> grid = labyrinth.Grid([[0, 0, 1], [0, 0, 0], [1, 0, 0]])
>>> labyrinth.route(grid, start=(0, 0), goal=(2, 2)).cost
4
>>> labyrinth.block(grid, start=(0, 0), goal=(2, 2)).at
(1, 1)
"""

from labyrinth import _core
from labyrinth._auditing import ReachResult, StuckResult, reach, stuck
from labyrinth._building import BlockResult, CutResult, PlacementsResult, block, cut, placements
from labyrinth._cells import Cells
from labyrinth._commands import check, generate, judge, verify
from labyrinth._costs import Costs
from labyrinth._enclosing import ShowResult, WallsResult, show, walls
from labyrinth._errors import Error, FileError, LimitError, MapWarning
from labyrinth._maps import Grid, GridLike, Map, load, parse_map
from labyrinth._moving import Router, clearance, distance, matrix, route
from labyrinth._moving_results import (
    ClearanceResult,
    DistanceResult,
    MatrixResult,
    RouteResult,
    ScenariosResult,
)
from labyrinth._places import Place
from labyrinth._result import Result
from labyrinth._values import (
    Cell,
    Detour,
    Frame,
    Marker,
    Mismatch,
    Move,
    Pocket,
    Rect,
    Target,
    Verdict,
)

__version__: str = _core.version()


def simd_backend() -> str:
    """The SIMD back end in use. The environment variable ``LABYRINTH_SIMD`` forces one."""
    return _core.simd_backend()


__all__ = [
    "BlockResult",
    "Cell",
    "Cells",
    "ClearanceResult",
    "Costs",
    "CutResult",
    "Detour",
    "DistanceResult",
    "Error",
    "FileError",
    "Frame",
    "Grid",
    "GridLike",
    "LimitError",
    "Map",
    "MapWarning",
    "Marker",
    "MatrixResult",
    "Mismatch",
    "Move",
    "Place",
    "PlacementsResult",
    "Pocket",
    "ReachResult",
    "Rect",
    "Result",
    "RouteResult",
    "Router",
    "ScenariosResult",
    "ShowResult",
    "StuckResult",
    "Target",
    "Verdict",
    "WallsResult",
    "block",
    "check",
    "clearance",
    "cut",
    "distance",
    "generate",
    "judge",
    "load",
    "matrix",
    "parse_map",
    "placements",
    "reach",
    "route",
    "show",
    "simd_backend",
    "stuck",
    "verify",
    "walls",
]

# Pickles and tracebacks then name the package, and not the private module behind it.
for _name in set(__all__) - {"Cell", "Cells", "Costs", "GridLike", "Place"}:
    globals()[_name].__module__ = __name__
