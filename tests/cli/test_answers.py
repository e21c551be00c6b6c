"""What each question prints, and the status with which it exits."""

import math

from program import QUESTIONS, ProgramTest, open_map

DOOR = "..#../...../..#.."
ACROSS_DOOR = "- --from 0,1 --to 4,1"
ROBOT = "warehouse.yaml --from 0m,0m --to 12.5m,5m"
KEYS = {
    "route": "status cost from to moves slides_used energy_used nearest length reason "
    "keys_taken locks_opened from_source to_source metres",
    "distance": "reachable_cells farthest max_cost from_source metres",
    "clearance": "status side radius limited_by gap from_source to_source metres",
    "block": "status side at from_source to_source metres",
    "placements": "status count blocking allowed from_source to_source metres",
    "cut": "status size cells limited_by from_source to_source metres",
    "walls": "faces length area reachable_cells sealed_cells from_source",
    "show": "width height free_cells regions markers format frame",
}


class CasesOftenGotWrong(ProgramTest):
    def test_start_equals_goal(self) -> None:
        self.expect(self.ask("route - --from 1,0 --to 1,0", rows="..."), cost=0, moves=[])

    def test_goal_in_a_wall(self) -> None:
        self.refuse("route - --to 2,0", "wall", "nearest free cell is 1,0", rows="..##")

    def test_swapped_coordinates(self) -> None:
        self.refuse("route - --to 0,4", "5 wide", "2 high", "4,0", rows=open_map(5, 2))

    def test_diagonals_cut_no_corner(self) -> None:
        corners = "route - --from 0,0 --to 1,1 --diagonal"
        self.expect(self.ask(corners, rows=".#/#.", status=1), status="unreachable")
        self.expect(self.ask(corners, rows=".#/.."), cost=2)

    def test_door(self) -> None:
        self.expect(self.ask(f"route {ACROSS_DOOR} --agent 1", rows=DOOR), cost=4)
        self.expect(self.ask(f"route {ACROSS_DOOR} --agent 2", rows=DOOR, status=1), cost=None)
        self.expect(self.ask(f"clearance {ACROSS_DOOR}", rows=DOOR), side=1, gap=[2, 1])
        self.expect(self.ask(f"clearance {ACROSS_DOOR} --round", rows=DOOR), radius=0.5, side=None)

    def test_placements_in_a_corridor(self) -> None:
        answer = self.ask("placements - --from 0,0 --to 4,0 --footprint 2x2", rows=open_map(5, 2))
        self.expect(answer, count=2, blocking=[[1, 0], [2, 0]])

    def test_ring_has_a_cut_but_no_square(self) -> None:
        ring = ".../.#./..."
        self.expect(self.ask("block -", rows=ring, status=1), status="impossible", side=None)
        self.assertIn("labyrinth cut", self.call("block -", rows=ring, status=1).stdout)
        self.expect(self.ask("cut -", rows=ring), size=2, cells=[[0, 1], [1, 0]])

    def test_already_separated(self) -> None:
        nothings: dict[str, dict[str, object]] = {
            "block": {"side": None, "at": None},
            "cut": {"size": None, "cells": [], "limited_by": None},
            "placements --footprint 1x1": {"count": None, "blocking": []},
        }
        for command, nothing in nothings.items():
            answer = self.ask(f"{command} - --from 0,0 --to 2,0", rows=".#.", status=1)
            self.expect(answer, status="already_separated", **nothing)


