"""What all results share. A result converts a value for Python only when it is read."""

from typing import Any, ClassVar, Generic, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from labyrinth import _core, _pickling
from labyrinth._drawable import Drawable
from labyrinth._maps import native_map
from labyrinth._values import Cell

Value = TypeVar("Value")


class Field(Generic[Value]):
    """A read-only attribute that is the answer's key of the same name."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name.rstrip("_")

    @overload
    def __get__(self, result: None, owner: type) -> "Field[Value]": ...
    @overload
    def __get__(self, result: "Result", owner: type) -> Value: ...
    def __get__(self, result: "Result | None", owner: type) -> Any:
        return self if result is None else result._answer.get(self._key)

    def __set__(self, result: "Result", value: None) -> None:
        raise AttributeError(f"{self._key} is read-only")


def cell_list(rows: NDArray[np.int32]) -> list[Cell]:
    """From rows of ``(x, y)``."""
    return list(zip(*rows.T.tolist(), strict=True))


class Result(Drawable):
    """The answer to a question. Its attributes are the keys of the command's JSON output."""

    _question: ClassVar[str]
    # The attributes that repr() shows.
    _headline: ClassVar[tuple[str, ...]]

    def __init__(self, answer: _core.Answer) -> None:
        self._answer = answer

    @property
    def _map(self) -> _core.Map:  # type: ignore[override]
        return self._answer.map

    @property
    def from_source(self) -> str | None:
        """Where the start came from, such as ``"marker S"``; None when it was given."""
        return self._answer.start_source()

    @property
    def to_source(self) -> str | None:
        """Where the goal came from; None when it was given."""
        return self._answer.goal_source()

    @property
    def metres(self) -> dict[str, Any] | None:
        """The answer's cells and lengths in metres; None for a map with no world frame."""
        return self._answer.metres()

    def as_dict(self) -> dict[str, Any]:
        """The command's JSON output, in types that `json.dumps` takes."""
        return self._answer.json()

    def _picture(self) -> _core.Picture:
        return self._answer.picture(repr(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result) or type(other) is not type(self):
            return NotImplemented
        theirs = other._answer.stored()
        return self.as_dict() == other.as_dict() and all(
            np.array_equal(mine, theirs[key])
            for key, mine in self._answer.stored().items()
            if isinstance(mine, np.ndarray)
        )

    def __repr__(self) -> str:
        values = ((name, getattr(self, name)) for name in self._headline)
        shown = ", ".join(f"{name}={value!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown})"

    def __getstate__(self) -> _pickling.State:
        answer = self._answer
        return _pickling.pack(
            {"map": answer.map, "options": answer.options(), "keys": answer.stored()}
        )

    def __setstate__(self, state: _pickling.State) -> None:
        fields = _pickling.unpack(state, self._question)
        self._answer = _core.restore(
            self._question, fields["map"], fields["options"], fields["keys"]
        )


AnyResult = TypeVar("AnyResult", bound=Result)


def ask(result_type: type[AnyResult], keywords: dict[str, Any]) -> AnyResult:
    """Asks the question that gives a `result_type`. It takes over a function's ``locals()``."""
    grid, picture = keywords.pop("grid"), keywords.pop("picture")
    if options := keywords.pop("options", None):
        keywords.update(options)
    result = result_type(_core.ask(result_type._question, native_map(grid), keywords))
    if picture is not None:
        result.save(picture)
    return result
