"""Naming cells on a map that is being read, or has been."""

import pickle
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import labyrinth
from labyrinth import Rect
from support import drawn

TABLE = "0,3,0\n0,1,0\n0,2,0\n"


@pytest.mark.parametrize(
    ("cells", "rows"),
    [
        (3, ".../.#./.#."),
        ("2-3", ".../.#./..."),
        ([1, 3], ".../.../.#."),
        (range(1, 3), ".#./.../..."),
        ((1, 2), ".#./.#./..."),
        ([(1, 0), "1"], ".../.../.#."),
        (Rect((0, 0), (1, 1)), ".../.../.#."),
        (drawn(".../###/..."), ".#./.../.#."),
    ],
)
def test_every_form_opens_its_cells_early_or_late(cells: Any, rows: str) -> None:
    assert np.array_equal(labyrinth.parse_map(TABLE, open=cells).walls, drawn(rows))
    restored = pickle.loads(pickle.dumps(labyrinth.parse_map(TABLE)))
    late = labyrinth.distance(restored, (0, 0), open=cells)
    assert np.array_equal(np.isinf(late.field), drawn(rows))
    assert pickle.loads(pickle.dumps(late)) == late


def test_the_later_keyword_wins() -> None:
    grid = drawn("...")
    assert labyrinth.route(grid, close=(1, 0), open=(1, 0)).cost == 2
    assert labyrinth.route(grid, open=(1, 0), close=(1, 0)).cost is None


def test_a_router_and_a_path_take_them_too(tmp_path: Path) -> None:
    (tmp_path / "map.csv").write_text(TABLE)
    (tmp_path / "mask.txt").write_text("...\n...\n.#.\n")
    assert labyrinth.route(tmp_path / "map.csv", open=tmp_path / "mask.txt").cost == 4
    router = labyrinth.Router(labyrinth.load(tmp_path / "map.csv"), open=1)
    assert pickle.loads(pickle.dumps(router)).cost((0, 0), (2, 0)) == 4


def test_what_cannot_be_done_is_said() -> None:
    level = labyrinth.parse_map(TABLE)
    with pytest.warns(labyrinth.MapWarning, match="`close=7` matches no cell; the map holds 0-3"):
        labyrinth.show(level, close=7)
    with pytest.warns(labyrinth.MapWarning, match="`wall` was ignored"):
        labyrinth.show(level, wall=1)
    with pytest.raises(labyrinth.Error, match="walls alone"):
        labyrinth.show(drawn("..."), close=1)
    with pytest.raises(labyrinth.Error, match="mask is 2 wide"):
        labyrinth.show(level, close=drawn(".."))
    with pytest.raises(TypeError, match="close must be"):
        labyrinth.show(level, close=[None])  # type: ignore[arg-type]


def test_a_symbol_is_a_place_after_pickling() -> None:
    level = pickle.loads(pickle.dumps(labyrinth.parse_map("@.>.>", free=".>")))
    assert labyrinth.route(level, "@", ">").cost == 2


def test_a_marker_keeps_its_properties() -> None:
    level = labyrinth.parse_map(
        '<map width="2" height="1" tilewidth="8" tileheight="8"><objectgroup name="walls">'
        '<object name="gate" x="8" width="8" height="8"><properties>'
        '<property name="keys" type="int" value="2"/></properties></object></objectgroup></map>'
    )
    for marker in pickle.loads(pickle.dumps(level)).markers + pickle.loads(
        pickle.dumps(level.markers)
    ):
        assert marker == ("gate", "", (1, 0), (1, 0))
        assert marker.properties == {"keys": 2}


def test_a_config_file_serves_loading_and_asking(tmp_path: Path) -> None:
    config, path = tmp_path / "game.toml", tmp_path / "map.csv"
    config.write_text(
        "wall = 1\ndiagonal = true\nto = [2, 0]\njson = true\nrequire = 'route.cost==2'"
    )
    path.write_text(TABLE)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        level = labyrinth.load(path, config=config)
        assert labyrinth.route(level, config=config).cost == 2
        assert labyrinth.route(path, goal=[2, 2], config=config).cost == 4
        assert labyrinth.Router(level, config=config).cost((0, 0), (2, 2)) == 4
        assert labyrinth.check(path, config=config)[0]["ok"]
    with pytest.warns(labyrinth.MapWarning, match="`wall` was ignored"):
        labyrinth.route(labyrinth.load(path), config=config)
    answer = labyrinth.route(path, config=config)
    config.unlink()
    assert pickle.loads(pickle.dumps(answer)) == answer
