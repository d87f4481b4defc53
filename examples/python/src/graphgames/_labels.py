"""Turns the caller's graphs and sets into words, and the program's moves back into the caller's labels."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from numbers import Integral
from typing import Any, NamedTuple, Optional
from unicodedata import normalize
from urllib.parse import quote

from ._program import Error, Json

Label = Hashable
Edge = tuple[Label, Label]


def is_sage_graph(value: object) -> bool:
    return hasattr(value, "edge_iterator")


def is_graph(value: object) -> bool:
    """Whether this is a graph of networkx or Sage. Neither is imported to find out."""
    return hasattr(value, "is_directed") and hasattr(value, "edges")


def library_of(value: object) -> Optional[str]:
    return "sage" if is_sage_graph(value) else "networkx" if is_graph(value) else None


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes))


def items_of(value: Any, what: str) -> list[Any]:
    if not is_collection(value):
        raise Error(f"{value!r:.80} is not {what}")
    return list(value)


class Graph(NamedTuple):
    """A copy of a graph of networkx or Sage, of a dict of neighbours, or of a list of edges."""

    vertices: list[Label]
    edges: list[Edge]

    @staticmethod
    def of(value: Any) -> Graph:
        if is_graph(value):
            if value.is_directed():
                raise Error("the graph is directed, and the games are played on undirected graphs")
            vertices = list(value)
            edges = list(value.edge_iterator(labels=False) if is_sage_graph(value) else value.edges())
            if len({frozenset(edge) for edge in edges}) < len(edges):
                raise Error("the graph has parallel edges, and the games are played on simple graphs")
        elif isinstance(value, dict):
            vertices = list(value)
            edges = [(u, v) for u in value for v in items_of(value[u], "a list of neighbours")]
        else:
            vertices, edges = [], [_edge(item) for item in items_of(value, "a graph, a list of edges or graph6")]
        for u, v in edges:
            if u == v:
                raise Error(f"the graph has a loop at the vertex {u!r}")
        return Graph(_distinct(vertices + [end for edge in edges for end in edge]), edges)


def _edge(item: Any) -> Edge:
    ends = items_of(item, "an edge, which is a pair of vertices")
    # Sage lists each edge with its label, and networkx may list it with its attributes.
    if len(ends) == 2 or len(ends) == 3 and (ends[2] is None or isinstance(ends[2], dict)):
        return ends[0], ends[1]
    raise Error(f"{item!r:.80} is not an edge, which is a pair of vertices")


def _distinct(labels: list[Any]) -> list[Label]:
    """Whole numbers ascend, so that 0 to n-1 keep their meaning. Other labels stay in their order."""
    try:
        distinct = list(dict.fromkeys(labels))
    except TypeError as cause:
        raise Error(f"a vertex or point must be hashable: {cause}") from None
    return sorted(distinct) if all(isinstance(label, Integral) for label in distinct) else distinct


class Labels:
    """The caller's vertices or points, with the names by which the program knows them."""

    def __init__(self, labels: list[Label], names: list[str], library: Optional[str] = None) -> None:
        self.labels, self.names, self.library = labels, names, library
        self._index = {label: i for i, label in enumerate(labels)}

    @staticmethod
    def of_vertices(labels: list[Label], library: Optional[str] = None) -> Labels:
        """A vertex is named as it prints, unless a move in such names could be read in two ways."""
        names = [_text(label) for label in labels]
        taken = set(names)

        def is_clear(name: str) -> bool:
            starts = (name[:gap.start()] for gap in re.finditer("[-,]", name))
            return name.isprintable() and name[:1] not in ",+" and taken.isdisjoint(starts)

        if len(taken) < len(names) or not all(map(is_clear, names)):
            names = _words(names)
        return Labels(labels, names, library)

    @staticmethod
    def of_points(sets: list[list[Any]]) -> Labels:
        """A point is named by its number, or by a word made from its label."""
        labels = _distinct([point for points in sets for point in points])
        names = [_text(label) for label in labels]
        if not all(isinstance(label, Integral) and name.isdigit() for label, name in zip(labels, names)):
            names = _words([name if name[:1].isalpha() else f"p{name}" for name in names])
        return Labels(labels, names)

    def __contains__(self, label: object) -> bool:
        try:
            return label in self._index
        except TypeError:
            return False

    def index(self, label: Label) -> int:
        if label not in self:
            raise Error(f"the board has no vertex or point {label!r:.80}")
        return self._index[label]

    def name(self, label: Label) -> str:
        return self.names[self.index(label)]

    def are_numbers(self) -> bool:
        return all(name == str(i) for i, name in enumerate(self.names))

    def graph6(self, edges: Iterable[Edge]) -> str:
        """Spells the graph with these vertices and the given edges."""
        n = len(self.labels)
        if n == 1:
            return "K1"  # whose graph6, "@", would stand for a file
        if n > 16384:
            raise Error(f"{n} vertices are over the limit of 16384")
        sixes = bytearray((n * (n - 1) // 2 + 5) // 6)
        for edge in edges:
            u, v = sorted(map(self.index, edge))
            place, bit = divmod(v * (v - 1) // 2 + u, 6)
            sixes[place] |= 32 >> bit
        order = bytes([n] if n < 63 else [63, n >> 12, n >> 6 & 63, n & 63])
        return bytes(six + 63 for six in order + sixes).decode()


def _text(label: Label) -> str:
    return normalize("NFC", " ".join(str(label).split()))


def _words(texts: Sequence[str]) -> list[str]:
    """Makes a different word of each text."""
    words: dict[str, None] = {}
    for text in texts:
        word = re.sub(r"\W+", "_", text).strip("_") or "v"
        while word in words:
            word += f"_{len(words)}"
        words[word] = None
    return list(words)


def spell_names(names: Iterable[object]) -> str:
    """Spells the value of names=. Dots are escaped too, since two of them make a range in a sweep."""
    return "data:" + ",".join(quote(str(name), safe="").replace(".", "%2E") for name in names)


class Notation:
    """Reads the moves of one game: a vertex or point, an edge as a pair, or an offer as a tuple of those."""

    def __init__(self, notation: Json, own: Optional[Labels]) -> None:
        self._edges, self._opaque = notation.get("edges"), notation.get("opaque")
        self._labels: Optional[dict[str, Label]] = None  # where the numbers stand for themselves
        if "names" in notation:
            self._labels = {name: int(name) if name.isdecimal() else name for name in notation["names"]}
            self._labels.update(zip(own.names, own.labels) if own else ())
        elif own:
            self._labels = {str(i): label for i, label in enumerate(own.labels)}

    def _knows(self, name: str) -> bool:
        return name.isdecimal() if self._labels is None else name in self._labels

    def _label(self, name: str) -> Label:
        return int(name) if self._labels is None else self._labels[name]

    def read(self, move: str) -> Any:
        """A move that is none of those, such as "pass", stays as the program wrote it."""
        if self._opaque:
            return int(move)
        parts: list[Any] = []
        ends: list[Label] = []
        start, is_offer = 0, False
        for gap in re.finditer(r"[-,]|$", move):
            name = move[start:gap.start()]
            ends_part = len(ends) == 1 or not self._edges
            if not self._knows(name) or (gap.group() == "-") == ends_part:
                continue  # this dash or comma lies inside a name
            ends.append(self._label(name))
            start = gap.end()
            if ends_part:
                parts.append(tuple(ends) if self._edges else ends[0])
                ends, is_offer = [], is_offer or gap.group() == ","
        if start < len(move) or ends or not parts:
            return move
        return tuple(parts) if is_offer else parts[0]
