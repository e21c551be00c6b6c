"""One object of each kind that pickles. format-1.pickle holds these as release 1.0 wrote them."""

from typing import Any

import labyrinth
from labyrinth import Rect
from support import EXAMPLES, drawn


def samples() -> dict[str, Any]:
    level = labyrinth.parse_map("S..#.\n.#.##\n....G\n", "level.txt")
    return {
        "grid": labyrinth.Grid(drawn("..#/#..")),
        "map": level,
        "route": labyrinth.route(drawn("...#.."), slides=1, jump_energy=1, budgets=True),
        "unreachable": labyrinth.route(level, goal=(4, 0)),
        "distance": labyrinth.distance(level, diagonal=True),
        "clearance": labyrinth.clearance(level, round=True),
        "block": labyrinth.block(level, drawn("##.../...../....."), no_build=Rect((2, 2), (2, 1))),
        "placements": labyrinth.placements(level, ["S", (2, 0)], footprint=(1, 1), each=True),
        "cut": labyrinth.cut(level),
        "walls": labyrinth.walls(level, entrance="S", outline=True, pockets=True),
        "show": labyrinth.show(level),
    }


def more_samples() -> dict[str, Any]:
    """format-1-options.pickle holds these as release 1.0 wrote them."""
    hall = labyrinth.Grid(drawn("......./......./......./...#.../......."))
    floor = labyrinth.load(EXAMPLES / "warehouse.yaml")
    return {
        "router": labyrinth.Router(drawn("..#.../......"), slides=1, edge="wall", max_memory=10**7),
        "round router": labyrinth.Router(hall, radius=0.5, diagonal=True, threads=1),
        "wide": labyrinth.route(hall, [(0, 0), Rect((0, 1), (1, 1))], agent=2),
        "too wide": labyrinth.route(hall, agent=5),
        "field": labyrinth.distance(drawn("..#.."), jump_energy=1),
        "square": labyrinth.clearance(hall),
        "margin": labyrinth.cut(hall, margin=2, no_build=[(3, 0), "3,1"]),
        "tower": labyrinth.placements(hall, footprint="1x3"),
        "wallpaper": labyrinth.walls(hall, (1, 1), cell_size=0.5, height=3),
        "metres": labyrinth.route(floor, "0m,0m", "0.5m,0m", radius="0.1m"),
    }


GARDEN = """<map width="3" height="2" tilewidth="8" tileheight="8">
<layer name="Walls" width="3" height="2"><data encoding="csv">0,0,0,0,1,0</data></layer>
<layer name="Water" width="3" height="2"><data encoding="csv">0,2,0,0,0,0</data></layer>
<objectgroup name="Things"><object name="chest" x="16" y="8" width="8" height="8"><properties>
<property name="gold" type="int" value="7"/><property name="owner" value="Zoë"/>
<property name="open" type="bool" value="true"/></properties></object></objectgroup></map>"""


def later_samples() -> dict[str, Any]:
    """format-2.pickle holds these. Each route is the only cheapest one."""
    marsh = labyrinth.parse_map("S~~.\n.##.\n...G\n", cost={"~": 2.5})
    vault = labyrinth.parse_map("c#.L.Sk.LG\n")
    floor = labyrinth.Map(
        cost=[[1, 0.1, 1], [9, 9, 1e9]], frame=labyrinth.Frame(0.5, (-1, 2), 0.25)
    )
    locks: dict[str, Any] = {"lock": "L", "lock_key": "k"}
    return {
        **samples(),
        "marsh": marsh,
        "floor": floor,
        "garden": labyrinth.parse_map(GARDEN),
        "table": labyrinth.parse_map("0,3,0\n0,1,0\n0,0,0\n"),
        "smooth": labyrinth.route(floor, (0, 0), (2, 0), smooth=True, cost_rule="mean"),
        "glide": labyrinth.route(
            drawn("....#."), (0, 0), (5, 0), ice=drawn(".##..."), link=[((3, 0), (5, 0))]
        ),
        "locks": labyrinth.route(vault, **locks),
        "door": labyrinth.route(vault, door={"L": "k"}, exit_to={"S": "east"}, holes="c"),
        "flow": labyrinth.distance(marsh, goal="G"),
        "matrix": labyrinth.matrix(vault, ["c", "S", "G"]),
        "reach": labyrinth.reach(vault, beside=True, **locks),
        "stuck": labyrinth.stuck(vault, **locks),
        "detours": labyrinth.placements(drawn(".../..."), goal=(2, 0), footprint=1, detours=True),
        "router": labyrinth.Router(marsh, diagonal=True, corners="cut", close=(0, 1)),
    }