class EveryQuestion(ProgramTest):
    def test_keys_are_there_with_or_without_an_answer(self) -> None:
        for command, options in QUESTIONS.items():
            with self.subTest(command):
                keys = KEYS[command].split()
                self.assertEqual(list(self.ask(f"{command} dungeon.txt {options}")), keys)
                none = self.ask(f"{command} - {options}", rows="S#G", status=int("status" in keys))
                self.assertEqual(list(none), keys)

    def test_threads_change_nothing(self) -> None:
        for command, options in QUESTIONS.items():
            line = f"{command} dungeon.txt {options} --threads"
            self.assertEqual(self.ask(line, "1"), self.ask(line, "3"))

    def test_pictures(self) -> None:
        for command, options in QUESTIONS.items():
            for name, mark in {f"{command}.PNG": b"\x89PNG", f"{command}.svg": b"</svg>"}.items():
                self.call(f"{command} dungeon.txt {options} --picture {name}")
                self.assertIn(mark, (self.folder / name).read_bytes())

    def test_summary_is_followed_by_a_plain_drawing(self) -> None:
        for command, options in QUESTIONS.items():
            summary = self.call(f"{command} dungeon.txt {options} --no-drawing").stdout
            drawn = self.call(f"{command} dungeon.txt {options}")
            self.assertTrue(drawn.stdout.startswith(summary))
            self.assertGreaterEqual(drawn.stdout[len(summary) :].count("\n"), 12)
            self.assertNotIn("\x1b", drawn.stdout)
            self.assertEqual(drawn.stderr, "")


class Ends(ProgramTest):
    def test_output_says_which_default_was_used(self) -> None:
        for rows, source in {"S.G": "marker S", "#.#/#.#/#.#": "gap", ".../...": "corner"}.items():
            self.assertIn(source, self.ask("route -", rows=rows)["from_source"])
            self.assertIn(source, self.call("route -", rows=rows).stdout)
        self.expect(self.ask("route - --from 1,0", rows="S.G"), cost=1, from_source=None)

    def test_missing_end_is_asked_for(self) -> None:
        self.refuse("route - --from 1,1", "--to", rows="####/#..#/####")

    def test_repeated_places_and_rectangles(self) -> None:
        answer = self.ask("route - --from 0,0 --from 3,0 --to 5,0:6,1", rows=open_map(7, 2))
        self.expect(answer, cost=2, to=[5, 0], **{"from": [3, 0]})

    def test_entrance_replaces_the_default_start(self) -> None:
        rows = ".#./.#."
        self.expect(self.ask("walls - --entrance 2,0", rows=rows), faces=4, sealed_cells=2)
        self.expect(self.ask("walls - --entrance 2,0 --from 0,0", rows=rows), faces=10)


