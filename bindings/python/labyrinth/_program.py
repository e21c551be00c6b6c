"""The commands that work on text and files. Each runs the program that the package installs."""

import json
import os
import shutil
import subprocess
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias

from labyrinth._errors import Error, MapWarning, in_python_terms
from labyrinth._values import FilePath, Marker, Rect, Verdict, as_size

Problem: TypeAlias = Literal["minotaur", "wallpaper", "banana"]
Text: TypeAlias = str | bytes | os.PathLike[str]

_FLAGS = {"start": "from", "goal": "to"}
_SIZES = ("size", "footprint")


@cache
def _program() -> str:
    # Imported here, since it would double the time that importing this package takes.
    from importlib import metadata

    for distribution in metadata.distributions(name="labyrinth-grid"):
        for file in distribution.files or []:
            if file.name == "labyrinth" and os.path.isfile(path := str(file.locate())):
                return path
    beside = Path(__file__).parent.parent / "bin"
    if found := shutil.which("labyrinth", path=beside) or shutil.which("labyrinth"):
        return found
    raise FileNotFoundError("the labyrinth program is neither installed nor on the PATH")


def _spell(name: str, value: Any) -> Iterator[str]:
    """An option's value as the command line takes it, once for each time that it repeats."""
    if isinstance(value, str | os.PathLike):
        yield os.fspath(value)
    elif name in _SIZES:
        yield "{}x{}".format(*as_size(value, name))
    elif isinstance(value, Rect | Marker):
        yield "{},{}:{},{}".format(*value.first, *value.last)
    elif not isinstance(value, Iterable):
        yield str(value)
    elif (parts := list(value)) and not isinstance(parts[0], Iterable | Rect):
        yield ",".join(map(str, parts))
    else:
        for part in parts:
            yield from _spell(name, part)


def _run(
    command: str, operands: Iterable[FilePath], options: dict[str, Any], given: bytes = b""
) -> tuple[int, str, str]:
    words = [_program(), command]
    for name, value in options.items():
        flag = "--" + _FLAGS.get(name, name.rstrip("_").replace("_", "-"))
        if value is True:
            words.append(flag)
        elif value is not None and value is not False:
            words += [f"{flag}={text}" for text in _spell(name, value)]
    words += ["--", *(os.fspath(operand) for operand in operands)]
    done = subprocess.run(words, input=given, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode().strip()


def _failure(status: int, messages: str) -> Error:
    cause = messages.split("error: ", 1)[-1] or f"the labyrinth program ended with status {status}"
    return Error(in_python_terms(cause))


def _warn(messages: str) -> None:
    for line in messages.splitlines():
        warnings.warn(in_python_terms(line.split("warning: ", 1)[-1]), MapWarning, stacklevel=3)


def _bytes(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else text


def check(
    maps: FilePath | Iterable[FilePath], *, require: str | Iterable[str], **options: Any
) -> list[dict[str, Any]]:
    """Tests map files and folders against requirements such as ``"route.cost>=40"``.

    Takes the other options of ``labyrinth check`` as keywords, and returns its JSON object for each
    map, in order. A file that cannot be read gives an object with ``"error"``.
    """
    paths = [maps] if isinstance(maps, str | os.PathLike) else list(maps)
    status, printed, messages = _run("check", paths, {"require": require, "json": True, **options})
    if status not in (0, 1, 2) or (status == 2 and not printed):
        raise _failure(status, messages)
    return [json.loads(line) for line in printed.split("\n") if line]


def judge(problem: Problem, cases: Text, *, strict: bool = False, **limits: int) -> list[str]:
    """A contest problem's answers, a line for each case.

    `cases` is the input's text, or its file as a `pathlib.Path`. `strict` enforces the statement's
    bounds, promises and layout. The limits are `threads`, `max_cells` and `max_memory`.
    """
    file, given = (cases, b"") if isinstance(cases, os.PathLike) else ("-", _bytes(cases))
    status, printed, messages = _run("judge", [problem, file], {"strict": strict, **limits}, given)
    if status != 0:
        raise _failure(status, messages)
    _warn(messages)
    return printed.splitlines()


def verify(
    problem: Problem, input: Text, output: Text, answer: Text | None = None, **limits: int
) -> Verdict:
    """Checks a program's `output` for the cases in `input`, accepting any optimal answer.

    Each is text, or a file as a `pathlib.Path`. A bad `input` or jury's `answer` raises `Error`.
    """
    with tempfile.TemporaryDirectory() as folder:
        files: list[FilePath] = []
        for name, text in {"input": input, "output": output, "answer": answer}.items():
            if isinstance(text, str | bytes):
                Path(folder, name).write_bytes(_bytes(text))
                files.append(Path(folder, name))
            elif text is not None:
                files.append(text)
        status, _, messages = _run("verify", [problem, *files], limits)
    messages = messages.replace(folder + os.sep, "")
    if status == 0:
        return Verdict("accepted", messages)
    if status in (1, 2):
        return Verdict("wrong_answer" if status == 1 else "wrong_format", messages)
    raise _failure(status, messages)


def generate(
    family: str,
    *,
    size: tuple[int, int] | str,
    seed: int = 1,
    as_: Problem | None = None,
    **options: Any,
) -> str:
    """The text of a seeded map of ``(width, height)``, which `parse_map` reads.

    `as_` makes it a case of that problem. The other options are those of ``labyrinth generate``.
    """
    options = {"size": size, "seed": seed, "as": as_, **options}
    status, printed, messages = _run("generate", [family], options)
    if status != 0:
        raise _failure(status, messages)
    return printed
