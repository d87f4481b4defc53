package main

import (
	"encoding/binary"
	"errors"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// domination is the Maker-Breaker domination game. The players claim vertices. Dominator
// wins once every vertex is his or next to one of his, and Staller once that cannot happen.
type domination struct {
	board *graph.Graph
	first game.Player
}

type claims struct {
	owned [2]uint64
	turn  game.Player
}

// newDomination makes the game from its words, such as "domination board=C7 first=staller".
func newDomination(w *catalogue.Words) (game.Game[claims], error) {
	first, err := w.Choice("first", "dominator", "staller")
	if err != nil {
		return nil, err
	}
	board, err := w.Board()
	if err != nil {
		return nil, err
	}
	if board.Order() > 64 {
		return nil, errors.New("domination is played on at most 64 vertices")
	}
	if first == "staller" {
		return domination{board, game.Min}, nil
	}
	return domination{board, game.Max}, nil
}

func (g domination) Info() game.Info {
	name := "domination board=" + graph6.Format(g.board) + [2]string{"", " first=staller"}[g.first]
	return game.Info{Name: name, Roles: [2]string{"Dominator", "Staller"}}
}

func (g domination) Introduce() string {
	return "The players claim vertices in turn. Dominator wins if his dominate the graph, and otherwise Staller does."
}

func (g domination) Start() *claims             { return &claims{turn: g.first} }
func (g domination) Turn(p *claims) game.Player { return p.turn }

func (g domination) Moves(dst []game.Move, p *claims) []game.Move {
	for free := (1<<g.board.Order() - 1) &^ (p.owned[0] | p.owned[1]); free != 0; free &= free - 1 {
		dst = append(dst, game.Move(bits.TrailingZeros64(free)))
	}
	return dst
}

func (g domination) Play(dst, src *claims, m game.Move) {
	*dst = *src
	dst.owned[dst.turn] |= 1 << m
	dst.turn = dst.turn.Other()
}

func (g domination) Outcome(p *claims) (score int, over bool) {
	dominated := true
	for v, row := range g.board.Words() {
		near := row | 1<<v
		if near&^p.owned[game.Min] == 0 {
			return -1, true
		}
		dominated = dominated && near&p.owned[game.Max] != 0
	}
	return 1, dominated
}

func (g domination) Encode(dst []byte, p *claims) []byte {
	return binary.AppendUvarint(binary.AppendUvarint(dst, p.owned[0]), p.owned[1])
}

func (g domination) Shape(dst *game.Shape, p *claims) {
	dst.Reset(g.board.Order(), 0)
	dst.Board = g.board
	for v := range dst.Colours {
		dst.Colours[v] = int(p.owned[game.Max]>>v&1 + 2*(p.owned[game.Min]>>v&1))
	}
}

func (g domination) Touch(dst *game.Site, _ *claims, m game.Move) {
	dst.Vertices = append(dst.Vertices, int(m))
}
