"""The commands that work on text and files."""

import os
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from labyrinth import _core
from labyrinth._values import FilePath, Verdict, path_bytes

Problem: TypeAlias = Literal["minotaur", "wallpaper", "banana"]
Text: TypeAlias = str | bytes | os.PathLike[str]


def _document(text: Text, name: str) -> "_core._Document":
    if isinstance(text, os.PathLike):
        return path_bytes(text), None
    return name.encode(), text.encode() if isinstance(text, str) else bytes(text)


def _given(options: dict[str, Any]) -> dict[str, Any]:
    """Here False leaves out any option, and results are never printed, as JSON or otherwise."""
    return {name: value for name, value in options.items() if value is not False and name != "json"}


def check(
    maps: FilePath | Iterable[FilePath], *, require: str | Iterable[str] = (), **options: Any
) -> list[dict[str, Any]]:
    """Tests map files and folders against requirements such as ``"route.cost>=40"``.

    Takes the other options of ``labyrinth check`` as keywords, and returns its JSON object for each
    map, in order. A file that cannot be read gives an object with ``"error"``.
    """
    return _core.check(_given({"MAP": maps, "require": require, **options}))


def judge(problem: Problem, cases: Text, *, strict: bool = False, **limits: int | str) -> list[str]:
    """A contest problem's answers, a line for each case.

    `cases` is the input's text, or its file as a `pathlib.Path`. `strict` enforces the statement's
    bounds, promises and layout. The limits are `threads`, `max_cells` and `max_memory`.
    """
    keywords = _given({"PROBLEM": problem, "strict": strict, **limits})
    return _core.judge(_document(cases, ""), keywords).splitlines()


def verify(
    problem: Problem, input: Text, output: Text, answer: Text | None = None, **limits: int | str
) -> Verdict:
    """Checks a program's `output` for the cases in `input`, accepting any optimal answer.

    Each is text, or a file as a `pathlib.Path`. A bad `input` or jury's `answer` raises `Error`.
    """
    texts = {"input": input, "output": output, "answer": answer}
    files = [_document(text, name) for name, text in texts.items() if text is not None]
    keywords = _given({"PROBLEM": problem, "INPUT": "-", "OUTPUT": "-", **limits})
    return Verdict(*_core.verify(files, keywords))


def generate(
    family: str,
    *,
    size: tuple[int, int] | int | str,
    seed: int = 1,
    as_: Problem | None = None,
    **options: Any,
) -> str:
    """The text of a seeded map of ``(width, height)``, which `parse_map` reads.

    `as_` makes it a case of that problem. The other options are those of ``labyrinth generate``.
    """
    keywords = {"FAMILY": family, "size": size, "seed": seed, "as_": as_, **options}
    return _core.generate(_given(keywords))
