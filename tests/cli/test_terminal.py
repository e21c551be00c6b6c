"""The program on a terminal: colour, the size of the drawing, progress and Ctrl-C."""

import contextlib
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import unittest

from program import ENVIRONMENT, WINDOWS, ProgramTest, open_map, words_of

ESCAPE_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
ERASE_LINE = "\r\x1b[K"


@unittest.skipIf(WINDOWS, "Wine draws a console in its own way")
class Terminal(ProgramTest):
    def start(self, line: str, **variables: str) -> None:
        """Starts the program on a terminal of 60 columns and 20 rows."""
        self.screen, device = pty.openpty()
        self.addCleanup(os.close, self.screen)
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 20, 60, 0, 0))
        self.program = subprocess.Popen(
            words_of(line),
            cwd=self.folder,
            env={**ENVIRONMENT, **variables},
            stdin=device,
            stdout=device,
            stderr=device,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(self.program.wait)
        self.addCleanup(self.program.kill)
        os.close(device)

    def read(self, until: bytes | None = None) -> str:
        """Reads until that text appears, or else until the program ends."""
        output = b""
        with contextlib.suppress(OSError):
            while until is None or until not in output:
                self.assertTrue(select.select([self.screen], [], [], 120)[0], output)
                piece = os.read(self.screen, 65536)
                if not piece:
                    break
                output += piece
        return output.decode()

    def test_colour(self) -> None:
        for variables, coloured in (
            ({}, True),
            ({"NO_COLOR": ""}, True),
            ({"NO_COLOR": "1"}, False),
            ({"TERM": "dumb"}, False),
        ):
            self.start("route dungeon.txt", **variables)
            self.assertEqual(bool(re.search(r"\x1b\[[0-9;]*m", self.read())), coloured, variables)

    def test_json_is_never_coloured(self) -> None:
        self.start("route dungeon.txt --json")
        self.assertRegex(self.read(), r"\A\{[^\x1b]*\}\r\n\Z")

    def test_large_map_fits_the_window(self) -> None:
        self.write("large.txt", open_map(500, 300))
        self.start("route large.txt")
        lines = ESCAPE_CODE.sub("", self.read()).splitlines()
        self.assertTrue(10 < len(lines) < 20, lines)
        self.assertLessEqual(max(map(len, lines)), 60)

    def test_check_shows_progress_and_erases_it(self) -> None:
        os.mkfifo(self.folder / "slow")
        self.start("check ridge.txt slow --require show.width>0")
        self.assertIn("50% 1 of 2 maps", self.read(until=b"of 2 maps"))
        self.write("slow", "S.G\n")
        self.assertIn(ERASE_LINE + "ok ", self.read())
        self.assertEqual(self.program.wait(), 0)

    def test_ctrl_c_stops_a_long_question_and_erases_its_progress(self) -> None:
        self.write("large.txt", open_map(1000, 1000))
        self.write("long.scen", "version 1\n" + "0 large.txt 1000 1000 0 0 999 500 1.00\n" * 10**5)
        self.start("route large.txt --scenarios long.scen --slides 3")
        self.assertRegex(self.read(until=b"%"), r"\[[= ]+\] \d+%")
        self.program.send_signal(signal.SIGINT)
        self.assertTrue(self.read().endswith(ERASE_LINE))
        self.assertEqual(self.program.wait(), -signal.SIGINT)
