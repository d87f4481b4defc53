package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph/bitset"
)

// hurried reports whether the limit on Maker's moves can matter in the residue of p.
func (c *residues) hurried(p *Position) bool { return p.Left != board.Unlimited && p.Left < c.Most }

// byCuts judges Maker-Breaker by the edges that Maker still needs, in all and in each cut (Lemma 13).
// Package residue has the arguments for the cuts.
func byCuts(f *Fork) (judge, int) {
	c := f.residues
	if c == nil || !f.makerBreaker() {
		return nil, 0
	}
	dual := c.cuts != nil && f.uses("dual potential")
	return func(p *Position, q *inquiry) game.Bounds {
		score := 0
		if c.hurried(p) && p.Left < c.Least {
			score = -1
		} else if c.cuts != nil {
			score = c.cuts.Judge(&c.Residue, p.Turn, p.Owed, dual)
			if q != nil && score < 0 {
				c.addCut(q.zone, c.cuts.Last)
			}
		}
		return f.verdict(score, score < 0 || score > 0 && !c.hurried(p))
	}, 13
}

// addCut adds the free edges that leave some parts.
func (c *residues) addCut(dst bitset.Set, parts uint64) {
	var inside uint64
	for i, part := range c.Parts {
		inside |= part * (parts >> i & 1)
	}
	for e := range c.free.Edges() {
		if inside>>e.U&1 != inside>>e.V&1 {
			dst.Add(c.fork.Board.Point(game.Move(e.Index())))
		}
	}
}
