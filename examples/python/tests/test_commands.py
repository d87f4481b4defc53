import os
from itertools import count, islice

import networkx as nx
import pytest

import graphgames as gg

HARD = "misere goal=clique:4"  # on K18, far beyond any search


def test_a_timeout_gives_no_winner():
    assert gg.solve(HARD, n=18, timeout=0.05).winner is None
    assert [r.winner for r in gg.census(HARD, ["K18", "C?"], timeout=0.05)] == [None, "draw"]
    assert [r.winner for r in gg.sweep(HARD, board=["C?", "K18"], timeout=0.05)] == ["draw", None]
    with pytest.raises(gg.Error, match="timed out"):
        gg.draw(HARD, n=18, timeout=0.05)


def test_progress(capsys):
    lines = []
    gg.solve(HARD, n=18, timeout=0.6, progress=lines.append)
    assert "nodes" in lines[0] and capsys.readouterr().err == ""
    gg.solve(HARD, n=18, timeout=1.6, progress=True)
    assert "nodes" in capsys.readouterr().err


def test_census_has_the_questions_and_the_summary():
    boards = [g for g in nx.graph_atlas_g() if len(g) == 5]
    scores = [r.score for r in gg.census("saturation", boards, goal="triangle")]
    census = gg.census("saturation", boards, goal="triangle", only="max", p=0.25)
    assert [r.board for r in census] == [g for g, score in zip(boards, scores) if score == max(scores)]
    assert census.summary["boards"] == 34 and census.summary["score_probability"]["0"] == f"{3 ** 10}/{4 ** 10}"
    reached = gg.census("saturation", boards, goal="triangle", atleast=4, only=True)
    assert [r.board for r in reached] == [g for g, score in zip(boards, scores) if score >= 4]


def test_census_answers_refused_boards():
    boards = [nx.complete_graph(1), "@\n", "D?", "# a comment\n", nx.path_graph(65), "C~"]
    with pytest.warns(UserWarning, match="refused 4 of the boards"):
        results = list(gg.census("makerbreaker", boards, goal="connected"))
    assert [r.board for r in results] == boards[:3] + boards[4:]
    assert [(r.winner, bool(r.error)) for r in results] == [(None, True)] * 4 + [("Maker", False)]
    with pytest.raises(gg.Error, match="goal=conected"):
        list(gg.census("makerbreaker", boards, goal="conected"))


def test_census_takes_endless_boards_and_calls_inside_its_loop():
    for result in islice(gg.census("makerbreaker", ("C~" for _ in count()), goal="triangle"), 0, 6000, 1000):
        assert result.winner == gg.solve("makerbreaker", board=result.board, goal="triangle").winner == "Breaker"


def test_an_exception_among_the_boards_follows_the_results_before_it():
    census = gg.census("hamilton", (nx.complete_graph(12 // k) for k in (4, 3, 0)))
    assert [len(r.board) for r in islice(census, 2)] == [3, 4]
    with pytest.raises(ZeroDivisionError):
        next(census)


def test_sweep():
    with pytest.warns(UserWarning, match="no game in 1 case"):
        results = gg.sweep("makerbreaker", goal=["connected"], n=range(1, 5), bias=(1, 1))
    assert [(r.case["n"], r.winner) for r in results] == [(1, None), (2, "Breaker"), (3, "Breaker"), (4, "Maker")]
    assert results[0].no_game and results[3].case["goal"] == "connected" and "Maker wins" in results[3].draw()
    boards = [nx.path_graph("ab"), nx.path_graph("xy")]
    results = gg.sweep("makerbreaker goal=connected", board=boards, first=["maker", "breaker"])
    assert [(r.case["board"], r.winner, r.best) for r in results] == [
        (board, winner, tuple(board)) for board in boards for winner in ("Maker", "Breaker")]


def test_draw(tmp_path):
    picture = gg.draw("makerbreaker", goal="triangle", board=nx.complete_graph(["north", "south", "west"]))
    picture.save(tmp_path / "game.svg")
    assert ">north<" in (tmp_path / "game.svg").read_text() and picture._repr_svg_() == picture
    tikz = gg.draw(gg.solve("hamilton", n=4, fastest=True), format="tikz")
    assert "tikzpicture" in tikz and tikz._repr_svg_() is None


def test_verify(tmp_path):
    path = tmp_path / "a certificate"
    gg.solve("hamilton", n=5, proof=path)
    assert gg.verify(path).winner == "Breaker"
    path.write_bytes(path.read_bytes()[:-3])
    with pytest.raises(gg.Error, match="not verified"):
        gg.verify(path)


@pytest.mark.skipif("NEWGAME" not in os.environ, reason="needs NEWGAME, the path of examples/newgame")
def test_the_workbench_of_an_importer(monkeypatch):
    monkeypatch.setenv("GRAPHGAMES", os.environ["NEWGAME"])
    for labels in "xabc", [1, 0, 3, 2], [2, 1, 3, 4]:
        result = gg.solve("domination", board=nx.star_graph(labels), each=True)
        assert [r.move for r in result.each if r.winner == result.winner] == [labels[0]]
    assert gg.solve("makerbreaker", goal="diamond", n=4).winner == "Breaker"
