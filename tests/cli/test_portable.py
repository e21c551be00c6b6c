"""Names and bytes that Windows's own C library would change on their way in or out."""

import subprocess

from program import ENVIRONMENT, ProgramTest, words_of

# In no single code page, and the last character takes two units of UTF-16.
NAME = "é ж 迷路 🧭"


class NamesOutsideAscii(ProgramTest):
    def test_read_and_written(self) -> None:
        self.write(f"{NAME}/{NAME}.txt", "S.G\n")
        stem = f"{NAME}/{NAME}"
        self.call("distance", f"{stem}.txt", "--csv", f"{stem}.csv", "--picture", f"{stem}.svg")
        self.assertEqual((self.folder / f"{stem}.csv").read_bytes(), b"0,1,2\n")
        self.assertIn(NAME, (self.folder / f"{stem}.svg").read_text(encoding="utf-8"))

    def test_named_by_another_file(self) -> None:
        expected = self.ask("show warehouse.yaml")
        description = (self.folder / "warehouse.yaml").read_text(encoding="utf-8")
        self.write(f"{NAME}/a.yaml", description.replace("warehouse.png", f"{NAME}.png"))
        (self.folder / "warehouse.png").rename(self.folder / NAME / f"{NAME}.png")
        self.assertEqual(self.ask("show", f"{NAME}/a.yaml"), expected)

    def test_found_in_a_folder(self) -> None:
        self.write(f"{NAME}/{NAME}.txt", "S#G\n")
        line = self.ask("check --require route.cost>0 --pictures", NAME, NAME, status=1)
        self.expect(line, map=f"{NAME}/{NAME}.txt", pictures=[f"{NAME}/{NAME}-route.png"])
        self.assertTrue((self.folder / line["pictures"][0]).exists())

    def test_as_the_working_folder(self) -> None:
        self.folder = self.folder.rename(self.folder.with_name(NAME))
        self.call("show level.tmx --picture out.png")
        self.assertTrue((self.folder / "out.png").exists())

    def test_in_an_error(self) -> None:
        self.assertIn(f"{NAME}.txt", self.call("show", f"{NAME}.txt", status=2).stderr)

    def test_in_an_option(self) -> None:
        self.expect(self.ask("show - --wall 迷🧭 --free ж", rows="迷ж🧭ж."), free_cells=3)


class BinaryStreams(ProgramTest):
    # Text mode would stop at the Ctrl-Z, and drop the CR before each LF.
    PIXELS = b"\r\n\x1a\x00\r\n\x1a\xff\r\n"
    IMAGE = b"P5 10 1 255\n" + PIXELS

    def output(self, line: str, **streams: object) -> bytes:
        return subprocess.check_output(
            words_of(line), cwd=self.folder, env=ENVIRONMENT, timeout=300, **streams
        )

    def test_standard_input_is_read_as_it_is(self) -> None:
        path = self.folder / "image.pgm"
        path.write_bytes(self.IMAGE)
        named = self.output("show image.pgm --json")
        self.assertIn(b'"width":10,"height":1,"free_cells":1,', named)
        self.assertEqual(self.output("show - --json", input=self.IMAGE), named)
        with path.open("rb") as file:
            self.assertEqual(self.output("show - --json", stdin=file), named)

    def test_compressed_images_come_through_a_pipe(self) -> None:
        for name in ("maze.png", "puzzle.jpg"):
            piped = self.output("show - --json", input=(self.folder / name).read_bytes())
            self.assertEqual(piped, self.output(f"show {name} --json"))

    def test_lines_end_alike_everywhere(self) -> None:
        self.assertEqual(self.output("generate open --size 2x2"), b"..\n..\n")
