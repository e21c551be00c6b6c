"""`--config`."""

from program import QUESTIONS, ProgramTest

ROWS = "S.T../.~T../....G"


class Config(ProgramTest):
    def same(self, config: str, line: str, options: str, rows: str = ROWS) -> None:
        """Expects `line` to answer with the file as it does with `options`, and not to warn."""
        self.write("game/game.toml", config)
        done = self.call(f"{line} --config game/game.toml --json", rows=rows)
        self.assertEqual(done.stdout, self.call(f"{line} {options} --json", rows=rows).stdout)
        self.assertEqual(done.stderr, "")

    def test_one_file_serves_every_question(self) -> None:
        config = 'wall = "T"\nfree = "~"\ndiagonal = true\nfootprint = [1, 2]\njump_energy = 1\n'
        self.write("game.toml", config)
        for question in QUESTIONS:
            self.assertEqual(self.call(f"{question} - --config game.toml", rows=ROWS).stderr, "")
        self.same(config, "route -", "--wall T --free ~ --diagonal --jump-energy 1")
        self.same(config, "placements -", "--wall T --free ~ --footprint 1x2")

    def test_lists_and_places(self) -> None:
        rows = "0,1,0/2,3,0/0,0,0"
        self.same("wall = [1, '3-4']\nfrom = [0, 1]", "route -", "--wall 1,3 --from 0,1", rows)
        self.same("from = [[0, 2], '2,0']", "route -", "--from 0,2 --from 2,0", rows)

    def test_edits_keep_their_order_and_paths_their_folder(self) -> None:
        self.write("game/mask.txt", ".##\n...\n")
        close, reopen = 'close = ["file:mask.txt"]\n', 'open = "at:1,0"\n'
        self.same(close + reopen, "show -", "--close at:2,0", ".../...")
        self.same(reopen + close, "show -", "--close at:1,0:2,0", ".../...")
        self.write("game/draw.toml", 'picture = "out.svg"')
        self.call("show ridge.txt --config game/draw.toml")
        self.assertTrue((self.folder / "game" / "out.svg").exists())

    def test_the_command_line_wins(self) -> None:
        rows = "/".join(["....."] * 4)
        self.same('to = "1,0"\nagent = 2', "route - --to 3,2 --radius 0.5", "", rows)
        self.same("slides = 0", "route - --slides 1 --edge wall", "", rows)
        self.same('close = "at:1,0:2,0"', "show - --open at:1,0", "--close at:2,0", rows)
        self.same('close = "at:1,0"', "show - --close at:2,0", "--close at:1,0", rows)

    def test_a_section_is_for_one_command(self) -> None:
        config = "diagonal = true\n[route]\ndiagonal = false\nto = [1, 1]\n"
        self.same(config, "route -", "--to 1,1", ".../...")
        self.same(config, "distance -", "--diagonal", ".../...")
        self.write("ci.toml", 'diagonal = true\n[check]\nrequire = ["show.width == 3"]')
        self.assertEqual(self.call("check - --config ci.toml", rows="...").stderr, "")
        self.call("check - --config ci.toml", rows="..", status=1)

    def test_a_file_from_another_system(self) -> None:
        for encoding, ending in ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r"):
            text = ending.join(['free = "≈"', 'close = "≈"'])
            (self.folder / "game.toml").write_bytes(text.encode(encoding))
            self.expect(self.ask("show - --config game.toml", rows="#≈.."), free_cells=2)

    def test_a_fault_is_named_with_its_line(self) -> None:
        for config, *phrases in (
            ("\ndiagonl = true", "bad.toml:2:", "did you mean 'diagonal'"),
            ("start = 'S'", "did you mean 'from'"),
            ("slides = 300", "bad.toml:1:", "from 0 to 255"),
            ("diagonal = 1", "true or false"),
            ("wall = T", "bad.toml:1:", "not valid TOML"),
            ("wall = true", "text or numbers"),
            ("wall = 2020-01-01", "date"),
            ("[route]\nround = true", "route has no option 'round'"),
            ("[cut]\nmargn = 1", "did you mean 'margin'"),
            ("config = 'bad.toml'", "cannot name another"),
            ("wall = " + "[" * 500, "depth"),
            ("a." * 500 + "a = 1", "limit"),
            ("#" * 300_000, "limit"),
        ):
            with self.subTest(config[:30]):
                self.write("bad.toml", config)
                self.refuse("route ridge.txt --config bad.toml", *phrases)
        self.refuse("route ridge.txt --config absent.toml", "absent.toml")
