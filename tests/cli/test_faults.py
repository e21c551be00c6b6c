"""Whatever goes wrong, the program ends cleanly and leaves no partial file."""

import json
import os
import resource
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from program import CLOSED_PIPE_STATUS, ENVIRONMENT, WINDOWS, ProgramTest, open_map, words_of

PRINTERS = (
    "route dungeon.txt",
    "route dungeon.txt --json",
    "distance dungeon.txt --csv -",
    "check levels --require show.width>0",
    "--help",
)


class Output(ProgramTest):
    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_full_disk_on_standard_output(self) -> None:
        with open("/dev/full", "wb") as full:
            for line in PRINTERS:
                self.refuse(line, "No space left", stdout=full)

    @unittest.skipIf(WINDOWS, "the limit would stop Wine itself")
    def test_disk_fills_in_the_middle_of_a_file(self) -> None:
        self.write("old.svg", "an older picture")
        before = self.files()
        for line in (
            "distance dungeon.txt --csv new.csv",
            "route dungeon.txt --picture new.png",
            "route dungeon.txt --picture old.svg",
            "check levels --require show.width<0 --pictures . --json",
        ):
            self.refuse(line, "cannot write", limit=(resource.RLIMIT_FSIZE, 100))
            self.assertEqual(self.files(), before)

    def test_closed_pipe_is_quiet(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for line in PRINTERS:
            self.assertEqual(self.call(line, stdout=writer, status=CLOSED_PIPE_STATUS).stderr, "")

    def test_non_blocking_pipe_loses_nothing(self) -> None:
        self.write("long.txt", open_map(50_000, 1))
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        with subprocess.Popen(words_of("route long.txt --json"), cwd=self.folder, stdout=writer):
            os.close(writer)
            with open(reader, encoding="utf-8") as output:
                self.assertEqual(len(json.load(output)["moves"]), 49_999)

    def test_unwritable_picture(self) -> None:
        (self.folder / "folder.png").mkdir()
        self.refuse("route dungeon.txt --picture missing/a.png", "missing/a.png")
        self.refuse("route dungeon.txt --picture folder.png", "folder.png")
        self.refuse("route dungeon.txt --picture a.jpg", ".png or .svg")
        self.refuse("check levels --require show.width<0 --pictures ridge.txt", "ridge.txt")

    def test_inputs_are_never_written_over(self) -> None:
        (self.folder / "link.png").symlink_to("maze.png")
        os.link(self.folder / "maze.png", self.folder / "twin.png")
        before = self.files()
        for line in (
            "route maze.png --picture ./maze.png",
            "route maze.png --picture link.png",
            "route maze.png --picture twin.png",
            "show warehouse.yaml --picture warehouse.png",
            "distance ridge.txt --csv ridge.txt",
        ):
            self.refuse(line, "is an input")
        self.assertEqual(self.files(), before)

    @unittest.skipIf(WINDOWS, "Wine does not tell which file a Linux descriptor leads to")
    def test_standard_input_is_never_written_over(self) -> None:
        before = self.files()
        with (self.folder / "maze.png").open("rb") as maze:
            self.refuse("route - --picture maze.png", "is an input", stdin=maze)
        self.assertEqual(self.files(), before)

    @unittest.skipIf(WINDOWS, "Windows has no such pipes or signals")
    def test_ctrl_c_while_waiting_for_input(self) -> None:
        os.mkfifo(self.folder / "slow")
        before = self.files()
        for line in ("route slow --picture a.png", "check slow --require show.width>0"):
            program = subprocess.Popen(
                words_of(line),
                cwd=self.folder,
                env=ENVIRONMENT,
                stdout=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            # Opening a named pipe waits until the program has opened it too.
            with (self.folder / "slow").open("w"):
                program.send_signal(signal.SIGINT)
                self.assertEqual(program.wait(60), -signal.SIGINT)
        self.assertEqual(self.files(), before)


class Input(ProgramTest):
    def test_what_is_not_a_map(self) -> None:
        self.refuse("show levels", "levels", "folder")
        self.refuse("show missing.txt", "missing.txt", "No such file")
        self.refuse("show -", "standard input")
        self.refuse("route yard.map --scenarios missing.scen", "missing.scen")

    def test_tileset_that_refers_to_itself(self) -> None:
        self.write("loop.tsx", '<tileset source="loop.tsx"/>')
        size = 'width="1" height="1" tilewidth="8" tileheight="8"'
        layer = f'<layer name="ground" {size}><data encoding="csv">1</data></layer>'
        tileset = '<tileset firstgid="1" source="loop.tsx"/>'
        self.write("loop.tmx", f'<map orientation="orthogonal" {size}>{tileset}{layer}</map>')
        self.refuse("show loop.tmx", "loop.tsx", "itself")


class HostileNames(ProgramTest):
    NAME = "a\"b'<script>&\\\x1b[31m\n\u202e\udcff"

    def assert_inert(self, text: str) -> None:
        self.assertNotRegex(text, "[\x1b\u202e]")

    @unittest.skipIf(WINDOWS, "Windows allows no such name")
    def test_file_name(self) -> None:
        name = self.NAME + ".txt"
        self.write(name, "S.G\n")
        self.assert_inert(self.call("route --picture out.svg", name).stdout)
        picture = ElementTree.parse(self.folder / "out.svg").getroot()
        self.assertIn("<script>", "".join(picture.itertext()))
        table = self.call("check --require route.cost>0 --", name).stdout
        self.assert_inert(table)
        self.assertEqual(table.count("\n"), 3)
        line = self.ask("check", name, "--require", "route.cost>0")
        self.expect(line, map=name.replace("\udcff", "\ufffd"))

    def test_errors(self) -> None:
        for line in ("", "route", "route ridge.txt --to", "check ridge.txt --require"):
            self.assert_inert(self.call(line, self.NAME, status=2).stderr)

    def test_marker_name(self) -> None:
        name = self.NAME[:-1]
        layers = [
            {"type": "tilelayer", "name": "walls", "width": 2, "height": 1, "data": [0, 0]},
            {"type": "objectgroup", "name": "things", "objects": [{"name": name, "x": 1, "y": 1}]},
        ]
        size = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
        self.write("a.tmj", json.dumps({"orientation": "orthogonal", **size, "layers": layers}))
        self.expect(self.ask("show a.tmj")["markers"][0], name=name)
        self.assert_inert(self.call("show a.tmj --picture out.svg").stdout)
        picture = ElementTree.parse(self.folder / "out.svg").getroot()
        self.assertIn("<script>", "".join(picture.itertext()))
