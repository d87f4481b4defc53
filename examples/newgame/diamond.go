package main

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// diamond is the goal of two triangles on a common edge.
func diamond() goal.Goal {
	return goal.Goal{Name: "diamond", Invariant: true, Holds: hasDiamond, Sets: diamonds}
}

func hasDiamond(g *graph.Graph) bool {
	for e := range g.Edges() {
		if bits.OnesCount64(g.Words()[e.U]&g.Words()[e.V]) >= 2 {
			return true
		}
	}
	return false
}

// diamonds passes each winning set that lies in q.Board to yield, until that returns false.
func diamonds(q goal.Query, yield func([]graph.Edge) bool) {
	rows := q.Board.Words()
	for e := range q.Board.Edges() {
		for tips := rows[e.U] & rows[e.V]; tips != 0; tips &= tips - 1 {
			for others := tips & (tips - 1); others != 0; others &= others - 1 {
				a, b := bits.TrailingZeros64(tips), bits.TrailingZeros64(others)
				if !yield([]graph.Edge{e, {U: e.U, V: a}, {U: e.V, V: a}, {U: e.U, V: b}, {U: e.V, V: b}}) {
					return
				}
			}
		}
	}
}
