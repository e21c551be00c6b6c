"""Runs clang-tidy on every C and C++ file in the repository, or on those under the paths named.

Usage: tidy.py [PATH...]

Much of clang-tidy's time goes on parsing the standard headers, so files that LABYRINTH_UNITY
compiles as one unit are checked as one. The include paths come from the builds of `make test`.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / ".clang-tidy"
BUILDS = ("build", "build/python/module")
# A program, or a file whose macros would reach the files after it.
STANDS_ALONE = re.compile(r"^(int main\(|#define )", re.MULTILINE)
# Folders of code for another system. The host's headers come last, for the portable libraries.
FOREIGN_FLAGS = {
    "wasm": [],
    "windows": [
        "--target=x86_64-w64-mingw32",
        "-DNOMINMAX=1",
        "-DWIN32_LEAN_AND_MEAN",
        "-idirafter/usr/include",
    ],
}


def include_flags() -> list[str]:
    """Every include path and definition that the builds use."""
    flags = dict.fromkeys(f"-I{ROOT / folder}" for folder in ("include", "src", "tests"))
    for build in BUILDS:
        for entry in json.loads((ROOT / build / "compile_commands.json").read_text()):
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            flags |= dict.fromkeys(w for w in words if w.startswith(("-I", "-isystem", "-D")))
    # Only nanobind's own sources may see this one.
    flags.pop("-DNB_BUILD", None)
    return list(flags)


def unit_of(file: Path) -> Path:
    """The folder whose files this one is checked with, or itself."""
    if file.suffix == ".c" or STANDS_ALONE.search((ROOT / file).read_text()):
        return file
    if file.parts[0] == "src" and file.parent.name not in FOREIGN_FLAGS:
        return Path(*file.parts[:2])
    return file.parent


def faults_in(files: list[Path], flags: list[str]) -> str:
    """What clang-tidy says against one file that includes these, if anything."""
    suffix = files[0].suffix
    standard = "-std=c99" if suffix == ".c" else "-std=c++20"
    flags = [standard, "-w", *flags, *FOREIGN_FLAGS.get(files[0].parent.name, [])]
    with tempfile.NamedTemporaryFile("w", suffix=suffix) as unit:
        unit.writelines(f'#include "{ROOT / file}"\n' for file in files)
        unit.flush()
        tidy = ["clang-tidy-22", "--quiet", f"--config-file={CONFIG}", unit.name]
        done = subprocess.run([*tidy, "--", *flags], capture_output=True, text=True)
    return done.stdout + done.stderr if done.returncode else ""


def main() -> int:
    listed = subprocess.check_output(["git", "ls-files", *sys.argv[1:]], cwd=ROOT, text=True)
    units: dict[Path, list[Path]] = {}
    for file in map(Path, listed.splitlines()):
        if file.suffix in (".c", ".cpp"):
            units.setdefault(unit_of(file), []).append(file)
    if not units:
        sys.exit("tidy.py: Git knows no C or C++ file there")

    flags = include_flags()
    largest_first = sorted(units.values(), key=len, reverse=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = list(filter(None, pool.map(lambda files: faults_in(files, flags), largest_first)))
    print(*faults, sep="", end="")
    print(f"clang-tidy: {len(faults)} of {len(units)} units have faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
