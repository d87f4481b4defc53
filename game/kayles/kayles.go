// Package kayles holds Node Kayles and Arc Kayles, in which the players take turns to delete
// vertices of a graph, and the last to move wins.
//
// Both use only the public abilities of package game, so they are models for a game of your own
// whose positions fall apart.
package kayles

import (
	"encoding/binary"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// MaxOrder is the most vertices that a board may have.
const MaxOrder = 64

// A Position is a position of either game.
type Position struct {
	left uint64 // the vertices that remain, as bits
	turn game.Player
}

// deletion is what the two games share.
type deletion struct {
	word  string
	board *graph.Graph
	rows  []uint64 // the neighbours of each vertex
	names []string
}

func newDeletion(word string, board *graph.Graph, names []string) (deletion, error) {
	if board == nil || board.Order() > MaxOrder || names != nil && len(names) != board.Order() {
		return deletion{}, fmt.Errorf("kayles: the board needs at most %d vertices, all named or none", MaxOrder)
	}
	board = board.Clone()
	return deletion{word, board, board.Words(), names}, nil
}

// Info implements [game.Game].
func (g *deletion) Info() game.Info {
	return game.Info{Name: g.word + " board=" + graph6.Format(g.board), Roles: [2]string{"First", "Second"}, Impartial: true}
}

// Start implements [game.Game].
func (g *deletion) Start() *Position { return &Position{left: 1<<len(g.rows) - 1} }

// Turn implements [game.Game].
func (g *deletion) Turn(p *Position) game.Player { return p.turn }

// Encode implements [game.Game].
func (g *deletion) Encode(dst []byte, p *Position) []byte {
	return append(binary.LittleEndian.AppendUint64(dst, p.left), byte(p.turn))
}

// stuck is the score if the player to move has no move.
func (p *Position) stuck() int { return 2*int(p.turn) - 1 }

// Shape implements [game.Shaper]. It has only the edges that are left, and not the board, so any two
// positions that leave isomorphic graphs are merged.
func (g *deletion) Shape(dst *game.Shape, p *Position) {
	dst.Reset(len(g.rows), 1)
	for v, row := range g.rows {
		if p.left>>v&1 == 0 {
			dst.Colours[v] = 1
		} else {
			dst.Layers[0].Words()[v] = row & p.left
		}
	}
}

// View implements [game.Viewer]. It marks the deleted vertices.
func (g *deletion) View(p *Position) game.View {
	view := game.View{Board: g.board, Colours: make([]int, len(g.rows)), Names: g.names, Legend: []string{"deleted"}, Spent: true}
	for v := range view.Colours {
		view.Colours[v] = int(^p.left >> v & 1)
	}
	return view
}
