"""Costs, corner rules, flow fields and matrices."""

import ast
import json
import math
import struct

from program import ProgramTest

BOG = "S~~G/.##./...."
DIGITS = "- --weighted --from 0,0 --to 2,1"
HILL = "5,1,7\n2,9,3\n"


class Costs(ProgramTest):
    def array(self, name: str) -> tuple[dict[str, object], bytes]:
        content = (self.folder / name).read_bytes()
        self.assertEqual(content[:8], b"\x93NUMPY\x01\x00")
        start = 10 + struct.unpack("<H", content[8:10])[0]
        self.assertEqual(start % 64, 0)
        return ast.literal_eval(content[10:start].decode()), content[start:]

    def test_symbols_cost_what_was_said_last(self) -> None:
        for options, cost in {
            "--cost ~ 2": 5,
            "--cost ~ 0.25": 1.5,
            "--cost ~ 9": 7,
            "--cost ~ inf": 7,
            "--cost ~ -1": 7,
            "--cost ~ inf --cost at:1,0:2,0 1": 3,
            "--cost ~ 1 --wall #~": 7,
            "--cost ~ 9 --jump-energy 2": 3,
            "--cost ~ 9 --slides 1 --edge wall": 1,
        }.items():
            self.assertEqual(self.ask(f"route - {options}", rows=BOG)["cost"], cost, options)

    def test_own_numbers(self) -> None:
        for rows in "517/293", HILL, "[[5, 1, 7], [2, 9, 3]]":
            self.expect(self.ask(f"route {DIGITS}", rows=rows), cost=11)
        self.expect(self.ask(f"route {DIGITS} --cost 7 20", rows=HILL), cost=13)
        self.expect(self.ask(f"route {DIGITS} --cost-rule mean", rows=HILL), cost=12)
        self.expect(self.ask(f"route {DIGITS}", rows="5,1,nan/2,9,3"), cost=13)
        self.expect(self.ask(f"route {DIGITS} --open at:2,0", rows="5,1,inf/2,9,3"), cost=5)

    def test_costs_from_another_file_which_is_then_an_input(self) -> None:
        self.write("hill.csv", HILL)
        line = "- --cost file:hill.csv own"
        self.expect(self.ask(f"route {line}", rows="S../..G"), cost=11)
        self.refuse(f"distance {line} --csv hill.csv", "is an input", rows="S../..G")

    def test_costs_from_a_property(self) -> None:
        for mud, cost in (4, 5), ("2.5", 3.5), ("deep", None):
            pool = {"x": 8, "y": 0, "width": 8, "height": 8}
            properties = [{"name": "mud", "value": mud}]
            size = {"width": 3, "height": 1}
            layers = [
                {"type": "tilelayer", "name": "walls", "data": [0, 0, 0], **size},
                {"type": "objectgroup", "objects": [{**pool, "properties": properties}]},
            ]
            level = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, **size}
            self.write("level.tmj", json.dumps({**level, "layers": layers, "tilesets": []}))
            line = "route level.tmj --cost property:mud own"
            if cost is None:
                self.refuse(line, "property:mud", "1,0", "'deep'")
            else:
                self.expect(self.ask(line), cost=cost)

    def test_corner_rules(self) -> None:
        for corners, costs in {
            "avoid": (2, None),
            "cut": (math.sqrt(2), None),
            "squeeze": (math.sqrt(2), math.sqrt(2)),
        }.items():
            for rows, cost in zip(("S#/.G", "S#/#G"), costs, strict=True):
                line = f"route - --diagonal --corners {corners}"
                self.expect(self.ask(line, rows=rows, status=int(cost is None)), cost=cost)

    def test_mistakes(self) -> None:
        self.refuse(f"route {DIGITS}", "2,0", "--wall 0", rows="510/293")
        self.expect(self.ask(f"route {DIGITS} --wall 0", rows="510/293"), cost=13)
        self.refuse("route - --cost ~ dear", "--cost", "'dear'", rows=BOG)
        self.refuse("route - --cost ~ own", "property:", rows=BOG)
        self.refuse("distance - --from S --to G", "cannot be combined", rows="S.G")
        self.refuse("distance - --to G --slides 1", "--slides", rows="S.G")
        self.refuse("distance - --flow -", "needs --to", rows="S.G")
        self.refuse("matrix -", "--from", rows="S.G")
        for options, phrase in {
            "--corners cut": "needs --diagonal",
            "--cost-rule mean": "every cell costs 1",
            "--cost ~ 2": "matches no cell",
        }.items():
            self.assertIn(phrase, self.call(f"route - {options}", rows="S.G").stderr)

    def test_flow_field(self) -> None:
        line = "distance - --weighted --to 2,1"
        self.assertEqual(self.call(f"{line} --csv -", rows=HILL).stdout, "11,10,3\n12,3,0\n")
        self.assertEqual(self.call(f"{line} --flow -", rows=HILL).stdout, "E,E,S\nE,E,.\n")
        answer = self.ask(f"{line} --npy costs.npy --flow steps.npy", rows=HILL)
        self.expect(answer, max_cost=12, farthest=[0, 1], from_source=None)
        header, data = self.array("costs.npy")
        self.assertEqual(header, {"descr": "<f8", "fortran_order": False, "shape": (2, 3)})
        self.assertEqual(struct.unpack("<6d", data), (11, 10, 3, 12, 3, 0))
        header, data = self.array("steps.npy")
        self.assertEqual((header["descr"], header["shape"]), ("|i1", (2, 3, 2)))
        self.assertEqual(list(data), [1, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0])

    def test_matrix(self) -> None:
        line = "matrix - --weighted --from 0,0 --from 1,0"
        self.expect(self.ask(line, rows="2,7,inf,1"), costs=[[0, 7], [2, 0]], unreachable=0)
        line += " --to 3,0 --to 0,0:1,0 --to 0,0"
        answer = self.ask(f"{line} --npy trips.npy", rows="2,7,inf,1")
        self.expect(answer, costs=[[None, 0, 0], [None, 0, 2]], unreachable=2)
        self.assertEqual(self.array("trips.npy")[0]["shape"], (2, 3))
        self.assertEqual(
            self.call(f"{line} --csv -", rows="2,7,inf,1").stdout, "inf,0,0\ninf,0,2\n"
        )

    def test_a_cost_is_no_length(self) -> None:
        line = "matrix warehouse.yaml --from 0m,0m --to 0.5m,0m"
        self.assertEqual(self.ask(line)["metres"], {"costs": [[0.5]]})
        self.assertEqual(self.ask(f"{line} --cost at:0m,0m 2")["metres"], {"costs": None})

    def test_check_and_config(self) -> None:
        self.write("bog.txt", BOG.replace("/", "\n"))
        self.write("bog.toml", 'from = "S"\ncost = {"~" = 2.5}\n')
        self.expect(self.ask("distance bog.txt --config bog.toml --to 1,0"), reachable_cells=10)
        # A goal that is there for the route leaves the distances as they are.
        requirements = "route.cost==6 distance.max_cost==6 matrix.unreachable==0"
        self.call(f"check bog.txt --config bog.toml --to G --require {requirements}")