class Options(ProgramTest):
    def test_slides_and_jumps(self) -> None:
        answer = self.ask("route - --slides 1 --jump-energy 2", rows="S..##G")
        moves = [{"kind": "slide", "to": [2, 0]}, {"kind": "jump", "to": [5, 0]}]
        self.expect(answer, cost=2, moves=moves, slides_used=1, energy_used=2)

    def test_edge(self) -> None:
        self.expect(self.ask("route - --slides 1", rows="S..G"), cost=3)
        self.expect(self.ask("route - --slides 1 --edge wall", rows="S..G"), cost=1)

    def test_budgets(self) -> None:
        line = "route - --slides 1 --jump-energy 1 --budgets"
        self.expect(self.ask(line, rows="S..#G"), budgets=[[None, 3], [None, 2]])
        self.assertRegex(self.call(line, rows="S..#G").stdout, r"1 slide +- +2\n")

    def test_costs_keep_every_digit(self) -> None:
        self.assertEqual(self.ask("route - --diagonal", rows="../..")["cost"], math.sqrt(2))

    def test_long_list_of_moves(self) -> None:
        for first, last in ((0, 12_000), (999_990, 1_000_010)):
            answer = self.ask(f"route - --from {first},0", rows=open_map(last + 1, 1))
            stops = [[x, 0] for x in range(first + 1, last + 1)]
            self.assertEqual([move["to"] for move in answer["moves"]], stops)

    def test_unreachable_names_the_nearest_cell(self) -> None:
        self.expect(self.ask("route -", rows="S..#G", status=1), nearest=[2, 0], moves=[])
        self.assertIn("2,0", self.call("route -", rows="S..#G", status=1).stdout)

    def test_unsupported_combinations_are_refused_by_name(self) -> None:
        self.refuse("route dungeon.txt --agent 2 --slides 1", "agent", "slides")
        self.refuse("route dungeon.txt --agent 2 --radius 1", "--agent", "--radius")
        self.refuse("route yard.map --scenarios yard.map.scen --to 1,1", "--scenarios", "--to")

    def test_scenarios(self) -> None:
        self.expect(self.ask("route yard.map --scenarios yard.map.scen"), scenarios=3, mismatches=0)
        prepared = self.ask("route yard.map --scenarios yard.map.scen --prepare")
        self.expect(prepared, scenarios=3, mismatches=0)
        self.assertIn("--prepare has no use", self.call("route yard.map --prepare").stderr)
        self.write("wrong.scen", "version 1\n0 yard.map 8 5 0 0 2 0 3.00\n")
        answer = self.ask("route yard.map --scenarios wrong.scen", status=1)
        wrong = {"line": 2, "from": [0, 0], "to": [2, 0], "expected": 3, "cost": 2}
        self.expect(answer, mismatches=1, mismatched=[wrong])

    def test_distance_field(self) -> None:
        rows, field = "S.#./..#.", "0,1,inf,inf\n1,2,inf,inf\n"
        self.assertEqual(self.call("distance - --from S --csv -", rows=rows).stdout, field)
        answer = self.ask("distance - --from S --csv field.csv", rows=rows)
        self.expect(answer, reachable_cells=4, farthest=[1, 1], max_cost=2)
        self.assertEqual((self.folder / "field.csv").read_text(), field)

    def test_building_rules(self) -> None:
        self.expect(self.ask("block - --margin 1 --no-build 2,0", rows="S.....G"), at=[3, 0])
        self.expect(self.ask("cut - --margin 3", rows="S.....G", status=1), status="impossible")
        self.assertIn("--margin", self.call("cut -", rows=open_map(6, 6)).stdout)

    def test_each(self) -> None:
        line = "placements - --from A --from B --to G --footprint 1x1"
        self.expect(self.ask(line, rows="A.G.B"), status="found", count=0)
        self.expect(self.ask(line, "--each", rows="A.G.B"), blocking=[[1, 0], [3, 0]])

    def test_walls(self) -> None:
        line = "walls - --from 0,0 --cell-size 2 --height 1.5m --outline --pockets"
        answer = self.ask(line, rows=".#..")
        self.expect(answer, faces=4, length=8, area=12, pockets=[{"at": [2, 0], "size": 2}])
        self.assertEqual(sorted(answer["outlines"][0]), [[0, 0], [0, 1], [1, 0], [1, 1]])

    def test_load_options(self) -> None:
        for options, rows, free in (
            ("--invert", "#../...", 1),
            ("--wall ~#", "~#./...", 4),
            ("--free 0,7", "0,7,3/1,0,0", 4),
            ("--format csv --wall -1", "-1,0/2,0", 3),
        ):
            self.expect(self.ask(f"show - {options}", rows=rows), free_cells=free)
        self.refuse("show level.tmx --layer roof", "roof", "walls")
        known = self.ask("show warehouse.yaml")["free_cells"]
        self.assertGreater(self.ask("show warehouse.yaml --unknown free")["free_cells"], known)


class Metres(ProgramTest):
    def test_places_and_answers(self) -> None:
        answer = self.ask("route warehouse.yaml --from -0.95m,-0.95m --to -0.65m,-0.95m")
        self.expect(answer, cost=3, to=[13, 79])
        self.expect(answer["metres"], cost=0.3, to=[-0.65, -0.95])
        self.assertEqual(answer["metres"]["moves"][0], [-0.85, -0.95])

    def test_cost_with_slides_is_no_length(self) -> None:
        self.expect(self.ask(f"route {ROBOT} --slides 1")["metres"], cost=None)

    def test_printed_radius_gets_through(self) -> None:
        radius = self.ask(f"clearance {ROBOT} --round")["metres"]["radius"]
        self.call(f"route {ROBOT} --radius {radius}m")
        self.call(f"route {ROBOT} --radius {radius + 0.001}m", status=1)

    def test_cell_size_defaults_to_the_resolution(self) -> None:
        answer = self.ask("walls warehouse.yaml --from 0m,0m")
        self.assertAlmostEqual(answer["length"], answer["faces"] / 10)

    def test_no_frame(self) -> None:
        self.expect(self.ask("route dungeon.txt"), metres=None)
        self.refuse("route dungeon.txt --radius 0.3m", "metres")
