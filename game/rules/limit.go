package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// moveLimit lets solvers ask Maker to win quickly.
type moveLimit struct {
	fork           *fork
	board, missing graph.Graph
}

func useMoveLimit(f *fork) { f.limit = &moveLimit{fork: f} }

// MovesNeeded implements [game.Limiter]. Maker needs at least what the nearest
// winning set lacks.
func (c *moveLimit) MovesNeeded(p *Position) (least, most int) {
	least, most = 1, p.free
	if p.left != unlimited {
		most = min(p.left, p.free)
	}
	for c.fork.goals[0].Sets != nil && least < most && !c.reaches(p, least) {
		least++
	}
	return least, most
}

// reaches reports whether a winning set may lack no more than the given number of edges.
// A goal that cannot skip sets may have very many, and then it does not look at all.
func (c *moveLimit) reaches(p *Position, edges int) (reached bool) {
	seen := 0
	c.fork.goals[0].Sets(c.fork.query(&c.board, p, game.Max, edges), func(set []graph.Edge) bool {
		clear(c.fork.rowsOf(&c.missing)) // a set may name an edge twice
		for _, e := range set {
			if !p.claimed[game.Max].Has(e.U, e.V) {
				c.missing.Add(e.U, e.V)
			}
		}
		seen++
		reached = c.missing.Size() <= edges || seen > maxListed
		return !reached
	})
	return reached || c.fork.stopped()
}

// Limit implements [game.Limiter].
func (c *moveLimit) Limit(dst, src *Position, moves int) {
	dst.set(src)
	moves = max(moves, 1)
	if dst.left == unlimited || moves < dst.left {
		dst.left = moves
	}
}
