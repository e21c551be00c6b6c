"""Limits are named when they are passed, and large maps fit in little memory."""

import os
import resource
import unittest

from program import ProgramTest, open_map

ONE_GIGABYTE = (resource.RLIMIT_AS, 10**9)


class StatedLimits(ProgramTest):
    def test_cells(self) -> None:
        self.call("show - --max-cells 12", rows=open_map(4, 3))
        self.refuse("show - --max-cells 11", "--max-cells", rows=open_map(4, 3))

    def test_memory(self) -> None:
        self.write("open.txt", open_map(600, 600))
        self.call("distance open.txt --max-memory 0.5GiB")
        for command in ("route", "distance", "clearance", "block", "cut", "walls"):
            self.refuse(f"{command} open.txt --max-memory 1k", "1 KiB", "--max-memory")

    def test_budgets(self) -> None:
        self.call("route ridge.txt --slides 255 --jump-energy 255")
        self.refuse("route ridge.txt --slides 256", "--slides", "255")


@unittest.skipIf("LABYRINTH_NO_ULIMIT" in os.environ, "this build cannot start under ulimit -v")
class UnderUlimit(ProgramTest):
    SIDE = 16384

    def write_posts(self) -> None:
        """A bitmap with a post in every eighth cell of every fourth row."""
        clear, posts = bytes(self.SIDE // 8), b"\x08" * (self.SIDE // 8)
        rows = (clear + posts + clear + clear) * (self.SIDE // 4)
        (self.folder / "huge.pbm").write_bytes(b"P4 %d %d\n" % (self.SIDE, self.SIDE) + rows)

    def test_huge_map(self) -> None:
        self.write_posts()
        last = self.SIDE - 1
        ends = f"huge.pbm --from 0,0 --to {last},{last}"
        self.assertEqual(len(self.ask(f"route {ends}", limit=ONE_GIGABYTE)["moves"]), 2 * last)
        answer = self.ask(f"block {ends}", limit=ONE_GIGABYTE, status=1)
        self.expect(answer, status="impossible")
        posts = self.SIDE**2 // 32
        answer = self.ask("walls huge.pbm --from 0,0", limit=ONE_GIGABYTE)
        self.expect(answer, faces=4 * self.SIDE + 4 * posts, sealed_cells=0)
        self.refuse("distance huge.pbm --from 0,0", "memory", limit=ONE_GIGABYTE)

    def test_header_past_the_limit(self) -> None:
        self.write("vast.pbm", "P4 1000000 1000000\n")
        self.refuse("show vast.pbm", "--max-cells", limit=ONE_GIGABYTE)
