"""Usage: through_program.py [EMULATOR...] PROGRAM. Runs the test vectors through the program."""

import subprocess
import sys

from vectors import FOLDER, Vector, vectors


def words_of(vector: Vector) -> list[str]:
    if vector.problem:
        words = ["judge", vector.problem, vector.path]
    else:
        words = [vector.command, vector.path, "--json"]
    reading = [use for use in vector.reading if use[0] != "named" and use not in vector.asking]
    for name, *values in reading + vector.asking:
        words += [f"--{name}", *values]
    return words


def passes(program: list[str], vector: Vector) -> bool:
    done = subprocess.run(
        program + words_of(vector), cwd=FOLDER, capture_output=True, encoding="utf-8", check=False
    )
    if vector.error:
        # The program has one exit status for every code.
        right = done.returncode == 2 and done.stderr.startswith("labyrinth: error: ")
    else:
        right = done.returncode in (0, 1) and not done.stderr
    if right and done.stdout == vector.output:
        return True
    print(f"{vector.name}: expected {vector.error or vector.output}")
    print(f"but got status {done.returncode}:\n{done.stdout}{done.stderr}")
    return False


if __name__ == "__main__":
    results = [passes(sys.argv[1:], vector) for vector in vectors()]
    print(f"{sum(results)} of {len(results)} vectors passed")
    sys.exit(not (results and all(results)))
