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
	Children game.ChildKeyer[P] // which counts only with Values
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
	Labeller *game.Labeller[P] // nil without a Shaper

	// Vet, unless it is nil, is shown each new node.
	Vet func(*Node[P])

	// Fresh has the nodes that minimax has solved, until the caller clears it.
	Fresh []*Node[P]

	rules, fork game.Game[P]

	// The positions met so far. Each map keeps one for a key, a solved one if it can.
	byCode                       map[string]*Node[P]
	byShape, bySymmetry, byValue map[game.Key]*Node[P]

	parts          splitTest[P]
	budget, widest int // how many more positions minimax may take on, and the most moves that each may have
	twins          int // how many more pairs with one shape are to be played out
	encoding       []byte
	moves          []game.Move
}

// NewGame prepares the tests of a game, without any of its abilities.
func NewGame[P any](c *Checker, rules game.Game[P]) *Game[P] {
	g := &Game[P]{Checker: c, rules: rules}
	g.forget()
	return g
}

// With adds all the abilities of a fork to those that are tested, and returns g.
func (g *Game[P]) With(fork game.Game[P]) *Game[P] {
	g.fork, g.Labeller = fork, game.NewLabeller(fork)
	g.Shaper, _ = game.Ability[game.Shaper[P]](fork)
	g.Symmetry, _ = game.Ability[game.SymmetryKeyer[P]](fork)
	g.Values, _ = game.Ability[game.ValueKeyer[P]](fork)
	g.Children, _ = game.Ability[game.ChildKeyer[P]](fork)
	g.Selector, _ = game.Ability[game.Selector[P]](fork)
	g.Bounder, _ = game.Ability[game.Bounder[P]](fork)
	g.Limiter, _ = game.Ability[game.Limiter[P]](fork)
	g.Splitter, _ = game.Ability[game.Splitter[P]](fork)
	return g
}

func (g *Game[P]) forget() {
	g.byCode, g.byShape = map[string]*Node[P]{}, map[game.Key]*Node[P]{}
	g.bySymmetry, g.byValue = map[game.Key]*Node[P]{}, map[game.Key]*Node[P]{}
	g.parts = splitTest[P]{}
}

const (
	endgameSize = 60   // the positions that minimax takes on in a round
	remembered  = 4096 // the positions that are kept from round to round
)

// Round plays one random game. It follows that in a relabelled image, looks for positions
// that share a key and differ, and compares the abilities with minimax near the end.
func (g *Game[P]) Round(ctx context.Context) error {
	if canceller, ok := game.Ability[game.Canceller](g.fork); ok {
		canceller.SetContext(ctx)
	}
	if len(g.byCode) > remembered {
		g.forget()
	}
	return g.Run(ctx, func() {
		line := g.playout(nil, 8*g.Rand.IntN(2))
		var moves []game.Move
		for _, n := range line[1:] {
			moves = append(moves, n.Move)
		}
		g.PlayTwins(line[0], line[0], moves)

		// The same moves in another order often lead to the same key, but to another count
		// of something that the key should have held.
		if len(moves) > 1 {
			i := g.Rand.IntN(len(moves) - 1)
			j := i + 1 + g.Rand.IntN(min(len(moves)-1-i, 3))
			moves[i], moves[j] = moves[j], moves[i]
		}
		g.twins = 2
		for _, n := range append(g.playout(moves, 0), line...) {
			g.checkKeys(g.remember(n))
		}

		g.checkSplits(line)
		g.twins, g.Fresh = 2, g.Fresh[:0]
		g.Solve(endgameSize, line...)
		for _, n := range g.Fresh {
			g.CheckAbilities(n)
		}
	})
}
