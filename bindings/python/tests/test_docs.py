import doctest
import inspect

import pytest

import labyrinth
from support import REPOSITORY


def test_the_manuals_examples_print_what_it_shows(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(REPOSITORY)
    # A fence would otherwise be read as part of the last output.
    manual = (REPOSITORY / "docs" / "python.md").read_text().replace("```", "\n")
    text = f"{labyrinth.__doc__}\n{manual}"
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 10) == (0, True)


ALIASES = {"Cell", "Cells", "Costs", "GridLike", "Place"}


@pytest.mark.parametrize("name", sorted(set(labyrinth.__all__) - ALIASES))
def test_everything_public_has_a_docstring(name: str) -> None:
    public = getattr(labyrinth, name)
    members = [member for key, member in vars(public).items() if not key.startswith("_")]
    assert public.__doc__
    assert all(member.__doc__ for member in members if inspect.isfunction(member))
