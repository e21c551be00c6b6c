#!/usr/bin/env python3
"""Measure the Python package beside other libraries, and print Markdown tables.

Needs `pip install . -r bench/peers-requirements.txt`. Exits with 1 if any answer differs.
"""

from __future__ import annotations

import argparse
import hashlib
import math
import multiprocessing
import os
import signal
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import labyrinth
from harness import figure, print_row, processor, start_table
from peers_costs import COST_QUESTIONS
from peers_maps import Case, generated, real
from peers_solvers import QUESTIONS as PLAIN_QUESTIONS
from peers_solvers import Question, Solver

QUESTIONS = PLAIN_QUESTIONS | COST_QUESTIONS

# A call is repeated until it has had this many seconds, and its median counts.
SECONDS_A_SOLVER = 0.1
# The machine's speed drifts, so Labyrinth and the fastest peer take turns, and each keeps its best.
TURNS = 5
# Some peers sum costs in 32-bit floats.
TOLERANCE = 1e-4


@dataclass(frozen=True)
class Timing:
    seconds: float
    answer: str | list[float]

    def agrees_with(self, other: Timing) -> bool:
        if isinstance(self.answer, str) or isinstance(other.answer, str):
            return self.answer == other.answer
        pairs = zip(self.answer, other.answer, strict=True)
        return all(math.isclose(*pair, rel_tol=TOLERANCE) for pair in pairs)


@dataclass(frozen=True)
class Row:
    case: Case
    ours: Timing
    # Those that were not stopped.
    peers: dict[str, Timing]
    patience: float
    other_rules: frozenset[str]

    @property
    def fastest(self) -> str:
        return min(self.peers, key=lambda name: self.peers[name].seconds, default="none finished")

    @property
    def peer_seconds(self) -> float:
        """A lower bound when no peer finished."""
        return min((peer.seconds for peer in self.peers.values()), default=self.patience)

    @property
    def ratio(self) -> float:
        return self.peer_seconds / self.ours.seconds

    @property
    def dissenters(self) -> list[str]:
        compared = (name for name in self.peers if name not in self.other_rules)
        return [name for name in compared if not self.peers[name].agrees_with(self.ours)]


def time_here(
    question: Question, solver: Solver, case: Case, limit: float, out: Connection
) -> None:
    call = solver(case)
    times: list[float] = []
    finish = time.perf_counter() + SECONDS_A_SOLVER
    # The first call pays for a new process's page faults, so only a slow solver rests on it.
    while not times or time.perf_counter() < finish or (len(times) < 3 and times[0] < 0.3):
        signal.setitimer(signal.ITIMER_REAL, 0 if times else limit)
        before = time.perf_counter()
        answer = call()
        times.append(time.perf_counter() - before)
    signal.setitimer(signal.ITIMER_REAL, 0)
    seconds = statistics.median(times[1:] or times)
    if question.sample:
        out.send(Timing(seconds, question.sample(case, answer)))
    else:
        digest = hashlib.sha256(repr(question.digest(answer)).encode()).hexdigest()
        out.send(Timing(seconds, digest))


