"""The rules of a game on the command line, and `reach` and `stuck`."""

import json

from program import ProgramTest


def tiled(width: int, height: int, *objects: str) -> str:
    """An open map of cells 10 pixels wide, with a start at its top left."""
    walls = ",".join("0" * (width * height))
    return (
        f'<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="10" '
        f'tileheight="10"><layer name="walls" width="{width}" height="{height}">'
        f'<data encoding="csv">{walls}</data></layer><objectgroup name="things">'
        f"{thing('start', 0, 0)}{''.join(objects)}</objectgroup></map>"
    )


def thing(name: str, x: int, y: int, height: int = 1, **properties: str) -> str:
    listed = "".join(f'<property name="{key}" value="{text}"/>' for key, text in properties.items())
    return (
        f'<object name="{name}" x="{10 * x}" y="{10 * y}" width="10" height="{10 * height}">'
        f"<properties>{listed}</properties></object>"
    )


class Rules(ProgramTest):
    def test_each_rule_changes_the_route(self) -> None:
        for rows, options, cost in (
            ("S~~~G", "--ice ~", 1),
            ("S_G/...", "--holes _", 4),
            ("S<G/...", "--arrows", 4),
            ("S>G/...", "--arrows", 2),
            ("S=G/...", "--exit-to = north,left", 4),
            ("S=G/...", "--enter-from = west", 2),
            ("S=G/...", "--enter-from = none", 4),
            ("a..SAG", "--door A a", 8),
            ("kSLG", "--lock L --lock-key k", 4),
            ("SLLG", "--lock L --lock at:1,0 --keys 2", 3),
            ("ST#UG", "--link T U", 3),
            ("S.#.G", "--link at:1,0 at:3,0 --holes at:1,0 --link S G", 1),
        ):
            with self.subTest(options):
                done = self.call(f"route - --json {options}", rows=rows)
                self.assertEqual((json.loads(done.stdout)["cost"], done.stderr), (cost, ""))

    def test_a_route_tells_its_keys_and_locks(self) -> None:
        line, rows = "route - --door A a --lock L --lock-key k --ice ~", "aSkAL~~G"
        answer = self.ask(line, rows=rows)
        self.expect(answer, keys_taken=[[0, 0], [2, 0]], locks_opened=[[4, 0]])
        self.assertEqual(answer["moves"][-1], {"kind": "glide", "to": [7, 0]})
        summary = self.call(line, rows=rows).stdout
        self.assertIn("5 walks and 1 glide.\n  move 1: take the key 'a' at 0,0\n", summary)

    def test_stuck_tells_the_way_to_lose(self) -> None:
        line, rows = "stuck - --lock L --lock-key k", ".L.Sk.LG"
        answer = self.ask(line, rows=rows, status=1)
        self.expect(answer, status="stuck", count=6, cost=4, locks_opened=[[1, 0]])
        self.assertIn(
            "  move 1: take the key 'k' at 4,0\n  move 4: open the lock 'L' at 1,0\n",
            self.call(line, rows=rows, status=1).stdout,
        )
        safe = self.ask(f"{line} --keys 1", rows=rows)
        self.expect(safe, status="safe", count=0, cells=[], cost=None, moves=[])
        self.expect(self.ask("stuck -", rows="S#G", status=1), status="unreachable", cost=0)
        jumped = self.call("stuck - --jump-energy 1", rows=".#S.G", status=1).stdout
        self.assertIn("move 1: jump to 0,0", jumped)

    def test_reach_names_each_missed_target(self) -> None:
        rows = "Sc.#c#b"
        answer = self.ask("reach - --to c --target 3,0", rows=rows, status=1)
        self.expect(answer, status="unreachable", missed=2, reachable_cells=3)
        self.assertEqual(
            answer["targets"],
            [
                {"name": "c", "at": [1, 0], "cost": 1},
                {"name": "c", "at": [4, 0], "cost": None},
                {"name": "3,0", "at": [3, 0], "cost": None},
            ],
        )
        summary = self.call("reach - --from S", rows=rows, status=1).stdout
        self.assertIn("Missed 2 of 4 targets", summary)
        self.assertIn("  'c' at 4,0\n  'b' at 6,0\n", summary)
        self.expect(self.ask("reach - --from S --to 3,0 --beside", rows=rows), missed=0)
        self.refuse("reach - --from S --to 9,0", "outside the map", rows=rows)

    def test_objects_are_single_locks_and_carry_their_own_rules(self) -> None:
        goal = thing("goal", 4, 0)
        self.write("gate.tmx", tiled(5, 2, goal, thing("gate", 2, 0, height=2)))
        self.expect(self.ask("stuck gate.tmx --lock at:gate --keys 1"), status="safe")
        self.write("own.tmx", tiled(5, 2, goal, thing("ledge", 1, 0, out="down", to="3,0")))
        self.expect(self.ask("route own.tmx --exit-to property:out own"), cost=6)
        self.expect(self.ask("route own.tmx --link property:to own"), cost=3)
        self.refuse("route own.tmx --exit-to property:to own", "--exit-to finds '3,0'")

    def test_fences_stop_steps_and_warn_the_commands_that_ignore_them(self) -> None:
        fence = '<object x="10" y="0"><polyline points="0,0 0,10"/></object>'
        fences = f'<objectgroup name="collisions">{fence}</objectgroup></map>'
        self.write("fence.tmx", tiled(2, 2, thing("goal", 1, 0)).replace("</map>", fences))
        done = self.call("route fence.tmx --close layer:collisions --json")
        self.assertEqual((json.loads(done.stdout)["cost"], done.stderr), (3, ""))
        self.assertIn("fences", self.call("walls fence.tmx --close layer:collisions").stderr)

    def test_costs_and_matrices_obey_them(self) -> None:
        answer = self.ask("matrix - --from S --from G --arrows --cost . 3", rows="S.>G")
        self.expect(answer, costs=[[0, 5], [None, 0]])
        answer = self.ask("reach - --to G --ice ~ --cost . 3", rows="S.~~G")
        self.assertEqual(answer["targets"][0]["cost"], 4)

    def test_check_gates_the_example_game(self) -> None:
        line = "check crypt --config crypt.toml --json --require reach.missed==0 stuck.status==safe"
        done = self.call(line, status=1)
        found = [json.loads(line)["requirements"] for line in done.stdout.splitlines()]
        values = [[one["value"] for one in level] for level in found]
        self.assertEqual((values, done.stderr), ([[0, "safe"], [1, "stuck"]], ""))

    def test_what_is_ignored_gets_a_warning(self) -> None:
        for options, phrase in (
            ("--arrows", "--arrows matches no cell"),
            ("--ice ~", "matches no cell"),
            ("--keys 1", "--keys opens nothing without --lock"),
        ):
            self.assertIn(phrase, self.call(f"route - {options}", rows="S.G").stderr)

    def test_bad_rules_are_refused(self) -> None:
        self.refuse("route - --exit-to . sideways", "--exit-to", "'sideways'", rows="S.G")
        self.refuse("route - --door A", "--door", rows="SAG")
        self.refuse("route - --ice ~ --agent 2", "--agent", "rules", rows="S~G/...")
        self.refuse("route - --lock L", "65 locks", "64", rows=f"S{'L' * 65}G")
        self.refuse("distance - --to G --door A a", "--to", "--door", rows="aSAG")
        hall = f"{'k.' * 30}S/{'.' * 61}/{'#' * 60}./G{'L.' * 30}"
        self.refuse("stuck - --lock L --lock-key k --max-memory 8M", "--max-memory", rows=hall)
