"""The results of `route`, `distance` and `clearance`."""

import math
from functools import cached_property
from types import SimpleNamespace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from labyrinth import _core
from labyrinth._arrays import mask_of
from labyrinth._result import Field, Result, tidy_cost
from labyrinth._values import Cell, LimitedBy, Mismatch, Move

_KINDS: tuple[Literal["walk", "slide", "jump"], ...] = ("walk", "slide", "jump")


def _distance_walked(cost: float | None, moves: "_core._Moves") -> float | None:
    """A cost is a length only when every move is a walk."""
    slides, jump_energy, *_ = moves
    return None if slides or jump_energy else cost


class RouteResult(Result):
    """The cheapest way from the start to the goal. A square agent's cells are its top-left."""

    _answer: _core.RouteAnswer
    _options: "tuple[_core._Moves, list[list[float | None]] | None]"
    _answer_type = _core.RouteAnswer
    _stored = ("status", "cost", "from_", "to", "moves", "slides_used", "energy_used", "nearest")
    _headline = ("status", "cost", "from_", "to", "nearest")

    status = Field[Literal["found", "unreachable"]]("Whether there is a route.")
    from_ = Field[Cell | None]("Where the route starts; also ``getattr(result, 'from')``.")
    to = Field[Cell | None]("Where the route ends.")
    slides_used = Field[int | None]("The slides that the route makes.")
    energy_used = Field[int | None]("The wall cells that the route jumps over.")
    nearest = Field[Cell | None]("When unreachable: the reachable cell nearest the goal.")

    @property
    def cost(self) -> float | None:
        """1 for each move, or the square root of 2 for a diagonal one. An int when it is whole."""
        return tidy_cost(self._answer.cost)

    @cached_property
    def moves(self) -> list[Move]:
        """Each move's kind, and the cell that it reaches."""
        return [Move(_KINDS[kind], (x, y)) for kind, x, y in self._answer.moves.tolist()]

    @property
    def path(self) -> NDArray[np.int32]:
        """Rows of ``(x, y)``: the start, then the cell after each move. Empty when unreachable."""
        return self._answer.path()

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on the cells of `path`, indexed ``[y, x]``."""
        return mask_of(self.path, self._map)

    @property
    def budgets(self) -> list[list[float | None]]:
        """If asked for, the cost at ``[slides][energy]`` under each smaller allowance."""
        return [[tidy_cost(cost) for cost in row] for row in self._options[1] or []]

    def _keys(self) -> tuple[str, ...]:
        return super()._keys() + (("budgets",) if self._options[1] else ())

    def _in_metres(self) -> dict[str, Any]:
        return {
            "cost": self._length(_distance_walked(self.cost, self._options[0])),
            "from": self._point(self.from_),
            "to": self._point(self.to),
            "moves": [self._point(move.to) for move in self.moves],
            "nearest": self._point(self.nearest),
        }

    def _draw(self, picture: _core.Picture) -> None:
        picture.ends(self._ends)
        picture.draw_route(self._answer, self._options[0])


# The JSON key is a word that Python reserves.
setattr(RouteResult, "from", RouteResult.from_)


class ScenariosResult(Result):
    """How the routes of a Moving AI scenario file compare with their published lengths."""

    _answer_type = SimpleNamespace
    _stored = ("scenarios", "rows")
    _headline = ("scenarios", "mismatches")

    scenarios = Field[int]("The number of scenarios that were run.")

    @property
    def mismatches(self) -> int:
        """The number whose cost differs."""
        return len(self._answer.rows)

    @property
    def mismatched(self) -> list[Mismatch]:
        """Those scenarios, in the file's order."""
        return [Mismatch(*row) for row in self._answer.rows]

    def _keys(self) -> tuple[str, ...]:
        return *self._headline, "mismatched"

    def _draw(self, picture: _core.Picture) -> None:
        rows = self.mismatched
        picture.ends(([row.from_ for row in rows], [row.to for row in rows]))


class DistanceResult(Result):
    """The cost from the start to every cell."""

    _answer: _core.DistanceAnswer
    _answer_type = _core.DistanceAnswer
    _headline = ("reachable_cells", "farthest", "max_cost")
    _stored = (*_headline, "field")

    reachable_cells = Field[int]("The number of cells that have a cost.")
    farthest = Field[Cell | None]("The costliest cell, with ties to the smallest x, then y.")

    @property
    def max_cost(self) -> float | None:
        """The cost of `farthest`. An int when it is whole."""
        return tidy_cost(self._answer.max_cost)

    @cached_property
    def field(self) -> NDArray[np.float64]:
        """The costs, indexed ``[y, x]``; infinity for walls and for cells out of reach."""
        return self._answer.field.reshape(self._map.height, self._map.width)

    def _keys(self) -> tuple[str, ...]:
        return *self._headline, "from_source", "metres"

    def _in_metres(self) -> dict[str, Any]:
        return {
            "farthest": self._point(self.farthest),
            "max_cost": self._length(_distance_walked(self.max_cost, self._options)),
        }

    def _draw(self, picture: _core.Picture) -> None:
        picture.ends(self._ends)
        picture.draw(self._answer)


class ClearanceResult(Result):
    """The widest mover that gets through, and what stops a wider one."""

    _answer_type = _core.ClearanceAnswer
    _stored = _headline = ("status", "side", "radius", "limited_by", "gap")

    status = Field[Literal["found", "unreachable"]]("Whether anything gets through.")
    side = Field[int | None]("The largest `agent` that has a route; None for a round question.")
    radius = Field[float | None]("For a round question, the largest `radius` that has a route.")
    limited_by = Field[LimitedBy | None]("The end where a wider mover cannot stand, else 'gap'.")
    gap = Field[Cell | None]("A cell in the passage that stops a wider mover.")

    def _in_metres(self) -> dict[str, Any]:
        radius = self._length(self.radius)
        return {
            "side": self._length(self.side),
            # Rounded down, so that a disc of this radius still gets through.
            "radius": None if radius is None else math.floor(radius * 1e5 + 1e-7) / 1e5,
            "gap": self._point(self.gap),
        }

    def _draw(self, picture: _core.Picture) -> None:
        picture.ends(self._ends)
        picture.draw(self._answer)
