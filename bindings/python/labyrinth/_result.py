"""What all results share. A result converts a value for Python only when it is read."""

from typing import Any, ClassVar, Generic, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from labyrinth import _core, _pickling
from labyrinth._drawable import Drawable
from labyrinth._places import Ends
from labyrinth._values import Cell

Value = TypeVar("Value")


class Field(Generic[Value]):
    """A read-only attribute that the compiled answer holds under the same name."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, result: None, owner: type) -> "Field[Value]": ...
    @overload
    def __get__(self, result: "Result", owner: type) -> Value: ...
    def __get__(self, result: "Result | None", owner: type) -> Any:
        return self if result is None else getattr(result._answer, self._name)

    def __set__(self, result: "Result", value: None) -> None:
        raise AttributeError(f"{self._name} is read-only")


def tidy_cost(cost: float | None) -> float | None:
    """An int when the cost is whole, as it is without diagonal walks."""
    return int(cost) if cost is not None and cost.is_integer() else cost


def cell_list(rows: NDArray[np.int32]) -> list[Cell]:
    """From rows of ``(x, y)``."""
    return list(zip(*rows.T.tolist(), strict=True))


def _as_json(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key.rstrip("_"): _as_json(item) for key, item in value.items()}
    return [_as_json(item) for item in value] if isinstance(value, list | tuple) else value


class Result(Drawable):
    """The answer to a question. Its attributes are the keys of the command's JSON output."""

    # The compiled answer's type, and the fields that make up all of it.
    _answer_type: ClassVar[type]
    _stored: ClassVar[tuple[str, ...]]
    # The attributes that repr() shows.
    _headline: ClassVar[tuple[str, ...]]

    def __init__(self, native: _core.Map, ends: Ends, options: Any, answer: Any) -> None:
        self._map = native
        self._ends = ends
        self._options = options
        self._answer = answer

    @property
    def from_source(self) -> str | None:
        """Where the start came from, such as ``"marker S"``; None when it was given."""
        return self._map.start_source() if self._ends[0] is None else None

    @property
    def to_source(self) -> str | None:
        """Where the goal came from; None when it was given."""
        return self._map.goal_source() if self._ends[1] is None else None

    @property
    def metres(self) -> dict[str, Any] | None:
        """The answer's cells and lengths in metres; None for a map with no world frame."""
        return None if self._map.resolution is None else self._in_metres()

    def as_dict(self) -> dict[str, Any]:
        """The command's JSON output, in types that `json.dumps` takes."""
        return {key.rstrip("_"): _as_json(getattr(self, key)) for key in self._keys()}

    def _keys(self) -> tuple[str, ...]:
        return (*self._stored, "from_source", "to_source", "metres")

    def _in_metres(self) -> dict[str, Any]:
        return {}

    def _point(self, cell: Cell | None) -> tuple[float, float] | None:
        if cell is None:
            return None
        x, y = self._map.to_world(cell)
        return round(x, 9), round(y, 9)

    def _length(self, cells: float | None) -> float | None:
        resolution = self._map.resolution
        return None if cells is None or resolution is None else round(cells * resolution, 9)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result) or type(other) is not type(self):
            return NotImplemented
        return self.as_dict() == other.as_dict() and all(
            np.array_equal(mine, getattr(other._answer, name))
            for name in self._stored
            if isinstance(mine := getattr(self._answer, name), np.ndarray)
        )

    def __repr__(self) -> str:
        values = ((name, getattr(self, name)) for name in self._headline)
        shown = ", ".join(f"{name}={value!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown})"

    def __getstate__(self) -> _pickling.State:
        fields = {name: getattr(self._answer, name) for name in self._stored}
        asked = {"map": self._map, "ends": self._ends, "options": self._options}
        return _pickling.pack(asked | fields)

    def __setstate__(self, state: _pickling.State) -> None:
        fields = _pickling.unpack(state)
        answer = self._answer_type()
        for name in self._stored:
            setattr(answer, name, fields[name])
        Result.__init__(self, fields["map"], fields["ends"], fields["options"], answer)
