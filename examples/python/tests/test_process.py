"""The life of the program: it is kept, stopped by Ctrl-C, replaced when it dies, and never left behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest

import graphgames as gg
from graphgames import _program

HARD = "misere goal=clique:4 n=18"


def winner(n):
    return gg.solve("makerbreaker", goal="connected", n=n).winner


def running():
    return {program._process for program in _program._running}


@pytest.fixture
def process():
    """The only program."""
    _program._stop_all()
    winner(3)
    [only] = running()
    return only


def test_one_process_serves_all_calls(process):
    with pytest.raises(gg.Error):
        winner(1)
    list(gg.census("hamilton", ["K4"]))
    assert winner(4) == "Maker" and running() == {process}


@pytest.fixture
def interrupt():
    """Presses Ctrl-C, which Python would ignore if a script had started it in the background."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda _: os.kill(os.getpid(), signal.SIGINT)
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_stops_the_search_and_saves_the_checkpoint(process, interrupt, tmp_path):
    for game, goal in (HARD, None), ("misere n=9", gg.Goal(lambda g: nx.transitivity(g) == 1, invariant=True)):
        path = tmp_path / game
        with pytest.raises(KeyboardInterrupt):
            gg.solve(game, goal=goal, checkpoint=path, progress=interrupt)
        assert not running() and path.exists()
    assert process.returncode != -signal.SIGKILL and winner(4) == "Maker"


@pytest.mark.parametrize("cause", [signal.SIGKILL, signal.SIGTERM])
def test_a_program_that_dies_is_an_error(process, cause):
    with pytest.raises(gg.Error, match="killed by signal 9|interrupted"):
        gg.solve(HARD, progress=lambda _: process.send_signal(cause))
    assert winner(4) == "Maker"


def test_a_program_that_dies_between_calls_is_replaced(process):
    process.kill()
    process.wait()
    assert winner(4) == "Maker"


def test_a_census_that_is_dropped_stops(process):
    for _ in gg.census("misere", ["K3", "K18"], goal="clique:4"):
        break
    assert process.poll() is not None


@pytest.mark.parametrize("name, message", [("/no/such", "is no program"), ("false", "exit code 1"), ("echo", "wrote")])
def test_another_program(monkeypatch, name, message):
    monkeypatch.setenv("GRAPHGAMES", name)
    with pytest.raises(gg.Error, match=message):
        winner(4)


def test_threads_and_forks(process):
    want = ["Breaker", "Maker", "Maker"] * 5
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(winner, [3, 4, 5] * 5) == want
    assert winner(4) == "Maker" and running() == {process}
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(winner, [3, 4, 5] * 5)) == want


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return state[:1] in ("", "Z")


@pytest.mark.parametrize("end", ["sys.exit()", "os.kill(os.getpid(), 9)"])
def test_no_program_outlives_python(end):
    script = f"""if True:
        import os, sys, graphgames as gg
        census = gg.census("misere", ["K3", "K18"], goal="clique:4")
        next(census)
        gg.solve("hamilton", n=4)
        print(*(program._process.pid for program in gg._program._running), flush=True)
        {end}"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    pids, deadline = run.stdout.split(), time.monotonic() + 30
    assert len(pids) == 2 and not run.stderr
    while not all(map(has_ended, pids)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
