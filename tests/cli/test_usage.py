"""Help, the completions, the manual page, and mistakes on the command line."""

import re
import shlex
import shutil
import subprocess

from program import ROOT, ProgramTest, words_of


class Help(ProgramTest):
    def commands(self) -> list[str]:
        listing = self.call("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return re.findall(r"^  (\w+)", listing, re.MULTILINE)

    def options(self, command: str) -> list[str]:
        return re.findall(r"^  (--[\w-]+)", self.call(f"{command} --help").stdout, re.MULTILINE)

    def test_version(self) -> None:
        self.assertRegex(self.call("--version").stdout, r"^labyrinth \d+\.\d+\.\d+")

    def test_no_command_prints_help_and_fails(self) -> None:
        self.assertEqual(self.call("", status=2).stderr, self.call("-h").stdout)

    def test_every_command_has_help_with_examples(self) -> None:
        self.assertIn("route", self.commands())
        for command in self.commands():
            text = self.call(f"{command} --help").stdout
            self.assertEqual(text, self.call(f"help {command}").stdout)
            self.assertIn(f"labyrinth {command}", text.split("Examples:")[1])

    def test_examples_parse(self) -> None:
        for command in self.commands():
            text = self.call(f"{command} --help").stdout
            for example in re.findall(r"^  labyrinth ([^|<>\n]*)$", text, re.MULTILINE):
                done = subprocess.run(
                    words_of("", *shlex.split(example)),
                    cwd=self.folder,
                    input=b"",
                    capture_output=True,
                    check=False,
                )
                self.assertNotIn(b"--help'.", done.stderr, example)

    def test_manual_covers_every_option(self) -> None:
        page = self.call("manual").stdout.replace("\\-", "-")
        docs = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
        for command in self.commands():
            section = page.split(f".SS \\&labyrinth {command}")[1].split(".SS")[0]
            for option in self.options(command):
                self.assertIn(f".B \\&{option}", section)
                self.assertTrue(option in docs, f"docs/ does not mention {command} {option}")

    def test_bash_completes(self) -> None:
        script = self.call("completions bash").stdout
        for words, expected in {
            "pla": "placements",
            "route map.txt --ju": "--jump-energy",
            "route map.txt --edge ''": "cliff wall",
            "completions z": "zsh",
            "route ''": "",
        }.items():
            trial = f"COMP_WORDS=(labyrinth {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))"
            trial += '; _labyrinth; echo "${COMPREPLY[*]}"'
            output = subprocess.check_output(["bash", "-c", script + trial], encoding="utf-8")
            self.assertEqual(output.strip(), expected)

    def test_other_shells(self) -> None:
        for shell in ("zsh", "fish"):
            script = self.call(f"completions {shell}").stdout
            for option in self.options("check"):
                self.assertIn(option[2:], script)
            if shutil.which(shell):
                subprocess.run([shell, "-n", self.write("script", script)], check=True)


class Mistakes(ProgramTest):
    def test_each_is_named(self) -> None:
        for line, phrase in {
            "rout ridge.txt": "did you mean 'route'",
            "ridge.txt": "labyrinth route ridge.txt",
            "route ridge.txt --start 1,1": "did you mean '--from'",
            "route ridge.txt --to 1, 1": "with no space",
            "route": "MAP is required",
            "route ridge.txt 1,1": "unexpected argument '1,1'",
            "route ridge.txt --slide 1": "did you mean '--slides'",
            "route ridge.txt --margin 1": "unknown option '--margin'",
            "route ridge.txt --to": "--to needs a value",
            "route ridge.txt --to --json": "--to needs a value",
            "route ridge.txt --slides two": "'two'",
            "route ridge.txt --slides -1": "from 0 to 255",
            "route ridge.txt --slides 1 --slides 2": "only once",
            "route ridge.txt --diagonal=false": "takes no value",
            "route ridge.txt --edge lava": "cliff or wall",
            "route ridge.txt --agent 0": "--agent",
            "route ridge.txt --threads 99999999999999999999": "--threads",
            "route ridge.txt --max-memory 3X": "512M",
            "walls ridge.txt --height nan": "--height",
            "placements ridge.txt": "--footprint is required",
            "placements ridge.txt --footprint 2x0": "3x2",
            "distance ridge.txt --csv - --json": "standard output",
            "check ridge.txt": "--require is required",
        }.items():
            with self.subTest(line):
                self.refuse(line, phrase, "--help'.")

    def test_spellings(self) -> None:
        self.write("-odd.txt", "S..G\n")
        self.assertIn("cost 2", self.call("route --to=2,0 -- -odd.txt").stdout)
        self.assertIn("cost 2", self.call("route --to 2,0 - --no-drawing", rows="S..G").stdout)
