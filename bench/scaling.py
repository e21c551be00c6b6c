#!/usr/bin/env python3
"""Show how time and memory grow with the input, as Markdown tables."""

from __future__ import annotations

import math
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import (
    Bench,
    Run,
    Words,
    argument_parser,
    figure,
    prepared,
    print_row,
    start_table,
    time_and_memory,
)

RUNS = 10
QUESTIONS = [
    "show",
    "route",
    "route --diagonal",
    "route --slides 3 --jump-energy 3",
    "route --slides 3 --jump-energy 3 --budgets",
    "route --agent 2",
    "route --radius 1.2",
    "distance",
    "clearance",
    "clearance --round",
    "block --margin 20",
    "placements --footprint 2x2",
    "cut --margin 20",
    "walls",
    "walls --outline",
]
# For a square map of side n.
WIDE_ENDS: dict[str, Callable[[int], str]] = {
    "ends a third wide": lambda n: (
        f"--from 0,0:{n // 3},{n - 1} --to {2 * n // 3},0:{n - 1},{n - 1}"
    ),
    "a wide margin": lambda n: f"--margin {n * 9 // 10}",
}
# The family, the short side, the long side and the question.
THIN_MAPS = [
    ("open", 1, 8_000_000, "show"),
    ("open", 1, 8_000_000, "clearance"),
    ("noise", 3, 1_000_000, "route --slides 3 --jump-energy 3"),
]


def end_words(question: str, side: int) -> list[str]:
    """The two corners, as areas in which a wide mover can stand."""
    name = question.split()[0]
    if name == "show":
        return []
    start = ["--from", "0,0:3,3"]
    if name in ("distance", "walls"):
        return start
    return [*start, "--to", f"{side - 4},{side - 4}:{side - 1},{side - 1}"]


