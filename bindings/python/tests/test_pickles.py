import copy
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

import labyrinth
from samples import later_samples, more_samples, samples
from support import EXAMPLES, REPOSITORY, drawn


@pytest.mark.parametrize("name", samples())
def test_a_copy_has_the_same_values_and_picture(name: str) -> None:
    original = samples()[name]
    for restored in pickle.loads(pickle.dumps(original)), copy.deepcopy(original):
        assert type(restored) is type(original)
        assert restored == original
        assert restored.svg() == original.svg()


@pytest.mark.parametrize("name", samples())
def test_format_1_still_loads(name: str) -> None:
    stored = pickle.loads(Path(__file__).with_name("format-1.pickle").read_bytes())[name]
    assert stored == samples()[name]
    assert stored.terminal() == samples()[name].terminal()


@pytest.mark.parametrize("name", more_samples())
def test_each_option_of_format_1_keeps_its_meaning(name: str) -> None:
    stored = pickle.loads(Path(__file__).with_name("format-1-options.pickle").read_bytes())[name]
    fresh = more_samples()[name]
    if isinstance(fresh, labyrinth.Router):
        stored, fresh = stored.route(), fresh.route()
    assert stored == fresh
    assert stored.svg() == fresh.svg()
    assert pickle.loads(pickle.dumps(stored)) == fresh


def format_2() -> dict[str, Any]:
    stored: dict[str, Any] = pickle.loads(Path(__file__).with_name("format-2.pickle").read_bytes())
    return stored


@pytest.mark.parametrize("name", later_samples())
def test_format_2_still_loads(name: str) -> None:
    stored, fresh = format_2()[name], later_samples()[name]
    if isinstance(fresh, labyrinth.Router):
        stored, fresh = stored.route(), fresh.route()
    assert stored == fresh
    assert stored.svg() == fresh.svg()


def test_a_map_of_format_2_keeps_what_its_cells_hold() -> None:
    stored = format_2()
    garden = stored["garden"]
    assert garden.markers[0].properties == {"gold": 7, "owner": "Zoë", "open": True}
    assert labyrinth.route(garden, (0, 0), "chest", cost={"layer:Water": 5}).cost == 7
    assert labyrinth.route(stored["table"], (0, 0), (2, 0), open=3).cost == 2
    assert labyrinth.route(stored["marsh"], close=(0, 1), cost={"~": 2}).cost == 7


def test_a_frame_a_router_and_scenarios_survive() -> None:
    warehouse = labyrinth.load(EXAMPLES / "warehouse.yaml")
    assert pickle.loads(pickle.dumps(warehouse)).frame == warehouse.frame is not None
    assert pickle.loads(pickle.dumps(labyrinth.Router(drawn(".#."), jump_energy=1))).cost() == 1
    report = labyrinth.route(EXAMPLES / "yard.map", scenarios=EXAMPLES / "yard.map.scen")
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_prepared_router_answers_alike_and_stays_prepared() -> None:
    grid = labyrinth.parse_map(labyrinth.generate("maze", size=(61, 61), corridor=3))
    router = labyrinth.Router(grid, diagonal=True)
    cost = router.cost()
    assert router.prepare() and not labyrinth.Router(grid).prepare()
    for other in (
        pickle.loads(pickle.dumps(router)),
        labyrinth.Router(grid, diagonal=True, prepare=True),
    ):
        assert (other.cost(), other.route().moves) == (cost, router.route().moves)


def test_a_grid_takes_a_bit_for_each_cell() -> None:
    assert len(pickle.dumps(labyrinth.Grid([[0, 1] * 400] * 800))) < 800 * 800 / 8 + 300


def test_a_later_format_is_refused_by_number() -> None:
    grid = labyrinth.Grid(drawn(".."))
    with pytest.raises(pickle.UnpicklingError, match="format 3"):
        grid.__setstate__((3, grid.__getstate__()[1]))


def test_the_dask_example_on_a_local_cluster(monkeypatch: pytest.MonkeyPatch) -> None:
    from dask.distributed import LocalCluster

    script = REPOSITORY / "bindings" / "python" / "examples" / "screen_levels.py"
    monkeypatch.syspath_prepend(script.parent)
    expected = __import__(script.stem).screen_batch(range(2000))
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        command = [sys.executable, str(script), cluster.scheduler_address]
        printed = subprocess.check_output(command, text=True, timeout=300)
    assert expected
    assert printed.splitlines() == [f"{seed} {route.cost}" for seed, route in expected.items()]