def measure(question: Question, solver: Solver, case: Case, limit: float = 0) -> Timing | None:
    """Times a solver in a process of its own. None if one call passes `limit` seconds."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=time_here, args=(question, solver, case, limit, writer))
    process.start()
    process.join()
    if process.exitcode == -signal.SIGALRM:
        return None
    if process.exitcode != 0:
        sys.exit(f"a solver failed on {case.title}")
    timing: Timing = reader.recv()
    return timing


def quicker(timing: Timing, other: Timing | None) -> Timing:
    return other if other and other.seconds < timing.seconds else timing


def race(question: Question, case: Case, patience: float) -> Row:
    ours = measure(question, question.ours, case)
    assert ours is not None
    peers: dict[str, Timing] = {}
    for name, solver in question.peers.items():
        limit = min([patience, *(0.5 + 1.25 * peer.seconds for peer in peers.values())])
        # A peer that alone can check the answer is let finish.
        if question.peers.keys() - question.other_rules == {name}:
            limit = patience
        if timing := measure(question, solver, case, limit):
            peers[name] = timing
    fastest = min(peers, key=lambda name: peers[name].seconds, default=None)
    for _ in range(TURNS - 1):
        ours = quicker(ours, measure(question, question.ours, case))
        if fastest:
            again = measure(question, question.peers[fastest], case, patience)
            peers[fastest] = quicker(peers[fastest], again)
    return Row(case, ours, peers, patience, question.other_rules)


def cases_for(
    question: Question, arguments: argparse.Namespace, files: list[Case]
) -> Iterator[Case]:
    for side in arguments.sizes:
        if question.cases:
            yield from question.cases(side, arguments.seed)
        elif side <= question.largest_side:
            yield from generated(side, arguments.seed, question.maze_corridor)
    if not question.cases:
        yield from (case for case in files if max(case.walls.shape) <= question.largest_side)


def print_result(row: Row) -> None:
    note = " **the peer wins**" if row.ratio < 1 else ""
    if row.dissenters:
        note += f" **answers differ: {', '.join(row.dissenters)}**"
    over = "" if row.peers else "over "
    times = figure(row.ours.seconds * 1e6), over + figure(row.peer_seconds * 1e6)
    print_row(row.case.title, row.fastest, *times, f"{over}{figure(row.ratio)}x{note}")


def mean_ratio(rows: list[Row]) -> float:
    return statistics.geometric_mean(row.ratio for row in rows if row.case.in_mean)


def print_summary(results: dict[str, list[Row]]) -> None:
    start_table("Against the fastest peer", ["Question", "Geometric mean", "Target", "Worst map"])
    for name, rows in results.items():
        question, worst = QUESTIONS[name], min(rows, key=lambda row: row.ratio)
        print_row(
            question.title,
            ("" if all(row.peers for row in rows) else "over ") + f"{figure(mean_ratio(rows))}x",
            f"{question.target}x" + ("" if mean_ratio(rows) >= question.target else ", **missed**"),
            f"{figure(worst.ratio)}x, {worst.case.title}",
        )


def plot(results: dict[str, list[Row]], path: Path) -> None:
    from matplotlib.figure import Figure

    page = Figure(figsize=(8, 1.4 + 0.5 * len(results)), layout="constrained")
    axes = page.subplots()
    for line, rows in enumerate(results.values()):
        # Each question's maps are spread downwards by their size.
        lines = [line + (math.log2(row.case.walls.size) - 17) / 24 for row in rows]
        maps = axes.scatter([row.ratio for row in rows], lines, s=14, color="#0072b2", alpha=0.6)
        mean = axes.scatter(mean_ratio(rows), line, s=70, color="#e69f00", marker="D", ec="black")
    axes.axvline(1, color="grey", linestyle=":")
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set_xlabel("Labyrinth's speed over the fastest peer's")
    axes.set_yticks(range(len(results)), [QUESTIONS[name].title for name in results])
    axes.invert_yaxis()
    labels = ["one map (larger ones lower)", "geometric mean"]
    page.legend([maps, mean], labels, loc="outside upper center", ncols=2, frameon=False)
    page.savefig(path, dpi=110)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", nargs="+", choices=QUESTIONS, default=list(PLAIN_QUESTIONS))
    parser.add_argument(
        "--costs",
        action="store_const",
        dest="questions",
        const=list(COST_QUESTIONS),
        default=list(PLAIN_QUESTIONS),
        help="ask the questions about maps with costs",
    )
    parser.add_argument(
        "--sizes", nargs="*", type=int, default=[64, 512, 2048], help="of the generated maps"
    )
    parser.add_argument("--maps", nargs="+", type=Path, default=[], help="real maps, or folders")
    parser.add_argument("--pattern", default="*.map", help="the files to take from those folders")
    parser.add_argument("--seed", type=int, default=1, help="of the generated maps")
    parser.add_argument(
        "--patience",
        type=float,
        default=25,
        help="seconds after which a peer is stopped, and its answer not compared (default: 25)",
    )
    parser.add_argument("--plot", type=Path, help="a .png or .svg file to write")
    arguments = parser.parse_args()

    files = list(real(arguments.maps, arguments.pattern))
    machine = f"{processor()}, {os.cpu_count()} cores"
    print(f"labyrinth {labyrinth.__version__} on {machine}, seed {arguments.seed}.")
    results: dict[str, list[Row]] = {}
    for name in dict.fromkeys(arguments.questions):
        question = QUESTIONS[name]
        start_table(question.title, ["Map", "Fastest peer", "Labyrinth, µs", "Peer, µs", "Ratio"])
        for case in cases_for(question, arguments, files):
            results.setdefault(name, []).append(race(question, case, arguments.patience))
            print_result(results[name][-1])
    if not results:
        sys.exit("there was no map to ask about")
    print_summary(results)
    if arguments.plot:
        plot(results, arguments.plot)
    return int(any(row.dissenters for rows in results.values() for row in rows))


if __name__ == "__main__":
    sys.exit(main())
