"""The signatures, the results and the manual's tables, held against the one definition."""

import inspect
import re
import typing
from collections.abc import Callable
from typing import Any

import pytest

import labyrinth
from labyrinth import _core
from support import REPOSITORY

DEFINITIONS = _core.definitions()
QUESTIONS = {name: definition for name, definition in DEFINITIONS.items() if definition["keys"]}


def defaults_of(function: Callable[..., Any]) -> dict[str, Any]:
    """Each keyword's default, with None for one that a typed ``**options`` holds."""
    parameters = inspect.signature(function).parameters
    defaults = {name: parameter.default for name, parameter in parameters.items()}
    if defaults.pop("options", None):
        (typed,) = typing.get_args(parameters["options"].annotation)
        defaults |= dict.fromkeys(typed.__annotations__)
    return defaults


def keywords_of(command: str) -> set[str]:
    return {keyword for keyword in DEFINITIONS[command]["options"].values() if keyword}


READING = set(defaults_of(labyrinth.load)) - {"path"}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_function_takes_its_questions_options(question: str) -> None:
    taken = set(defaults_of(getattr(labyrinth, question))) - {"grid"}
    assert taken | READING == keywords_of(question) | READING
    assert taken <= keywords_of(question)


def test_both_readers_take_the_same_options() -> None:
    assert set(defaults_of(labyrinth.parse_map)) - {"content", "name"} == READING


@pytest.mark.parametrize(
    "function", [*QUESTIONS, "Router", "load", "parse_map", "judge", "generate"]
)
def test_a_signature_has_the_tables_defaults(function: str) -> None:
    parameters = inspect.signature(getattr(labyrinth, function)).parameters
    stated = {
        name: parameter.default
        for name, parameter in parameters.items()
        if name in _core.defaults and parameter.default not in (parameter.empty, None, ())
    }
    assert stated
    assert stated == {name: _core.defaults[name] for name in stated}
    # One that is only equal would be converted on every call.
    assert [name for name in stated if stated[name] is not _core.defaults[name]] == []


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_result_has_its_questions_keys(question: str) -> None:
    result = getattr(labyrinth, f"{question.title()}Result")
    assert [key for key in QUESTIONS[question]["keys"] if not hasattr(result, key)] == []


def table(page: str, heading: str) -> list[list[str]]:
    """The rows under a line that begins with `heading`."""
    text = (REPOSITORY / "docs" / page).read_text()
    lines = text[text.index(heading) :].split("\n\n")[0].splitlines()[2:]
    return [[entry.strip() for entry in line.strip("|").split(" | ")] for line in lines]


def test_the_manual_lists_each_option_with_its_commands() -> None:
    listed = set()
    for flags, commands, _ in table("cli.md", "| Option | Commands |"):
        names = QUESTIONS if commands == "all" else re.findall(r"`(\w+)`", commands)
        listed |= {(name, flag) for name in names for flag in re.findall(r"`--([\w-]+)", flags)}
    assert listed == {(name, flag) for name in QUESTIONS for flag in QUESTIONS[name]["options"]}


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_manual_lists_each_key_in_order(question: str) -> None:
    rows = {row[0]: row[1] for row in table("cli.md", "| Command | Keys |")}
    outside_brackets = re.sub(r"\(.*?\)", "", rows[f"`{question}`"])
    assert re.findall(r"`(\w+)[`\[]", outside_brackets) == QUESTIONS[question]["keys"]


def test_the_manual_names_no_flag_that_does_not_exist() -> None:
    flags = {flag for definition in DEFINITIONS.values() for flag in definition["options"]}
    for page in (REPOSITORY / "docs").glob("*.md"):
        if page.name not in ("benchmarks.md", "building.md"):
            named = set(re.findall(r"`--([a-z][a-z-]*)", page.read_text()))
            assert named <= flags | {"help", "version"}, page.name
