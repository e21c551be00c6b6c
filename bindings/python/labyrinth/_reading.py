"""The options that say what a map's walls are."""

import sys
from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict

from labyrinth._cells import Cells
from labyrinth._costs import Costs
from labyrinth._values import FilePath

if sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
else:
    from typing_extensions import Unpack as Unpack

Values: TypeAlias = str | int | Iterable[int]


class EditOptions(TypedDict, total=False):
    """What applies to any map, whether it is being read or has been.

    Attributes:
        config: A TOML file of options, by their long names. Keywords win.
        close: `Cells`, or a list of them, to make walls.
        open: Those to make free. Of `close` and `open`, the one written later wins.
        inside: Closes all that lies outside the outline of a maze.
    """

    config: FilePath
    close: Cells | Iterable[Cells]
    open: Cells | Iterable[Cells]
    inside: bool


class CostOptions(TypedDict, total=False):
    """What it costs to walk into each cell. A `Map` that is loaded with these keeps its costs.

    Attributes:
        weighted: Makes each cell's own digit, number or grey level its cost.
        cost: An array, or a dict from `Cells` to a number or ``"own"``: see `Costs`.
    """

    weighted: bool
    cost: Costs


class LoadOptions(EditOptions, CostOptions, total=False):
    """What `load` takes, beyond those in its signature.

    Attributes:
        named: `Cells` that later questions' rules and costs will name. They join the legend.
    """

    named: Cells | Iterable[Cells]


class MapOptions(EditOptions, total=False):
    """What every question takes. Those that `load` lists apply when it is given a file's path."""

    format: str
    wall: Values
    free: Values
    invert: bool
    layer: str | Iterable[str]
    level: str
    unknown: Literal["wall", "free"]
