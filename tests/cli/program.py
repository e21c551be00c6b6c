"""Runs the built program, which LABYRINTH_PROGRAM names, in a scratch folder."""

import json
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("LABYRINTH_PROGRAM", ROOT / "build" / "labyrinth")).resolve())
ENVIRONMENT = {
    **{name: os.environ[name] for name in os.environ.keys() - {"COLUMNS", "LINES", "NO_COLOR"}},
    "TERM": "xterm",
}
# Whether the program was built for Windows, and runs under Wine.
WINDOWS = "LABYRINTH_WINDOWS" in os.environ
CLOSED_PIPE_STATUS = 141 if WINDOWS else -signal.SIGPIPE

# Each question, with the options that it cannot do without.
QUESTIONS = {
    "route": "",
    "distance": "",
    "clearance": "",
    "block": "",
    "placements": "--footprint 2x2",
    "cut": "",
    "walls": "",
    "show": "",
}


def open_map(width: int, height: int) -> str:
    return ("." * width + "\n") * height


def words_of(line: str, *more: str) -> list[str]:
    """`line` is split at spaces; each of `more` is one word."""
    return [PROGRAM, *line.split(), *more]


class ProgramTest(unittest.TestCase):
    """Each test starts in a folder of its own that holds a copy of the examples."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name) / "work"
        shutil.copytree(ROOT / "examples", self.folder)

    def write(self, name: str, content: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
        return path

    def files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def call(
        self,
        line: str,
        *more: str,
        status: int = 0,
        rows: str = "",
        limit: tuple[int, int] | None = None,
        **redirections: Any,
    ) -> subprocess.CompletedProcess[str]:
        """`rows` goes to standard input, with / for a line break. `limit` is a resource limit."""
        streams: dict[str, Any] = {"stdout": subprocess.PIPE, **redirections}
        if "stdin" not in streams:
            streams["input"] = rows.replace("/", "\n")
        if limit:
            streams["preexec_fn"] = lambda: resource.setrlimit(limit[0], (limit[1], limit[1]))
        done = subprocess.run(
            words_of(line, *more),
            cwd=self.folder,
            env=ENVIRONMENT,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=300,
            check=False,
            **streams,
        )
        self.assertEqual(done.returncode, status, f"{line} {more}\n{done.stderr}")
        return done

    def ask(self, line: str, *more: str, **options: Any) -> dict[str, Any]:
        output = self.call(line, *more, "--json", **options).stdout
        self.assertEqual(output.count("\n"), 1)
        answer: dict[str, Any] = json.loads(output)
        return answer

    def expect(self, answer: dict[str, Any], **values: object) -> None:
        self.assertEqual({key: answer[key] for key in values}, values)

    def refuse(self, line: str, *phrases: str, **options: Any) -> None:
        """Expects exit status 2, no output, and an error that holds each phrase."""
        done = self.call(line, status=2, **options)
        self.assertFalse(done.stdout)
        for phrase in ("labyrinth: error: ", *phrases):
            self.assertIn(phrase, done.stderr)
