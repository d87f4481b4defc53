package gametest

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkAbilities solves the end of a line by minimax, and checks the abilities for
// speed against it. It returns the solved position with the longest way to go.
func (c *checker[P]) checkAbilities(line []game.Move) (root *node[P]) {
	nodes := c.replay(line)
	root = c.Solve(c.opt.Positions, nodes...)
	for _, n := range c.Fresh {
		if n.Height > root.Height {
			root = n
		}
	}
	c.checkLimit(root)
	c.checkTree(root, c.shuffle(root))
	solved := c.Fresh
	c.Fresh = nil
	for _, n := range slices.Concat(solved, contract.Sample(c.Rand, nodes, 12)) {
		c.CheckAbilities(n)
		if c.Limiter != nil && c.info.Scored {
			c.Testing("Limiter", n)
			c.Fail("the game must have no scores")
		}
	}
	for _, n := range slices.Concat(contract.Sample(c.Rand, solved, 30), contract.Sample(c.Rand, nodes, 6)) {
		c.checkKeysMerge(n)
	}
	c.checkZones(solved)
	c.checkSimpler(solved)
	return root
}

// shuffle returns a relabelled copy of n, or nil if the game is no Shuffler.
func (c *checker[P]) shuffle(n *node[P]) *node[P] {
	shuffler, ok := game.Ability[game.Shuffler[P]](c.fork)
	if !ok {
		shuffler, ok = game.Ability[game.Shuffler[P]](c.game)
		if !ok {
			return nil
		}
	}
	image := &node[P]{P: new(P), Parent: n, Detour: "Shuffle"}
	c.Ask("Shuffle", n, func() { shuffler.Shuffle(image.P, n.P, c.Rand) })
	if c.Examine(image).Facts != n.Facts {
		c.Testing("Shuffle", n)
		c.Clash(image, "the position %v, but its image %v", n.Facts, image.Facts)
	}
	return image
}

// checkTree checks that an image, unless it is nil or too large, has the game tree of a solved position.
func (c *checker[P]) checkTree(n, image *node[P]) {
	if image == nil || !n.Solved {
		return
	}
	if image := c.Solve(c.opt.Positions/2, image); image != nil && image.Tree != n.Tree {
		c.Testing("Shuffle", n)
		c.Clash(image, "the image has another game tree, so the relabelling is no symmetry of the game")
	}
}

// checkKeysMerge checks that relabelling changes neither key. A value key may be a rough one, as those of
// package rules are, so that fails only once it has changed several times, and for a quarter of all positions.
func (c *checker[P]) checkKeysMerge(n *node[P]) {
	image := c.shuffle(n)
	if image == nil {
		return
	}
	check := func(contract string, key func(*P) game.Key) {
		if c.Key(contract, key, image) != c.Key(contract, key, n) {
			c.checkTree(n, image) // in case Shuffle is to blame
			c.Testing(contract, n)
			c.Clash(image, "the key changes when Shuffle relabels the position")
		}
	}
	if c.Symmetry != nil {
		check("SymmetryKey", c.Symmetry.SymmetryKey)
	} else if c.Labeller != nil {
		check("Shape", c.Labeller.SymmetryKey)
	}
	if _, builtIn := any(n.P).(*rules.Position); c.Values == nil || n.Over || builtIn {
		return
	}
	c.shuffled++
	if c.Key("ValueKey", c.Values.ValueKey, image) != c.Key("ValueKey", c.Values.ValueKey, n) {
		c.unmerged++
		if c.unmerged > max(c.shuffled/4, 5) {
			check("ValueKey", c.Values.ValueKey)
		}
	}
}

// checkLimit tries the limits on both sides of what Max needs from a solved
// position. The limited positions join the others, so keys must tell them apart.
func (c *checker[P]) checkLimit(n *node[P]) {
	if c.Limiter == nil || n.Over {
		return
	}
	enough := min(n.Needed, n.Height)
	for moves := max(enough-1, 1); moves <= max(enough, 1); moves++ {
		limit := func(dst, src *P) { c.Limiter.Limit(dst, src, moves) }
		limited := &node[P]{P: new(P), Parent: n, Detour: fmt.Sprint("Limit ", moves)}
		c.Ask("Limit", n, func() { limit(limited.P, n.P) })
		c.checkWriting("Limit", fmt.Sprintf("a limit of %d moves", moves), n, c.Examine(limited), limit)
		if known := c.Known(limited); known != nil {
			for range 20 { // an encoding that ignores the limit shows only at the end of a line
				c.CheckSame(limited, known, contract.ToTheEnd)
			}
		}
		limited = c.Solve(c.opt.Positions/4, limited)
		c.Testing("Limit", n)
		if limited != nil && limited.Value > 0 != (n.Needed <= moves) {
			c.Fail("with a limit of %d moves the winner is %s, but should be the other player", moves, c.info.Winner(limited.Value))
		}
	}
}
