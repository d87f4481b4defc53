package contract

import (
	"context"

	"github.com/graphgames/graphgames/game"
)

// Abilities are those of a game that are to be tested. The others are nil.
type Abilities[P any] struct {
	Shaper   game.Shaper[P]
	Symmetry game.SymmetryKeyer[P]
	Values   game.ValueKeyer[P]
	Selector game.Selector[P]
	Bounder  game.Bounder[P]
	Limiter  game.Limiter[P]
	Splitter game.Splitter[P]

	// Kept, unless it is nil, returns the value that a solver keeps for parts of a shape, if it has one.
	Kept func(part *P) (grundy int, ok bool)
}

// A Game tests the abilities of one game against its rules.
type Game[P any] struct {
	*Checker
	Abilities[P]
	rules    game.Game[P]
	labeller *game.Labeller[P]

	// The positions met so far. Each map keeps one for a key, a solved one if it can.
	byCode                       map[string]*position[P]
	byShape, bySymmetry, byValue map[game.Key]*position[P]

	parts    splitTest[P]
	budget   int // how many more positions minimax may make
	twins    int // how many more pairs with one shape are to be played out
	encoding []byte
	moves    []game.Move
}

// NewGame prepares the tests of all the abilities that a fork has.
func NewGame[P any](c *Checker, fork game.Game[P]) *Game[P] {
	g := &Game[P]{Checker: c, rules: fork, labeller: game.NewLabeller(fork)}
	g.Shaper, _ = game.Ability[game.Shaper[P]](fork)
	g.Symmetry, _ = game.Ability[game.SymmetryKeyer[P]](fork)
	g.Values, _ = game.Ability[game.ValueKeyer[P]](fork)
	g.Selector, _ = game.Ability[game.Selector[P]](fork)
	g.Bounder, _ = game.Ability[game.Bounder[P]](fork)
	g.Limiter, _ = game.Ability[game.Limiter[P]](fork)
	g.Splitter, _ = game.Ability[game.Splitter[P]](fork)
	return g
}

const (
	endgameSize = 100  // the positions that minimax makes in a round
	remembered  = 4096 // the positions that are kept from round to round
)

// Round plays one random game. It follows that in a relabelled image, looks for positions
// that share a key and differ, and compares the abilities with minimax near the end.
func (g *Game[P]) Round(ctx context.Context) error {
	if canceller, ok := game.Ability[game.Canceller](g.rules); ok {
		canceller.SetContext(ctx)
	}
	if g.byCode == nil || len(g.byCode) > remembered {
		g.byCode, g.byShape = map[string]*position[P]{}, map[game.Key]*position[P]{}
		g.bySymmetry, g.byValue = map[game.Key]*position[P]{}, map[game.Key]*position[P]{}
		g.parts = splitTest[P]{}
	}
	return g.run(ctx, func() {
		line := g.playout(nil, g.Rand.IntN(2) == 0)
		moves := movesOf(line)
		g.playTwins(line[0], line[0], moves)

		// The same moves in another order often lead to the same key, but to another count
		// of something that the key should have held.
		if len(moves) > 1 {
			i := g.Rand.IntN(len(moves) - 1)
			j := i + 1 + g.Rand.IntN(min(len(moves)-1-i, 3))
			moves[i], moves[j] = moves[j], moves[i]
		}
		g.twins = 2
		for _, n := range append(g.playout(moves, false), line...) {
			g.checkKeys(g.remember(n))
		}

		g.checkSplits(line)
		g.budget, g.twins = endgameSize, 2
		for i := len(line) - 1; i >= 0 && g.solve(line[i]) != nil; {
			i--
		}
	})
}

// remember returns the first position met that has the encoding of n.
func (g *Game[P]) remember(n *position[P]) *position[P] {
	known := g.byCode[n.code]
	if known == nil {
		g.byCode[n.code] = n
		return n
	}
	if known.Facts != n.Facts {
		g.testing("Encode", n)
		g.clash(known, "two positions have the same bytes, but one %v and the other %v", n.Facts, known.Facts)
	}
	return known
}

// checkKeys checks that the keys of n merge it with no position that differs.
func (g *Game[P]) checkKeys(n *position[P]) {
	if g.Shaper != nil {
		g.testing("Shape", n)
		other := g.merge(g.byShape, g.labeller.SymmetryKey(n.p), n, true, "the same shape, so "+shapeAdvice)
		if other.code != n.code && !(n.solved && other.solved) && !n.Over && g.twins > 0 {
			g.twins--
			g.playTwins(n, other, nil)
		}
	}
	if g.Symmetry != nil {
		g.testing("SymmetryKey", n)
		g.merge(g.bySymmetry, g.Symmetry.SymmetryKey(n.p), n, true, "the same key")
	}
	if g.Values != nil && n.solved && !n.Over {
		g.testing("ValueKey", n)
		g.merge(g.byValue, g.Values.ValueKey(n.p), n, false, "the same key")
	}
}

// merge files n under a key, and returns the position that was there, or else n. The two
// must have the same value and, if they are said to be isomorphic, the same game tree.
func (g *Game[P]) merge(met map[game.Key]*position[P], key game.Key, n *position[P], isomorphic bool,
	shared string) *position[P] {
	other := met[key]
	switch {
	case other == nil:
		other = n
	case n.solved && other.solved && n.value != other.value:
		g.clash(other, "two positions have the values %d and %d, but %s", n.value, other.value, shared)
	case isomorphic && n.Facts != other.Facts:
		g.clash(other, "one position %v and another %v, but they have %s", n.Facts, other.Facts, shared)
	case isomorphic && n.solved && other.solved && n.tree != other.tree:
		g.clash(other, "two positions have different game trees, but %s", shared)
	}
	if n.solved || !other.solved {
		met[key] = n
	}
	return other
}
