package gametest

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkAbilities solves the end of a line by minimax, and checks the abilities for
// speed against it. It returns the solved position with the longest way to go.
func (c *checker[P]) checkAbilities(line []game.Move) (root *node[P]) {
	nodes := c.replay(line)
	c.budget = c.opt.Positions
	for _, n := range slices.Backward(nodes) {
		solved := c.solve(n)
		if solved == nil {
			break
		}
		root = solved
	}
	for _, n := range c.fresh {
		if n.height > root.height {
			root = n
		}
	}
	c.budget = c.opt.Positions / 2
	c.checkLimit(root)
	c.budget = c.opt.Positions / 2
	if image := c.shuffle(root); image != nil {
		image = c.solve(image)
		if image != nil && image.shape != root.shape {
			c.testing("Shuffle", root)
			c.clash(image, "the image has another game tree, so the relabelling is no symmetry of the game")
		}
	}
	solved := c.fresh
	c.fresh = nil
	for _, n := range slices.Concat(solved, contract.Sample(c.rng, nodes, 12)) {
		c.poll()
		c.checkKeys(n)
		if !n.Over {
			c.checkCandidates(n)
			c.checkBounds(n)
		}
		c.checkMovesNeeded(n)
	}
	for _, n := range slices.Concat(contract.Sample(c.rng, solved, 30), contract.Sample(c.rng, nodes, 6)) {
		c.poll()
		c.checkKeysMerge(n)
	}
	c.checkZones(solved)
	return root
}

// checkKeys checks that the keys of n merge it with no position that differs.
// Of a position too early for minimax, only the facts are known.
func (c *checker[P]) checkKeys(n *node[P]) {
	if key, ok := c.symmetryKey(n); ok {
		switch other := c.bySymmetry[key]; {
		case other == nil:
		case n.solved && other.solved && n.value != other.value:
			c.clash(other, "two positions have the same key, but the values %d and %d", n.value, other.value)
		case n.Facts != other.Facts:
			c.clash(other, "two positions have the same key, but one %v and the other %v", n.Facts, other.Facts)
		case n.solved && other.solved && n.shape != other.shape:
			c.clash(other, "two positions have the same key, but different game trees")
		}
		if other := c.bySymmetry[key]; other == nil || !other.solved {
			c.bySymmetry[key] = n
		}
	}
	if key, ok := c.valueKey(n); ok && n.solved {
		if other := c.byValue[key]; other == nil {
			c.byValue[key] = n
		} else if n.value != other.value {
			c.clash(other, "two positions have the same key, but the values %d and %d", n.value, other.value)
		}
	}
}

func (c *checker[P]) symmetryKey(n *node[P]) (key game.Key, ok bool) {
	keyer, ok := game.Ability[game.SymmetryKeyer[P]](c.fork)
	contract := "SymmetryKey"
	if !ok && c.labeller != nil {
		keyer, ok, contract = c.labeller, true, "Shape"
	}
	if ok {
		c.ask(contract, n, func() { key = keyer.SymmetryKey(n.p) })
	}
	return key, ok
}

func (c *checker[P]) valueKey(n *node[P]) (key game.Key, ok bool) {
	keyer, ok := game.Ability[game.ValueKeyer[P]](c.fork)
	ok = ok && !n.Over
	if ok {
		c.ask("ValueKey", n, func() { key = keyer.ValueKey(n.p) })
	}
	return key, ok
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
	image := &node[P]{p: new(P), parent: n, detour: "Shuffle"}
	c.ask("Shuffle", n, func() { shuffler.Shuffle(image.p, n.p, c.rng) })
	if c.examine(image).Facts != n.Facts {
		c.testing("Shuffle", n)
		c.clash(image, "the position %v, but its image %v", n.Facts, image.Facts)
	}
	return image
}

// checkKeysMerge checks that relabelling changes neither key.
func (c *checker[P]) checkKeysMerge(n *node[P]) {
	image := c.shuffle(n)
	if image == nil {
		return
	}
	for _, keyOf := range []func(*node[P]) (game.Key, bool){c.symmetryKey, c.valueKey} {
		want, _ := keyOf(image)
		if got, _ := keyOf(n); got != want {
			c.clash(image, "the key changes when Shuffle relabels the position")
		}
	}
}