@dataclass(frozen=True)
class Scaling:
    bench: Bench
    seed: int
    shrink: int

    def side(self, full: int) -> int:
        return max(full // self.shrink, 8)

    def generate(self, words: str, side: int) -> Path:
        return self.bench.generate(f"{words} --size {side}x{side} --seed {self.seed}", f"map{side}")

    def ask(self, question: str, path: Path, side: int) -> Run:
        command: Words = [self.bench.labyrinth, *question.split(), path, *end_words(question, side)]
        return self.bench.measure([*command, "--json"], RUNS)

    def questions(self) -> None:
        sides = [self.side(full) for full in (512, 2048, 8192)]
        for words in ("caves --corridor 4", "braid --corridor 4"):
            start_table(
                f"Every question on `{words}`",
                ["Question", *(f"{side}x{side}" for side in sides), "Last step (16x the cells)"],
            )
            maps = [(self.generate(words, side), side) for side in sides]
            for question in QUESTIONS:
                runs = [self.ask(question, path, side) for path, side in maps]
                print_row(f"`{question}`", *map(time_and_memory, runs), growth(*runs[1:]))

    def shaped(self, family: str, width: int, height: int) -> Path:
        return self.bench.generate(f"{family} --size {width}x{height} --seed {self.seed}")

    def run(self, question: str, path: Path) -> Run:
        return self.bench.measure([self.bench.labyrinth, *question.split(), path, "--json"], RUNS)

    def awkward(self) -> None:
        start_table(
            "Awkward shapes, at 16 times the cells",
            ["Map and question", "Small", "Large", "Step"],
        )
        for question in ("route --slides 1", "distance --slides 1 --diagonal"):
            widths = map(self.side, (50_000, 800_000))
            runs = [self.run(question, self.shaped("open", width, 3)) for width in widths]
            print_row(f"`open`, 3 high: `{question}`", *map(time_and_memory, runs), growth(*runs))
        for family in ("open", "noise --density 0.1"):
            for title, ends in WIDE_ENDS.items():
                sides = map(self.side, (1000, 4000))
                runs = [self.run(f"cut {ends(n)}", self.shaped(family, n, n)) for n in sides]
                print_row(f"`{family}`: `cut`, {title}", *map(time_and_memory, runs), growth(*runs))

    def thin(self) -> None:
        start_table(
            "Thin maps, beside a square one of as many cells",
            ["Map and question", "Square", "Wide", "Tall", "Most memory"],
        )
        for family, across, full, question in THIN_MAPS:
            along = self.side(full)
            side = math.isqrt(across * along)
            sizes = (side, side), (along, across), (across, along)
            square, *thin = (self.run(question, self.shaped(family, *size)) for size in sizes)
            print_row(
                f"`{family}`, {across} by {along:,}: `{question}`",
                *map(time_and_memory, [square, *thin]),
                f"{max(run.megabytes for run in thin) / square.megabytes:.1f}x",
            )

    def judge(self, problem: str, path: Path) -> Run:
        return self.bench.measure([self.bench.labyrinth, "judge", problem], RUNS, stdin=path)

    def large_cases(self) -> None:
        start_table(
            "Judge mode at ten times the judges' cells",
            ["Problem and map", "The judge's largest", "Ten times the cells", "Step"],
        )
        for problem, largest in ("minotaur", 1500), ("wallpaper", 33), ("banana", 1000):
            sides = [self.side(largest), self.side(math.isqrt(10 * largest**2) + 1)]
            for family in ("open", "noise", "maze", "caves", "serpentine"):
                runs = [
                    self.judge(problem, self.generate(f"{family} --as {problem}", side))
                    for side in sides
                ]
                print_row(f"{problem}, `{family}`", *map(time_and_memory, runs), growth(*runs))

    def tiny_cases(self) -> None:
        counts = [max(full // self.shrink, 1) for full in (10_000, 100_000)]
        start_table(
            "Judge mode on many cases of 6x6 `noise`",
            ["Problem", *(f"{count:,} cases" for count in counts), "Step", "Textbook solver"],
        )
        for problem in ("minotaur", "wallpaper", "banana"):
            runs = []
            for count in counts:
                path = self.generate(f"noise --as {problem} --cases {count}", 6)
                runs.append(self.judge(problem, path))
            textbook = self.bench.measure(
                [self.bench.program(f"textbook_{problem}")], RUNS, stdin=path
            )
            if textbook.output != runs[-1].output:
                sys.exit(f"{problem}: the textbook solver's answers differ")
            print_row(
                problem, *map(time_and_memory, runs), growth(*runs), time_and_memory(textbook)
            )

    def short_routes(self) -> None:
        count = max(10_000 // self.shrink, 2)
        start_table(
            f"{count:,} short routes from one `Router` on `rooms`",
            ["Map and moves", "First route, ms", "Each later route, µs", "Mean cost"],
        )
        for side in map(self.side, (512, 2048, 8192)):
            command: Words = [self.bench.program("short_routes"), str(side), str(count)]
            for line in subprocess.check_output(command, text=True).splitlines():
                moves, *figures = line.split("\t")
                print_row(f"{side}x{side}, {moves}", *(figure(float(text)) for text in figures))

    def capped(self) -> None:
        side = self.side(16384)
        corner = ["--to", f"{side - 1},{side - 1}"]
        start_table(
            f"{side}x{side} in 1 GB of address space",
            ["Map", "`walls`", "`block`", "`route`", "Moves"],
        )
        for family in ("open", "noise", "maze", "caves"):
            path = self.generate(family, side)
            runs = [
                self.bench.measure(
                    [self.bench.labyrinth, *words, path, "--from", "0,0", "--json"],
                    runs=1,
                    cap_megabytes=1024,
                )
                for words in (["walls"], ["block", *corner], ["route", *corner])
            ]
            # Counted in the text, since millions of moves would be slow to parse.
            moves = runs[-1].output.count(b'"walk"')
            print_row(f"`{family}`", *map(time_and_memory, runs), f"{moves:,}")


def growth(small: Run, large: Run) -> str:
    time = large.milliseconds / small.milliseconds
    return f"{time:.1f}x time, {large.megabytes / small.megabytes:.1f}x memory"


TABLES = {
    "questions": Scaling.questions,
    "awkward": Scaling.awkward,
    "thin": Scaling.thin,
    "large-cases": Scaling.large_cases,
    "tiny-cases": Scaling.tiny_cases,
    "short-routes": Scaling.short_routes,
    "capped": Scaling.capped,
}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=TABLES, help="print these tables alone")
    parser.add_argument("--shrink", type=int, default=1, help="divide sides and counts by this")
    arguments = parser.parse_args()
    with prepared(arguments) as bench:
        scaling = Scaling(bench, arguments.seed, max(1, arguments.shrink))
        for name in arguments.only or TABLES:
            TABLES[name](scaling)


if __name__ == "__main__":
    main()
