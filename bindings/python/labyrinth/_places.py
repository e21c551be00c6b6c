"""Every way to name a place, brought to the few forms that the compiled module reads."""

import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from labyrinth._arrays import as_booleans
from labyrinth._errors import Error, OptionTypeError
from labyrinth._values import Cell, Marker, Rect

Place: TypeAlias = Cell | list[int] | Rect | Marker | str | NDArray[Any] | Iterable["Place"]
"""A cell ``(x, y)``; a `Rect`; a `Marker`; text as on the command line, such as a marker's name or
``"-1.5m,2m"``; a mask of the map's shape; or a collection of places."""

# A cell, a rectangle's four numbers, text, a mask or a list.
Plain: TypeAlias = tuple[int, ...] | str | NDArray[np.bool_] | list["Plain"]
# The map's, or None when a place is for many maps.
Shape: TypeAlias = tuple[int, int] | None


def _cell(numbers: Any, role: str) -> Cell:
    try:
        x, y = numbers
        if not isinstance(x, bool | np.bool_) and not isinstance(y, bool | np.bool_):
            return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        pass
    raise Error(
        f"{role}: {numbers!r:.60} is not a cell, which is two whole numbers (x, y); "
        "a rectangle is a Rect, and a mask is a NumPy array"
    )


def _from_array(shape: Shape, array: NDArray[Any], role: str) -> Plain:
    lists_cells = array.shape[1] == 2 and array.dtype.kind in "iu"
    if array.shape == shape and lists_cells:
        raise Error(
            f"{role} could be a mask or rows of (x, y), since the map is 2 wide; "
            "give .astype(bool) or .tolist()"
        )
    if lists_cells:
        return [(x, y) for x, y in array.tolist()]
    if shape not in (array.shape, None):
        raise Error(f"{role} is a mask of shape {array.shape}, but the map's shape is {shape}")
    return as_booleans(array, role, array.size)


def plain(shape: Shape, place: Any, role: str) -> Plain:
    """The plain form of a `Place`. `role` names it in errors."""
    if type(place) is tuple and len(place) == 2 and type(place[0]) is type(place[1]) is int:
        return place
    if isinstance(place, str):
        return place
    if isinstance(place, Rect | Marker):
        first, last = _cell(place.first, role), _cell(place.last, role)
        return first if first == last else first + last
    if hasattr(place, "__array__"):
        place = np.asanyarray(place)
        if place.ndim == 2:
            return _from_array(shape, place, role)
        if place.ndim != 1:
            raise Error(f"{role} must be a place, not an array of shape {place.shape}")
    if not isinstance(place, Iterable) or isinstance(place, bytes):
        raise OptionTypeError(f"{role} must be a place, such as a cell (x, y), not {place!r:.60}")
    parts = list(place)
    if parts and isinstance(parts[0], int | float | np.number | np.bool_):
        if isinstance(place, set | frozenset):
            raise Error(f"{role}: a set has no order, so it is not a cell (x, y)")
        return _cell(parts, role)
    if any(part is None for part in parts):
        raise OptionTypeError(f"{role} lists None, which is not a place")
    return [plain(shape, part, role) for part in parts]
