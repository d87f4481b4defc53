package engine

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// byAnswering applies the goal's theorem about Maker as the second player, with one edge a
// turn each (Lemma 15). More edges a turn, and the first move, harm neither player.
func byAnswering(f *Fork) (judge, int) {
	c := f.residues
	if c == nil || !f.makerBreaker() || c.Goal.Answer == nil || min(f.Bias[0], f.Bias[1]) > 1 {
		return nil, 0
	}
	lemma := 15
	if c.Goal.Witness == nil {
		lemma = 0
	}
	return func(p *Position, q *inquiry) game.Bounds {
		forMaker := f.Bias[game.Min] == 1 && !c.hurried(p)
		forBreaker := f.Bias[game.Max] == 1 && p.Turn == game.Min && p.Owed == f.Bias[game.Min]
		if !forMaker && !forBreaker {
			return f.scores
		}
		score := c.Goal.Answer(&c.Residue)
		b := f.verdict(score, score > 0 && forMaker || score < 0 && forBreaker)
		if q != nil && lemma != 0 && q.accepts(b) {
			c.witness(p, q)
		}
		return b
	}, lemma
}

// witness notes the edges that Maker answers within, or the gifts after which Breaker starves him.
func (c *residues) witness(p *Position, q *inquiry) {
	edges, dst := c.Goal.Witness(&c.Residue, &c.free), &q.gifts
	if q.by == game.Max {
		dst = &q.witness
	}
	if c.Goal.Degree > 0 { // each vertex has edges of its own, and a checker reads them in the order of the node
		_, names := c.fork.Class(p)
		slices.SortStableFunc(edges, func(a, b graph.Edge) int { return int(names[a.U]) - int(names[b.U]) })
	}
	for _, e := range edges {
		*dst = append(*dst, game.Move(e.Index()))
	}
}
