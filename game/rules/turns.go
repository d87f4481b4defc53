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
}

// claiming has the players take turns, each claiming as many edges as their bias, one
// a move.
type claiming struct{}

func (claiming) start(g *Game, p *Position) {
	p.Owed = min(g.about.Bias[p.Turn], p.Free)
	p.Short = g.about.Bias[p.Turn] - p.Owed
}

func (claiming) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	return g.board.AppendFree(dst, p)
}

func (claiming) legal(g *Game, p *Position, m game.Move) bool { return g.board.IsFree(p, m) }

func (c claiming) play(g *Game, p *Position, m game.Move) bool {
	g.board.Claim(p, g.owner(p.Turn), m)
	if p.Turn == game.Max && p.Left > 0 {
		p.Left--
	}
	p.Owed--
	if p.Owed == 0 {
		p.Turn = p.Turn.Other()
		c.start(g, p)
	}
	return true
}

func (claiming) stuck(_ *Game, p *Position) bool { return p.Free == 0 || p.Left == 0 }
