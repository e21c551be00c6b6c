"""Runs clang-tidy on every C++ file in the repository.

Usage: tidy.py BUILD_DIR...

Nearly all of clang-tidy's time goes on the standard headers, so the files of one folder are
checked as one unit. Those whose private names clash with a neighbour's are checked alone.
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


def compiler_flags(build_dirs: list[str]) -> list[str]:
    """Every include path and definition that these builds use."""
    flags = dict.fromkeys(["-std=c++20", "-w", "-ferror-limit=0"])
    flags |= dict.fromkeys(f"-I{ROOT / folder}" for folder in ("include", "src", "tests"))
    for build_dir in build_dirs:
        for entry in json.loads(Path(build_dir, "compile_commands.json").read_text()):
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            flags |= dict.fromkeys(w for w in words if w.startswith(("-I", "-isystem", "-D")))
    # Only nanobind's own sources may see this one.
    flags.pop("-DNB_BUILD", None)
    return list(flags)


def run_on_unit(before: list[str], files: list[Path], after: list[str]) -> str | None:
    """Runs a command on one file that includes `files`. Returns its output if it fails."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{file}"\n' for file in files)
        unit.flush()
        done = subprocess.run([*before, unit.name, *after], capture_output=True, text=True)
    return done.stdout + done.stderr if done.returncode else None


def into_units(files: list[Path], flags: list[str]) -> list[list[Path]]:
    """Splits files into groups that each compile as one."""
    if len(files) == 1:
        return [files]
    errors = run_on_unit(["clang++-19", "-fsyntax-only"], files, flags)
    if errors is None:
        return [files]
    clashing = set(re.findall(r"^(.+?):\d+:\d+: error: ", errors, re.MULTILINE))
    moved = [file for file in files[1:] if str(file) in clashing] or files[len(files) // 2 :]
    kept = [file for file in files if file not in moved]
    return into_units(kept, flags) + [[file] for file in moved]


def main() -> int:
    flags = compiler_flags(sys.argv[1:])
    listed = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True)
    folders: dict[Path, list[Path]] = {}
    for name in listed.splitlines():
        file = ROOT / name
        is_program = re.search(r"^int main\(|LLVMFuzzerTestOneInput", file.read_text(), re.M)
        folders.setdefault(file if is_program else file.parent, []).append(file)

    tidy = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        split = pool.map(lambda files: into_units(files, flags), folders.values())
        units = sorted((unit for some in split for unit in some), key=len, reverse=True)
        outputs = pool.map(lambda unit: run_on_unit(tidy, unit, ["--", *flags]), units)
        faults = [output for output in outputs if output is not None]
    print(*faults, sep="", end="")
    print(f"clang-tidy: {len(faults)} of {len(units)} units have faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
