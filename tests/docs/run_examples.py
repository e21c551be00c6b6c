"""Runs every ```console block of the README and the manual, and compares the output.

A line that starts with "$ " is a command, continued by a final backslash; the lines up to the next
command are its standard output and standard error. Each page runs in a scratch folder that holds a
copy of examples/, so a command may write files for a later one to read.
"""

import argparse
import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"^(```console\n)(.*?)(^```$)", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
SEPARATOR = "\x1e"


def transcript(commands: list[str], folder: Path) -> str:
    """Runs the commands in one shell, so that `echo $?` works."""
    script = f"next() {{ local status=$?; printf '{SEPARATOR}'; return $status; }}\n"
    script += "".join(f"next\n{command}\n" for command in commands)
    environment = {name: os.environ[name] for name in os.environ.keys() - {"COLUMNS", "LINES"}}
    environment["PATH"] = f"{folder / 'build'}{os.pathsep}{os.environ['PATH']}"
    output = subprocess.run(
        ["bash", "-c", script],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
        check=False,
    ).stdout
    outputs = output.split(SEPARATOR)[1:]
    if len(outputs) != len(commands):
        sys.exit(f"the shell stopped early in {commands}:\n{output}")
    text = "".join(
        f"$ {command}\n{lines}" for command, lines in zip(commands, outputs, strict=True)
    )
    return "".join(line.rstrip() + "\n" for line in text.splitlines())


def with_true_output(page: str, program: Path) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "build").mkdir()
        (folder / "build" / "labyrinth").symlink_to(program.resolve())
        return BLOCK.sub(
            lambda block: block[1] + transcript(COMMAND.findall(block[2]), folder) + block[3], page
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("pages", type=Path, nargs="*", help="by default, every page")
    parser.add_argument(
        "--update", action="store_true", help="write the true output into the pages"
    )
    arguments = parser.parse_intermixed_args()

    blocks = stale = 0
    for path in arguments.pages or [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        page = path.read_text(encoding="utf-8")
        blocks += len(BLOCK.findall(page))
        true_page = with_true_output(page, arguments.program)
        if true_page == page:
            continue
        stale += 1
        sys.stdout.writelines(
            difflib.unified_diff(
                page.splitlines(keepends=True),
                true_page.splitlines(keepends=True),
                str(path),
                "true output",
            )
        )
        if arguments.update:
            path.write_text(true_page, encoding="utf-8")
    outcome = "rewritten" if arguments.update else "out of date (--update rewrites them)"
    print(f"{blocks} blocks run; {stale} pages {outcome}")
    return int(blocks == 0 or (stale > 0 and not arguments.update))


if __name__ == "__main__":
    sys.exit(main())
