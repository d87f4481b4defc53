package explain

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// twins finds the moves that are alike because their ends are: two vertices are twins if to exchange
// them keeps the shape. On a large board that spares most of the moves a look of their own.
type twins[P any] struct {
	shaper game.Shaper[P] // or nil
	shape  game.Shape
	site   game.Site
}

// manyMoves is the number of moves from which that pays.
const manyMoves = 20

// first returns, for each of some moves of p, the index of the first that is like it.
func (t *twins[P]) first(p *P, moves []game.Move) []int {
	first := make([]int, len(moves))
	for i := range first {
		first[i] = i
	}
	if t.shaper == nil || len(moves) < manyMoves {
		return first
	}
	t.shaper.Shape(&t.shape, p)
	n := len(t.shape.Colours)
	if n > canon.MaxOrder || t.shape.Board != nil && t.shape.Board.Order() != n {
		return first
	}
	leader, seen := make([]int, n), make([]int, n*n) // one more than the index of a move between two leaders
	for v := range leader {
		for !t.are(leader[v], v) {
			leader[v]++
		}
	}
	for i, m := range moves {
		t.site = game.Site{Edges: t.site.Edges[:0]}
		t.shaper.Touch(&t.site, p, m)
		if len(t.site.Edges) != 1 || t.site.Vertices != nil || t.site.Kind != 0 {
			continue
		}
		u, v := leader[t.site.Edges[0].U], leader[t.site.Edges[0].V]
		if at := &seen[min(u, v)*n+max(u, v)]; *at == 0 {
			*at = i + 1
		} else {
			first[i] = *at - 1
		}
	}
	return first
}

func (t *twins[P]) are(u, v int) bool {
	keeps := func(g *graph.Graph) bool { return g == nil || (g.Words()[u]^g.Words()[v])&^(1<<u|1<<v) == 0 }
	for i := range t.shape.Layers {
		if !keeps(&t.shape.Layers[i]) {
			return false
		}
	}
	return t.shape.Colours[u] == t.shape.Colours[v] && keeps(t.shape.Board)
}
