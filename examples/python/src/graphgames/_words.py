"""Spells keyword arguments for the program, which tells the game words from the flags."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from datetime import timedelta
from numbers import Number, Real
from typing import Any, Optional

from ._goal import Goal, undeclared, word_of
from ._labels import Graph, Labels, is_collection, is_graph, items_of, library_of, spell_names
from ._program import Error, Json

# These keys are about one board, and may be given in its labels.
ON_THE_BOARD = ("board", "sets", "start", "claimed")


def settled(value: Any) -> Any:
    """Returns the value with lists for its iterators, so that it can be read more than once."""
    if isinstance(value, Iterator) or type(value) in (list, tuple):
        items = [settled(item) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    return value


class Words:
    """The options of a command, with the labels and the goals that they bring."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        self.options: list[Json] = []
        self.goals: dict[str, Goal] = {}
        self.labels: Optional[Labels] = None
        given = {key: settled(value) for key, value in arguments.items() if value is not None}
        if is_graph(given.get("start")) and "n" not in given and "board" not in given:
            vertices = list(given["start"])
            self._add_board({u: vertices[:i] for i, u in enumerate(vertices)}, library_of(given["start"]))
        for key in sorted(given, key=lambda key: key not in ("board", "sets")):  # first those that bring labels
            self.add(key, given[key])

    def add(self, key: str, value: Any) -> None:
        if isinstance(value, bytes):
            value = value.decode(errors="replace")
        if isinstance(value, str):
            self._put(key, "K1" if key == "board" and value.strip() == "@" else value.strip())
        elif isinstance(value, bool):
            self._put(key, "yes" if value else "no", flag=str(value))
        elif isinstance(value, os.PathLike):
            self._put(key, f"@{os.fspath(value)}", flag=os.fspath(value))
        elif key == "board":
            self._add_board(value, library_of(value))
        elif key == "sets":
            self._add_sets(value)
        elif key == "start":
            self._put(key, self._part(value) or None)
        elif key == "claimed":
            self._put(key, ",".join(self._part(side) for side in items_of(value, "a pair, of what each role owns")))
        elif key == "names":
            self._put(key, spell_names(items_of(value, "a list of names")))
        elif is_graph(value):
            graph = Graph.of(value)
            graph6 = Labels.of_vertices(graph.vertices).graph6(graph.edges)
            self._put(key, f"subgraph:{graph6}" if key.startswith("goal") else graph6)
        elif isinstance(value, (Number, timedelta)):
            self._put(key, str(value), flag=_with_unit(key, value))
        elif isinstance(value, Goal) or callable(value):
            self._add_goal(key, value if isinstance(value, Goal) else undeclared(value))
        elif isinstance(value, (tuple, list)) and key == "bias":
            self._put(key, ":".join(map(str, value)))
        else:
            raise Error(f"{key}={value!r:.80}: one word or number is needed")

    def _put(self, key: str, value: Optional[str], flag: str = "") -> None:
        if value is not None:
            self.options.append({"key": key, "value": value, "flag": flag})

    def _add_board(self, board: Any, library: Optional[str]) -> None:
        graph = Graph.of(board)
        self.labels = Labels.of_vertices(graph.vertices, library)
        self._put("board", self.labels.graph6(graph.edges))
        if not self.labels.are_numbers():
            self._put("names", spell_names(self.labels.names))

    def _add_sets(self, value: Any) -> None:
        sets = [list(points) if isinstance(points, str) else items_of(points, "a set of points")
                for points in items_of(value, "a list of sets")]
        if not all(sets):
            raise Error("sets= has an empty set, which is owned before the game starts")
        labels = self.labels = Labels.of_points(sets)
        self._put("sets", json.dumps([list(dict.fromkeys(map(labels.name, points))) for points in sets]))

    def _add_goal(self, key: str, goal: Goal) -> None:
        word = word_of(goal)
        if self.goals.setdefault(word, goal) is not goal:
            raise Error(f"two goals have the name {word}")
        self._put(key, word)

    def _part(self, owned: Any) -> str:
        """Spells the edges or points that are owned at the start."""
        labels = self.labels
        if owned is None or not is_graph(owned) and not isinstance(owned, dict):
            owned = [] if owned is None else items_of(owned, "a list of edges or points")
            if not any(is_collection(item) and not (labels and item in labels) for item in owned):
                return "+".join(labels.name(point) if labels else str(point) for point in owned)
        edges = Graph.of(owned).edges
        return labels.graph6(edges) if labels else "+".join(f"{u}-{v}" for u, v in edges)


def _with_unit(key: str, value: object) -> str:
    """A number of seconds or bytes gets its unit."""
    if isinstance(value, timedelta):
        return f"{value.total_seconds():.9f}s"
    if key in ("timeout", "checkpoint_every") and isinstance(value, Real):
        return f"{float(value):.9f}s"
    if key in ("mem", "max_size") and isinstance(value, Real):
        return f"{value}B"
    return ""
