"""Any array as its plain copy: rows of booleans."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labyrinth import _core
from labyrinth._errors import Error, LimitError


def _refuse_any(cells: NDArray[np.bool_], what: str, fault: str) -> None:
    if cells.any():
        y, x = np.unravel_index(cells.argmax(), cells.shape)
        raise Error(f"{what} holds {fault} at cell ({x}, {y}), which is neither true nor false")


def _numbers(array: NDArray[Any], what: str) -> NDArray[Any]:
    if array.dtype.kind in "biufc":
        return array
    if array.dtype.kind == "O" and not any(isinstance(item, str | bytes) for item in array.flat):
        try:
            return array.astype(complex)
        except (TypeError, ValueError, OverflowError):
            pass
    raise Error(
        f"{what} must hold booleans or numbers, not {array.dtype}; "
        "compare it with what counts as true, as in cells == '#'"
    )


def as_booleans(values: ArrayLike, what: str, max_cells: int) -> NDArray[np.bool_]:
    """A new array in C order, true where `values` is non-zero."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise Error(f"{what} must be a 2-D array, but its rows differ in length") from None
    if array.ndim != 2 or array.size == 0:
        hint = "; parse_map() reads rows of text" if array.dtype.kind in "SU" else ""
        raise Error(
            f"{what} must be a 2-D array of at least one cell, not one of shape {array.shape}{hint}"
        )
    if array.size > max_cells or max(array.shape) > _core.max_side:
        raise LimitError(
            f"{what} has shape {array.shape}, past the limit of {max_cells} cells (`max_cells`) "
            f"or of {_core.max_side} a side"
        )
    if isinstance(values, np.ndarray) and hasattr(values, "mask"):
        _refuse_any(np.ma.getmaskarray(values), what, "a masked value")
    array = _numbers(array, what)
    if array.dtype.kind in "fc":
        _refuse_any(np.isnan(array), what, "NaN")
    return array.astype(np.bool_, order="C")


def read_walls(walls: ArrayLike, max_cells: int) -> _core.Map:
    """Packs an array into bits, with no copy when it is rows of bytes already."""
    native = _core.read_bytes(walls, max_cells) if type(walls) is np.ndarray else None
    native = native or _core.read_bytes(as_booleans(walls, "the map", max_cells), max_cells)
    assert native is not None
    return native


def mask_of(cells: NDArray[np.int32], native: _core.Map) -> NDArray[np.bool_]:
    """From rows of ``(x, y)``."""
    mask = np.zeros((native.height, native.width), dtype=np.bool_)
    mask[cells[:, 1], cells[:, 0]] = True
    return mask
