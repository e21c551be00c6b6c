"""Pickled state: a format version, and built-in types alone, which outlive NumPy's formats."""

import math
import pickle
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from labyrinth import _core, _format_1
from labyrinth._arrays import read_walls

FORMAT_VERSION = 2

State: TypeAlias = tuple[int, dict[str, Any]]


def _narrowed(costs: NDArray[np.float64]) -> NDArray[Any]:
    """The same numbers in the smallest type of float that holds them."""
    with np.errstate(over="ignore", under="ignore"):
        copies = (costs.astype(dtype) for dtype in (np.float16, np.float32))
        return next((copy for copy in copies if np.array_equal(copy, costs)), costs)


def _encode(value: Any) -> Any:
    if isinstance(value, _core.Map):
        details = {**value.details(), "archive": value.archive()}
        stored_map = {"walls": _encode(value.walls()), "details": _encode(details)}
        if (costs := value.costs()) is not None:
            stored_map["costs"] = _encode(_narrowed(costs))
        return stored_map
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        stored = np.packbits(value) if value.dtype == np.bool_ else value
        return {"dtype": value.dtype.str, "shape": value.shape, "bytes": stored.tobytes()}
    if type(value) in (list, tuple):
        return type(value)(map(_encode, value))
    if isinstance(value, dict):
        return {"dict": {key: _encode(item) for key, item in value.items()}}
    return value


def _decode(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_decode, value))
    if not isinstance(value, dict):
        return value
    if "dict" in value:
        return {key: _decode(item) for key, item in value["dict"].items()}
    if "walls" in value:
        walls, details = _decode(value["walls"]), _decode(value["details"])
        if isinstance(details, tuple):
            details = _format_1.named_details(details)
        native = read_walls(walls, walls.size).with_details(details)
        return native.with_costs(_decode(value["costs"])) if "costs" in value else native
    dtype, shape = np.dtype(value["dtype"]), value["shape"]
    if dtype != np.bool_:
        return np.frombuffer(value["bytes"], dtype).reshape(shape)
    bits = np.unpackbits(np.frombuffer(value["bytes"], np.uint8), count=math.prod(shape))
    return bits.view(np.bool_).reshape(shape)


def pack(fields: dict[str, Any]) -> State:
    """The state to pickle."""
    return FORMAT_VERSION, {name: _encode(value) for name, value in fields.items()}


def unpack(state: State, kind: str) -> dict[str, Any]:
    """The inverse of `pack`, for any format so far. `kind` is 'grid', 'router' or a question."""
    version, stored = state
    if version not in range(1, FORMAT_VERSION + 1):
        raise pickle.UnpicklingError(
            f"this pickle is in format {version}, but labyrinth {_core.version()} reads only "
            f"up to format {FORMAT_VERSION}; upgrade labyrinth-grid"
        )
    fields = {name: _decode(value) for name, value in stored.items()}
    return _format_1.upgraded(fields, kind) if version == 1 else fields
