"""What the benchmark scripts share: building, generating maps, timing and Markdown tables."""

from __future__ import annotations

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Words = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    milliseconds: float
    megabytes: float
    output: bytes


def best_in_turns(contenders: Sequence[Callable[[], Run]], rounds: int) -> list[Run]:
    """Each one's best time and highest peak. Taking turns shares a machine's slow spells fairly."""
    by_round = [[contender() for contender in contenders] for _ in range(rounds)]
    return [
        Run(min(r.milliseconds for r in runs), max(r.megabytes for r in runs), runs[0].output)
        for runs in zip(*by_round, strict=True)
    ]


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path

    @property
    def labyrinth(self) -> Path:
        return self.build / "labyrinth"

    def program(self, name: str) -> Path:
        return self.build / "bench" / name

    def generate(self, recipe: str, name: str = "map") -> Path:
        """Write what `labyrinth generate RECIPE` prints to a scratch file."""
        path = self.scratch / f"{name}.txt"
        with path.open("wb") as file:
            subprocess.run([self.labyrinth, "generate", *recipe.split()], stdout=file, check=True)
        return path

    def measure(
        self,
        command: Words,
        runs: int,
        *,
        stdin: Path = Path(os.devnull),
        backend: str | None = None,
        cap_megabytes: int = 0,
    ) -> Run:
        """The best whole-process time of up to `runs`, and the highest peak of memory."""
        output = self.scratch / "output.txt"
        done = subprocess.run(
            [self.program("measure"), str(runs), str(cap_megabytes), stdin, output, *command],
            env=os.environ | ({"LABYRINTH_SIMD": backend} if backend else {}),
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        figures = done.stdout.split()
        # Status 1 is the answer "none".
        if done.returncode != 0 or figures[2] not in ("0", "1"):
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}{done.stdout}")
        return Run(float(figures[0]), int(figures[1]) / 1024, output.read_bytes())

    def version(self) -> str:
        return subprocess.check_output([self.labyrinth, "--version"], text=True).strip()


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--build",
        type=Path,
        default=Path(__file__).resolve().parents[1] / "build",
        help="a configured release build (default: build)",
    )
    parser.add_argument("--no-rebuild", action="store_true", help="use the programs as they are")
    parser.add_argument("--seed", type=int, default=1, help="of the maps (default: 1)")
    return parser


@contextmanager
def prepared(arguments: argparse.Namespace) -> Iterator[Bench]:
    """Build the programs, name the machine, and lend a scratch folder."""
    build = arguments.build.resolve()
    if not (build / "CMakeCache.txt").exists():
        sys.exit(f"{build} holds no build; run `make` first, or give --build")
    if not arguments.no_rebuild:
        command = ["cmake", "--build", build, "--target", "bench_programs"]
        subprocess.run(command, stdout=sys.stderr, check=True)
    with tempfile.TemporaryDirectory(prefix="labyrinth-bench-") as scratch:
        bench = Bench(build, Path(scratch))
        print(f"{bench.version()} on {processor()}, {os.cpu_count()} cores, seed {arguments.seed}.")
        yield bench


def processor() -> str:
    listing = Path("/proc/cpuinfo")
    for line in listing.read_text().splitlines() if listing.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.machine()


def figure(value: float) -> str:
    """Three significant digits, and no exponent."""
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def time_and_memory(run: Run) -> str:
    return f"{figure(run.milliseconds)} ms, {run.megabytes:.0f} MB"


def start_table(title: str, columns: Sequence[str]) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|---" + "|--:" * (len(columns) - 1) + "|")


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
