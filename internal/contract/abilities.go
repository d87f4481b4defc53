package contract

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// CheckAbilities checks the keys, the candidates, the bounds and the number of moves needed. Of a
// position that is not solved it checks what it can.
func (g *Game[P]) CheckAbilities(n *Node[P]) {
	g.Poll()
	g.checkKeys(n)
	if n.Over {
		return
	}
	g.checkChildKeys(n)
	g.Candidates(n)
	g.Bounds(n)
	if g.Limiter == nil {
		return
	}
	var least, most int
	g.Ask("MovesNeeded", n, func() { least, most = g.Limiter.MovesNeeded(n.P) })
	if n.Solved && n.Needed != never && (n.Needed < least || n.Needed > most) {
		g.Fail("the range is from %d to %d, but %s needs %d moves", least, most, g.rules.Info().Role(game.Max), n.Needed)
	}
}

// Candidates checks and returns those of n, or all moves if the game has none.
func (g *Game[P]) Candidates(n *Node[P]) (candidates []game.Move) {
	if g.Selector == nil {
		return n.Moves()
	}
	g.Ask("Candidates", n, func() { candidates = g.Selector.Candidates([]game.Move{-7}, n.P) })
	if len(candidates) == 0 || candidates[0] != -7 {
		g.Fail("it does not append to dst")
	}
	candidates = candidates[1:]
	if len(candidates) == 0 {
		g.Fail("there is none, though the game is not over")
	}
	legal := slices.Sorted(slices.Values(n.Moves()))
	for _, m := range candidates {
		if _, found := slices.BinarySearch(legal, m); !found {
			g.Fail("the move %s is not legal", g.Name(m))
		}
	}
	best := func(m game.Move) bool { return n.Child(m).Value == n.Value }
	if n.Solved && !slices.ContainsFunc(candidates, best) {
		g.Fail("no best move is among %s; %s is one", g.Names(candidates), g.Name(n.moves[slices.IndexFunc(n.moves, best)]))
	}
	return candidates
}

// Bounds checks those of n, and reports whether they call it a win for Max.
func (g *Game[P]) Bounds(n *Node[P]) (won bool) {
	if g.Bounder == nil {
		return false
	}
	var b game.Bounds
	g.Ask("Bounds", n, func() { b = g.Bounder.Bounds(n.P) })
	if b.Low > b.High {
		g.Fail("the range from %d to %d is empty", b.Low, b.High)
	}
	if n.Solved && (n.Value < b.Low || n.Value > b.High) {
		g.Fail("the range is from %d to %d, but best play scores %d", b.Low, b.High, n.Value)
	}
	return b.Low > 0
}

// Key returns what one of the game's functions gives as the key of n.
func (g *Game[P]) Key(contract string, of func(*P) game.Key, n *Node[P]) (key game.Key) {
	g.Ask(contract, n, func() { key = of(n.P) })
	return key
}

// checkKeys checks that the keys of n merge it with no position that differs.
func (g *Game[P]) checkKeys(n *Node[P]) {
	if g.Shaper != nil {
		other := g.merge(g.byShape, g.Key("Shape", g.Labeller.SymmetryKey, n), n, true, "the same shape, so "+shapeAdvice)
		if other.Code != n.Code && !(n.Solved && other.Solved) && !n.Over && g.twins > 0 {
			g.twins--
			g.PlayTwins(n, other, nil)
		}
	}
	if g.Symmetry != nil {
		g.merge(g.bySymmetry, g.Key("SymmetryKey", g.Symmetry.SymmetryKey, n), n, true, "the same key")
	}
	if g.Values != nil && n.Solved && !n.Over {
		g.SameValue(n)
	}
}

// checkChildKeys checks those of a few moves as value keys of the positions after them.
func (g *Game[P]) checkChildKeys(n *Node[P]) {
	if g.Children == nil || g.Values == nil {
		return
	}
	var keys []game.Key
	moves, first := Sample(g.Rand, n.Moves(), 6), game.Key{7}
	g.Ask("ChildKeys", n, func() { keys = g.Children.ChildKeys([]game.Key{first}, n.P, moves) })
	if len(keys) != 1+len(moves) || keys[0] != first {
		g.Fail("it does not append one key for each move")
	}
	for i, key := range keys[1:] {
		switch {
		case key == game.Key{}:
		case g.Play(n, moves[i]).Over:
			g.Testing("ChildKeys", n)
			g.Fail("the move %s ends the game, but its key is not zero", g.Name(moves[i]))
		case n.Solved:
			child := n.Child(moves[i])
			g.Testing("ChildKeys", child)
			g.merge(g.byValue, key, child, false, "the key that ChildKeys gives one is a key of the other")
		}
	}
}

// SameValue returns the last node checked that has the ValueKey of a solved one, which may be that itself.
func (g *Game[P]) SameValue(n *Node[P]) *Node[P] {
	return g.merge(g.byValue, g.Key("ValueKey", g.Values.ValueKey, n), n, false, "the same key")
}

// merge files n under a key, and returns the position that was there, or else n. The two
// must have the same value and, if they are said to be isomorphic, the same game tree.
func (g *Game[P]) merge(met map[game.Key]*Node[P], key game.Key, n *Node[P], isomorphic bool, shared string) *Node[P] {
	other := met[key]
	switch {
	case other == nil:
		other = n
	case n.Solved && other.Solved && n.Value != other.Value:
		g.Clash(other, "two positions have the values %d and %d, but %s", n.Value, other.Value, shared)
	case isomorphic && n.Facts != other.Facts:
		g.Clash(other, "one position %v and another %v, but they have %s", n.Facts, other.Facts, shared)
	case isomorphic && n.Solved && other.Solved && n.Tree != other.Tree:
		g.Clash(other, "two positions have different game trees, but %s", shared)
	}
	if n.Solved || !other.Solved {
		met[key] = n
	}
	return other
}
