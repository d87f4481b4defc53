package main

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// sim is Sim on K6: whoever first owns a triangle loses. Someone does, by Ramsey's theorem.
type sim struct{}

type colours struct {
	rows [2][6]uint64 // each player's neighbours of each vertex
	turn game.Player
	lost bool // whether the last move made a triangle
}

func (sim) Info() game.Info             { return game.Info{Name: "sim", Roles: [2]string{"Blue", "Red"}} }
func (sim) Start() *colours             { return new(colours) }
func (sim) Turn(p *colours) game.Player { return p.turn }

func (sim) Introduce() string {
	return "Blue and Red colour edges in turn. The first with a triangle loses."
}

func (sim) Outcome(p *colours) (score int, over bool) { return 1 - 2*int(p.turn), p.lost }

func (sim) Moves(dst []game.Move, p *colours) []game.Move {
	for m := range 15 {
		if e := graph.EdgeAt(m); (p.rows[0][e.U]|p.rows[1][e.U])>>e.V&1 == 0 {
			dst = append(dst, game.Move(m))
		}
	}
	return dst
}

func (sim) Play(dst, src *colours, m game.Move) {
	*dst = *src
	e, own := graph.EdgeAt(int(m)), &dst.rows[src.turn]
	own[e.U] |= 1 << e.V
	own[e.V] |= 1 << e.U
	dst.turn, dst.lost = src.turn.Other(), own[e.U]&own[e.V] != 0
}

func (sim) Encode(dst []byte, p *colours) []byte {
	for v := range 6 {
		dst = append(dst, byte(p.rows[0][v]), byte(p.rows[1][v]))
	}
	return dst
}

func (sim) Shape(dst *game.Shape, p *colours) {
	dst.Reset(6, 2)
	copy(dst.Layers[0].Words(), p.rows[0][:])
	copy(dst.Layers[1].Words(), p.rows[1][:])
}

func (sim) Touch(dst *game.Site, _ *colours, m game.Move) {
	dst.Edges = append(dst.Edges, graph.EdgeAt(int(m)))
}
