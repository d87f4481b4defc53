package goal

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/vector"
)

// Connected is the goal that a path joins every two vertices of the board, named
// "connected".
func Connected() Goal {
	return sealed(Goal{
		builtIn: true,
		Name:    "connected", Invariant: true, Monotone: true,
		Reduction: connectivity(),
		Holds:     func(g *graph.Graph) bool { return g.Order() == 0 || reachesAll(g, 0, g.Order()) },
		Completing: func(dst, g *graph.Graph) {
			// An edge connects the graph only if it has exactly two components.
			rows := g.Words()
			if len(rows) == 0 {
				return
			}
			first := ball(rows, 0, len(rows))
			if rest := below(len(rows)) &^ first; rest != 0 && ball(rows, lowest(rest), len(rows)) == rest {
				joinSets(dst.Words(), rows, first, rest)
			}
		},
		Witness: func(g *graph.Graph) (tree []graph.Edge) {
			if g.Order() == 0 || !explore(g, 0, g.Order(), func(u, v int) { tree = append(tree, ordered(u, v)) }) {
				return nil
			}
			return tree
		},
	})
}

// Diameter is the goal that a path of at most k ≥ 1 edges joins every two
// vertices of the board, named "diameter:K".
func Diameter(k int) Goal {
	implied := Connected()
	g := numbered("diameter", k, 1, Goal{Implies: &implied, Holds: func(g *graph.Graph) bool {
		for v := range g.Order() {
			if !reachesAll(g, v, k) {
				return false
			}
		}
		return true
	}})
	if k == 2 {
		g.Weigh, g.Completing = weighShortPaths, completeShortPaths
	}
	return sealed(g)
}

// completeShortPaths uses that an edge brings two vertices within distance 2 only if it starts at
// one of them, and ends at the other or beside it.
func completeShortPaths(dst, g *graph.Graph) {
	rows, all := g.Words(), below(g.Order())
	var far [wordSize]uint64
	ends, some := 0, 0 // of the pairs that are too far apart
	vector.Walk(far[:len(rows)], rows, rows)
	for v, row := range rows {
		far[v] = all &^ (far[v] | row | single(v))
		if far[v] != 0 {
			ends, some = ends+bits.OnesCount64(far[v]), v
		}
	}
	if ends == 0 || ends > 4*len(rows) {
		return
	}
	for _, u := range [2]int{some, lowest(far[some])} {
		for free := all &^ (rows[u] | single(u)); free != 0; free &= free - 1 {
			v := lowest(free)
			served := bits.OnesCount64(far[u]&(rows[v]|single(v))) + bits.OnesCount64(far[v]&rows[u])
			if 2*served == ends {
				dst.Add(u, v)
			}
		}
	}
}

// weighShortPaths gives an edge the difference that it makes, under random play, to the chance
// that two vertices are left without a path of at most two edges. Those paths share no edge.
func weighShortPaths(q Query, weights []float64) {
	board := q.Board.Words()
	owned, _ := q.allowance()
	add := func(u, v int, weight float64) { weights[graph.Edge{U: u, V: v}.Index()] += weight }
	for v := range board {
		for u := range v {
			if owned[v]&single(u) != 0 || owned[u]&owned[v] != 0 {
				continue
			}
			via := board[u] & board[v]
			half := via & (owned[u] | owned[v])
			apart := 1 / float64(1+board[v]>>u&1)
			for ws := via; ws != 0; ws &= ws - 1 {
				apart *= 0.75 - float64(half>>lowest(ws)&1)/4
			}
			apart *= apart // Breaker needs only one such pair, so the likeliest count most
			add(u, v, 2*apart)
			for ; via != 0; via &= via - 1 {
				stake := apart * (2 + 4*float64(half>>lowest(via)&1)) / 3
				add(u, lowest(via), stake)
				add(v, lowest(via), stake)
			}
		}
	}
}

// reachesAll reports whether every vertex is within radius of centre.
func reachesAll(g *graph.Graph, centre, radius int) bool {
	if g.Order() <= wordSize {
		return ball(g.Words(), centre, radius) == below(g.Order())
	}
	return explore(g, centre, radius, func(u, v int) {})
}

// ball returns the vertices within radius of centre.
func ball(rows []uint64, centre, radius int) uint64 {
	seen := single(centre)
	for rim := seen; rim != 0 && radius > 0; radius-- {
		rim = neighbourhood(rows, rim) &^ seen
		seen |= rim
	}
	return seen
}

// explore is reachesAll for any order. It passes each edge of its breadth-first
// tree to visit.
func explore(g *graph.Graph, centre, radius int, visit func(u, v int)) bool {
	unseen, fresh := bitset.Below(g.Order()), bitset.Below(g.Order())
	unseen.Remove(centre)
	queue := append(make([]int, 0, g.Order()), centre)
	for done := 0; done < len(queue) && radius > 0; radius-- {
		for end := len(queue); done < end; done++ {
			for v := range fresh.And(unseen, g.Row(queue[done])).All {
				unseen.Remove(v)
				queue = append(queue, v)
				visit(queue[done], v)
			}
			if len(queue) == g.Order() {
				return true
			}
		}
	}
	return len(queue) == g.Order()
}
