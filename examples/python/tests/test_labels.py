"""Input in the caller's own labels, and answers in them."""

from datetime import timedelta
from fractions import Fraction
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest

import graphgames as gg

LABELS = [
    "abcde", [4, 2, 0, 1, 3], [5, 1, 2, 3, 4], [-1, -2, 1, 2, 0], [(0, 0), (0, 1), (1, 0), (1, -1), ()],
    ["a", "b", "a-b", "b-a", "a,b"], [1, "1", 1.5, "01", frozenset([1])], ["", " ", "x\ny", "%41", "@x"],
    ["<b>&", "e\u0301", "1..3", "red", "pass"], ["New York", "New", "York", "+", "#"],
]


def bowtie(labels):
    """Two triangles that share the third vertex."""
    a, b, c, d, e = labels
    graph = nx.Graph()
    graph.add_nodes_from(labels)
    graph.add_edges_from([(a, b), (a, c), (b, c), (c, d), (c, e), (d, e)])
    return graph


def edge_set(edges):
    return {frozenset(edge) for edge in edges}


@pytest.mark.parametrize("labels", LABELS, ids=str)
def test_edges_come_back_in_the_labels(labels):
    board, centre = bowtie(labels), labels[2]
    words = dict(goal="maxdegree:2", first="maker", each=True, bias=(1, 2))
    for result in gg.solve("makerbreaker", board=board, **words), next(gg.census("makerbreaker", [board], **words)):
        assert result.winner == "Maker" and result.board is board
        assert edge_set(r.move for r in result.each) == edge_set(board.edges)
        assert all((r.winner == "Maker") == (centre in r.move) for r in result.each)
        assert centre in result.best and edge_set(result.line) <= edge_set(board.edges)
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("labels", LABELS, ids=str)
def test_offers_and_claimed_edges(labels):
    board = bowtie(labels)
    edges = list(board.edges)
    result = gg.solve("clientwaiter", goal="triangle", board=board, claimed=([edges[0]], edges[4:]), each=True)
    offers = [offer for size in (1, 2) for offer in combinations(edges[1:4], size)]
    assert {frozenset(edge_set(r.move)) for r in result.each} == {frozenset(edge_set(offer)) for offer in offers}


@pytest.mark.parametrize("labels", LABELS, ids=str)
def test_points_come_back_in_the_labels(labels):
    a, b, c, d, e = labels
    result = gg.solve("makerbreaker", sets=(iter(s) for s in [(a, b), (b, c), (d, e, a)]), first="maker", each=True)
    assert result.winner == "Maker" and {r.move for r in result.each} == set(labels)
    assert {r.move for r in result.each if r.winner == "Maker"} == {b}
    assert gg.solve("makerbreaker", sets=[(a, b), (b, c)], first="maker", claimed=([], [b])).winner == "Breaker"


def test_named_hypergraphs():
    assert gg.solve("makerbreaker", sets="lines:3x3,3", first="maker", each=True).each[4].move == 4
    assert {r.move for r in gg.solve("makerbreaker", sets="progressions:4,3", each=True).each} == {1, 2, 3, 4}
    for labels in LABELS:
        star, words = nx.star_graph(labels), dict(sets="neighbourhoods", first="breaker", each=True)
        for result in gg.solve("makerbreaker", board=star, **words), next(gg.census("makerbreaker", [star], **words)):
            assert [r.move for r in result.each if r.winner == "Breaker"] == [labels[0]]
            assert result.draw().count("<line") >= 4  # on the board


@pytest.mark.parametrize("labels", LABELS, ids=str)
def test_games_on_vertices(labels):
    path = nx.path_graph(labels)
    [counted] = gg.census("nodekayles", [path], grundy=True, each=True)
    for result in counted, gg.solve("nodekayles", board=path, grundy=True, each=True):
        assert (result.grundy, result.best) == (3, labels[2]) and {r.move for r in result.each} == set(labels)
        assert result._repr_svg_()
    assert edge_set(r.move for r in gg.solve("arckayles", board=path, each=True).each) == edge_set(path.edges)
    star = nx.star_graph(labels)
    assert gg.solve("dominationgame", board=star, total=False).line == [labels[0]]
    assert gg.solve("dominationgame", board=star, total=True).score == 2


