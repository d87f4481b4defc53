package gametest

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkSimpler checks the ways to simpler positions, on some of those that are solved.
func (c *checker[P]) checkSimpler(solved []*node[P]) {
	source, ok := game.Ability[game.Simplifier[P]](c.fork)
	if !ok {
		return
	}
	c.Testing("Simpler", nil)
	ways := source.Simpler()
	if ways.Promising != nil && ways.Advance == nil || (ways.Relax == nil) != (ways.Relaxed == nil) {
		c.Fail("Promising needs Advance, and Relax and Relaxed need each other")
	}
	for _, n := range contract.Sample(c.Rand, solved, 20) {
		if n.Over {
			continue
		}
		c.checkHarder("Restrict", ways.Restrict, n)
		c.checkHarder("Focus", ways.Focus, n)
		c.checkRelax(ways, n)
		c.checkAdvance(ways, n)
		c.checkAttacks(ways, n)
	}
	c.Fresh = nil
}

// simplify returns the position that one of those ways gives, solved in a game, or nil.
func (c *checker[P]) simplify(in *contract.Game[P], name string, way func(dst, src *P) bool, n *node[P]) *node[P] {
	simpler, ok := &node[P]{P: new(P), Parent: n, Detour: name}, false
	if way != nil {
		c.Ask(name, n, func() { ok = way(simpler.P, n.P) })
	}
	if !ok {
		return nil
	}
	defer c.Testing(name, n)
	return in.Solve(c.opt.Positions/4, in.Examine(simpler))
}

// checkHarder checks a way that can only harm Max.
func (c *checker[P]) checkHarder(name string, way func(dst, src *P) bool, n *node[P]) {
	if harder := c.simplify(c.Game, name, way, n); harder != nil && harder.Value > 0 && n.Value <= 0 {
		c.Clash(harder, "%s wins the simpler position, but not this one", c.info.Role(game.Max))
	}
}

func (c *checker[P]) checkRelax(ways game.Simpler[P], n *node[P]) {
	if ways.Relaxed == nil {
		return
	}
	easier := c.simplify(contract.NewGame(c.Checker, ways.Relaxed), "Relax", ways.Relax, n)
	if easier != nil && easier.Value < 0 && n.Value >= 0 {
		c.Fail("%s wins the relaxed position, but not this one", c.info.Role(game.Min))
	}
}

func (c *checker[P]) checkAdvance(ways game.Simpler[P], n *node[P]) {
	var m game.Move
	var ok bool
	if ways.Promising != nil {
		c.Ask("Promising", n, func() { m, ok = ways.Promising(n.P) })
	}
	if !ok {
		return
	}
	if !slices.Contains(n.Moves(), m) {
		c.Fail("the move %s is not legal", c.Name(m))
	}
	ahead := c.simplify(c.Game, "Advance", func(dst, src *P) bool { return ways.Advance(dst, src, m) }, n)
	if ahead != nil && ahead.Value > 0 && n.Child(m).Value != n.Value {
		c.Fail("%s wins with %s in advance, but to take that from him is no best move", c.info.Role(game.Max), c.Name(m))
	}
}

func (c *checker[P]) checkAttacks(ways game.Simpler[P], n *node[P]) {
	var moves []game.Move
	if ways.Attacks != nil {
		c.Ask("Attacks", n, func() { moves = ways.Attacks(nil, n.P) })
	}
	for _, m := range moves {
		if !slices.Contains(n.Moves(), m) {
			c.Fail("the move %s is not legal", c.Name(m))
		}
	}
}
