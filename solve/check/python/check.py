#!/usr/bin/env python3
"""usage: python3 check.py FILE...

Checks version 1 certificates of the minimum degree games (achieve and avoid with
mindegree:K) and the Hamiltonian games (makerbreaker with hamcycle, hampath and
hampath:U-V). It follows docs/certificates.md, whose terms and lemma numbers it uses,
and shares no code with the Go checker.

It prints one line for each file. The exit code is 1 if any file is refused, else 2
if any is out of scope, and 0 only if every claim is proved.

An edge is a set of two vertices, and a graph is a set of edges.
"""

import math
import re
import sys
import zlib
from collections import Counter, namedtuple
from fractions import Fraction

FAMILIES = ("achieve avoid makerbreaker avoiderenforcer waiterclient "
            "strong misere score saturation").split()
OTHER_GOALS = (r"triangle|matching|oddcycle|connected|subgraph:[?-~]+|cycle:(?![12]$)K"
               r"|(clique|path):(?!1$)K|(maxdegree|diameter):K").replace("K", "[1-9][0-9]*")
MAX_STEPS = 2**24  # for one search for Hamiltonian paths or cycles

# These games use graph 0 only. A pair that is neither free nor in it is absent.
Position = namedtuple("Position", "free graph turn owed limit")
Promise = namedtuple("Promise", "prover bound")


class Refused(Exception):
    """The file is damaged, or does not prove its claim."""


class OutOfScope(Exception):
    """This checker cannot tell whether the file proves its claim."""


def require(condition, cause):
    if not condition:
        raise Refused(cause)


def keeps(score, promise):
    return score >= promise.bound if promise.prover == 0 else score <= promise.bound


# ---- The file ----

def read_body(file):
    head = file.read(16)
    if head.startswith(b"ggstrat"):
        raise OutOfScope("a strategy certificate")
    require(head.startswith(b"ggproof"), "not a certificate")
    require(len(head) == 16, "the file is truncated")
    require(head[7] == 1, "the version is not 1")
    length, rest = int.from_bytes(head[8:], "little"), file.read()
    require(len(rest) >= length + 4, "the file is truncated")
    require(len(rest) == length + 4, "bytes follow the checksum")
    body, checksum = rest[:-4], int.from_bytes(rest[-4:], "little")
    require(zlib.crc32(head + body) == checksum, "the checksum is wrong")
    return body


