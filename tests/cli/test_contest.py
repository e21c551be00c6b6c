"""The arguments, streams and exit statuses of judge, verify and generate."""

from __future__ import annotations

import os
from pathlib import Path

from program import CLOSED_PIPE_STATUS, ProgramTest

NARROWS = "6 3\n.....#\n..#...\n#.#...\n"


class Judge(ProgramTest):
    def test_prints_the_answers_before_an_error(self) -> None:
        self.write("cases.in", NARROWS + "2 2\n..\n.x\n")
        done = self.call("judge minotaur cases.in", status=2)
        self.assertEqual(done.stdout, "1 2 1\n")
        self.assertIn("cases.in:7:2: case 2: ", done.stderr)

    def test_a_broken_promise_is_a_warning_unless_strict(self) -> None:
        apart = "2 2/.#/#./"
        done = self.call("judge minotaur", rows=apart)
        self.assertEqual(done.stdout, "1 2 1\n")
        self.assertIn("warning", done.stderr)
        self.refuse("judge minotaur --strict", "no walk joins", rows=apart)
        self.call("judge minotaur --kattis", rows=apart, status=43)
        self.call("judge minotaur --kattis", rows=NARROWS, status=42)

    def test_names_the_limit(self) -> None:
        self.refuse("judge minotaur --max-cells 17", "--max-cells", rows=NARROWS)
        self.refuse("judge minotaur --max-memory 10", "--max-memory", rows=NARROWS)

    def test_ends_cleanly_when_the_output_fails(self) -> None:
        cases = self.call("generate maze --size 200x200 --as banana --cases 6").stdout
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        done = self.call("judge banana", rows=cases, stdout=writer, status=CLOSED_PIPE_STATUS)
        self.assertEqual(done.stderr, "")
        if Path("/dev/full").exists():
            with open("/dev/full", "w") as full:
                self.refuse("judge banana", "No space", rows=cases, stdout=full)

    def test_agrees_with_the_general_commands(self) -> None:
        for problem, key, command in [
            ("minotaur", "side", "block - --from 0,0 --to 29,29"),
            (
                "wallpaper",
                "area",
                "walls - --entrance 0,0 --entrance 29,29 --cell-size 3 --height 3",
            ),
            ("banana", "cost", "route - --slides 3 --jump-energy 3"),
        ]:
            case = self.call(f"generate rooms --size 30x30 --as {problem}").stdout
            answer = self.call(f"judge {problem} --strict", rows=case).stdout
            self.assertEqual(self.ask(command, rows=case)[key], int(answer.split()[0]))


class Verify(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("in", NARROWS)
        self.write("tied", "1 3 1\n")
        self.write("large", "2 4 1\n")
        self.write("junk", "\x1b[2J\n")
        self.write("empty", "")

    def test_follows_testlib(self) -> None:
        for words, status, verdict in [
            ("in tied", 0, "ok "),
            ("in --testset tests tied tied --group 1", 0, "ok "),
            ("in large tied", 1, "wrong answer "),
            ("in junk", 2, "wrong output format "),
            ("in missing", 2, "wrong output format "),
            ("missing tied", 3, "FAIL "),
            ("in tied missing", 3, "FAIL "),
            ("in tied large", 3, "FAIL "),
            ("junk tied", 3, "FAIL "),
            ("in", 3, "labyrinth: error: "),
            ("in tied tied report more", 3, "labyrinth: error: "),
            ("in tied tied in", 3, "labyrinth: error: the report would overwrite"),
        ]:
            done = self.call(f"verify minotaur {words}", status=status)
            self.assertTrue(done.stderr.startswith(verdict), done.stderr)
            self.assertNotIn("\x1b", done.stderr)
            self.assertEqual(done.stdout, "")

    def test_writes_a_report(self) -> None:
        self.call("verify minotaur in large tied report", status=1)
        self.assertTrue((self.folder / "report").read_text().startswith("case 1: the square"))

    def test_follows_the_problem_package_format(self) -> None:
        (self.folder / "feedback").mkdir()
        line = "verify minotaur --kattis in"
        self.call(f"{line} empty feedback/ case_sensitive more", rows="1 3 1/", status=42)
        self.call(f"{line} tied feedback/", rows="junk", status=43)
        self.call(f"{line} tied feedback/", rows="2 4 1/", status=43)
        self.assertIn("not the smallest", (self.folder / "feedback/judgemessage.txt").read_text())
        self.call(f"{line} large feedback/", rows="1 3 1/", status=3)
        self.call(f"{line} tied", status=3)


class Generate(ProgramTest):
    def test_writes_each_problems_header(self) -> None:
        for words, text in [
            ("3x2", "...\n...\n"),
            ("3x2 --as minotaur", "3 2\n...\n...\n"),
            ("3x2 --as banana", "2 3\nc00\n00p\n"),
            ("2x2 --as wallpaper --cases 2", "2\n..\n..\n" * 2),
        ]:
            self.assertEqual(self.call(f"generate open --size {words}").stdout, text)

    def test_refuses_bad_options(self) -> None:
        self.refuse("generate maze", "--size")
        self.refuse("generate swamp --size 5x5", "maze")
        self.refuse("generate noise --size 5x5 --density 35", "from 0 to 1")
        self.refuse("generate open --size 5x5 --corridor 2", "takes no --corridor")
        self.refuse("generate open --size 100000x100000", "--max-cells")
