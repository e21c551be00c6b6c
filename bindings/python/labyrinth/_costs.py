"""Costs as an array, brought to a type that the compiled module reads without a copy."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labyrinth._cells import Cells
from labyrinth._errors import Error, OptionTypeError

_Cost: TypeAlias = float | Literal["own"]
Costs: TypeAlias = ArrayLike | Mapping[Any, _Cost] | Iterable[tuple[Cells, _Cost]]
"""An array of the map's shape, in which an infinite, negative, NaN or masked cost is a wall; or
`Cells` and their costs, as a dict or a list of tuples, of which later ones win."""

_READ_AS_THEY_ARE = frozenset(map(np.dtype, (np.uint8, np.int32, np.float32, np.float64)))


def is_array(cost: Any) -> bool:
    """Nested lists are rows, and tuples of two in a list are pairs."""
    if hasattr(cost, "__array__") or not isinstance(cost, Iterable) or isinstance(cost, str):
        return True
    return isinstance(cost, list | tuple) and not all(
        isinstance(item, tuple) and len(item) == 2 for item in cost
    )


def plain_costs(cost: Any, shape: tuple[int, int] | None) -> NDArray[Any]:
    """Rows in C order. `shape` is the map's, if there is one yet."""
    try:
        array = np.asarray(cost)
    except ValueError:
        array = np.empty(0)
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        error = OptionTypeError(
            "cost must be a 2-D array of numbers, or a dict or a list of (cells, cost) tuples, "
            f"not {cost!r:.60}"
        )
        error.option = "cost"
        raise error
    if shape not in (array.shape, None):
        raise Error(f"cost has shape {array.shape}, but the map's shape is {shape}")
    if isinstance(cost, np.ndarray) and hasattr(cost, "mask"):
        array = np.where(np.ma.getmaskarray(cost), np.inf, array)
    wide = np.float32 if array.dtype.itemsize <= 2 else np.float64
    array = np.ascontiguousarray(array, array.dtype if array.dtype in _READ_AS_THEY_ARE else wide)
    return array if array.flags.aligned else array.copy()
