#!/usr/bin/env python3
"""Time routes and distances inside one process, beside another version, as Markdown tables."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from harness import Bench, argument_parser, figure, prepared, print_row, start_table

TITLES = {
    "costs": "Diagonal `Router`, costs",
    "moves": "Diagonal `Router`, with moves",
    "prepared-costs": "Prepared, costs",
    "prepared-moves": "Prepared, with moves",
    "short": "Short routes with 3 slides and 3 energy",
    "distance": "Plain `distance`",
}


@dataclass(frozen=True)
class Timing:
    microseconds: float
    answer: float
    preparing: float


def compile_against(checkout: Path, build: Path, program: Path) -> Path:
    source = Path(__file__).with_name("routes.cpp")
    library = next(build.rglob("liblabyrinth_core.a"))
    flags = ["-std=c++20", "-O1", "-pthread", f"-I{checkout / 'include'}"]
    subprocess.run(
        [os.environ.get("CXX", "c++"), *flags, source, library, "-o", program], check=True
    )
    return program


def scenario_pairs(folder: Path) -> list[list[Path]]:
    """Each scenario file, after the map that its first row names."""
    return [
        [file.with_name(Path(file.read_text().splitlines()[1].split()[1]).name), file]
        for file in sorted(folder.rglob("*.scen"))
    ]


def inputs_for(work: str, bench: Bench, pairs: list[list[Path]], seed: int) -> list[list[Path]]:
    def generated(family: str, side: int) -> list[Path]:
        return [bench.generate(f"{family} --size {side}x{side} --seed {seed}", f"{family}{side}")]

    if work == "short":
        return [generated("rooms", side) for side in (512, 2048, 8192)]
    if work == "distance":
        families = ("noise", "maze", "rooms", "caves")
        drawn = [generated(family, side) for family in families for side in (64, 512, 2048)]
        return drawn + [pair[:1] for pair in pairs]
    return pairs


def best_timings(programs: list[Path], work: str, files: list[Path], rounds: int) -> list[Timing]:
    def run(program: Path) -> Timing:
        return Timing(*map(float, subprocess.check_output([program, work, *files]).split()))

    by_round = [[run(program) for program in programs] for _ in range(rounds)]
    return [min(runs, key=lambda one: one.microseconds) for runs in zip(*by_round, strict=True)]


def table(programs: list[Path], work: str, inputs: list[list[Path]], rounds: int) -> None:
    columns = ["Map", "The other, µs", "This, µs", "Times as fast", "Preparing, ms"]
    start_table(TITLES[work], columns)
    ratios = []
    for files in inputs:
        theirs, ours = best_timings(programs, work, files, rounds)
        if abs(theirs.answer - ours.answer) > 1e-3:
            sys.exit(f"{files[-1]}: the answers differ")
        ratios.append(theirs.microseconds / ours.microseconds)
        times = figure(theirs.microseconds), figure(ours.microseconds)
        preparing = figure(ours.preparing / 1000) if work.startswith("prepared") else ""
        print_row(files[0].stem, *times, f"{ratios[-1]:.1f}x", preparing)
    print_row("**Geometric mean**", "", "", f"**{statistics.geometric_mean(ratios):.1f}x**", "")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument(
        "beside", type=Path, help="another checkout, with a release build in build/"
    )
    parser.add_argument("--maps", type=Path, help="a folder of Moving AI maps and scenario files")
    parser.add_argument("--only", nargs="+", choices=TITLES, help="print these tables alone")
    parser.add_argument("--rounds", type=int, default=3, help="the turns that each version gets")
    arguments = parser.parse_args()
    pairs = scenario_pairs(arguments.maps) if arguments.maps else []
    with prepared(arguments) as bench:
        programs = [
            compile_against(arguments.beside, arguments.beside / "build", bench.scratch / "other"),
            compile_against(
                Path(__file__).resolve().parents[1], bench.build, bench.scratch / "this"
            ),
        ]
        for work in arguments.only or TITLES:
            if inputs := inputs_for(work, bench, pairs, arguments.seed):
                table(programs, work, inputs, max(1, arguments.rounds))


if __name__ == "__main__":
    main()
