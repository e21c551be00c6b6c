"""How to get through a map: `route`, `distance` and `clearance`."""

from types import SimpleNamespace
from typing import TYPE_CHECKING, TypedDict, overload

from labyrinth import _core, _pickling
from labyrinth._errors import Error
from labyrinth._maps import GridLike, native_map
from labyrinth._moving_results import ClearanceResult, DistanceResult, RouteResult, ScenariosResult
from labyrinth._places import Ends, Place, plain, plain_ends
from labyrinth._result import tidy_cost
from labyrinth._values import MAX_MEMORY, Edge, FilePath, path_bytes

if TYPE_CHECKING:
    from typing_extensions import Unpack


class _RouteOptions(TypedDict, total=False):
    slides: int
    jump_energy: int
    edge: Edge
    diagonal: bool
    agent: int
    radius: float | str | None
    picture: FilePath | None
    threads: int
    max_memory: int


@overload
def route(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    budgets: bool = False,
    **options: "Unpack[_RouteOptions]",
) -> RouteResult: ...
@overload
def route(
    grid: GridLike, *, scenarios: FilePath, **options: "Unpack[_RouteOptions]"
) -> ScenariosResult: ...
def route(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    slides: int = 0,
    jump_energy: int = 0,
    edge: Edge = "cliff",
    diagonal: bool = False,
    agent: int = 1,
    radius: float | str | None = None,
    budgets: bool = False,
    scenarios: FilePath | None = None,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int = MAX_MEMORY,
) -> RouteResult | ScenariosResult:
    """The cheapest way from any cell of `start` to any cell of `goal`.

    Args:
        grid: A `Grid` or `Map`, an array of walls, or the path of a map file.
        start: A `Place`. By default the map's start marker, else the first of two gaps in its
            border, else its top-left cell.
        goal: A `Place`, with a default of the same kind.
        slides: Moves to the last free cell before the next wall, from 0 to 255.
        jump_energy: Wall cells that may be jumped over in all, from 0 to 255.
        edge: Whether the map's edge forbids a slide or stops it.
        diagonal: Allows diagonal walks where both side cells are free.
        agent: The side of a square mover.
        radius: The radius of a round mover, in cells or as metres such as ``"0.3m"``.
        budgets: Also finds the cost under each smaller allowance.
        scenarios: Runs this Moving AI scenario file in place of one route.
        picture: A .png or .svg file to draw the answer in.
        threads: The most threads to use; 0 means one for each core.
        max_memory: Bytes of working memory past which `LimitError` is raised.
    """
    native = native_map(grid)
    moves = slides, jump_energy, edge, diagonal, agent, radius
    limits = threads, max_memory
    result: RouteResult | ScenariosResult
    if scenarios is None:
        ends = plain_ends(native, start, goal)
        answer = _core.route(native, ends, moves, limits)
        costs = _core.budgets(native, ends, moves, limits) if budgets else None
        result = RouteResult(native, ends, (moves, costs), answer)
    elif start is None and goal is None and not budgets:
        count, rows = _core.scenarios(native, path_bytes(scenarios), moves, limits)
        result = ScenariosResult(
            native, ([], []), None, SimpleNamespace(scenarios=count, rows=rows)
        )
    else:
        raise Error("scenarios cannot be combined with start, goal or budgets")
    if picture is not None:
        result.save(picture)
    return result


def distance(
    grid: GridLike,
    start: Place | None = None,
    *,
    slides: int = 0,
    jump_energy: int = 0,
    edge: Edge = "cliff",
    diagonal: bool = False,
    agent: int = 1,
    radius: float | str | None = None,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int = MAX_MEMORY,
) -> DistanceResult:
    """The cost from the nearest cell of `start` to every cell. The options are those of `route`."""
    native = native_map(grid)
    ends: Ends = plain(native, start, "start"), []
    moves = slides, jump_energy, edge, diagonal, agent, radius
    answer = _core.distance(native, ends, moves, (threads, max_memory))
    result = DistanceResult(native, ends, moves, answer)
    if picture is not None:
        result.save(picture)
    return result


def clearance(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    round: bool = False,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int = MAX_MEMORY,
) -> ClearanceResult:
    """The widest square, or with `round` the widest disc, that has a route between the ends.

    The other options are those of `route`.
    """
    native = native_map(grid)
    ends = plain_ends(native, start, goal)
    answer = _core.clearance(native, ends, bool(round), (threads, max_memory))
    result = ClearanceResult(native, ends, None, answer)
    if picture is not None:
        result.save(picture)
    return result


class Router:
    """Answers many routes on one grid, each at a cost in proportion to the area that it explores.

    The options are those of `route`. Threads that share a router take turns, so give each its own.
    """

    def __init__(
        self,
        grid: GridLike,
        *,
        slides: int = 0,
        jump_energy: int = 0,
        edge: Edge = "cliff",
        diagonal: bool = False,
        agent: int = 1,
        radius: float | str | None = None,
        threads: int = 0,
        max_memory: int = MAX_MEMORY,
    ) -> None:
        moves = slides, jump_energy, edge, diagonal, agent, radius
        self._set_up(native_map(grid), moves, (threads, max_memory))

    def _set_up(self, map: _core.Map, moves: "_core._Moves", limits: "_core._Limits") -> None:
        self._map, self._moves, self._limits = map, moves, limits
        self._router = _core.Router(map, moves, limits)

    def route(self, start: Place | None = None, goal: Place | None = None) -> RouteResult:
        """As `labyrinth.route`."""
        ends = plain_ends(self._map, start, goal)
        return RouteResult(self._map, ends, (self._moves, None), self._router.route(ends))

    def cost(self, start: Place | None = None, goal: Place | None = None) -> float | None:
        """The route's cost alone, which saves rebuilding its moves. None when unreachable."""
        return tidy_cost(self._router.cost(plain_ends(self._map, start, goal)))

    def __getstate__(self) -> _pickling.State:
        return _pickling.pack({"map": self._map, "moves": self._moves, "limits": self._limits})

    def __setstate__(self, state: _pickling.State) -> None:
        self._set_up(**_pickling.unpack(state))
