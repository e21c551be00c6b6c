"""The package beside the program: the same answers and errors, and the other commands."""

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


def flag(keyword: str) -> str:
    return "--" + {"start": "from", "goal": "to"}.get(keyword, keyword).replace("_", "-")


def flags(options: dict[str, Any]) -> list[str]:
    return [flag(name) + ("" if value is True else f"={value}") for name, value in options.items()]


def json_of(command: str, path: Path, options: dict[str, Any]) -> Any:
    return json.loads(program(command, path, "--json", *flags(options)))


@pytest.mark.filterwarnings("ignore:.* is in cells:labyrinth.MapWarning")
@pytest.mark.parametrize(("file", "ends"), MAPS)
@pytest.mark.parametrize(("command", "options"), QUESTIONS)
def test_a_result_is_the_commands_json(
    command: str, options: dict[str, Any], file: str, ends: dict[str, Any]
) -> None:
    function = getattr(labyrinth, command)
    taken = set(inspect.signature(function).parameters) - {"goal" if command == "distance" else ""}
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


@pytest.mark.parametrize(
    ("command", "options", "option"),
    [
        ("route", {"slides": 256}, "slides"),
        ("route", {"edge": "sea"}, "edge"),
        ("route", {"agent": 2, "radius": 1}, "agent"),
        ("route", {"goal": "0,0"}, None),
        ("route", {"goal": "nowhere"}, None),
        ("route", {"scenarios": "x.scen", "budgets": True}, "scenarios"),
        ("distance", {"max_memory": "1K"}, "max_memory"),
        ("distance", {"max_memory": "much"}, "max_memory"),
        ("placements", {"footprint": "0x2"}, "footprint"),
        ("walls", {"cell_size": "wide"}, "cell_size"),
        ("cut", {"margin": -1}, "margin"),
    ],
)
def test_a_call_that_fails_does_so_in_the_commands_words(
    command: str, options: dict[str, Any], option: str | None
) -> None:
    level = EXAMPLES / "dungeon.txt"
    with pytest.raises(labyrinth.Error) as caught:
        getattr(labyrinth, command)(level, **options)
    assert option in (caught.value.option, None)
    done = subprocess.run(
        ["labyrinth", command, level, *flags(options)], capture_output=True, text=True
    )
    as_flags = re.sub(r"`(\w+)`", lambda keyword: flag(keyword[1]), str(caught.value))
    assert done.returncode == 2
    assert as_flags.replace("'", "") in done.stderr.replace("'", "")


@pytest.mark.parametrize(
    ("command", "options", "same"),
    [
        ("placements", {"footprint": 3}, {"footprint": (3, 3)}),
        ("walls", {"cell_size": "0.5m", "height": "2m"}, {"cell_size": 0.5, "height": 2}),
        ("route", {"agent": 1, "radius": 0.5}, {"radius": 0.5}),
        ("route", {"max_memory": "1G"}, {"max_memory": 1 << 30}),
    ],
)
def test_both_take_either_form(command: str, options: dict[str, Any], same: dict[str, Any]) -> None:
    level, function = EXAMPLES / "dungeon.txt", getattr(labyrinth, command)
    expected = function(level, **same).as_dict()
    assert function(level, **options).as_dict() == expected == json_of(command, level, options)


def test_the_other_commands_need_no_program(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", "")
    case = labyrinth.generate("open", size=3, as_="wallpaper")
    assert labyrinth.judge("wallpaper", case) == ["72"]
    assert labyrinth.verify("wallpaper", case, "72") == ("accepted", "ok 1 case")
    assert labyrinth.check(EXAMPLES / "dungeon.txt", require="route.cost==34")[0]["ok"]


def test_their_errors_have_a_kind_an_option_and_a_place() -> None:
    with pytest.raises(labyrinth.LimitError) as caught:
        labyrinth.judge("banana", "1 3\nc0p\n", max_cells=1)
    assert (caught.value.code, caught.value.option) == ("past_limit", "max_cells")
    with pytest.raises(labyrinth.LimitError):
        labyrinth.verify("banana", "1 3\nc0p\n", "2", max_cells=1)
    with pytest.raises(labyrinth.Error) as bad:
        labyrinth.judge("banana", "1 3\nc0p\n1 3\nc?p\n")
    assert (bad.value.line, bad.value.column) == (4, 2)
    with pytest.raises(FileNotFoundError):
        labyrinth.judge("banana", Path("missing.in"))
    with pytest.raises(labyrinth.Error, match="did you mean 'density'"):
        labyrinth.generate("noise", size=9, densty=0.2)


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
