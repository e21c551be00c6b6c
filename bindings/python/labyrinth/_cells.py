"""Every way to name a set of cells, brought to the text or the mask that the library reads."""

import numbers
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from labyrinth._arrays import as_booleans
from labyrinth._errors import OptionTypeError
from labyrinth._values import Cell, Marker, Rect

Cells: TypeAlias = (
    str | float | range | list[int] | Cell | Rect | Marker | NDArray[Any] | os.PathLike[str]
)
"""Text as on the command line, such as ``"1,5-9"`` or ``"layer:Water"``; a value, or a list or
range of them; a cell ``(x, y)``, a `Rect` or a `Marker`; a mask of the map's shape; or the
`pathlib.Path` of another map, for its walls."""


def _is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def _are_numbers(values: Any) -> bool:
    return (
        isinstance(values, range | list | tuple | set | frozenset | np.ndarray)
        and len(values) > 0
        and all(map(_is_number, values))
    )


def names_one_set(value: Any) -> bool:
    """Whether `value` is one `Cells`, and not a collection of them."""
    if hasattr(value, "__array__"):
        return bool(np.ndim(value) <= 2)
    return isinstance(value, str | Marker) or not isinstance(value, Iterable) or _are_numbers(value)


def plain_cells(cells: Any, role: str) -> str | NDArray[np.bool_]:
    """The plain form of `Cells`. `role` names them in errors."""
    if isinstance(cells, str) or _is_number(cells):
        return str(cells)
    if isinstance(cells, os.PathLike):
        return f"file:{os.fsdecode(cells)}"
    if isinstance(cells, Rect | Marker):
        return "at:{},{}:{},{}".format(*cells.first, *cells.last)
    if isinstance(cells, range) and cells.step == 1 and cells:
        return f"{cells[0]}-{cells[-1]}"
    if hasattr(cells, "__array__") and (mask := np.asanyarray(cells)).ndim == 2:
        return as_booleans(mask, role, mask.size)
    if _are_numbers(cells):
        is_cell = isinstance(cells, tuple) and len(cells) == 2
        return ("at:" if is_cell else "") + ",".join(map(str, cells))
    raise OptionTypeError(
        f"{role} must be text such as 'layer:Water', values, a cell, a Rect or a mask, "
        f"not {cells!r:.60}"
    )
