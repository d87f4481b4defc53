package contract

import (
	"math"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// never is the number of moves that Max needs where Max does not win.
const never = math.MaxInt32

// A verdict is what plain minimax has found out about a position.
type verdict struct {
	solved bool
	value  int    // the score of best play
	needed int    // the fewest moves of Max that force a win
	tree   uint64 // a hash of the game tree, without the names of the moves
}

// solve returns the solved position that has the encoding of n, or nil if the budget runs out
// first. It checks the abilities at each position that it solves.
func (g *Game[P]) solve(n *position[P]) *position[P] {
	n = g.remember(n)
	if n.solved {
		return n
	}
	g.budget -= n.Choice
	if g.budget < 0 || n.Choice == 0 && !n.Over {
		return nil
	}
	children := make([]*position[P], n.Choice)
	for i, m := range n.moves {
		children[i] = g.solve(g.play(n, m))
		if children[i] == nil {
			return nil
		}
	}
	n.conclude(children)
	g.checkKeys(n)
	if !n.Over {
		g.checkAbilities(n, children)
	}
	return n
}

func (n *position[P]) conclude(children []*position[P]) {
	n.verdict = verdict{solved: true, value: n.Score, tree: uint64(2*n.Score + int(n.Turn))}
	for i, child := range children {
		switch {
		case i == 0:
			n.value, n.needed = child.value, child.needed
		case n.Turn == game.Max:
			n.value, n.needed = max(n.value, child.value), min(n.needed, child.needed)
		default:
			n.value, n.needed = min(n.value, child.value), max(n.needed, child.needed)
		}
		n.tree += child.tree
	}
	high, low := bits.Mul64(n.tree^0x243F6A8885A308D3, 0x9E3779B97F4A7C15)
	n.tree = high ^ low
	if n.value <= 0 {
		n.needed = never
	} else if !n.Over && n.Turn == game.Max {
		n.needed++
	}
}

func (g *Game[P]) checkAbilities(n *position[P], children []*position[P]) {
	if g.Bounder != nil {
		g.testing("Bounds", n)
		if b := g.Bounder.Bounds(n.p); n.value < b.Low || n.value > b.High {
			g.fail("the range is from %d to %d, but best play scores %d", b.Low, b.High, n.value)
		}
	}
	if g.Selector != nil {
		g.testing("Candidates", n)
		candidates, best := g.Selector.Candidates(nil, n.p), false
		for _, m := range candidates {
			i := slices.Index(n.moves, m)
			if i < 0 {
				g.fail("the move %s is not legal", MoveName(g.rules, m))
			}
			best = best || children[i].value == n.value
		}
		if !best {
			g.fail("no best move is among %s", MoveNames(g.rules, candidates))
		}
	}
	if g.Limiter != nil && n.needed != never {
		g.testing("MovesNeeded", n)
		if least, most := g.Limiter.MovesNeeded(n.p); n.needed < least || n.needed > most {
			g.fail("the range is from %d to %d, but the win takes %d moves", least, most, n.needed)
		}
	}
}
