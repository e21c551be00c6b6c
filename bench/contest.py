#!/usr/bin/env python3
"""Race `labyrinth judge` against a textbook solver, or any program, and print Markdown tables."""

from __future__ import annotations

import argparse
import json
import shlex
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness import (
    Bench,
    Words,
    argument_parser,
    best_in_turns,
    figure,
    prepared,
    print_row,
    start_table,
)

# Wallpaper's judge stops at 33 a side, where only start-up would be measured.
SIDES = {"minotaur": 1500, "banana": 1000, "wallpaper": 1500}

RUNS_IN_A_TURN = 3

SUMMARIES: list[tuple[str, Callable[[Iterable[float]], float]]] = [
    ("Geometric mean", statistics.geometric_mean),
    ("Worst", min),
]

# The words for `labyrinth generate`, and by how much to divide the width and the height.
MAPS = [
    ("open", 1, 1),
    ("noise --density 0.02", 1, 1),
    ("noise --density 0.2", 1, 1),
    ("noise --density 0.38 --corridor 2", 1, 1),
    ("maze", 1, 1),
    ("maze --corridor 5 --thickness 4", 1, 1),
    ("braid --corridor 3", 1, 1),
    ("rooms --corridor 4", 1, 1),
    ("caves", 1, 1),
    ("canyon", 1, 1),
    ("serpentine", 1, 1),
    ("serpentine --corridor 5 --turn", 1, 1),
    ("spiral --corridor 3", 1, 1),
    ("comb --corridor 4 --turn", 1, 1),
    ("caves --density 0.3", 1, 2),
    ("canyon --turn", 2, 1),
    ("maze --corridor 2", 2, 1),
]


@dataclass(frozen=True)
class Workload:
    title: str
    recipe: str
    width: int
    height: int
    path: Path


@dataclass(frozen=True)
class Race:
    bench: Bench
    problem: str
    baseline: Words
    rounds: int

    @property
    def judge(self) -> Words:
        return [self.bench.labyrinth, "judge", self.problem]

    def settings(self) -> list[tuple[str, int]]:
        """Each back end that this processor has, with one thread and with two."""
        backends = ["avx2", "portable"] if "avx2" in self.bench.version() else ["portable"]
        return [(backend, threads) for backend in backends for threads in (1, 2)]

    def check_agreement(self, title: str, path: Path, theirs: bytes, ours: bytes) -> None:
        """Outputs may differ only in which of the smallest squares they give."""
        if theirs.split() == ours.split():
            return
        answer = self.bench.scratch / "ours.txt"
        answer.write_bytes(ours)
        command: Words = [self.bench.labyrinth, "verify", self.problem, path, "-", answer]
        verdict = subprocess.run(command, input=theirs, capture_output=True, check=False)
        if verdict.returncode != 0:
            sys.exit(f"{title}: the answers differ: {verdict.stderr.decode()}")

    def time_row(self, title: str, path: Path) -> list[float]:
        """Print one file's row, and return its ratio under each setting."""
        measure = partial(self.bench.measure, runs=RUNS_IN_A_TURN, stdin=path)
        contenders = [
            partial(measure, self.baseline),
            partial(measure, [self.bench.program("read_only")]),
            *(
                partial(measure, [*self.judge, "--threads", str(count)], backend=backend)
                for backend, count in self.settings()
            ),
        ]
        theirs, floor, *runs = best_in_turns(contenders, self.rounds)
        for run in runs:
            self.check_agreement(title, path, theirs.output, run.output)
        ratios = [theirs.milliseconds / run.milliseconds for run in runs]
        print_row(
            title,
            figure(theirs.milliseconds),
            figure(floor.milliseconds),
            *(
                f"{figure(run.milliseconds)} ({ratio:.1f}x)"
                for run, ratio in zip(runs, ratios, strict=True)
            ),
            f"{theirs.megabytes:.1f}",
            " / ".join(f"{run.megabytes:.1f}" for run in runs[:2]),
        )
        return ratios

    def judge_table(self, workloads: list[Workload]) -> None:
        settings = [
            f"{backend}, {count} thread{'s' * (count > 1)}" for backend, count in self.settings()
        ]
        start_table(
            f"`judge {self.problem}`: milliseconds, and times as fast as the baseline",
            ["Map", "Baseline", "Read only", *settings, "Baseline MB", "MB, 1 / 2 threads"],
        )
        columns = list(zip(*(self.time_row(w.title, w.path) for w in workloads), strict=True))
        for name, summary in SUMMARIES:
            ratios = (f"**{summary(column):.1f}x**" for column in columns)
            print_row(f"**{name}**", "", "", *ratios, "", "")
        batch = self.bench.scratch / "batch.txt"
        batch.write_bytes(b"".join(workload.path.read_bytes() for workload in workloads))
        self.time_row("All in one file", batch)

    def beside_table(self, workloads: list[Workload], other: Path) -> None:
        start_table(
            f"`judge {self.problem}` beside {other}: milliseconds",
            ["Map", "That build", "This build", "Times as fast"],
        )
        ratios = []
        for workload in workloads:
            measure = partial(self.bench.measure, runs=RUNS_IN_A_TURN, stdin=workload.path)
            commands: list[Words] = [[other, "judge", self.problem], self.judge]
            theirs, ours = best_in_turns([partial(measure, c) for c in commands], self.rounds)
            self.check_agreement(workload.title, workload.path, theirs.output, ours.output)
            ratios.append(theirs.milliseconds / ours.milliseconds)
            times = figure(theirs.milliseconds), figure(ours.milliseconds)
            print_row(workload.title, *times, f"{ratios[-1]:.2f}x")
        for name, summary in SUMMARIES:
            print_row(f"**{name}**", "", "", f"**{summary(ratios):.2f}x**")

    def inner_ends(self, workload: Workload) -> list[str]:
        """Two random cells of the same map, between which there is a walk."""
        marked = self.bench.generate(f"{workload.recipe} --as banana --random-ends")
        cells = marked.read_bytes().partition(b"\n")[2]
        start, goal = (divmod(cells.index(mark), workload.width + 1) for mark in (b"c", b"p"))
        return ["--from", f"{start[1]},{start[0]}", "--to", f"{goal[1]},{goal[0]}"]

    def questions(self, workload: Workload) -> tuple[str, dict[str, list[str]]]:
        """The JSON key of the judge's answer, and commands of which the first gives it."""
        corner = f"{workload.width - 1},{workload.height - 1}"
        if self.problem == "banana":
            return "cost", {"`route`": ["route", "--slides", "3", "--jump-energy", "3"]}
        if self.problem == "wallpaper":
            sizes = ["--cell-size", "3", "--height", "3"]
            return "area", {"`walls`": ["walls", "--entrance", "0,0", "--entrance", corner, *sizes]}
        return "side", {
            "`block`": ["block", "--from", "0,0", "--to", corner],
            "`block`, inner ends": ["block", *self.inner_ends(workload)],
        }

    def command_table(self, workloads: list[Workload]) -> None:
        start_table(
            f"Commands on the `{self.problem}` maps: milliseconds, and times judge mode's",
            ["Map", "`judge`", *self.questions(workloads[0])[1]],
        )
        for workload in workloads:
            key, questions = self.questions(workload)
            commands: list[Words] = [[*self.judge, workload.path]]
            commands += [
                [self.bench.labyrinth, *words, workload.path, "--json"]
                for words in questions.values()
            ]
            contenders = [partial(self.bench.measure, words, RUNS_IN_A_TURN) for words in commands]
            judged, *runs = best_in_turns(contenders, self.rounds)
            expected = judged.output.split()[0]
            found = json.loads(runs[0].output)[key]
            if found != (None if expected == b"Impossible" else int(expected)):
                sys.exit(f"{workload.title}: judge mode says {expected!r}, the command {found}")
            print_row(
                workload.title,
                figure(judged.milliseconds),
                *(
                    f"{figure(run.milliseconds)} ({run.milliseconds / judged.milliseconds:.1f}x)"
                    for run in runs
                ),
            )


