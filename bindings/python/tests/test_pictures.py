import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import labyrinth
from samples import samples
from support import EXAMPLES, drawn


@pytest.mark.parametrize("name", samples())
def test_jupyter_gets_a_picture(name: str) -> None:
    shown = samples()[name]
    assert shown._repr_png_().startswith(b"\x89PNG")
    assert ElementTree.fromstring(shown._repr_svg_()).findtext("{*}title") == repr(shown)


def test_the_picture_option_writes_a_file(tmp_path: Path) -> None:
    result = labyrinth.cut(drawn("..."), picture=tmp_path / "cut.svg")
    assert (tmp_path / "cut.svg").read_text() == result.svg()
    assert result.terminal() == "SXG\nS start  G goal  X cut\n"
    with pytest.raises(OSError, match="cannot write"):
        result.save(tmp_path / "missing" / "cut.png")


def test_a_picture_never_replaces_its_map(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shutil.copy(EXAMPLES / "maze.png", tmp_path)
    monkeypatch.chdir(tmp_path)
    result = labyrinth.route("maze.png")
    monkeypatch.chdir(tmp_path.parent)
    with pytest.raises(labyrinth.Error, match="read from this file"):
        result.save(tmp_path / "maze.png")
    assert (tmp_path / "maze.png").read_bytes() == (EXAMPLES / "maze.png").read_bytes()