// checkCandidates returns the candidates of n, or all moves if the game has none.
func (c *checker[P]) checkCandidates(n *node[P]) (candidates []game.Move) {
	legal := c.legal(n)
	selector, ok := game.Ability[game.Selector[P]](c.fork)
	if !ok {
		return legal
	}
	c.ask("Candidates", n, func() { candidates = selector.Candidates([]game.Move{-7}, n.p) })
	if len(candidates) == 0 || candidates[0] != -7 {
		c.fail("it does not append to dst")
	}
	candidates = candidates[1:]
	if len(candidates) == 0 {
		c.fail("there is none, though the game is not over")
	}
	slices.Sort(legal)
	for _, m := range candidates {
		if _, found := slices.BinarySearch(legal, m); !found {
			c.fail("the move %s is not legal", c.name(m))
		}
	}
	best := func(m game.Move) bool { return n.child(m).value == n.value }
	if n.solved && !slices.ContainsFunc(candidates, best) {
		c.fail("no best move is among %s; %s is one", c.names(candidates), c.name(n.moves[slices.IndexFunc(n.moves, best)]))
	}
	return candidates
}

// checkBounds reports whether the game calls n a win for Max.
func (c *checker[P]) checkBounds(n *node[P]) (won bool) {
	bounder, ok := game.Ability[game.Bounder[P]](c.fork)
	if !ok {
		return false
	}
	var b game.Bounds
	c.ask("Bounds", n, func() { b = bounder.Bounds(n.p) })
	if b.Low > b.High {
		c.fail("the range from %d to %d is empty", b.Low, b.High)
	}
	if n.solved && (n.value < b.Low || n.value > b.High) {
		c.fail("the range is from %d to %d, but best play scores %d", b.Low, b.High, n.value)
	}
	return b.Low > 0
}

func (c *checker[P]) checkMovesNeeded(n *node[P]) {
	limiter, ok := game.Ability[game.Limiter[P]](c.fork)
	if !ok {
		return
	}
	c.testing("Limiter", n)
	if c.info.Scored || n.Over && n.Score == 0 {
		c.fail("the game must have neither scores nor draws")
	}
	if n.Over {
		return
	}
	var least, most int
	c.ask("MovesNeeded", n, func() { least, most = limiter.MovesNeeded(n.p) })
	if n.solved && n.needed != never && (n.needed < least || n.needed > most) {
		c.fail("the range is from %d to %d, but %s needs %d moves", least, most, c.info.Role(game.Max), n.needed)
	}
}

// checkLimit tries the limits on both sides of what Max needs from a solved
// position. The limited positions join the others, so keys must tell them apart.
func (c *checker[P]) checkLimit(n *node[P]) {
	limiter, ok := game.Ability[game.Limiter[P]](c.fork)
	if !ok || n.Over {
		return
	}
	enough := min(n.needed, n.height)
	for moves := max(enough-1, 1); moves <= max(enough, 1); moves++ {
		limit := func(dst, src *P) { limiter.Limit(dst, src, moves) }
		limited := &node[P]{p: new(P), parent: n, detour: fmt.Sprint("Limit ", moves)}
		c.ask("Limit", n, func() { limit(limited.p, n.p) })
		c.checkWriting("Limit", fmt.Sprintf("a limit of %d moves", moves), n, c.examine(limited), limit)
		if known := c.nodes[limited.code]; known != nil {
			for range 20 { // an encoding that ignores the limit shows only at the end of a line
				c.checkSamePosition(limited, known, true)
			}
		}
		limited = c.solve(limited)
		c.testing("Limit", n)
		if limited != nil && limited.value > 0 != (n.needed <= moves) {
			c.fail("with a limit of %d moves the winner is %s, but should be the other player", moves, c.info.Winner(limited.value))
		}
	}
}
