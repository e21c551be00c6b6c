"""Pickled state: a format version, and built-in types alone, which outlive NumPy's formats."""

import math
import pickle
from typing import Any, TypeAlias

import numpy as np

from labyrinth import _core
from labyrinth._arrays import read_walls

FORMAT_VERSION = 1

State: TypeAlias = tuple[int, dict[str, Any]]


def _encode(value: Any) -> Any:
    if isinstance(value, _core.Map):
        return {"walls": _encode(value.walls()), "details": value.details()}
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        stored = np.packbits(value) if value.dtype == np.bool_ else value
        return {"dtype": value.dtype.str, "shape": value.shape, "bytes": stored.tobytes()}
    if type(value) in (list, tuple):
        return type(value)(map(_encode, value))
    return value


def _decode(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_decode, value))
    if not isinstance(value, dict):
        return value
    if "walls" in value:
        walls = _decode(value["walls"])
        return read_walls(walls, walls.size).with_details(value["details"])
    dtype, shape = np.dtype(value["dtype"]), value["shape"]
    if dtype != np.bool_:
        return np.frombuffer(value["bytes"], dtype).reshape(shape)
    bits = np.unpackbits(np.frombuffer(value["bytes"], np.uint8), count=math.prod(shape))
    return bits.view(np.bool_).reshape(shape)


def pack(fields: dict[str, Any]) -> State:
    """The state to pickle."""
    return FORMAT_VERSION, {name: _encode(value) for name, value in fields.items()}


def unpack(state: State) -> dict[str, Any]:
    """The inverse of `pack`."""
    version, fields = state
    if version != FORMAT_VERSION:
        raise pickle.UnpicklingError(
            f"this pickle is in format {version}, but labyrinth {_core.version()} reads only "
            f"format {FORMAT_VERSION}; upgrade labyrinth-grid"
        )
    return {name: _decode(value) for name, value in fields.items()}
