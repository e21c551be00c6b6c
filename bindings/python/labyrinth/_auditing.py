"""Two questions about a level: `reach` and `stuck`."""

from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from labyrinth._arrays import mask_of
from labyrinth._maps import GridLike
from labyrinth._moving_results import Way
from labyrinth._places import Place
from labyrinth._result import Field, Result, ask, cell_list
from labyrinth._travel import TravelOptions, Unpack
from labyrinth._values import MAX_MEMORY, Cell, Edge, FilePath, Target


class ReachResult(Result):
    """Which targets can be reached."""

    _question = "reach"
    _headline = ("status", "missed", "reachable_cells")

    status = Field[Literal["found", "unreachable"]]("'found' when no target is missed.")
    reachable_cells = Field[int]("The number of cells that can be reached.")
    missed = Field[int]("The number of targets that cannot.")

    @cached_property
    def targets(self) -> list[Target]:
        """Every target, in the order asked. A missed one has no cost."""
        return [Target(**target) for target in self._answer.get("targets")]

    @property
    def reachable(self) -> NDArray[np.bool_]:
        """True on the cells that can be reached, indexed ``[y, x]``."""
        cells: NDArray[np.bool_] = self._answer.get("reachable")
        return cells


class StuckResult(Way):
    """Where the goal can be lost for good, and a cheapest way to lose it."""

    _question = "stuck"
    _headline = ("status", "count", "cost", "to")

    status = Field[Literal["safe", "stuck", "unreachable"]](
        "'unreachable' when the goal is lost from the start."
    )
    count = Field[int]("The number of `cells`.")

    @cached_property
    def cells(self) -> list[Cell]:
        """The cells on which the player can be stuck, by x and then y."""
        return cell_list(self._answer.get("cells"))

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True on `cells`, indexed ``[y, x]``."""
        return mask_of(self._answer.get("cells"), self._map)


def reach(
    grid: GridLike,
    start: Place | None = None,
    goal: Place | None = None,
    *,
    target: Place | None = None,
    beside: bool = False,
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
) -> ReachResult:
    """Whether each target can be reached from `start`. A target inside walls is missed.

    Args:
        goal: A target, or a list of them. Each marker that a name matches is a target by itself.
            By default every marker is one.
        target: Further targets, given in the same way.
        beside: Whether a cell that shares a side with a target will do.

    The other options are those of `route`.
    """
    return ask(ReachResult, locals())


def stuck(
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
    picture: FilePath | None = None,
    threads: int = 0,
    max_memory: int | str = MAX_MEMORY,
    **options: Unpack[TravelOptions],
) -> StuckResult:
    """Whether the player can lose the goal for good. The options are those of `route`.

    A state is a cell with its keys, locks and budgets, and play ends at the goal. A state is stuck
    when play can come to it and no goal can follow.
    """
    return ask(StuckResult, locals())
