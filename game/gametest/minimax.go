package gametest

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// never is the number of moves that Max needs where Max does not win.
const never = math.MaxInt32

// A verdict is what plain minimax has found out about a position.
type verdict[P any] struct {
	open, solved bool
	moves        []game.Move
	children     []*node[P] // one for each move
	value        int        // the score of best play
	needed       int        // the fewest moves of Max that force a win
	height       int        // the length of the longest line
	shape        int        // equal for the same game tree, up to the names of the moves
}

// solve returns the solved node that has the encoding of n, or nil if the budget
// runs out first. It uses none of the game's abilities.
func (c *checker[P]) solve(n *node[P]) *node[P] {
	c.poll()
	if known := c.nodes[n.code]; known == nil {
		if c.budget == 0 || n.Choice > c.opt.Positions {
			return nil
		}
		c.budget--
		c.nodes[n.code] = n
	} else if known != n {
		if known.open {
			c.failRepeat(n, known)
		}
		c.checkSamePosition(n, known, c.rng.IntN(8) == 0)
		n = known
	}
	if n.solved {
		return n
	}
	n.open, n.moves = true, c.legal(n)
	defer func() { n.open = false }()
	for _, m := range n.moves[len(n.children):] {
		child := c.solve(c.play(n, m))
		if child == nil {
			return nil
		}
		n.children = append(n.children, child)
	}
	c.conclude(n)
	return n
}

// conclude fills in the verdict on a position whose children are solved.
func (c *checker[P]) conclude(n *node[P]) {
	var values, needs, shapes []int
	for _, child := range n.children {
		values, needs, shapes = append(values, child.value), append(needs, child.needed), append(shapes, child.shape)
		n.height = max(n.height, child.height+1)
	}
	switch {
	case n.Over:
		n.value = n.Score
	case n.Turn == game.Max:
		n.value, n.needed = slices.Max(values), min(slices.Min(needs), never-1)+1
	default:
		n.value, n.needed = slices.Min(values), slices.Max(needs)
	}
	if n.value <= 0 {
		n.needed = never
	}
	slices.Sort(shapes)
	var tree []byte
	for _, number := range append(shapes, n.Score, int(n.Turn)) {
		tree = binary.AppendVarint(tree, int64(number))
	}
	if c.shapes[string(tree)] == 0 {
		c.shapes[string(tree)] = len(c.shapes) + 1
	}
	n.shape, n.solved = c.shapes[string(tree)], true
	c.fresh = append(c.fresh, n)
}

// child returns the position after a legal move in a solved position.
func (n *node[P]) child(m game.Move) *node[P] { return n.children[slices.Index(n.moves, m)] }
