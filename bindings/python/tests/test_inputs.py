"""Arrays, places, options and files, good and bad."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as np_strategies

import labyrinth
from labyrinth import Rect
from support import EXAMPLES, Level, drawn, levels

LAYOUTS = [
    np.ascontiguousarray,
    np.asfortranarray,
    lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    lambda array: array.repeat(3, axis=1)[:, ::3],
    lambda array: np.pad(array, 1)[1:-1, 1:-1],
    lambda array: np.frombuffer(b"?" + array.tobytes(), array.dtype, offset=1).reshape(array.shape),
    lambda array: array.astype(object),
    np.ma.array,
    np.ndarray.tolist,
]
DTYPES = (
    np_strategies.boolean_dtypes()
    | np_strategies.integer_dtypes()
    | np_strategies.unsigned_integer_dtypes()
    | np_strategies.floating_dtypes()
    | np_strategies.complex_number_dtypes()
)


@given(levels(), DTYPES, st.sampled_from(LAYOUTS))
def test_any_array_gives_the_answer_of_its_plain_copy(
    level: Level, dtype: Any, layout: Any
) -> None:
    array = layout(level.walls.astype(dtype))
    assert np.array_equal(labyrinth.Grid(array).walls, level.walls)
    assert labyrinth.route(array, level.start, level.goal) == labyrinth.route(*level)


@pytest.mark.parametrize("wall", [256, -1, 2**40, 1e-300, np.inf, 1j, np.int8(-128), np.uint8(2)])
def test_anything_but_zero_is_a_wall(wall: Any) -> None:
    assert (
        labyrinth.Grid(np.array([[wall - wall if wall != np.inf else -0.0, wall]])).free_cells == 1
    )


@pytest.mark.parametrize(
    ("walls", "message"),
    [
        (np.array([[0, 0], [np.nan, 0]]), r"NaN at cell \(0, 1\)"),
        ([[0, None]], "NaN|numbers"),
        (np.ma.array([[0, 0]], mask=[[False, True]]), r"masked value at cell \(1, 0\)"),
        (np.zeros(4, bool), r"2-D.*\(4,\)"),
        (np.zeros((2, 2, 3), np.uint8), r"2-D.*\(2, 2, 3\)"),
        (np.zeros((0, 3), bool), "at least one cell"),
        ([[0, 0], [0]], "rows differ"),
        (["..", ".#"], "parse_map"),
        (np.array([["0", "1"]]), "booleans or numbers"),
        (np.array([["0", "1"]], dtype=object), "booleans or numbers"),
        (np.zeros((2, 2), "datetime64[s]"), "booleans or numbers"),
        (np.broadcast_to(0.0, (10**6, 10**6)), "max_cells"),
    ],
)
def test_a_bad_array_is_a_clear_value_error(walls: Any, message: str) -> None:
    for reader in labyrinth.Grid, labyrinth.route:
        with pytest.raises(ValueError, match=message):
            reader(walls)


def test_a_grid_and_a_result_keep_their_own_copies() -> None:
    walls, start = drawn("..."), drawn("#..")
    grid = labyrinth.Grid(walls)
    result = labyrinth.route(walls, start)
    walls[:] = start[:] = True
    assert np.asarray(grid).tolist() == [[False] * 3]
    assert result.terminal().startswith("S*G\n")


@pytest.mark.parametrize(
    "start",
    [
        (2, 1),
        [2, 1],
        np.array([2, 1]),
        (np.int64(2), np.uint8(1)),
        "2,1",
        "0,1:2,1",
        Rect((2, 1), (0, 1)),
        [(0, 0), "1,0", Rect((2, 1), (2, 1))],
        {(0, 0), (2, 1)},
        np.array([[0, 0], [2, 1]]),
        drawn("#..../..#.."),
        np.asfortranarray(drawn("...../..##.") * 0.5),
    ],
)
def test_each_way_to_name_a_place(start: Any) -> None:
    assert labyrinth.route(drawn("...../...#."), start, (4, 0)).from_ == (2, 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"goal": (3, 1)}, "in a wall; the nearest free cell is"),
        ({"goal": (0, 4)}, "5 wide and 2 high.*4,0"),
        ({"goal": (-1, 0)}, "outside the map"),
        ({"goal": (2**40, 0)}, "a coordinate must be at most"),
        ({"goal": (1.5, 0)}, "two whole numbers"),
        ({"goal": (0, 0, 1, 1)}, "a rectangle is a Rect"),
        ({"goal": {0, 1}}, "no order"),
        ({"goal": []}, "goal has no free cell"),
        ({"goal": np.ones((5, 2), bool)}, r"shape \(5, 2\).*\(2, 5\)"),
        ({"goal": np.full((2, 5), np.nan)}, "NaN"),
        ({"goal": "exit"}, "not a place"),
        ({"slides": 256}, "`slides` must be a whole number from 0 to 255, not 256"),
        ({"edge": "sea"}, "`edge` must be cliff or wall, not 'sea'"),
        ({"radius": "0.3m"}, "world frame"),
        ({"radius": np.nan}, "radius"),
        ({"agent": 2, "slides": 1}, "agent"),
        ({"threads": -1}, "threads"),
    ],
)
def test_a_bad_option_is_a_clear_value_error(options: dict[str, Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        labyrinth.route(drawn("...../...#."), **options)


@pytest.mark.parametrize("name", ["start", "slides", "max_memory"])
def test_a_wrong_type_names_its_option(name: str) -> None:
    options: dict[str, Any] = {name: 1.5}
    with pytest.raises(TypeError, match=name):
        labyrinth.route(drawn(".."), **options)


def test_an_array_that_could_be_a_mask_or_cells_is_refused() -> None:
    with pytest.raises(ValueError, match="could be a mask or rows"):
        labyrinth.route(drawn("../.."), np.array([[0, 1], [0, 0]]))


def test_limits() -> None:
    with pytest.raises(labyrinth.LimitError, match="max_memory"):
        labyrinth.distance(np.zeros((500, 500)), max_memory=1000)
    with pytest.raises(labyrinth.LimitError, match="max_cells"):
        labyrinth.load(EXAMPLES / "dungeon.txt", max_cells=10)
    with pytest.raises(labyrinth.LimitError, match="max_cells"):
        labyrinth.Grid(drawn("..."), max_cells=2)


def test_reading_options_and_markers() -> None:
    assert labyrinth.parse_map("5,2\n3,4\n", wall=[2, 3]) == labyrinth.Grid(drawn(".#/#."))
    assert labyrinth.parse_map("5,2\n3,4\n", free=2, invert=True) == labyrinth.Grid(drawn(".#/.."))
    level = labyrinth.parse_map(b"#S.k.G\n")
    assert (level.format, level.frame) == ("text", None)
    assert level.markers[1] == ("k", "", (3, 0), (3, 0))
    assert labyrinth.route(level, goal=level.markers[1]).from_source == "marker S"


def test_a_ros_map_takes_and_gives_metres() -> None:
    warehouse = labyrinth.load(EXAMPLES / "warehouse.yaml")
    assert warehouse.files == [EXAMPLES / "warehouse.yaml", EXAMPLES / "warehouse.png"]
    result = labyrinth.route(warehouse, "0.05m,0.05m", "0.35m,0.05m", radius="0.1m")
    assert result.from_ is not None
    assert result.metres is not None
    assert warehouse.to_world(result.from_) == pytest.approx((0.05, 0.05))
    assert result.metres["cost"] == 0.3


def test_a_doubtful_file_warns(tmp_path: Path) -> None:
    (tmp_path / "map.pgm").write_bytes(b"P5 2 1 255 \xcd\xfe")
    settings = (
        "resolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25"
    )
    with pytest.warns(labyrinth.MapWarning, match="unknown"):
        labyrinth.parse_map("image: map.pgm\n" + settings, tmp_path / "map.yaml")


def test_file_errors_say_where_and_survive_pickling(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match=r"missing\\xff"):
        labyrinth.load(tmp_path / "missing\udcff")
    with pytest.raises(OSError, match="folder"):
        labyrinth.load(tmp_path)
    with pytest.raises(labyrinth.Error) as caught:
        labyrinth.parse_map("..#\n.?#\n", "level.txt")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.column) == ("level.txt", 2, 2)
    assert str(error) == str(caught.value)
    assert "--" not in error.cause
