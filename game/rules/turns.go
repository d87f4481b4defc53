package rules

import "github.com/graphgames/graphgames/game"

// A turnOrder says who moves when, and what a move is.
type turnOrder interface {
	// start settles what the first player owes.
	start(g *Game, p *Position)

	moves(g *Game, dst []game.Move, p *Position) []game.Move
	legal(g *Game, p *Position, m game.Move) bool

	// play makes a move in place, and reports whether the mover claimed it as an edge.
	play(g *Game, p *Position, m game.Move) (claimed bool)

	// stuck reports whether no move is left.
	stuck(g *Game, p *Position) bool

	// prepare fits a new fork to this order of turns, or says why it cannot be searched.
	prepare(f *fork) error
}

// claiming has the players take turns, each claiming as many edges as their bias, one
// a move.
type claiming struct{}

func (claiming) start(g *Game, p *Position) { p.owed = min(g.about.Bias[p.turn], p.free) }

func (claiming) moves(g *Game, dst []game.Move, p *Position) []game.Move { return g.appendFree(dst, p) }

func (claiming) legal(g *Game, p *Position, m game.Move) bool { return g.isFree(p, m) }

func (c claiming) play(g *Game, p *Position, m game.Move) bool {
	p.claim(g.owner(p.turn), m)
	if p.turn == game.Max && p.left > 0 {
		p.left--
	}
	p.owed--
	if p.owed == 0 {
		p.turn = p.turn.Other()
		c.start(g, p)
	}
	return true
}

func (claiming) stuck(_ *Game, p *Position) bool { return p.free == 0 || p.left == 0 }

func (claiming) prepare(*fork) error { return nil }
