"""The results of `route`, `distance`, `matrix` and `clearance`."""

from functools import cached_property
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from labyrinth._arrays import mask_of
from labyrinth._result import Field, Result, cell_list
from labyrinth._values import Cell, LimitedBy, Mismatch, Move, MoveKind

_KINDS: tuple[MoveKind, ...] = get_args(MoveKind)


class Way(Result):
    """An answer that holds a list of moves."""

    cost = Field[float | None]("The sum of its moves' costs. An int when it is whole.")
    from_ = Field[Cell | None]("Where the route starts; also ``getattr(result, 'from')``.")
    to = Field[Cell | None]("Where the route ends.")
    slides_used = Field[int | None]("The slides that the route makes.")
    energy_used = Field[int | None]("The wall cells that the route jumps over.")
    keys_taken = Field[list[Cell]]("Where it takes a key, to a door or for a lock, in order.")
    locks_opened = Field[list[Cell]]("Where it opens a lock, in order.")

    @cached_property
    def moves(self) -> list[Move]:
        """Each move's kind, and the cell that it reaches."""
        return [Move(_KINDS[kind], (x, y)) for kind, x, y in self._answer.get("moves").tolist()]

    @property
    def path(self) -> NDArray[np.int32]:
        """Rows of ``(x, y)``: the start, then the cell after each move. Empty when unreachable."""
        return self._answer.path()


# The JSON key is a word that Python reserves.
setattr(Way, "from", Way.from_)


class RouteResult(Way):
    """The cheapest way from the start to the goal. An agent's cells are its top-left."""

    _question = "route"
    _headline = ("status", "cost", "from_", "to", "nearest")

    status = Field[Literal["found", "unreachable"]]("Whether there is a route.")
    nearest = Field[Cell | None]("When unreachable: the reachable cell nearest the goal.")
    length = Field[float | None]("Along the moves, in cells.")
    reason = Field[Literal["start_too_tight", "goal_too_tight", "no_way"] | None](
        "Why it is unreachable."
    )
    waypoints_length = Field[float | None]("If asked for, the length along `waypoints`.")
    budgets = Field[list[list[float | None]]]("If asked for, the cost at ``[slides][energy]``.")

    @cached_property
    def waypoints(self) -> list[Cell]:
        """With `smooth`, a few cells from the start to the goal, joined by straight legs."""
        return cell_list(self._answer.get("waypoints"))

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on the cells of `path`, indexed ``[y, x]``."""
        return mask_of(self.path, self._map)


class ScenariosResult(Result):
    """How the routes of a Moving AI scenario file compare with their published lengths."""

    _question = "route"
    _headline = ("scenarios", "mismatches")

    scenarios = Field[int]("The number of scenarios that were run.")
    mismatches = Field[int]("The number whose cost differs.")

    @property
    def mismatched(self) -> list[Mismatch]:
        """Those scenarios, in the file's order."""
        return [Mismatch(*row.values()) for row in self._answer.get("mismatched")]


class DistanceResult(Result):
    """The cost from the start to every cell, or from every cell to the goal."""

    _question = "distance"
    _headline = ("reachable_cells", "farthest", "max_cost")

    reachable_cells = Field[int]("The number of cells that have a cost.")
    farthest = Field[Cell | None]("The costliest cell, with ties to the smallest x, then y.")
    max_cost = Field[float | None]("The cost of `farthest`. An int when it is whole.")

    @cached_property
    def field(self) -> NDArray[np.float64]:
        """The costs, indexed ``[y, x]``; infinity for walls and for cells out of reach."""
        costs: NDArray[np.float64] = self._answer.get("field")
        return costs.reshape(self._map.height, self._map.width)

    @cached_property
    def flow(self) -> NDArray[np.int8] | None:
        """Each cell's first step ``(dx, dy)`` to the goal, indexed ``[y, x]``; None without one.

        It is ``(0, 0)`` at the goal, at walls and where there is no way.
        """
        steps: NDArray[np.int8] = self._answer.get("flow")
        return steps.reshape(self._map.height, self._map.width, 2) if steps.size else None


class MatrixResult(Result):
    """The cost from each start to each goal."""

    _question = "matrix"
    _headline = ("shape", "unreachable")

    unreachable = Field[int]("The number of pairs that have no route.")

    @cached_property
    def costs(self) -> list[list[float | None]]:
        """Indexed ``[start][goal]``; None where there is no route."""
        costs: list[list[float | None]] = self._answer.get("costs")
        return costs

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of starts and of goals."""
        return len(self.costs), len(self.costs[0])

    @property
    def array(self) -> NDArray[np.float64]:
        """The same as a new array, with infinity where there is no route."""
        return np.nan_to_num(np.array(self.costs, dtype=np.float64), nan=np.inf)


class ClearanceResult(Result):
    """The widest mover that gets through, and what stops a wider one."""

    _question = "clearance"
    _headline = ("status", "side", "radius", "limited_by", "gap")

    status = Field[Literal["found", "unreachable"]]("Whether anything gets through.")
    side = Field[int | None]("The largest `agent` that has a route; None for a round question.")
    radius = Field[float | None]("For a round question, the largest `radius` that has a route.")
    limited_by = Field[LimitedBy | None]("The end where a wider mover cannot stand, else 'gap'.")
    gap = Field[Cell | None]("A cell in the passage that stops a wider mover.")
