#!/usr/bin/env python3
"""usage: python3 check.py FILE...

Checks certificates of achieve and avoid with mindegree:K, and of makerbreaker with hamcycle, hampath and
hampath:U-V, by docs/certificates.md, whose terms and lemma numbers it uses. It prints a line for each file.
The exit code is 1 if any is refused, else 2 if any is out of scope, and 0 only if every claim is proved.
"""

from __future__ import annotations

import math
import re
import sys
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, count
from typing import BinaryIO, NamedTuple

FAMILIES = "achieve avoid makerbreaker avoiderenforcer waiterclient strong misere score saturation".split()
FAMILIES += ["score of=first", "score tiebreak=measure", "avoiderenforcer rule=monotone"]
OTHER_GOALS = (r"triangle|matching|oddcycle|connected|subgraph:[?-~]+|cycle:(?![12]$)K"
               r"|(clique|path):(?!1$)K|(maxdegree|diameter):K").replace("K", "[1-9][0-9]*")
MAX_STEPS = 2**24  # for one search for Hamiltonian paths or cycles

# An edge is a set of two vertices, and a graph is a set of edges. These games use graph 0 only.
Edge = frozenset[int]
Graph = frozenset[Edge]
Names = Sequence[int]  # one for each vertex


class Position(NamedTuple):
    free: Graph
    graph: Graph
    turn: int
    owed: int
    limit: float  # a whole number, or infinite


class Node(NamedTuple):
    """A position as it is kept, in less memory."""
    free: tuple[Edge, ...]
    graph: tuple[Edge, ...]
    turn: int
    owed: int
    limit: float


class Bound(NamedTuple):
    prover: int
    score: int


class Refused(Exception):
    """The file is damaged, or does not prove its claim."""


class OutOfScope(Exception):
    """This checker cannot tell whether the file proves its claim."""


def require(condition: object, cause: str) -> None:
    if not condition:
        raise Refused(cause)


def meets(score: int, bound: Bound) -> bool:
    return score >= bound.score if bound.prover == 0 else score <= bound.score


def at_least(x: Position, y: Position) -> bool:  # X ≥ Y, in the order absent < free < graph 0
    return x.graph >= y.graph and x.graph | x.free >= y.free


def renamed(edges: Iterable[Edge], name: Names) -> list[Edge]:
    """The edges with each vertex v called name[v], and without those that become loops."""
    return [frozenset({name[u], name[v]}) for u, v in edges if name[u] != name[v]]