def test_every_form_of_board(tmp_path, monkeypatch):
    path = nx.path_graph(3)
    gg.solve("hamilton n=3")  # so that the program is running in another folder
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board").write_text('[["new-york", 7], [7, "rome"]]')
    for board in [
        path, nx.MultiGraph(path), path.edges, path.edges(data=True), iter([[1, 0], [1, 2]]), nx.to_dict_of_lists(path),
        nx.to_graph6_bytes(path), nx.to_sparse6_bytes(path), "Bg", "P3", "0-1,1-2",
    ]:
        assert edge_set(gg.solve("saturation", goal="triangle", board=board).line) == edge_set(path.edges)
    named = [("new-york", 7), (7, "rome")]
    for board in "@board", tmp_path / "board":
        with pytest.warns(UserWarning, match="2 edges"):
            assert edge_set(gg.solve("saturation", goal="triangle", board=board).line) == edge_set(named)


@pytest.mark.parametrize("order", [1, 2, 7, 62, 63, 64])
def test_graph6_is_that_of_networkx(order):
    board = nx.gnm_random_graph(order, min(order - 1, 6), seed=order)
    assert edge_set(gg.solve("saturation", goal="clique:5", board=board).line) == edge_set(board.edges)


def test_words_name_vertices_by_their_labels():
    for labels in "abc", [1, 2, 3], [2, 0, 1]:
        board = nx.path_graph(labels)
        for end, winner in (labels[2], "Maker"), (labels[1], "Breaker"):
            words = dict(goal=f"hampath:{labels[0]}-{end}", bias=(2, 1), first="maker")
            assert gg.solve("makerbreaker", board=board, **words).winner == winner
            assert [r.winner for r in gg.census("makerbreaker", [board], **words)] == [winner]


def test_other_values():
    assert gg.solve("achieve", goal=nx.complete_graph(3), start=nx.path_graph("xyz")).best == ("x", "z")
    assert gg.solve("achieve goal=triangle", n=3, start=[(0, 1), (1, 2)], threads=None).best == (0, 2)
    assert gg.solve("achieve goal=triangle", n=3, start=[], names=["a", "b", "c"]).best == ("a", "b")
    assert gg.solve("hamilton", n=4, timeout=timedelta(minutes=1), mem=1 << 26, each=False).each == []
    assert gg.solve("hamilton", n=4, timeout=Fraction(121, 2), mem="64MB").winner == "Breaker"
    assert "red" in gg.solve("builderpainter", goal="path:3", moves=3, board=nx.complete_graph(LABELS[8])).line[1::2]


@pytest.mark.parametrize("message, arguments", [
    ("unknown key", dict(n=4, colour=2)),
    ("not a whole number", dict(n=4.5)),
    ("one word or number", dict(n=[4, 5])),
    ("a time is", dict(n=4, timeout=-1)),
    ("a size is", dict(n=4, mem="much")),
    ("directed", dict(board=nx.DiGraph([(0, 1)]))),
    ("parallel", dict(board=nx.MultiGraph([(0, 1), (0, 1)]))),
    ("loop at the vertex 'a'", dict(board=[("a", "a")])),
    ("not an edge", dict(board=[[0, 1, 1], [1, 0, 1], [1, 1, 0]])),
    ("not a graph", dict(board=5)),
    ("hashable", dict(board=[([0], [1])])),
    ("limit of 64", dict(board=nx.path_graph(65))),
    ("no vertex or point 'z'", dict(board=[("a", "b")], claimed=([("a", "z")], []))),
    ("empty set", dict(sets=[[1], []])),
])
def test_bad_input(message, arguments):
    with pytest.raises(gg.Error, match=message):
        gg.solve("makerbreaker", goal="triangle", **arguments)
