import threading
import time
import traceback

import networkx as nx
import pytest

import graphgames as gg

CONNECTED = gg.Goal(nx.is_connected, name="joined", invariant=True, monotone=True)


@pytest.mark.parametrize("goal", [CONNECTED, nx.is_connected], ids=["declared", "bare"])
@pytest.mark.parametrize("game", ["makerbreaker", "avoid", "strong"])
def test_a_goal_agrees_with_the_built_in_one(game, goal):
    boards = nx.graph_atlas_g()[8:53]
    own, built_in = ([r.winner for r in gg.census(game, boards, goal=g)] for g in (goal, "connected"))
    assert own == built_in and len(set(own)) > 1


def test_a_goal_sees_the_labels_of_each_board():
    boards = [nx.path_graph(labels) for labels in ("stx", "sxt", "xts", "sxyt", "tsxy")]
    census = gg.census("makerbreaker", boards, goal=lambda g: nx.has_path(g, "s", "t"), first="maker")
    assert [r.winner for r in census] == ["Maker", "Breaker", "Maker", "Breaker", "Maker"]


def test_answers_are_remembered_within_a_call_only():
    asked, least = [], 10

    def large(graph):
        asked.append(threading.current_thread())
        return sum(map(len, graph.values())) >= 2 * least

    goal = gg.Goal(large, invariant=True, takes="dict")
    result = gg.solve("makerbreaker", goal=goal, n=7, threads=2)
    assert result.winner == "Maker" and len(asked) < result.nodes and set(asked) == {threading.current_thread()}
    least = 11
    assert gg.solve("makerbreaker", goal=goal, n=7).winner == "Breaker"


@pytest.mark.parametrize("contract, holds", [
    ("Invariant", lambda g: g.has_edge("a", "b")),
    ("Monotone", lambda g: g.size() % 2 == 1),
])
def test_a_false_declaration_is_named(contract, holds):
    board = nx.complete_graph("abcde")
    for _ in range(3):
        # A slow goal of the same name and flags uses up the time that the program grants to checks.
        slow = gg.Goal(lambda g: time.sleep(0.005) or g.size() > 0, name="own", invariant=True, monotone=True)
        gg.solve("makerbreaker", goal=slow, board=board)
        goal = gg.Goal(holds, name="own", invariant=True, monotone=True)
        with pytest.raises(gg.Error, match=f"Goal.{contract}"):
            gg.solve("makerbreaker", goal=goal, board=board)
    with pytest.raises(gg.Error, match=f"Goal.{contract}"):
        list(gg.census("makerbreaker", [board], goal=goal, atleast=1))


def test_an_exception_arrives_with_its_traceback():
    def faulty(graph):
        return 1 / (3 - graph.size()) < 0

    with pytest.raises(ZeroDivisionError) as caught:
        gg.solve("makerbreaker", goal=faulty, n=5)
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"
    with pytest.raises(gg.Error, match="returned None"):
        gg.solve("makerbreaker", goal=lambda graph: None, n=5)
    with pytest.raises(gg.Error, match="built-in"):
        gg.solve("makerbreaker", goal=gg.Goal(nx.is_connected, name="connected"), n=5)


def test_a_slow_goal_times_out_and_a_slow_loop_does_not():
    assert gg.solve("makerbreaker", goal=lambda g: time.sleep(0.1) or False, n=9, timeout=0.2).winner is None
    for result in gg.census("makerbreaker", ["K3", "P4"], goal=CONNECTED, timeout=2):
        assert result.winner == "Breaker"
        time.sleep(2.1 if result.board == "K3" else 0)


def test_goals_in_the_other_commands(tmp_path):
    assert [r.winner for r in gg.sweep("makerbreaker", goal=[CONNECTED, "triangle"], n=4)] == ["Maker", "Breaker"]
    result = gg.solve("makerbreaker", goal=CONNECTED, n=4, proof=tmp_path / "proof")
    assert "Maker wins" in result.draw()
    assert gg.verify(tmp_path / "proof", goal=CONNECTED).winner == "Maker"
    with pytest.raises(gg.Error, match="joined"):
        gg.verify(tmp_path / "proof")


def test_verify_proves_the_declarations_on_the_function_itself(tmp_path):
    def almost(graph):
        return nx.is_connected(graph) and set(graph.edges) != {(0, 2), (1, 2), (1, 3)}

    gg.solve("makerbreaker", goal=CONNECTED, n=4, proof=tmp_path / "proof")
    with pytest.raises(gg.Error, match="Goal.Invariant"):
        gg.verify(tmp_path / "proof", goal=gg.Goal(almost, name="joined", invariant=True, monotone=True))
