"""How to get through a map: `route`, `distance`, `matrix` and `clearance`."""

from typing import overload

from labyrinth import _core, _pickling
from labyrinth._maps import GridLike, native_map
from labyrinth._moving_results import (
    ClearanceResult,
    DistanceResult,
    MatrixResult,
    RouteResult,
    ScenariosResult,
)
from labyrinth._options import keywords_of
from labyrinth._places import Place
from labyrinth._reading import MapOptions
from labyrinth._result import ask
from labyrinth._travel import TravelOptions, Unpack
from labyrinth._values import MAX_MEMORY, Edge, FilePath


class _RouteOptions(TravelOptions, total=False):
    slides: int
    jump_energy: int
    edge: Edge
    diagonal: bool
    agent: int | tuple[int, int] | str
    smooth: bool
    radius: float | str | None
    picture: FilePath | None
    threads: int
    max_memory: int | str


@overload
def route(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    budgets: bool = False,
    **options: Unpack[_RouteOptions],
) -> RouteResult: ...
@overload
def route(
    grid: GridLike, *, scenarios: FilePath, prepare: bool = False, **options: Unpack[_RouteOptions]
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
    agent: int | tuple[int, int] | str = 1,
    radius: float | str | None = None,
    smooth: bool = False,
    budgets: bool = False,
    scenarios: FilePath | None = None,
    prepare: bool = False,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[TravelOptions],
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
        diagonal: Allows diagonal walks, by default where both side cells are free.
        agent: The side of a square mover, or a rectangle's ``(width, height)``.
        radius: The radius of a round mover, in cells or as metres such as ``"0.3m"``.
        smooth: Also finds waypoints: a few straight legs that cost no more than the route.
        budgets: Also finds the cost under each smaller allowance.
        scenarios: Runs this Moving AI scenario file in place of one route.
        prepare: Indexes the map before the scenarios, as `Router.prepare` does.
        picture: A .png or .svg file to draw the answer in.
        threads: The most threads to use; 0 means one for each core.
        max_memory: Bytes of working memory past which `LimitError` is raised.
        options: The command's other options, which ``labyrinth route --help`` lists: costs, such
            as `cost` and `keep_away`; rules, such as `ice` and `door`; and how a file is read.
    """
    return ask(RouteResult, locals()) if scenarios is None else ask(ScenariosResult, locals())


def distance(
    grid: GridLike,
    start: Place | None = None,
    *,
    goal: Place | None = None,
    slides: int = 0,
    jump_energy: int = 0,
    edge: Edge = "cliff",
    diagonal: bool = False,
    agent: int | tuple[int, int] | str = 1,
    radius: float | str | None = None,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[TravelOptions],
) -> DistanceResult:
    """The cost from the nearest cell of `start` to every cell.

    Given `goal` instead, it is the cost from every cell to there, with each cell's first step: a
    flow field. The other options are those of `route`.
    """
    return ask(DistanceResult, locals())


def matrix(
    grid: GridLike,
    start: Place,
    goal: Place | None = None,
    *,
    slides: int = 0,
    jump_energy: int = 0,
    edge: Edge = "cliff",
    diagonal: bool = False,
    agent: int | tuple[int, int] | str = 1,
    radius: float | str | None = None,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[TravelOptions],
) -> MatrixResult:
    """The cost from each place in the list `start` to each in `goal`, by default the same list.

    The rows are shared among `threads`. The other options are those of `route`.
    """
    return ask(MatrixResult, locals())


def clearance(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    round: bool = False,
    margin: int | str = 0,
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[MapOptions],
) -> ClearanceResult:
    """The widest square, or with `round` the widest disc, that has a route between the ends.

    `margin` widens both ends by that many walking steps. The other options are those of `route`.
    """
    return ask(ClearanceResult, locals())


class Router:
    """Answers many routes on one grid, each at a cost in proportion to the area that it explores.

    The options are those of `route`. Threads that share a router take turns, so give each its own.
    `prepare=True` calls `prepare` at once.
    """

    def __init__(
        self,
        grid: GridLike,
        *,
        slides: int = 0,
        jump_energy: int = 0,
        edge: Edge = "cliff",
        diagonal: bool = False,
        agent: int | tuple[int, int] | str = 1,
        radius: float | str | None = None,
        smooth: bool = False,
        prepare: bool = False,
        threads: int = 0,
        max_memory: int | str = MAX_MEMORY,
        **options: Unpack[TravelOptions],
    ) -> None:
        self._router = _core.Router(native_map(grid), keywords_of(locals(), "self", "grid"))

    def prepare(self) -> bool:
        """Builds an index that makes later routes quicker, and says whether there is one.

        Only plain walks with diagonals have one. It gives up rather than take longer than about
        5,000 routes, or pass `max_memory`. Costs stay the same, but a route may become another as
        cheap.
        """
        return self._router.prepare()

    def route(self, start: Place | None = None, goal: Place | None = None) -> RouteResult:
        """As `labyrinth.route`."""
        return RouteResult(self._router.route(start, goal))

    def cost(self, start: Place | None = None, goal: Place | None = None) -> float | None:
        """The route's cost alone, which saves rebuilding its moves. None when unreachable."""
        return self._router.cost(start, goal)

    def __getstate__(self) -> _pickling.State:
        return _pickling.pack({"map": self._router.map, "options": self._router.options()})

    def __setstate__(self, state: _pickling.State) -> None:
        fields = _pickling.unpack(state, "router")
        self._router = _core.Router(fields["map"], fields["options"])
