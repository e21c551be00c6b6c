import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import labyrinth


@pytest.fixture(scope="module")
def maze() -> labyrinth.Grid:
    return labyrinth.parse_map(labyrinth.generate("maze", size=(2001, 2001)))


@pytest.mark.parametrize("question", [labyrinth.route, labyrinth.distance, labyrinth.cut])
def test_a_question_lets_other_threads_run(
    maze: labyrinth.Grid, question: Callable[[labyrinth.Grid], object]
) -> None:
    asking, ran = threading.Event(), threading.Event()

    def bystander() -> None:
        asking.wait()
        ran.set()

    interval = sys.getswitchinterval()
    # Python itself now takes the GIL from no thread.
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=bystander).start()
        asking.set()
        for _ in range(100):
            if not ran.is_set():
                question(maze)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)


def test_ctrl_c_stops_a_question_and_leaves_its_router_usable(maze: labyrinth.Grid) -> None:
    router = labyrinth.Router(maze, slides=255, jump_energy=255, diagonal=True)
    near = router.cost((0, 0), (4, 4))
    calls = 0

    # Python alone would run a handler once, after the question. A third call comes from within it.
    def interrupt_the_third_time(*_: object) -> None:
        nonlocal calls
        calls += 1
        if calls == 3:
            raise KeyboardInterrupt
        signal.setitimer(signal.ITIMER_REAL, 0.02)

    usual = signal.signal(signal.SIGALRM, interrupt_the_third_time)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            router.route()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
    assert router.cost((0, 0), (4, 4)) == near


def test_threads_may_share_a_grid_and_a_router() -> None:
    grid = labyrinth.parse_map(labyrinth.generate("rooms", size=(200, 200)))
    router = labyrinth.Router(grid)
    field = labyrinth.distance(grid).field
    goals = np.argwhere(np.isfinite(field.T))[::100]
    expected = [field[y, x] for x, y in goals]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda goal: router.cost(goal=goal), goals)) == expected
        assert list(pool.map(lambda goal: labyrinth.route(grid, goal=goal).cost, goals)) == expected