def make_workloads(bench: Bench, arguments: argparse.Namespace) -> list[Workload]:
    side = arguments.side or SIDES[arguments.problem]
    workloads = []
    for index, (words, narrower, shorter) in enumerate(MAPS):
        width, height = side // narrower, side // shorter
        if arguments.only and words.split()[0] not in arguments.only:
            continue
        if arguments.problem == "wallpaper" and width != height:
            continue
        recipe = f"{words} --size {width}x{height} --seed {arguments.seed}"
        path = bench.generate(f"{recipe} --as {arguments.problem}", f"case{index}")
        title = f"`{words}`" + ("" if width == height else f", {width}x{height}")
        workloads.append(Workload(title, recipe, width, height, path))
    return workloads


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("problem", choices=SIDES)
    parser.add_argument("--against", metavar="COMMAND", help="a solver that reads standard input")
    parser.add_argument("--beside", type=Path, metavar="PROGRAM", help="race only this other build")
    parser.add_argument("--side", type=int, help="of the maps (default: the judge's largest)")
    parser.add_argument("--rounds", type=int, default=7, help="the turns that each program gets")
    families = sorted({words.split()[0] for words, _, _ in MAPS})
    parser.add_argument("--only", nargs="+", choices=families, metavar="FAMILY")
    parser.add_argument("--table", choices=["judge", "commands"], help="print this one alone")
    arguments = parser.parse_args()

    with prepared(arguments) as bench:
        textbook = [bench.program(f"textbook_{arguments.problem}")]
        baseline: Words = shlex.split(arguments.against) if arguments.against else textbook
        race = Race(bench, arguments.problem, baseline, max(1, arguments.rounds))
        workloads = make_workloads(bench, arguments)
        if arguments.beside:
            race.beside_table(workloads, arguments.beside.resolve())
            return
        if arguments.table != "commands":
            race.judge_table(workloads)
        if arguments.table != "judge":
            race.command_table(workloads)


if __name__ == "__main__":
    main()
