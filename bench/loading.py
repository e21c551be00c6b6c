#!/usr/bin/env python3
"""Time the loading of one maze from each plain format, as a Markdown table."""

from __future__ import annotations

import struct
from functools import partial
from pathlib import Path

from harness import (
    argument_parser,
    best_in_turns,
    prepared,
    print_row,
    start_table,
    time_and_memory,
)

SIDE = 2001
ROUNDS = 5
# Formats that every release reads, and so can be compared.
OLDEST = {"text", "spaces", "blocks", "movingai", "spaced", "csv", "tiles", "reals", "blanks"}


def files_of(maze: list[str]) -> dict[str, bytes]:
    def rows(wall: str, free: str, between: str = "") -> list[str]:
        spelling = {ord("#"): wall + between, ord("."): free + between}
        return [row.translate(spelling).removesuffix(between) for row in maze]

    def lines(*all_lines: str) -> bytes:
        return "\n".join([*all_lines, ""]).encode()

    npy = f"{{'descr': '|b1', 'fortran_order': False, 'shape': ({SIDE}, {SIDE})}}\n".encode()
    esri = [f"ncols {SIDE}", f"nrows {SIDE}", "xllcorner 0", "yllcorner 0", "cellsize 1"]
    return {
        "text": lines(*maze),
        "spaces": lines(*rows("#", " ")),
        "blocks": lines(*rows("\N{FULL BLOCK}", " ")),
        "movingai": lines("type octile", f"height {SIDE}", f"width {SIDE}", "map", *rows("@", ".")),
        "spaced": lines(*rows("1", "0", " ")),
        "csv": lines(*rows("1", "0", ",")),
        "tiles": lines(*rows("23", "-1", ",")),
        "reals": lines(*rows("1.0", "0.0", ",")),
        "blanks": lines(*rows("255", "0", " ")),
        "brackets": lines(*(f"[{row}]" for row in rows("1", "0", ", "))),
        "npy": b"\x93NUMPY\1\0"
        + struct.pack("<H", len(npy))
        + npy
        + "".join(rows("\1", "\0")).encode(),
        "asc": lines(*esri, *rows("-9999", "12.5", " ")),
    }


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--beside", type=Path, help="another build's program, to compare with")
    arguments = parser.parse_args()
    with prepared(arguments) as bench:
        maze = bench.generate(f"maze --size {SIDE}x{SIDE} --seed {arguments.seed}")
        beside = ["Beside", "Share of its time"] if arguments.beside else []
        start_table(f"Loading a maze of {SIDE} by {SIDE}", ["File", "This build", *beside])
        for name, content in files_of(maze.read_text().split()).items():
            path = bench.scratch / name
            path.write_bytes(content)
            question: list[str | Path] = ["route", path, "--from", "0,0", "--to", "0,0", "--json"]
            programs = [bench.labyrinth, *([arguments.beside] if beside and name in OLDEST else [])]
            runs = best_in_turns(
                [partial(bench.measure, [program, *question], 1) for program in programs], ROUNDS
            )
            shares = [f"{runs[0].milliseconds / other.milliseconds:.2f}" for other in runs[1:]]
            print_row(name, *map(time_and_memory, runs), *shares)


if __name__ == "__main__":
    main()
