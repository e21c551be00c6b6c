"""The rules of a game, `reach` and `stuck`."""

import pickle

import numpy as np
import pytest

import labyrinth
from labyrinth import Move, Target

VAULT = labyrinth.parse_map("c#.L.Sk.LG\n")


def test_masks_are_cells() -> None:
    walls = np.zeros((2, 5), bool)
    ice = np.array([[0, 1, 1, 1, 0], [0, 0, 0, 0, 0]], bool)
    result = labyrinth.route(walls, (0, 0), (4, 0), ice=ice)
    assert result.moves == [Move("glide", (4, 0))]
    assert labyrinth.route(walls, (0, 0), (4, 0), holes=ice).cost == 6
    assert labyrinth.route(walls, (0, 0), (4, 0), exit_to=[(ice, ["north", "west"])]).cost == 6
    assert labyrinth.route(walls, (0, 0), (4, 1), link=[("at:0,0", ice)]).moves[0].kind == "link"
    assert labyrinth.distance(walls, (0, 0), ice=ice).field[0, 4] == 1
    with pytest.raises(labyrinth.Error, match="`ice`"):
        labyrinth.route(walls, (0, 0), (4, 0), ice=ice.T)


def test_a_router_keeps_its_rules_through_a_pickle() -> None:
    router = labyrinth.Router(labyrinth.parse_map("a..SAG\n"), door={"A": "a"})
    for one in (router, pickle.loads(pickle.dumps(router))):
        assert (one.cost(), one.route().keys_taken) == (8, [(0, 0)])


def test_stuck() -> None:
    result = labyrinth.stuck(VAULT, lock="L", lock_key="k")
    for one in (result, pickle.loads(pickle.dumps(result))):
        assert one == result
        assert (one.status, one.count, one.cost) == ("stuck", 6, 4)
        assert one.cells == [(x, 0) for x in range(2, 8)]
        assert (one.keys_taken, one.locks_opened) == ([(6, 0)], [(3, 0)])
        assert one.mask.sum() == 6
        assert one.path[-1].tolist() == [3, 0]
    safe = labyrinth.stuck(VAULT, lock="L", lock_key="k", keys=1)
    assert (safe.status, safe.cells, safe.cost, safe.moves) == ("safe", [], None, [])


def test_reach() -> None:
    result = labyrinth.reach(VAULT, goal=["c", "G", (1, 0)], lock="L", lock_key="k", beside=True)
    for one in (result, pickle.loads(pickle.dumps(result))):
        assert one == result
        assert one.targets == [
            Target("c", (0, 0), None),
            Target("G", (9, 0), 3),
            Target("1,0", (1, 0), 5),
        ]
        assert (one.missed, one.reachable.sum()) == (1, one.reachable_cells)


def test_too_many_locks() -> None:
    with pytest.raises(labyrinth.LimitError, match="65 locks"):
        labyrinth.route(np.zeros((1, 65), bool), (0, 0), (1, 0), lock=np.ones((1, 65), bool))
