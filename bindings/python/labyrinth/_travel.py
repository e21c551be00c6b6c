"""The options that every question about moving takes, beyond those in its signature."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from labyrinth._cells import Cells
from labyrinth._reading import CostOptions, MapOptions
from labyrinth._reading import Unpack as Unpack

Pairs: TypeAlias = Mapping[str, Cells] | Iterable[tuple[Cells, Cells]]
Sides: TypeAlias = str | list[str]
OneWays: TypeAlias = Mapping[str, Sides] | Iterable[tuple[Cells, Sides]]


class TravelOptions(MapOptions, CostOptions, total=False):
    """Costs, rules and the mover's manners, each as the command's option of the same name.

    Attributes:
        cost_rule: Whether a walk pays for the cell that it enters, or the mean of both cells.
        corners: Whether a diagonal walk needs both of its side cells free, one, or none.
        keep_away: Makes cells up to five times as costly within this distance of a wall.
        ice: `Cells` on which a walk goes on until something stops it.
        holes: `Cells` that no move enters.
        exit_to: Pairs of `Cells` and the only sides by which steps leave them, such as
            ``"north,east"``, ``"none"``, or ``"own"`` for a property's value.
        enter_from: The same for the sides by which steps enter.
        arrows: Whether ``^ > v <`` in a text grid are left only the way they point.
        door: Pairs of `Cells` that are shut, and the `Cells` of which any one opens them.
        lock: `Cells` that are each shut until a walk into one uses up a key.
        lock_key: `Cells` that each give one such key.
        keys: How many such keys are held at the start.
        link: Pairs of `Cells`. One move may go from any of the first to any of the second.
    """

    cost_rule: Literal["enter", "mean"]
    corners: Literal["avoid", "cut", "squeeze"]
    keep_away: float | str | None
    ice: Cells | Iterable[Cells]
    holes: Cells | Iterable[Cells]
    exit_to: OneWays
    enter_from: OneWays
    arrows: bool
    door: Pairs
    lock: Cells | Iterable[Cells]
    lock_key: Cells | Iterable[Cells]
    keys: int
    link: Pairs
