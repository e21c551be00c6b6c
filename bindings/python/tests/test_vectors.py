"""The test vectors that every binding shares, as JSON and as typed results."""

import json
from pathlib import Path
from typing import Any

import pytest

import labyrinth
from vectors import FOLDER, Vector, vectors

KEYWORDS = {"from": "start", "to": "goal"}


def keywords_of(uses: list[list[str]]) -> dict[str, Any]:
    gathered: dict[str, list[Any]] = {}
    for name, *values in uses:
        value = tuple(values) if len(values) == 2 else values[0] if values else True
        gathered.setdefault(KEYWORDS.get(name, name.replace("-", "_")), []).append(value)
    return {
        keyword: values if len(values) > 1 or isinstance(values[0], tuple) else values[0]
        for keyword, values in gathered.items()
    }


def answer(vector: Vector) -> Any:
    asking = keywords_of(vector.asking)
    if vector.problem:
        return labyrinth.judge(vector.problem, Path(vector.path), **asking)  # type: ignore[arg-type]
    grid = labyrinth.load(vector.path, **keywords_of(vector.reading))
    if vector.command == "placements":
        # Python would itself refuse a call without this keyword. None counts as not given.
        asking.setdefault("footprint", None)
    return getattr(labyrinth, vector.command)(grid, **asking)


def check_typed(typed: Any, expected: Any) -> None:
    """A record is read by its attributes."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            name = "from_" if key == "from" else key
            check_typed(typed[key] if isinstance(typed, dict) else getattr(typed, name), value)
    elif isinstance(expected, list):
        for item, value in zip(typed, expected, strict=True):
            check_typed(item, value)
    else:
        assert typed == expected


@pytest.mark.parametrize("vector", vectors(), ids=lambda vector: vector.name)
def test_vector(vector: Vector, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(FOLDER)
    if vector.error:
        with pytest.raises(labyrinth.Error) as failure:
            answer(vector)
        assert failure.value.code == vector.error
    elif vector.problem:
        assert answer(vector) == vector.output.splitlines()
    else:
        result, expected = answer(vector), json.loads(vector.output)
        assert json.loads(json.dumps(result.as_dict())) == expected
        allowed = expected.pop("allowed", None)
        check_typed(result, expected)
        if allowed is not None:
            assert result.allowed.sum() == allowed