class Game:
    """The rules and the lemmas. Where C and P are both given, P is C or one move before it."""

    def __init__(self, family: str, goal: str, n: int, bias: tuple[int, int], fixed: Sequence[int] = ()) -> None:
        self.family, self.goal, self.n, self.bias, self.fixed = family, goal, n, bias, fixed
        self.makerbreaker, self.has_sets = family == "makerbreaker", goal.startswith("ham")
        self.weaker: Game | None = None
        self.k = int(goal.partition(":")[2]) if goal.startswith("mindegree:") else None
        # The score if a tested player completes the goal, and if the moves run out.
        self.completion = {"achieve": {0: 1, 1: -1}, "avoid": {0: -1, 1: 1}, "makerbreaker": {0: 1}}[family]
        self.run_out = -1 if self.makerbreaker else 0
        if self.has_sets and bias[1] > bias[0]:
            self.weaker = Game(family, "mindegree:2" if goal == "hamcycle" else "connected", n, bias)

    def play(self, p: Position, e: Edge) -> tuple[Position, int | None]:
        """Returns the position after the move e, and its score if it is over, or else None."""
        tested = p.turn in self.completion
        graph, limit = p.graph | {e} if tested else p.graph, p.limit - 1 if p.turn == 0 else p.limit
        turn, owed = (p.turn, p.owed - 1) if p.owed > 1 else (1 - p.turn, self.bias[1 - p.turn])
        c = Position(p.free - {e}, graph, turn, owed, limit)
        if tested and self.has_goal(graph):
            return c, self.completion[p.turn]
        return c, None if c.free and c.limit > 0 else self.run_out

    def has_goal(self, graph: Graph) -> bool:
        if self.has_sets:
            return any(True for _ in self.winning_sets(graph, frozenset(), 0))
        return self.least(self.parts(graph)[1]) == 0

    def winning_sets(self, graph: Graph, free: Graph, limit: float) -> Iterator[Graph]:
        """Yields, once each, the winning sets in graph ∪ free with at most limit free edges."""
        n, cycle, steps = self.n, self.goal == "hamcycle", count()
        around = [[(sum(e) - v, e) for e in graph | free if v in e] for v in range(n)]

        def extend(path: list[int], edges: list[Edge], spare: float) -> Iterator[Graph]:
            if next(steps) > MAX_STEPS:
                raise OutOfScope(f"a search of over {MAX_STEPS} steps")
            if len(path) == n and not cycle:  # of the two directions of a path or cycle, only one counts
                if path[-1] == self.fixed[1] if self.fixed else path[0] <= path[-1]:
                    yield frozenset(edges)
            for v, e in around[path[-1]]:
                if spare > 0 or e not in free:
                    if v not in path:
                        yield from extend(path + [v], edges + [e], spare - (e in free))
                    elif cycle and len(path) == n and v == path[0] and path[1] < path[-1]:
                        yield frozenset(edges + [e])

        # A cycle needs two edges at every vertex, and a path at all but its ends.
        if sum(max(2 - len(a), 0) for a in around) <= (0 if cycle else 2):
            for v in [0] if cycle else self.fixed[:1] or range(n):
                yield from extend([v], [], limit)

    @lru_cache(maxsize=1)
    def live_sets(self, p: Position) -> list[Graph]:
        return list(self.winning_sets(p.graph, p.free, p.limit))

    def still_live(self, c: Position, p: Position) -> list[Graph]:
        present = c.graph | c.free
        return [s for s in self.live_sets(p) if s <= present and len(s & c.free) <= c.limit]

    def parts(self, graph: Iterable[Edge]) -> tuple[Names, dict[int, int]]:
        """The leader of each vertex, and the need of each leader. No bias here lets free edges serve."""
        if self.k:
            degree = Counter(v for e in graph for v in e)
            served = [v for v in range(self.n) if degree[v] >= self.k]
            leader = [served[0] if v in served else v for v in range(self.n)]
            return leader, {v: max(self.k - degree[v], 0) for v in leader}
        leader = list(range(self.n))
        for u, v in graph:
            low, high = sorted((leader[u], leader[v]))
            leader = [low if w == high else w for w in leader]
        return leader, dict.fromkeys(leader, 1)

    def least(self, need: dict[int, int]) -> int:
        return max(*need.values(), (sum(need.values()) + 1) // 2) if self.k else len(need) - 1

    def agree(self, c: Position, node: Position | Node, pi: Names) -> bool:
        """Whether C and a node have the same residue (Lemmas 6 and 12)."""
        if self.has_sets:
            return False
        (leader, need), (node_leader, node_need) = self.parts(c.graph), self.parts(node.graph)
        match = [leader[pi[v]] for v in node_leader]
        return (sorted((match[v], r) for v, r in node_need.items()) == sorted(need.items())
                and Counter(renamed(node.free, match)) == Counter(renamed(c.free, leader))
                # The active edges are as many, so the stalls have the same parity if the free edges do.
                and (self.makerbreaker or len(node.free) % 2 == len(c.free) % 2))

    def shut_out(self, c: Position, p: Position) -> bool:
        """Whether Lemma 7, 5 or 13 shows that no player completes the goal from C."""
        if not self.has_goal(c.graph | c.free):
            return True
        a, b = self.bias
        if self.has_sets:
            lead = c.owed if c.turn == 0 else 0 if c.owed == b else a
            sets = Counter(len(s & c.free) for s in self.still_live(c, p))
            return (sum(m * (1 + b) ** -(max(k - lead, 0) / a) for k, m in sets.items()) < 1 - 1e-9
                    or sum(Fraction(m, (1 + b) ** (max(k - lead, 0) // a)) for k, m in sets.items()) < 1)
        if not self.makerbreaker:
            return False

        def starved(s: int, r: int) -> bool:
            lost = c.owed + b * ((r - 1) // a) if c.turn == 1 else b * ((max(r - c.owed, 0) + a - 1) // a)
            return r >= 1 and s < r + lost

        leader, need = self.parts(c.graph)
        active, least = renamed(c.free, leader), self.least(need)
        sizes = [1] if self.k or len(need) > 18 else range(1, len(need) // 2 + 1)
        return least > c.limit or starved(len(active), least) or any(
            starved(sum((u in side) != (v in side) for u, v in active), need[side[0]])
            for size in sizes for side in combinations(need, size))

    def is_leaf(self, bound: Bound, p: Position, c: Position, score: int | None) -> bool:
        """Whether a leaf shows the bound of C. A score means that C is over."""
        if score is not None:
            return meets(score, bound)
        harmless = all(meets(s, bound) for s in self.completion.values())
        return meets(self.run_out, bound) and (harmless or self.shut_out(c, p))

    def unanswered(self, p: Position, moves: set[Edge], outside_zones: set[Edge], symmetries: list[Names]) -> Graph:
        """The moves of P that links with these moves do not answer."""
        answered = moves | outside_zones
        leader: Names = range(self.n)
        if self.has_sets:  # Lemma 9
            sets = self.live_sets(p)
            answered |= {f for f in p.free if any(all(e in s for s in sets if f in s) for e in moves)}
        else:
            leader, need = self.parts(p.graph)
            stalls = {f for f in p.free if not renamed([f], leader)}
            if self.makerbreaker:  # Lemma 12; connected has no served vertex
                served = {v for v in range(self.n) if need[leader[v]] == 0}
                answered |= {frozenset({u, v}) for e in moves if not e & served for u in e for v in served}
            if stalls & moves or stalls != p.free and (self.makerbreaker or len(stalls) % 2 == 0):  # Lemma 6
                answered |= stalls
        covered: set[Edge] = set()
        new = set(renamed(answered & p.free, leader))
        while new:  # Lemma 8
            covered |= new
            new = {pair for pi in symmetries for pair in renamed(renamed(new, pi), leader)} - covered
        return frozenset(e for e in p.free - answered if frozenset(leader[v] for v in e) not in covered)


class Checker:
    """Reads the fields of a file in order, and checks each node as it comes."""

    data: bytes
    at: int
    pairs: list[Edge]
    nodes: list[tuple[Game, Bound, Node]]

    def take(self, size: int) -> bytes:
        self.at += size
        require(self.at <= len(self.data), "the body ends too soon")
        return self.data[self.at - size:self.at]

    def number(self, what: str, least: int = 0, most: int = 2**31 - 1) -> int:
        x = 0
        for i in range(5):
            byte = self.take(1)[0]
            x += (byte % 128) * 128**i
            if byte < 128:
                require(least <= x <= most, f"{what} is out of range")
                return x
        raise Refused(f"{what} takes over 5 bytes")

    def score(self) -> int:
        x = self.number("a score")
        return x // 2 if x % 2 == 0 else -(x + 1) // 2

    def text(self) -> str:
        return self.take(self.number("the length of a text", 1, 65536)).decode("latin-1")

    def packed(self, size: int, w: int) -> list[int]:
        bits = int.from_bytes(self.take((size * w + 7) // 8), "little")
        require(bits >> (size * w) == 0, "padding bits are not 0")
        return [(bits >> (i * w)) % 2**w for i in range(size)]

    def position(self, family: str, turn: int, owed: int) -> tuple[Position, Graph]:
        """Reads a limit and states. Returns the position, and graph 1."""
        limit, states = self.number("a limit") or math.inf, self.packed(len(self.pairs), 2)
        require(limit == math.inf or family == "makerbreaker", "only makerbreaker has a limit")
        free, graph0, graph1 = (frozenset(e for e, s in zip(self.pairs, states) if s == t) for t in (1, 2, 3))
        return Position(free, graph0, turn, owed, limit), graph1

    def free_edge(self, p: Position) -> Edge:
        e = self.pairs[self.number("an edge", 0, len(self.pairs) - 1)]
        require(e in p.free, "an edge is not free")
        return e

    def target(self, game: Game, node: Position | Node) -> tuple[Names, Position]:
        """Reads a relabelling. Returns it, and the image of the node's position (Lemma 1)."""
        pi = self.packed(game.n, (game.n - 1).bit_length())
        require(sorted(pi) == list(range(game.n)), "a relabelling is no permutation")
        require(all(pi[v] == v for v in game.fixed), "a relabelling moves a fixed vertex")
        return pi, Position(frozenset(renamed(node.free, pi)), frozenset(renamed(node.graph, pi)), *node[2:])

    def game(self) -> tuple[Game, Position, Graph]:
        """Reads the fields from the family to the goal. Returns the game, its start and Breaker's edges."""
        family, n, first = self.text(), self.number("n", 1, 64), self.number("the first player", 0, 1)
        bias = self.number("a bias", 1), self.number("a bias", 1)
        require(family in FAMILIES, "the family is unknown")
        if not family.startswith(("makerbreaker", "avoiderenforcer")):
            offers = family == "waiterclient" and bias[0] == 1
            require(bias == (1, 1) or family.startswith("score") or offers, "a wrong bias")
            require(first == 0 or family == "saturation", "a wrong first player")
        self.pairs = [frozenset({u, v}) for v in range(n) for u in range(v)]
        start, graph1 = self.position(family, first, bias[first])
        require(not graph1 or family not in ("achieve", "avoid", "saturation"), "the board has a 3")
        if self.number("the kind of goal", 0, 2) != 0:
            raise OutOfScope("a user's goal or a hypergraph")
        if family not in ("achieve", "avoid", "makerbreaker"):
            raise OutOfScope(f"the family {family}")
        goal, ends = self.text(), []
        if degree := re.fullmatch("mindegree:([1-9][0-9]{0,18})", goal):
            require(int(degree[1]) < 2**63, "K is out of range")
        elif path := re.fullmatch("hamcycle|hampath(?::(0|[1-9][0-9]?)-(0|[1-9][0-9]?))?", goal):
            ends = [int(v) for v in path.groups() if v]
            require(len(set(ends)) == len(ends) and all(v < n for v in ends), "U or V is wrong")
        else:
            require(re.fullmatch(OTHER_GOALS, goal), "the goal is unknown")
        if not goal.startswith("ham" if family == "makerbreaker" else "mindegree"):
            raise OutOfScope(f"{family} with the goal {goal}")
        return Game(family, goal, n, bias, ends), start, graph1

    def reference(self, game: Game, bound: Bound, p: Position, c: Position, score: int | None) -> Position | None:
        """Checks that a reference shows the bound of C, and returns its target. A score means C is over."""
        index = self.number("a reference", 0, len(self.nodes))
        if index == 0:
            require(game.is_leaf(bound, p, c, score), "a leaf does not show the bound")
            return None
        require(score is None, "an end of the game needs a leaf")
        its_game, its_bound, node = self.nodes[index - 1]
        require(its_game in (game, game.weaker), f"node {index} is not of the weaker game")  # Lemma 14
        require(its_bound.prover == bound.prover and meets(its_bound.score, bound), "the bound is not met")
        pi, q = self.target(game, node)
        require((c.turn, c.owed) == (q.turn, q.owed), f"node {index} has another turn or number owed")
        require(c.limit >= q.limit if bound.prover == 0 else c.limit <= q.limit, "a wrong limit")  # Lemma 2
        good = (c.free, c.graph) == (q.free, q.graph) or game.agree(c, node, pi)
        if not good and game.makerbreaker:  # Lemma 3
            good = at_least(c, q) if bound.prover == 0 else at_least(q, c)
        if not good and game.has_sets and bound.prover == 1:  # Lemma 4
            live = frozenset().union(*game.still_live(c, p))
            good = at_least(q, c._replace(free=c.free & live, graph=c.graph & live))
        require(good, f"a position is not as good as node {index}")
        return q

    def links(self, game: Game, bound: Bound, p: Position, symmetries: list[Names]) -> None:
        moves: list[Edge] = []
        outside_zones: set[Edge] = set()
        for _ in range(self.number("the number of links")):
            moves.append(self.free_edge(p))
            c, score = game.play(p, moves[-1])
            q = self.reference(game, bound, p, c, score)
            if q and game.makerbreaker and bound.prover == 0 and at_least(c, q):  # Lemma 3
                outside_zones |= p.free - q.free - q.graph
        if p.turn == bound.prover:
            require(len(moves) == 1 and not symmetries, "the prover needs one link, and has no symmetries")
        else:
            for e in game.unanswered(p, set(moves), outside_zones, symmetries):
                require(game.is_leaf(bound, p, *game.play(p, e)), "a move is not answered")

    def witness(self, game: Game, bound: Bound, p: Position) -> None:
        """Of the witnesses, only Breaker's pairing applies to these games (Lemma 10)."""
        require(game.has_sets and game.bias[0] == 1, "this game has no witnesses")
        require(bound.prover == 1 and meets(-1, bound), "a pairing does not show this bound")
        edges = [self.free_edge(p) for _ in range(self.number("a witness's size", 0, 2 * len(self.pairs)))]
        pairs, alone = [{e, f} for e, f in zip(edges[::2], edges[1::2])], len(edges) - len(set(edges))
        require(len(edges) % 2 == 0 and sum(map(len, pairs)) == len(set(edges)), "a witness is no pairing")
        require(alone <= (p.owed if p.turn == 1 else 0) and all(len(pair) == 1 for pair in pairs[:alone]),
                "Breaker cannot begin with the edges that stand alone")
        require(all(any(pair <= s for pair in pairs) for s in game.live_sets(p)), "a live set has no pair")

    def node(self, game: Game, form: int) -> None:
        """Checks a node from its prover on. The prover 2 becomes the prover 1 of the weaker game."""
        prover = self.number("the prover", 0, 2 if game.weaker else 1)
        game, bound = game.weaker if game.weaker and prover == 2 else game, Bound(min(prover, 1), self.score())
        turn = self.number("the turn", 0, 1)
        p, graph1 = self.position(game.family, turn, self.number("the number owed", 1, game.bias[turn]))
        require(not graph1, "graph 1 is not in use")
        require(p.free and not game.has_goal(p.graph), "the position is not in play")
        if form == 4:
            self.reference(game, bound, p, p, None)
        elif form == 3:
            self.witness(game, bound, p)
        else:
            size = self.number("the number of symmetries", 1, 64) if form == 2 else 0
            images = [self.target(game, p) for _ in range(size)]
            require(all(q == p or game.agree(p, p, pi) for pi, q in images), "a relabelling is no symmetry")
            self.links(game, bound, p, [pi for pi, _ in images])
        self.nodes.append((game, bound, Node(tuple(p.free), tuple(p.graph), *p[2:])))

    def check(self, file: BinaryIO) -> str:
        """Returns the claim that the file proves."""
        head = file.read(8)
        if head.startswith(b"ggstrat"):
            raise OutOfScope("a strategy certificate")
        require(head in (b"ggproof\1", b"ggproof\2", b"ggproof\3"), "not a certificate of version 1 to 3")
        version, rest = head[7], file.read()
        self.data, self.at, self.nodes = rest[:-4], 0, []
        require(rest[-4:] == zlib.crc32(head + self.data).to_bytes(4, "little"), "the checksum is wrong")
        if version == 1:
            require(int.from_bytes(self.take(8), "little") == len(self.data) - 8, "the length is wrong")
        (game, start, breakers), claimed = self.game(), self.score()
        require(not game.has_goal(start.graph), "the start has the goal")
        try:
            if version == 1:
                for _ in range(self.number("the number of nodes")):
                    self.node(game, 1)
            while version > 1 and (form := self.number("the form", 0, 4)):
                self.node(game, form)
            score = None if start.free else game.run_out
            for prover in 0, 1:
                self.reference(game, Bound(prover, claimed), start, start, score)
        except Refused as cause:
            raise Refused(f"after {len(self.nodes)} valid nodes: {cause}") from None
        require(self.at == len(self.data), "bytes follow the roots")
        return claim(game, self.pairs, start, breakers, claimed)


def claim(game: Game, pairs: list[Edge], start: Position, breakers: Graph, score: int) -> str:
    def graph6(graph: Graph) -> str:
        bits = f"{game.n:06b}" if game.n < 63 else f"111111{game.n:018b}"
        bits += "".join("1" if e in graph else "0" for e in pairs)
        return "".join(chr(63 + int(bits[i:i + 6].ljust(6, "0"), 2)) for i in range(0, len(bits), 6))

    board = start.free | start.graph | breakers
    owned = f"claimed={graph6(start.graph)},{graph6(breakers)}"
    words = [(f"{game.family} goal={game.goal}", True),
             (f"n={game.n}" if len(board) == len(pairs) else f"board={graph6(board)}", True),
             ("first=maker", game.makerbreaker and start.turn == 0),
             ("bias=%d:%d" % game.bias, game.bias != (1, 1)),
             (f"moves={start.limit}", start.limit != math.inf),
             (owned if game.makerbreaker else f"start={graph6(start.graph)}", start.graph or breakers)]
    roles = ("Maker", "Breaker") if game.makerbreaker else ("Alpha", "Beta")
    verdict = f"{roles[score < 0]} wins" if score else "a draw"
    return " ".join(word for word, given in words if given) + ": " + verdict


if __name__ == "__main__":
    codes = set()
    for path in sys.argv[1:] or sys.exit(__doc__):
        try:
            with open(path, "rb") as file:
                code, line = 0, f"verified: {Checker().check(file)}"
        except (Refused, OSError) as cause:
            code, line = 1, f"refused: {path!a}: {cause}"
        except (OutOfScope, MemoryError) as cause:
            code, line = 2, f"outside this checker's scope: {path!a}: {str(cause) or 'out of memory'}"
        print(line, flush=True)
        codes.add(code)
    sys.exit(1 if 1 in codes else max(codes))
