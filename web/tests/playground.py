"""The playground as a user works it: nothing here reaches into the page's script."""

import math
import os
import re
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import expect

REPOSITORY = Path(__file__).parents[2]
EXAMPLES = REPOSITORY / "examples"
# Milliseconds. Tests wait for a state, never for a time, so only a failure takes this long.
PATIENCE = 60_000

ROOM = "#########\n#S......#\n#.......#\n#......G#\n#########\n"


class Playground:
    def __init__(self, page, program, folder):
        self.page = page
        self.program = program
        self.folder = folder

    def settle(self):
        self.page.wait_for_selector("#answer[aria-busy=false]", state="attached")

    def text(self, selector):
        self.settle()
        return self.page.text_content(selector)

    @property
    def headline(self):
        return self.text("#headline")

    @property
    def command(self):
        return self.text("#command")

    def pick(self, *paths):
        self.page.set_input_files("#file-picker", paths)

    def await_map(self, name):
        expect(self.page.locator("#map-name")).to_have_text(name)
        self.settle()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)
        return path

    def open(self, content, name="room.txt"):
        self.pick(self.write(name, content))
        self.await_map(name)

    def example(self, title):
        self.page.click("#examples")
        self.page.locator("#cards button", has_text=title).click()
        expect(self.page.locator("#gallery")).to_be_hidden()
        self.settle()

    def choose(self, group, value):
        self.page.check(f"input[name={group}][value='{value}']")

    def ask(self, question):
        self.choose("question", question)
        self.settle()

    def field(self, flag):
        name = self.page.locator(".name", has_text=re.compile(f"^{flag[2:]}$"))
        group = self.page.locator("details", has=name)
        if group.get_attribute("open") is None:
            group.locator("summary").click()
        return group.locator(".field", has=name)

    def set(self, flag, *words):
        field = self.field(flag)
        if field.get_by_title(f"Add {flag}").count():
            field.get_by_title(f"Add {flag}").click()
        if not words:
            field.get_by_role("switch").click()
        elif field.locator("select").count():
            field.locator("select").select_option(label=words[0])
        else:
            for box, word in zip(field.locator("input").all()[-len(words) :], words, strict=True):
                box.fill(word)

    def pixel(self, x, y):
        """The middle of a cell, while the map is fitted to its window."""
        width, height = map(int, re.findall(r"\d+", self.text("#map-size"))[:2])
        box = self.page.locator("#map").bounding_box()
        margins = 40 if box["width"] >= 600 else 12
        scale = min((box["width"] - margins) / width, (box["height"] - margins) / height, 56)
        scale = math.floor(scale) if scale >= 8 else scale
        return (
            box["x"] + box["width"] / 2 + (x + 0.5 - width / 2) * scale,
            box["y"] + box["height"] / 2 + (y + 0.5 - height / 2) * scale,
        )

    def drag(self, *cells, button="left"):
        first, *others = [self.pixel(*cell) for cell in cells]
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for pixel in others:
            self.page.mouse.move(*pixel)
        self.page.mouse.up(button=button)

    def paint(self, tool, *cells):
        self.choose("tool", tool)
        self.drag(*cells)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def save(self, what="map", files=1):
        """Saves into a new folder, and returns the path of the first file."""
        self.settle()
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        downloads = []

        def is_last(download):
            downloads.append(download)
            return len(downloads) == files

        self.page.click("#save")
        with self.page.expect_download(is_last):
            self.page.click(f"#save-{what}")
        for download in downloads:
            download.save_as(folder / download.suggested_filename)
        return folder / downloads[0].suggested_filename

    def run(self, folder, more=""):
        """Gives the page's command to a shell, and returns what it prints."""
        done = subprocess.run(
            ["sh", "-c", f'labyrinth() {{ "$PROGRAM" "$@"; }}; {self.command} {more}'],
            cwd=folder,
            env={**os.environ, "PROGRAM": str(self.program)},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode in (0, 1), f"{self.command}: {done.stderr}"
        return done.stdout

    def check_command(self, folder=None, files=1):
        """The command, on the saved map, must give the page's whole answer."""
        folder = folder or self.save(files=files).parent
        if self.command.startswith("labyrinth judge"):
            shown = f"{self.headline}\n{self.text('#details')}"
            assert self.run(folder).split() == shown.split()
        else:
            assert self.run(folder, "--json") == self.save("json").read_text(), self.command
