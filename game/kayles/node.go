package kayles

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// Node is Node Kayles. The move v deletes vertex v and its neighbours.
type Node struct{ deletion }

// NewNode returns Node Kayles on a board. The names of its vertices may be nil.
func NewNode(board *graph.Graph, names []string) (*Node, error) {
	d, err := newDeletion("nodekayles", board, names)
	return &Node{d}, err
}

// Moves implements [game.Game].
func (g *Node) Moves(dst []game.Move, p *Position) []game.Move {
	for left := p.left; left != 0; left &= left - 1 {
		dst = append(dst, game.Move(bits.TrailingZeros64(left)))
	}
	return dst
}

// Play implements [game.Game].
func (g *Node) Play(dst, src *Position, m game.Move) {
	*dst = Position{src.left &^ (g.rows[m] | 1<<m), src.turn.Other()}
}

// Outcome implements [game.Game].
func (g *Node) Outcome(p *Position) (score int, over bool) { return p.stuck(), p.left == 0 }

// Touch implements [game.Shaper].
func (g *Node) Touch(dst *game.Site, _ *Position, m game.Move) {
	dst.Vertices = append(dst.Vertices, int(m))
}

// Split implements [game.Splitter]. The parts are the components.
func (g *Node) Split(dst []Position, p *Position) []Position {
	for left := p.left; left != 0; {
		part := g.board.Component(left)
		dst, left = append(dst, Position{left: part}), left&^part
	}
	return dst
}

// Part implements [game.Splitter]. Twins are vertices with the same other neighbours. Of adjacent
// twins one is enough, as they are always deleted together. Of other twins, three are worth one:
// once a move takes one of them, the rest are isolated, and two isolated vertices cancel.
func (g *Node) Part(dst *game.Shape, p *Position) {
	kept := p.left
	for todo := kept; todo != 0; todo &= (todo - 1) & kept {
		v := bits.TrailingZeros64(todo)
		near := g.rows[v] & kept
		if near == 0 {
			continue
		}
		var spare uint64
		for others := (near | g.rows[bits.TrailingZeros64(near)]) & todo & (todo - 1); others != 0; others &= others - 1 {
			switch row, u := g.rows[bits.TrailingZeros64(others)]&kept, others&-others; {
			case row|u == near|1<<v:
				kept, near = kept&^u, near&^u
			case row == near && spare != 0:
				kept, spare = kept&^(u|spare), 0
			case row == near:
				spare = u
			}
		}
	}
	dst.Induce(g.board, kept)
}
