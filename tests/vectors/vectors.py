"""Reads vectors.txt, whose first lines give its format."""

from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).resolve().parent


@dataclass
class Vector:
    name: str
    command: str = ""
    """A question, or "judge"."""
    problem: str = ""
    path: str = ""
    reading: list[list[str]] = field(default_factory=list)
    asking: list[list[str]] = field(default_factory=list)
    output: str = ""
    error: str = ""


def vectors() -> list[Vector]:
    found: list[Vector] = []
    for line in (FOLDER / "vectors.txt").read_text(encoding="utf-8").splitlines():
        match line.split(" "):
            case [""] | ["#", *_]:
                pass
            case ["case", name]:
                found.append(Vector(name))
            case ["ask", question, path]:
                found[-1].command, found[-1].path = question, path
            case ["judge", problem, path]:
                found[-1].command, found[-1].problem, found[-1].path = "judge", problem, path
            case ["read", *option]:
                found[-1].reading.append(option)
            case ["with", *option]:
                found[-1].asking.append(option)
            case ["json", *words]:
                found[-1].output = " ".join(words) + "\n"
            case ["lines", *words]:
                found[-1].output = " ".join(words).replace("|", "\n") + "\n"
            case ["error", code]:
                found[-1].error = code
            case _:
                raise ValueError(f"vectors.txt has an unknown line: {line}")
    return found
