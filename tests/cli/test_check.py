"""`labyrinth check`."""

import json
import re
from typing import Any

from program import QUESTIONS, ProgramTest, open_map


class Check(ProgramTest):
    def lines(self, line: str, **options: Any) -> list[dict[str, Any]]:
        output = self.call(f"check {line} --json", **options).stdout
        return [json.loads(text) for text in output.splitlines()]

    def test_comparisons(self) -> None:
        truths = {
            **{"route.cost==3": True, "route.cost==4": False},
            **{"route.cost!=4": True, "route.cost!=3": False},
            **{"route.cost<4": True, "route.cost<3": False},
            **{"route.cost<=3": True, "route.cost<=2.5": False},
            **{"route.cost>2": True, "route.cost>3": False},
            **{" route.cost >= 3 ": True, "route.cost>=4": False},
            **{"route.status==found": True, 'route.status=="unreachable"': False},
            **{"block.at==1,0": True, "block.at==[2, 0]": False},
            **{"route.nearest==null": True, "route.cost==null": False},
            **{"route.moves==3": True, "route.metres.cost>=0": False},
        }
        answer = self.ask("check - --require", *truths, rows="S..G", status=1)
        self.assertEqual({item["require"]: item["ok"] for item in answer["requirements"]}, truths)

    def test_rounding_does_not_decide_a_requirement(self) -> None:
        # Six faces of 0.1 come to 0.6000000000000001.
        truths = {"==0.6": True, "<=0.6": True, ">0.6": False, "!=0.6": False, ">0.599999999": True}
        for bound, holds in truths.items():
            line = f"check - --cell-size 0.1 --require walls.length{bound}"
            self.call(line, rows="SG", status=0 if holds else 1)

    def test_no_answer_fails_every_bound(self) -> None:
        for bound in ("route.cost>=0", "route.cost<100"):
            answer = self.ask(f"check - --require {bound}", rows="S#G", status=1)
            self.expect(answer["requirements"][0], value=None, ok=False)

    def test_options_reach_their_commands(self) -> None:
        line = "check - --require route.status==unreachable --jump-energy"
        self.call(line, "1", rows="S##G")
        self.call(line, "2", rows="S##G", status=1)

    def test_keys_and_values_are_those_of_the_commands(self) -> None:
        cases = {**QUESTIONS, "walls": "--outline --pockets", "clearance": "--round"}
        cases["route"] += " --smooth"
        cases["placements"] += " --detours"
        for command, options in cases.items():
            refusal = self.call(f"check none --require {command}.typo==1", status=2).stderr
            keys = re.findall(r"[a-z_.]+", refusal.split("its keys are ")[1].splitlines()[0])
            answer = self.ask(f"{command} dungeon.txt {options}")
            extras = {"from_source", "to_source", "metres", "frame"}
            self.assertEqual({key for key in keys if "." not in key}, set(answer) - extras)

            if command == "clearance":
                keys = [key for key in keys if "side" not in key]
            nulls = [f"{command}.{key}==null" for key in keys]
            line = self.ask(f"check dungeon.txt {options} --require", *nulls, status=1)
            for key, finding in zip(keys, line["requirements"], strict=True):
                value = answer.get(key)
                counted = isinstance(value, list) and not isinstance(finding["value"], list)
                self.assertEqual(finding["value"], len(answer[key]) if counted else value, key)

    def test_bad_requirements_are_refused_before_any_work(self) -> None:
        for requirement, phrase in {
            "route.cots>=1": "status, cost, from",
            "rout.cost>=1": "route, distance",
            "route.cost": "quote it",
            "cost>=1": "COMMAND.KEY",
            "route.cost=1": "==",
            "route.cost>=": "no value",
            "route.cost>=many": "a number",
            "route.cost>=nan": "a number",
            "route.cost>null": "only numbers",
            "route.status==unreachble": "found or unreachable",
            "block.at==3": "X,Y",
            "placements.count==0": "--footprint",
            "clearance.radius>1": "--round",
            "clearance.side>1 --round": "--round",
        }.items():
            self.refuse(f"check missing.txt --pictures out --require {requirement}", phrase)
        self.assertFalse((self.folder / "out").exists())

    def test_maps_may_follow_requirements(self) -> None:
        self.write("seed=4.txt", "S.G\n")
        lines = self.lines("--require show.width>1 show.height>0 seed=4.txt ridge.txt")
        self.assertEqual([line["map"] for line in lines], ["seed=4.txt", "ridge.txt"])
        self.assertEqual(len(lines[0]["requirements"]), 2)

    def test_broken_file_does_not_stop_the_rest(self) -> None:
        self.write("broken.txt", "#.#\n#?~\n")
        line = "ridge.txt broken.txt missing.txt dungeon.txt --require show.width==24"
        lines = self.lines(line, status=2)
        self.assertEqual([line["ok"] for line in lines], [True, False, False, False])
        self.assertEqual(["error" in line for line in lines], [False, True, True, False])
        table = self.call(f"check {line}", status=2)
        results = [row.split()[0] for row in table.stdout.splitlines()[1:-1]]
        self.assertEqual(results, ["ok", "ERROR", "ERROR", "FAIL"])
        self.assertIn("broken.txt:2:", table.stderr)

    def test_order_is_kept_on_many_threads(self) -> None:
        widths = [900 if index % 97 == 0 else 2 + index % 7 for index in range(400)]
        for index, width in enumerate(widths):
            self.write(f"many/{index:03}.txt", open_map(width, width))
        lines = self.lines("many --require route.cost>0 --threads 4")
        costs = [line["requirements"][0]["value"] for line in lines]
        self.assertEqual(costs, [2 * width - 2 for width in widths])
        self.assertEqual(lines, self.lines("many --require route.cost>0 --threads 1"))

    def test_folders(self) -> None:
        for name in ("b.txt", "a/deep.TXT", ".hidden.txt", "notes.md", "c.level"):
            self.write(f"set/{name}", "S.G\n")
        for name in ("warehouse.yaml", "warehouse.png"):
            (self.folder / name).rename(self.folder / "set" / name)
        (self.folder / "set/a/loop").symlink_to("..")
        maps = [line["map"] for line in self.lines("set --require show.width>0")]
        self.assertEqual(maps, ["set/a/deep.TXT", "set/b.txt", "set/warehouse.yaml"])
        self.assertIn("set/c.level", self.call("check set --require show.width>0").stderr)

    def test_empty_folder_is_no_success(self) -> None:
        (self.folder / "empty").mkdir()
        self.assertIn("no map", self.lines("empty --require show.width>0", status=2)[0]["error"])

    def test_pictures_of_failures(self) -> None:
        for name, rows in {"a/x.txt": "S#G", "b/x.txt": "S##G", "good.txt": "S.G"}.items():
            self.write(f"set/{name}", rows)
        drawn = [["set/out/x-route.png"], ["set/out/x-route-2.png"], []]
        for _ in range(2):
            lines = self.lines(
                "set --pictures set/out --require route.cost>0 show.width>0", status=1
            )
            self.assertEqual([line["pictures"] for line in lines], drawn)
        pictures = sorted((self.folder / "set/out").iterdir())
        self.assertEqual([path.read_bytes()[:4] for path in pictures], [b"\x89PNG"] * 2)

    def test_picture_is_never_written_over_a_map(self) -> None:
        (self.folder / "maze.png").rename(self.folder / "ridge-show.png")
        before = self.files()
        self.call("check ridge.txt ridge-show.png --pictures . --require show.width<0", status=2)
        self.assertEqual(self.files(), before)
