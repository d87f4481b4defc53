package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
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
	return func(p *Position, _ *inquiry) game.Bounds {
		score := 0
		if c.hurried(p) && p.Left < c.Least {
			score = -1
		} else if c.cuts != nil {
			score = c.cuts.Judge(&c.Residue, p.Turn, p.Owed, dual)
		}
		return f.verdict(score, score < 0 || score > 0 && !c.hurried(p))
	}, 13
}
