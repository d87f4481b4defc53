package kayles

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// Arc is Arc Kayles, which on a grid is Cram. The move game.Move(e.Index()) deletes both ends of the edge e.
type Arc struct{ deletion }

// NewArc returns Arc Kayles on a board. The names of its vertices may be nil.
func NewArc(board *graph.Graph, names []string) (*Arc, error) {
	d, err := newDeletion("arckayles", board, names)
	return &Arc{d}, err
}

// Moves implements [game.Game].
func (g *Arc) Moves(dst []game.Move, p *Position) []game.Move {
	for left := p.left; left != 0; left &= left - 1 {
		v := bits.TrailingZeros64(left)
		for earlier := g.rows[v] & (p.left &^ left); earlier != 0; earlier &= earlier - 1 {
			dst = append(dst, game.Move(v*(v-1)/2+bits.TrailingZeros64(earlier)))
		}
	}
	return dst
}

// Play implements [game.Game].
func (g *Arc) Play(dst, src *Position, m game.Move) {
	e := graph.EdgeAt(int(m))
	*dst = Position{src.left &^ (1<<e.U | 1<<e.V), src.turn.Other()}
}

// Outcome implements [game.Game].
func (g *Arc) Outcome(p *Position) (score int, over bool) {
	for left := p.left; left != 0; left &= left - 1 {
		if g.rows[bits.TrailingZeros64(left)]&left != 0 {
			return 0, false
		}
	}
	return p.stuck(), true
}

// Touch implements [game.Shaper].
func (g *Arc) Touch(dst *game.Site, _ *Position, m game.Move) {
	dst.Edges = append(dst.Edges, graph.EdgeAt(int(m)))
}

// Split implements [game.Splitter]. The parts are the components that have an edge.
func (g *Arc) Split(dst []Position, p *Position) []Position {
	for left := p.left; left != 0; {
		part := g.board.Component(left)
		left &^= part
		if part&(part-1) != 0 {
			dst = append(dst, Position{left: part})
		}
	}
	return dst
}

// Part implements [game.Splitter]. Of the vertices that have the same k neighbours, k are enough,
// since a move that takes one of them takes one of those neighbours too.
func (g *Arc) Part(dst *game.Shape, p *Position) {
	kept := p.left
	for todo := kept; todo != 0; todo &= (todo - 1) & kept {
		near := g.rows[bits.TrailingZeros64(todo)] & kept
		room := bits.OnesCount64(near) - 1
		for others := g.rows[bits.TrailingZeros64(near)] & todo & (todo - 1); others != 0; others &= others - 1 {
			if g.rows[bits.TrailingZeros64(others)]&kept != near {
				continue
			}
			room--
			if room < 0 {
				kept &^= others & -others
			}
		}
	}
	dst.Induce(g.board, kept)
}
