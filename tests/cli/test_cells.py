"""Naming cells, places and lengths."""

import json

from program import QUESTIONS, ProgramTest

FRAME = "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


class Cells(ProgramTest):
    def floor(self, name: str, rows: list[str], resolution: float, origin: str = "0, 0") -> None:
        greys = " ".join("0" if cell == "#" else "254" for cell in "".join(rows))
        self.write(f"{name}.pgm", f"P2 {len(rows[0])} {len(rows)} 255 {greys}\n")
        place = f"resolution: {resolution}\norigin: [{origin}, 0]\n"
        self.write(f"{name}.yaml", f"image: {name}.pgm\n{place}{FRAME}")

    def test_edits_apply_in_order_to_every_question(self) -> None:
        for question, needs in QUESTIONS.items():
            edited = f"{question} - {needs} --close at:2,0:2,2 --open at:2,1 --open at:1,2"
            with self.subTest(question):
                self.assertEqual(
                    self.ask(edited, rows="S..../...../.#..G"),
                    self.ask(f"{question} - {needs}", rows="S.#../...../..#.G"),
                )
        self.ask("route - --open at:1,0 --close at:1,0", rows="S.G", status=1)

    def test_values_are_symbols_or_numbers(self) -> None:
        self.expect(self.ask("show - --free ~ --close ~", rows="S~#./~..G"), free_cells=5)
        self.expect(self.ask("show - --open 2-3,inf", rows="0,1,2/3,inf,4"), free_cells=4)

    def test_an_option_that_matches_nothing_warns_once(self) -> None:
        done = self.call("show - --close 7 --close 7 --wall 1", rows="0,1/2,0")
        self.assertEqual(done.stderr.count("warning"), 1)
        self.assertIn("--close 7 matches no cell; the map holds 0-2", done.stderr)
        self.assertIn("holds '#', '.'", self.call("show - --wall T", rows="#./..").stderr)

    def test_a_mask_is_laid_by_its_frame_and_never_overwritten(self) -> None:
        self.floor("hall", ["......"] * 4, 0.5)
        self.floor("keepout", ["#"], 1, "1, 1")
        line = "route hall.yaml --from 0,0 --to 5,0 --close file:keepout.yaml"
        self.expect(self.ask(line), cost=9)
        before = self.files()
        self.refuse("route maze.png --close file:maze.png --picture maze.png")
        self.refuse("show ridge.txt --close file:hall.yaml", "--close file:hall.yaml", "same size")
        self.assertEqual(self.files(), before)

    def test_any_symbol_is_a_place(self) -> None:
        self.expect(self.ask("route - --free .>* --from @ --to >", rows="@.*.>.>"), cost=4)
        self.expect(self.ask("route - --free .>* --from @ --to *", rows="@a*.>.>"), cost=2)
        self.refuse("route - --from @ --to #", "wall", rows="@.#")
        self.refuse("route - --from @ --to $", "'$' is not a place", rows="@.#")

    def test_markers_fit_patterns_and_keep_properties(self) -> None:
        def thing(name: str, x: int, **properties: object) -> dict[str, object]:
            types = {bool: "bool", int: "int", str: "string"}
            listed = [
                {"name": k, "type": types[type(v)], "value": v} for k, v in properties.items()
            ]
            return {"name": name, "x": x + 0.5, "y": 0.5, "point": True, "properties": listed}

        things = [thing("start", 0), thing("chest 1", 4, gold=5, locked=True), thing("chest 2", 2)]
        size = {"width": 5, "height": 1}
        layers = [
            {"type": "tilelayer", "name": "walls", "data": [0] * 5, **size},
            {"type": "objectgroup", "name": "things", "objects": things},
        ]
        self.write("a.tmj", json.dumps({"tilewidth": 1, "tileheight": 1, "layers": layers, **size}))
        self.expect(self.ask("route a.tmj --to chest*"), cost=2)
        self.expect(self.ask("route a.tmj --to c*1"), cost=4)
        self.expect(self.ask("show a.tmj")["markers"][1], properties={"gold": 5, "locked": True})
        self.expect(self.ask("show a.tmj --close property:gold=5"), free_cells=4)

    def test_a_spare_marker_casts_doubt_on_the_default_goal(self) -> None:
        self.assertIn("give --to F", self.call("route -", rows="S.F/...").stderr)
        for rows in "S../...", "S.F/.G.":
            self.assertEqual(self.call("route -", rows=rows).stderr, "")

    def test_lengths_in_metres(self) -> None:
        self.floor("hall", ["." * 12] * 3, 0.1)
        for question, metres, cells in (
            ("placements", "--footprint 0.15x0.3m", "--footprint 2x3"),
            ("placements", "--footprint 0.3m --margin 0.29m", "--footprint 3 --margin 2"),
            ("cut", "--margin 0.3m", "--margin 3"),
        ):
            line = f"{question} hall.yaml --from 0,0 --to 11,2"
            self.assertEqual(self.ask(f"{line} {metres}"), self.ask(f"{line} {cells}"))
        self.refuse("cut ridge.txt --margin 1m", "--margin", "world frame")
        self.refuse("placements hall.yaml --from 0,0 --to 5,0 --footprint 0m", "--footprint 0m")

    def test_a_bare_length_beside_metres_warns(self) -> None:
        self.floor("hall", ["." * 12] * 3, 0.1)
        line = "route hall.yaml --from 0.15m,0.15m --to 9,1 --radius"
        self.assertIn("give --radius 0.1m", self.call(line, "0.1").stderr)
        self.assertEqual(self.call(line, "0.1m").stderr, "")
        self.assertEqual(self.call("route hall.yaml --from 1,1 --to 9,1 --radius 0.1").stderr, "")

    def test_check_runs_every_level(self) -> None:
        def level(name: str, cells: list[int]) -> dict[str, object]:
            size = {"__cWid": len(cells), "__cHei": 1, "__gridSize": 8}
            layer = {"__identifier": "Walls", "__type": "IntGrid", "intGridCsv": cells, **size}
            extent = {"pxWid": 8 * len(cells), "pxHei": 8}
            return {"identifier": name, "layerInstances": [layer], **extent}

        header = {"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk"}}
        levels = [level("Hall", [0, 0, 0]), level("Crypt", [0, 1, 0])]
        self.write("game/world.ldtk", json.dumps({**header, "levels": levels}))
        self.write("game/world/Hall.ldtkl", json.dumps({**header, **levels[0]}))
        line = "check game --require route.status==found"
        done = self.call(f"{line} --json --pictures shots", status=1)
        verdicts = [json.loads(text) for text in done.stdout.splitlines()]
        self.assertEqual(
            [(v["level"], v["ok"]) for v in verdicts], [("Hall", True), ("Crypt", False)]
        )
        self.assertEqual(verdicts[1]["pictures"], ["shots/world-Crypt-route.png"])
        self.assertIn("world.ldtk (Crypt)", self.call(line, status=1).stdout)
        self.call(f"{line} --level Hall")

    def test_check_warns_of_an_option_that_no_requirement_uses(self) -> None:
        line = "check ridge.txt --diagonal --require show.width>0"
        self.assertIn("no requirement uses --diagonal", self.call(line).stderr)
        self.assertEqual(self.call(line, "route.moves>=0").stderr, "")

    def test_check_warns_that_distance_is_given_no_goal(self) -> None:
        line = "check ridge.txt --to 2,1 --require distance.reachable_cells>0"
        self.assertRegex(self.call(line).stderr, "no requirement uses --to; .* of route, (?!dist)")
        self.assertEqual(self.call(line, "route.moves>=0").stderr, "")
