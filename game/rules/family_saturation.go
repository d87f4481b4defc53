package rules

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
	"github.com/graphgames/graphgames/graph"
)

// Saturation has Max and Min add edges to one graph for as long as it can stay without
// the goal. The score is the final number of edges.
const Saturation Family = "saturation"

func saturation() family {
	return family{
		name: Saturation, roles: [2]string{"Max", "Min"}, keys: []string{"goal", "first", "start"},
		turns: saturating{}, kind: engine.Family{Shared: true, Saturating: true, Dead: engine.Parity},
		score: func(g *Game, p *Position) int { return g.board.Points - p.Free },
		setUp: func(g *Game, _ Config) error {
			if g.board.Points > game.MaxScore {
				return fmt.Errorf("a saturation game has at most %d edges, not %d", game.MaxScore, g.board.Points)
			}
			return nil
		},
	}
}

// saturating is claiming, but never an edge that would complete the goal.
type saturating struct{ claiming }

func (s saturating) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	trial := p.Graphs[game.Max].Clone()
	illegal := func(m game.Move) bool { return s.completes(g, p, trial, m) }
	return append(dst, slices.DeleteFunc(g.board.AppendFree(dst[len(dst):], p), illegal)...)
}

func (s saturating) legal(g *Game, p *Position, m game.Move) bool {
	return g.board.IsFree(p, m) && !s.completes(g, p, p.Graphs[game.Max].Clone(), m)
}

func (s saturating) stuck(g *Game, p *Position) bool {
	own := &p.Graphs[game.Max] // which Play may change
	if g.board.All == nil {
		for e := range g.about.Board.Edges() {
			if !own.Has(e.U, e.V) && !s.completes(g, p, own, game.Move(e.Index())) {
				return false
			}
		}
		return true
	}
	// The last points are the likeliest to be free and legal, as a search tries the first ones first.
	for point := g.board.Points - 1; point >= 0; point-- {
		if !board.Owned(p, game.Max).Has(point) && !s.completes(g, p, own, g.board.Move(point)) {
			return false
		}
	}
	return true
}

// completes reports whether a move would complete the goal. On a graph it tries that on a graph
// that equals the one of p, and restores it.
func (saturating) completes(g *Game, p *Position, trial *graph.Graph, m game.Move) bool {
	if g.points != nil {
		return g.board.Hyper.Sets[game.Max].CompletedBy(board.Owned(p, game.Max), int(m))
	}
	e := graph.EdgeAt(int(m))
	trial.Add(e.U, e.V)
	defer trial.Remove(e.U, e.V)
	return g.goals[game.Max].Holds(trial)
}
