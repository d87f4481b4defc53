"""Goals that are Python functions."""

from __future__ import annotations

import re
import sys
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.util import find_spec
from typing import Any, Literal, Optional

from ._labels import Edge, Label, Labels
from ._program import Error, Json


@dataclass(frozen=True, eq=False)
class Goal:
    """A property of graphs to play for.

    holds: Gets a graph with all the vertices of the board, and says whether it has the property.
    name: One word in lower case, by which certificates, checkpoints and results know the goal.
    invariant: Declares that relabelling the vertices never changes the answer.
    monotone: Declares that adding an edge never turns the answer from true to false.
    takes: The type of the graph. The default is that of the board if it is a graph of networkx or Sage. Otherwise it
        is "sage" under Sage, "networkx" if that is installed, or "dict", with a set of neighbours for each vertex.
    """

    holds: Callable[[Any], object]
    name: Optional[str] = None
    invariant: bool = False
    monotone: bool = False
    takes: Optional[Literal["networkx", "sage", "dict"]] = None
    _id: str = field(default_factory=lambda: uuid.uuid4().hex[:12], init=False, repr=False)

    def __post_init__(self) -> None:
        if not callable(self.holds):
            raise Error(f"a goal is made from a function, not from {self.holds!r:.80}")
        if self.takes not in (None, *_BUILDERS):
            raise Error(f"takes={self.takes!r}: the values are {', '.join(_BUILDERS)}")


@lru_cache(maxsize=64)
def undeclared(function: Callable[[Any], object]) -> Goal:
    """The goal for a bare function, which stays the same so that it is not checked at length in every call."""
    return Goal(function)


def word_of(goal: Goal) -> str:
    """A goal without a name gets one that no other has, so that it never meets another's checkpoint."""
    stem = re.sub("[^a-z_]", "", getattr(goal.holds, "__name__", "").lower()).strip("_")
    return goal.name or f"{stem or 'goal'}-{goal._id}"


def declaration_of(goal: Goal) -> Json:
    return {"name": word_of(goal), "id": goal._id, "invariant": bool(goal.invariant), "monotone": bool(goal.monotone)}


def answer(goal: Goal, question: Json, own: Optional[Labels]) -> Optional[bool]:
    """Asks the function. The answer is None for a graph on other vertices than the board's."""
    order = question.get("order", 0)
    vertices: list[Label] = own.labels[:] if own else list(range(order))
    if len(vertices) != order:
        return None
    edges = [(vertices[u], vertices[v]) for u, v in question.get("edges", ())]
    takes = goal.takes or (own.library if own else None) or ("sage" if "sage.all" in sys.modules else _plain_type())
    holds = goal.holds(_BUILDERS[takes](vertices, edges))
    if holds is None:
        raise Error(f"the goal {word_of(goal)} returned None, where True or False is needed")
    return bool(holds)


@lru_cache(maxsize=None)
def _plain_type() -> str:
    return "networkx" if find_spec("networkx") else "dict"


def _networkx(vertices: list[Label], edges: list[Edge]) -> object:
    import networkx

    graph = networkx.Graph()
    graph.add_nodes_from(vertices)
    graph.add_edges_from(edges)
    return graph


def _sage(vertices: list[Label], edges: list[Edge]) -> object:
    from sage.all import Graph

    return Graph([vertices, edges], format="vertices_and_edges")


def _dict(vertices: list[Label], edges: list[Edge]) -> object:
    neighbours: dict[Label, set[Label]] = {v: set() for v in vertices}
    for u, v in edges:
        neighbours[u].add(v)
        neighbours[v].add(u)
    return neighbours


_BUILDERS = {"networkx": _networkx, "sage": _sage, "dict": _dict}
