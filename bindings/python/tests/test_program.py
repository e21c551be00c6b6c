"""The package beside the program: the same options and keys, and the commands that run it."""

import inspect
import json
import re
import subprocess
from pathlib import Path
from typing import Any

import pytest

import labyrinth
from support import EXAMPLES

QUESTIONS: list[tuple[str, dict[str, Any]]] = [
    ("route", {"diagonal": True}),
    ("route", {"slides": 1, "jump_energy": 2, "budgets": True}),
    ("route", {"agent": 20}),
    ("distance", {}),
    ("clearance", {}),
    ("clearance", {"round": True}),
    ("block", {"margin": 1}),
    ("placements", {"footprint": "2x2"}),
    ("cut", {}),
    ("walls", {}),
    ("walls", {"outline": True, "pockets": True, "height": 2.5}),
    ("show", {}),
]
MAPS: list[tuple[str, dict[str, Any]]] = [
    ("dungeon.txt", {}),
    ("maze.png", {}),
    ("level.tmx", {}),
    ("warehouse.yaml", {"start": "0m,0m", "goal": "2m,0m"}),
]


def program(*words: str | Path) -> str:
    return subprocess.run(["labyrinth", *words], capture_output=True, text=True).stdout


def json_of(command: str, path: Path, options: dict[str, Any]) -> Any:
    words = []
    for name, value in options.items():
        flag = "--" + {"start": "from", "goal": "to"}.get(name, name).replace("_", "-")
        words += [flag] if value is True else [flag, str(value)]
    return json.loads(program(command, path, "--json", *words))


@pytest.mark.parametrize(("file", "ends"), MAPS)
@pytest.mark.parametrize(("command", "options"), QUESTIONS)
def test_a_result_is_the_commands_json(
    command: str, options: dict[str, Any], file: str, ends: dict[str, Any]
) -> None:
    function = getattr(labyrinth, command)
    taken = inspect.signature(function).parameters
    options = options | {name: place for name, place in ends.items() if name in taken}
    result = function(EXAMPLES / file, **options)
    printed = json_of(command, EXAMPLES / file, options)
    assert json.loads(json.dumps(result.as_dict())) == printed
    assert all(hasattr(result, key) for key in printed)


def test_scenarios_report_as_the_command_does(tmp_path: Path) -> None:
    rows = (EXAMPLES / "yard.map.scen").read_text().splitlines()
    rows[-1] = rows[-1].rsplit("\t", 1)[0] + "\t999"
    scenarios = tmp_path / "yard.map.scen"
    scenarios.write_text("\n".join(rows))
    result = labyrinth.route(EXAMPLES / "yard.map", scenarios=scenarios)
    assert (result.scenarios, result.mismatches) == (len(rows) - 1, 1)
    assert result.as_dict() == json_of("route", EXAMPLES / "yard.map", {"scenarios": scenarios})


@pytest.mark.parametrize("command", sorted({command for command, _ in QUESTIONS}))
def test_each_option_of_a_command_is_a_keyword(command: str) -> None:
    flags = set(re.findall(r"^ {2,6}--([a-z-]+)", program(command, "--help"), re.MULTILINE))
    keywords = {"from", "to"}
    for function in getattr(labyrinth, command), labyrinth.load:
        keywords |= {name.replace("_", "-") for name in inspect.signature(function).parameters}
    assert "picture" in flags
    assert flags - keywords <= {"json", "csv", "no-drawing", "help"}


def test_judge(tmp_path: Path) -> None:
    assert labyrinth.judge("banana", "1 3\nc0p\n1 5\nc111p\n") == ["2", "1"]
    (tmp_path / "in").write_text("3\n...\n...\n...\n")
    assert labyrinth.judge("wallpaper", tmp_path / "in", strict=True) == ["72"]
    with pytest.warns(labyrinth.MapWarning):
        assert labyrinth.judge("banana", b"1 6\nc1111p\n") == ["-1"]
    with pytest.raises(labyrinth.Error, match="case 1"):
        labyrinth.judge("banana", "1 3\nc?p\n")


def test_generate_and_verify() -> None:
    assert labyrinth.parse_map(labyrinth.generate("maze", size=(9, 5), seed=3)).shape == (5, 9)
    case = labyrinth.generate("noise", size="12x7", as_="banana", density=0.2)
    (answer,) = labyrinth.judge("banana", case)
    assert labyrinth.verify("banana", case, answer, answer).status == "accepted"
    assert labyrinth.verify("banana", case, "999").status == "wrong_answer"
    assert labyrinth.verify("banana", case, "many").status == "wrong_format"
    with pytest.raises(labyrinth.Error):
        labyrinth.verify("banana", "1 3\nc00\n", "2")
    with pytest.raises(labyrinth.Error, match="maze"):
        labyrinth.generate("mase", size=(9, 5))


def test_check_takes_a_marker_as_its_cells() -> None:
    level = EXAMPLES / "dungeon.txt"
    start, goal = labyrinth.load(level).markers
    (report,) = labyrinth.check(level, require="route.from==29,9", start=goal, goal=start)
    assert report["ok"]


def test_check(tmp_path: Path) -> None:
    for name, text in {"a.txt": ".....\n", "b.txt": "..#..\n", "c.txt": ".?#..\n"}.items():
        (tmp_path / name).write_text(text)
    ends: dict[str, Any] = {"start": [(0, 0), labyrinth.Rect((0, 0), (1, 0))], "goal": (4, 0)}
    reports = labyrinth.check(tmp_path, require=["route.cost==3"], **ends)
    words = ["--from", "1,0", "--to", "4,0", "--require", "route.cost==3", "--json"]
    assert reports == [json.loads(line) for line in program("check", tmp_path, *words).splitlines()]
    assert ["error" in report and bool(report["error"]) for report in reports] == [
        False,
        False,
        True,
    ]
    with pytest.raises(labyrinth.Error, match="cost"):
        labyrinth.check(tmp_path, require="route.cots>1")