class Reader:
    """Reads the fields of a body in order."""

    def __init__(self, body):
        self.body, self.at = body, 0

    def take(self, count):
        self.at += count
        require(self.at <= len(self.body), "the body ends too soon")
        return self.body[self.at - count:self.at]

    def number(self, what, least=0, most=2**31 - 1):
        x = 0
        for i in range(5):
            byte = self.take(1)[0]
            x += (byte % 128) * 128**i
            if byte < 128:
                require(least <= x <= most, f"{what} is out of range")
                return x
        raise Refused(f"{what} takes over 5 bytes")

    def signed(self, what):
        x = self.number(what)
        return x // 2 if x % 2 == 0 else -(x + 1) // 2

    def text(self):
        return self.take(self.number("the length of a text", 1, 65536)).decode("latin-1")

    def packed(self, count, w):
        bits = int.from_bytes(self.take((count * w + 7) // 8), "little")
        require(bits >> (count * w) == 0, "padding bits are not 0")
        return [(bits >> (i * w)) % 2**w for i in range(count)]

    def states(self, pairs):
        """Returns the free edges, graph 0 and graph 1."""
        states = self.packed(len(pairs), 2)
        return [frozenset(e for e, s in zip(pairs, states) if s == t) for t in (1, 2, 3)]

    def limit(self, family):
        x = self.number("a limit")
        require(x == 0 or family == "makerbreaker", "only makerbreaker has a limit")
        return x or math.inf


def read_game(r):
    """Reads the fields from the family to the goal."""
    family = r.text()
    require(family in FAMILIES, "the family is unknown")
    n = r.number("n", 1, 64)
    first, bias = r.number("the first player", 0, 1), (r.number("a bias", 1), r.number("a bias", 1))
    if family not in ("makerbreaker", "avoiderenforcer"):
        require(first == 0 or family == "saturation", "player 0 must start in this family")
        require(bias == (1, 1), "this family has no bias")
    limit = r.limit(family)
    pairs = [frozenset({u, v}) for v in range(n) for u in range(v)]
    free, graph0, graph1 = r.states(pairs)
    require(not graph1 or family not in ("achieve", "avoid", "saturation"), "the board has a 3")
    if r.number("the kind of goal", 0, 2) != 0:
        raise OutOfScope("a user's goal or a hypergraph")
    if family not in ("achieve", "avoid", "makerbreaker"):
        raise OutOfScope(f"the family {family}")

    goal = r.text()
    start = Position(free, graph0, first, bias[first], limit)
    setting = family, goal, n, pairs, bias, start, graph1
    if match := re.fullmatch("mindegree:([1-9][0-9]{0,18})", goal):
        require(int(match[1]) < 2**63, "K is out of range")
        if family != "makerbreaker":
            return MinDegree(setting, int(match[1]))
    elif match := re.fullmatch("hamcycle|hampath(?::(0|[1-9][0-9]?)-(0|[1-9][0-9]?))?", goal):
        ends = [int(v) for v in match.groups() if v]
        require(len(set(ends)) == len(ends) and all(v < n for v in ends), "U or V is wrong")
        if family == "makerbreaker":
            return Hamilton(setting, ends)
    else:
        require(re.fullmatch(OTHER_GOALS, goal), "the goal is unknown")
    raise OutOfScope(f"{family} with the goal {goal}")


# ---- The rules ----

class Game:
    """What the two kinds of game share. All their goals are monotone and invariant."""

    def __init__(self, setting, fixed):
        self.family, self.goal, self.n, self.pairs, self.bias, self.start, self.breakers = setting
        self.fixed = fixed

    def is_over(self, p):
        return not p.free or p.limit == 0

    def play(self, p, e):
        """Returns the position after the move e, and its score if it is over, or else None."""
        tested = p.turn in self.completion
        graph = p.graph | {e} if tested else p.graph
        limit = p.limit - 1 if p.turn == 0 else p.limit
        turn, owed = (p.turn, p.owed - 1) if p.owed > 1 else (1 - p.turn, self.bias[1 - p.turn])
        c = Position(p.free - {e}, graph, turn, owed, limit)
        if tested and self.has_goal(graph):
            return c, self.completion[p.turn]
        return c, self.run_out if self.is_over(c) else None


class MinDegree(Game):
    def __init__(self, setting, k):
        super().__init__(setting, [])
        self.k = k
        # The score if a tested player completes the goal, and if the moves run out.
        self.completion = {0: 1, 1: -1} if self.family == "achieve" else {0: -1, 1: 1}
        self.run_out = 0

    def unsaturated(self, graph):
        """Maps each unsaturated vertex to its degree."""
        degree = Counter(v for e in graph for v in e)
        return {v: degree[v] for v in range(self.n) if degree[v] < self.k}

    def has_goal(self, graph):
        return not self.unsaturated(graph)

    def shut_out(self, c, parent):
        return not self.has_goal(c.graph | c.free)  # Lemma 7

    def reducible(self, p):
        return len(p.free) + len(p.graph) == len(self.pairs)

    def essence(self, p):
        """What the value of a reducible position depends on, but for the turn (Lemma 6)."""
        degrees = self.unsaturated(p.graph)
        low = set(degrees)
        return degrees, {e for e in p.graph if e <= low}, sum(not e & low for e in p.free) % 2

    def as_good(self, c, q, prover, parent):
        return self.reducible(c) and self.reducible(q) and self.essence(c) == self.essence(q)

    def answered(self, p, prover, moves, targets):
        """The moves that Lemma 6 answers."""
        if not self.reducible(p):
            return set()
        low = set(self.unsaturated(p.graph))
        ends = {e & low for e in moves}
        stalls = {f for f in p.free if not f & low}
        return {f for f in p.free if f & low in ends} | (stalls if len(stalls) % 2 == 0 else set())


def at_least(x, y):
    """X ≥ Y, in the order absent < free < graph 0."""
    return x.graph >= y.graph and x.graph | x.free >= y.free


class Hamilton(Game):
    completion, run_out = {0: 1}, -1
    parent, parents_sets = None, []

    def winning_sets(self, graph, free=frozenset(), limit=0):
        """Yields, once each, the winning sets in graph ∪ free with at most limit free edges."""
        n, cycle, steps = self.n, self.goal == "hamcycle", 0
        around = [[] for _ in range(n)]
        for e in graph | free:
            u, v = e
            around[u].append((v, e))
            around[v].append((u, e))
        # A cycle needs two edges at every vertex, and a path at all but its ends.
        if sum(max(2 - len(a), 0) for a in around) > (0 if cycle else 2):
            return

        def extend(path, edges, spare):
            nonlocal steps
            steps += 1
            if steps > MAX_STEPS:
                raise OutOfScope(f"a search of over {MAX_STEPS} steps")
            # Of the two directions of a path or cycle, only one counts.
            if len(path) == n and not cycle:
                if path[-1] == self.fixed[1] if self.fixed else path[0] <= path[-1]:
                    yield frozenset(edges)
            for v, e in around[path[-1]]:
                if e in free and spare == 0:
                    continue
                if v not in path:
                    yield from extend(path + [v], edges + [e], spare - (e in free))
                elif cycle and len(path) == n and v == path[0] and path[1] < path[-1]:
                    yield frozenset(edges + [e])

        for v in [0] if cycle else self.fixed[:1] or range(n):
            yield from extend([v], [], limit)

    def has_goal(self, graph):
        return next(self.winning_sets(graph), None) is not None

    def live_sets(self, c, parent):
        """The live sets of C. They are live in its parent, which is C or one move before it."""
        if parent != self.parent:
            self.parents_sets = list(self.winning_sets(parent.graph, parent.free, parent.limit))
            self.parent = parent
        present = c.graph | c.free
        return [s for s in self.parents_sets if s <= present and len(s & c.free) <= c.limit]

    def shut_out(self, c, parent):
        """Lemma 7, or else Lemma 5."""
        if not self.has_goal(c.graph | c.free):
            return True
        a, b = self.bias
        lead = c.owed if c.turn == 0 else 0 if c.owed == b else a
        sets = Counter(len(s & c.free) for s in self.live_sets(c, parent))
        return sum(Fraction(m, (1 + b) ** (max(k - lead, 0) // a)) for k, m in sets.items()) < 1

    def as_good(self, c, q, prover, parent):
        """Lemma 3, or else Lemma 4."""
        if prover == 0:
            return at_least(c, q)
        if at_least(q, c):
            return True
        live = frozenset().union(*self.live_sets(c, parent))
        return at_least(q, c._replace(free=c.free & live, graph=c.graph & live))

    def answered(self, p, prover, moves, targets):
        """The moves that Lemma 3 answers: those that are absent in some target."""
        if prover != 0:
            return set()
        return {f for q in targets for f in p.free - q.free - q.graph}


# ---- Checking ----

def check_reference(r, game, nodes, promise, c, score, parent):
    """Reads a reference, which must show the promise of C. Returns its target, if it has one.

    The score is None unless C is over. The nodes are those found valid so far.
    """
    index = r.number("a reference", 0, len(nodes))
    if score is not None:
        require(index == 0, "a position that is over has no leaf")
        require(keeps(score, promise), "a final score breaks the promise")
        return None
    if index == 0:
        kept = all(keeps(s, promise) for s in game.completion.values())
        require(keeps(game.run_out, promise) and (kept or game.shut_out(c, parent)),
                "the promise of a leaf is not evident")
        return None

    pi = r.packed(game.n, (game.n - 1).bit_length())
    require(sorted(pi) == list(range(game.n)), "a relabelling is no permutation")
    require(all(pi[v] == v for v in game.fixed), "a relabelling moves a fixed vertex")
    proved, node = nodes[index - 1]
    q = node._replace(free=frozenset(frozenset({pi[u], pi[v]}) for u, v in node.free),
                      graph=frozenset(frozenset({pi[u], pi[v]}) for u, v in node.graph))  # Lemma 1
    require(proved.prover == promise.prover and keeps(proved.bound, promise),
            f"node {index} does not keep the promise")
    require((c.turn, c.owed) == (q.turn, q.owed), f"node {index} has another turn or number owed")
    require(c.limit >= q.limit if promise.prover == 0 else c.limit <= q.limit,  # Lemma 2
            f"the limit of node {index} does not suit the prover")
    require((c.free, c.graph) == (q.free, q.graph) or game.as_good(c, q, promise.prover, parent),
            f"a position is not as good as node {index}")
    return q


def check_node(r, game, nodes):
    """Reads a node, which must be valid. Returns its promise and position."""
    promise = Promise(r.number("the prover", 0, 1), r.signed("the bound"))
    turn = r.number("the turn", 0, 1)
    owed, limit = r.number("the number owed", 1, game.bias[turn]), r.limit(game.family)
    free, graph, unused = r.states(game.pairs)
    require(not unused, "graph 1 is not in use")
    p = Position(free, graph, turn, owed, limit)
    require(not game.is_over(p) and not game.has_goal(graph), "the position is not in play")

    moves, targets = [], []
    for _ in range(r.number("the number of links")):
        e = game.pairs[r.number("an edge", 0, len(game.pairs) - 1)]
        require(e in free, "a move is not legal")
        moves.append(e)
        if q := check_reference(r, game, nodes, promise, *game.play(p, e), p):
            targets.append(q)
    if turn == promise.prover:
        require(len(moves) == 1, "the prover needs exactly one link")
    else:
        require(free <= set(moves) | game.answered(p, promise.prover, moves, targets),
                "a move is not answered")
    return promise, p._replace(free=tuple(free), graph=tuple(graph))  # tuples take less memory


def check(body):
    """Returns the claim that the body proves."""
    r = Reader(body)
    game = read_game(r)
    start = game.start
    require(not game.has_goal(start.graph), "the start has the goal")
    claimed, count, nodes = r.signed("the score"), r.number("the number of nodes"), []
    try:
        for i in range(1, count + 1):
            where = f"node {i}"
            nodes.append(check_node(r, game, nodes))
        score = game.run_out if game.is_over(start) else None
        for prover in 0, 1:
            where = f"the root for player {prover}"
            check_reference(r, game, nodes, Promise(prover, claimed), start, score, start)
    except Refused as cause:
        raise Refused(f"{where}: {cause}") from None
    require(r.at == len(body), "bytes follow the roots")
    return claim(game, claimed)


# ---- The output ----

def graph6(game, graph):
    bits = f"{game.n:06b}" if game.n < 63 else f"111111{game.n:018b}"
    bits += "".join("1" if e in graph else "0" for e in game.pairs)
    return "".join(chr(63 + int(bits[i:i + 6].ljust(6, "0"), 2)) for i in range(0, len(bits), 6))


def claim(game, score):
    start, hamilton = game.start, game.family == "makerbreaker"
    board = start.free | start.graph | game.breakers
    words = [game.family, f"goal={game.goal}",
             f"n={game.n}" if len(board) == len(game.pairs) else f"board={graph6(game, board)}"]
    if hamilton and start.turn == 0:
        words.append("first=maker")
    if game.bias != (1, 1):
        words.append("bias=%d:%d" % game.bias)
    if start.limit != math.inf:
        words.append(f"moves={start.limit}")
    if hamilton and (start.graph or game.breakers):
        words.append(f"claimed={graph6(game, start.graph)},{graph6(game, game.breakers)}")
    elif start.graph:
        words.append(f"start={graph6(game, start.graph)}")
    roles = ("Maker", "Breaker") if hamilton else ("Alpha", "Beta")
    return " ".join(words) + ": " + (f"{roles[score < 0]} wins" if score else "a draw")


def report(path):
    """Returns the exit code and the line for one file."""
    try:
        with open(path, "rb") as file:
            return 0, f"verified: {check(read_body(file))}"
    except (Refused, OSError) as cause:
        return 1, f"refused: {path!a}: {cause}"
    except (OutOfScope, MemoryError) as cause:
        return 2, f"outside this checker's scope: {path!a}: {str(cause) or 'out of memory'}"


def main(paths):
    if not paths:
        sys.exit(__doc__)
    codes = set()
    for path in paths:
        code, line = report(path)
        print(line, flush=True)
        codes.add(code)
    return 1 if 1 in codes else max(codes)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
