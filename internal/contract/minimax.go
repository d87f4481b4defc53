package contract

import (
	"math"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// never is the number of moves that Max needs where Max does not win.
const never = math.MaxInt32

// A Verdict is what plain minimax has found out about a position.
type Verdict[P any] struct {
	Solved   bool
	Children []*Node[P] // one for each move
	Value    int        // the score of best play
	Needed   int        // the fewest moves of Max that force a win
	Height   int        // the length of the longest line
	Tree     uint64     // a hash of the game tree, without the names of the moves

	open bool // whether minimax is at work on it
}

// Child returns the position after a legal move in a solved position.
func (n *Node[P]) Child(m game.Move) *Node[P] { return n.Children[slices.Index(n.moves, m)] }

// Solve works back from the end of a line, until it has taken on so many positions. It uses none of the
// game's abilities. It returns the earliest node of the line that is solved, or nil.
func (g *Game[P]) Solve(positions int, line ...*Node[P]) (earliest *Node[P]) {
	g.budget, g.widest = positions, positions
	for _, n := range slices.Backward(line) {
		solved := g.solve(n)
		if solved == nil {
			break
		}
		earliest = solved
	}
	return earliest
}

// solve returns the solved node that has the encoding of n, or nil if the budget runs out first.
func (g *Game[P]) solve(n *Node[P]) *Node[P] {
	n = g.remember(n)
	if n.Solved {
		return n
	}
	if n.open || g.budget <= 0 || n.Choice > g.widest || n.Choice == 0 && !n.Over {
		return nil
	}
	if n.Children == nil {
		g.budget--
	}
	n.open, n.moves = true, n.Moves()
	defer func() { n.open = false }()
	for _, m := range n.moves[len(n.Children):] {
		child := g.solve(g.Play(n, m))
		if child == nil {
			return nil
		}
		n.Children = append(n.Children, child)
	}
	n.conclude()
	g.Fresh = append(g.Fresh, n)
	return n
}

// Known returns the node that minimax has for the encoding of n, or nil.
func (g *Game[P]) Known(n *Node[P]) *Node[P] { return g.byCode[n.Code] }

// remember returns the first node met that has the encoding of n.
func (g *Game[P]) remember(n *Node[P]) *Node[P] {
	known := g.Known(n)
	switch {
	case known == nil || known == n:
		g.byCode[n.Code] = n
		return n
	case g.Thorough && known.open:
		g.FailRepeat(n, known)
	case g.Thorough && g.Rand.IntN(8) == 0:
		g.CheckSame(n, known, ToTheEnd)
	default:
		g.CheckSame(n, known, 0)
	}
	return known
}

// conclude fills in the verdict on a position whose children are solved.
func (n *Node[P]) conclude() {
	n.Solved, n.Value, n.Tree = true, n.Score, uint64(2*n.Score+int(n.Turn))
	for i, child := range n.Children {
		switch {
		case i == 0:
			n.Value, n.Needed = child.Value, child.Needed
		case n.Turn == game.Max:
			n.Value, n.Needed = max(n.Value, child.Value), min(n.Needed, child.Needed)
		default:
			n.Value, n.Needed = min(n.Value, child.Value), max(n.Needed, child.Needed)
		}
		n.Tree, n.Height = n.Tree+child.Tree, max(n.Height, child.Height+1)
	}
	high, low := bits.Mul64(n.Tree^0x243F6A8885A308D3, 0x9E3779B97F4A7C15)
	n.Tree = high ^ low
	if n.Value <= 0 {
		n.Needed = never
	} else if !n.Over && n.Turn == game.Max {
		n.Needed++
	}
}
