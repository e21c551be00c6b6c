"""Audits levels from editors, with the config files in tests/games."""

import json
import os
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, ProgramTest

MAPS = os.environ.get("LABYRINTH_MAPS", "")
TUXEMON = ("--config", str(ROOT / "tests" / "games" / "tuxemon.toml"))
ENTITIES = ("--config", str(ROOT / "tests" / "games" / "entities.toml"))


def real(name: str) -> str:
    return str(Path(MAPS).resolve() / name)


def costs(answer: dict[str, Any]) -> dict[tuple[int, ...], int | None]:
    return {tuple(target["at"]): target["cost"] for target in answer["targets"]}


class WiredDoors(ProgramTest):
    def corridor(self, *entities: tuple[str, int, int | None]) -> None:
        """Each entity has a name, a column, and the column of the one that it targets."""
        things = [
            {
                "__identifier": name,
                "iid": str(x),
                "px": [x, 0],
                "fieldInstances": [
                    {
                        "__identifier": "targets",
                        "__value": [] if target is None else [{"entityIid": str(target)}],
                    }
                ],
            }
            for name, x, target in entities
        ]
        size = {"__cWid": 8, "__cHei": 1, "__gridSize": 1}
        layers = [
            {**size, "__type": "Entities", "entityInstances": things},
            {**size, "__type": "IntGrid", "intGridCsv": [0] * 8},
        ]
        self.write("level.ldtkl", json.dumps({"layerInstances": layers}))

    def test_a_door_opens_for_the_start_of_its_chain_and_not_for_a_relay(self) -> None:
        self.corridor(("Button", 0, 4), ("Player", 3, None), ("Relay", 4, 5), ("Door", 5, None))
        self.expect(self.ask("route level.ldtkl --to 7,0 --door at:Door via:targets"), cost=10)

    def test_a_door_that_nothing_leads_to_stays_shut_with_a_warning(self) -> None:
        self.corridor(("Player", 0, None), ("Door", 5, None))
        said = self.call("route level.ldtkl --to 7,0 --door at:Door via:target", status=1).stderr
        self.assertIn("refers to another by 'target'", said)
        self.assertIn("no marker leads to, at '5,0'", said)


@unittest.skipUnless(MAPS, "LABYRINTH_MAPS is not set")
class RealGames(ProgramTest):
    def test_tuxemons_route_winds_between_its_cliffs(self) -> None:
        level = real("tiled/games/tuxemon/maps/route3.tmx")
        start = ("--from", "Teleport to Leather Town")
        reached = costs(self.ask("reach", level, *TUXEMON, *start, status=1))
        self.assertEqual(reached[35, 4], 102)
        # The way north lies behind the inn, which is another map.
        missed = {cell for cell, cost in reached.items() if cost is None}
        self.assertEqual(missed, {(33, 0), (34, 0), (33, 1), (34, 1)})
        self.expect(self.ask("stuck", level, *TUXEMON, *start, "--to", "35,4"), status="safe")

    def test_tuxemons_stairs_are_entered_past_their_railings(self) -> None:
        level = real("tiled/games/tuxemon/maps/spyder_dojo3.tmx")
        self.assertEqual(
            costs(self.ask("reach --from 15,9", level, *TUXEMON)), {(9, 9): 8, (14, 9): 5}
        )
        stairs = "stuck --from *Lower* --to *Upper*"
        self.expect(self.ask(stairs, level, *TUXEMON), status="safe")

    def test_the_ldtk_sample_can_be_finished_by_its_button_and_teleporter(self) -> None:
        level = real("ldtk/Entities.ldtk")
        self.assertEqual(self.call("stuck", level, *ENTITIES).stderr, "")
        self.expect(self.ask("reach", level, *ENTITIES), missed=0)
        route = self.ask("route", level, *ENTITIES)
        self.assertIn([39, 17], [move["to"] for move in route["moves"]])
        self.assertIn({"kind": "link", "to": [8, 6]}, route["moves"])
        # With the button walled up, the exit and the lower chest are out of reach.
        self.expect(self.ask("reach --close at:Button", level, *ENTITIES, status=1), missed=2)
