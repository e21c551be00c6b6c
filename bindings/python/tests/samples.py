"""One object of each kind that pickles. format-1.pickle holds these as release 1.0 wrote them."""

from typing import Any

import labyrinth
from labyrinth import Rect
from support import drawn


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
