package main

import (
	"context"
	"fmt"
	"io"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve"
)

// colouring is the vertex colouring game. Alice and Bob take turns to colour a
// vertex, never like a neighbour. Bob wins once a vertex has no colour left, and
// Alice if all get one. Giving vertex v the colour c is the move 100*v + c.
type colouring struct {
	board   *graph.Graph
	colours int // from 1 to 63
}

type position struct {
	colour []byte // of each vertex, or 0 if it has none yet
	turn   game.Player
}

func (g colouring) Info() game.Info {
	return game.Info{
		Name:  fmt.Sprintf("colouring board=%s colours=%d", graph6.Format(g.board), g.colours),
		Roles: [2]string{"Alice", "Bob"},
	}
}

func (g colouring) Start() *position {
	return &position{colour: make([]byte, g.board.Order()), turn: game.Max}
}

func (g colouring) Turn(p *position) game.Player { return p.turn }

// allowed returns the colours that no neighbour of v has, as bits.
func (g colouring) allowed(p *position, v int) uint64 {
	set := uint64(1)<<(g.colours+1) - 2
	for u := range g.board.Neighbours(v) {
		set &^= 1 << p.colour[u]
	}
	return set
}

func (g colouring) Moves(dst []game.Move, p *position) []game.Move {
	for v, colour := range p.colour {
		if colour != 0 {
			continue
		}
		for c, set := 1, g.allowed(p, v); c <= g.colours; c++ {
			if set>>c&1 != 0 {
				dst = append(dst, game.Move(100*v+c))
			}
		}
	}
	return dst
}

func (g colouring) Play(dst, src *position, m game.Move) {
	dst.colour = append(dst.colour[:0], src.colour...) // a copy, in the storage of dst
	dst.colour[m/100] = byte(m % 100)
	dst.turn = src.turn.Other()
}

func (g colouring) Outcome(p *position) (score int, over bool) {
	complete := true
	for v, colour := range p.colour {
		if colour == 0 && g.allowed(p, v) == 0 {
			return -1, true
		}
		complete = complete && colour != 0
	}
	return 1, complete
}

func (g colouring) Encode(dst []byte, p *position) []byte {
	return append(dst, p.colour...) // the turn follows from the number of coloured vertices
}

// Shape says what a position is: the board with coloured vertices.
func (g colouring) Shape(dst *game.Shape, p *position) {
	dst.Reset(len(p.colour), 0)
	dst.Board = g.board
	for v, colour := range p.colour {
		dst.Colours[v] = int(colour)
	}
}

// Touch says where a move is made, and what else sets it apart.
func (g colouring) Touch(dst *game.Site, _ *position, m game.Move) {
	dst.Vertices, dst.Kind = append(dst.Vertices, int(m/100)), int(m%100)
}

func solveColouring(ctx context.Context, out io.Writer, colours int) error {
	g := colouring{board: graph.Petersen(), colours: colours}
	if err := gametest.Check(ctx, g, gametest.Options{}); err != nil {
		return err
	}
	result, err := solve.Solve(ctx, g, solve.Options{})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s: %s wins\n", g.Info().Name, result.Winner)
	return err
}
