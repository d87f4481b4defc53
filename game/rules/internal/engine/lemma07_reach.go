package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// This file has Lemma 7: a player's points stay between what they are and that with every free point.

// byReach uses that a monotone goal that is out of reach will never be completed.
func byReach(f *Fork) (judge, int) {
	switch {
	case f.ScoreOf != nil, f.Saturating, f.residues.hasCuts():
		return nil, 0
	case f.Shared:
		// The points of one graph and the free ones always make the board.
		if !f.Goals[game.Max].Monotone || f.Info().Impartial {
			return nil, 0
		}
		return func(*Position, *inquiry) game.Bounds { return game.Exactly(f.Full) }, 7
	}
	listed := f.thwarting(func(_ *Position, a *aim, _ *inquiry) bool { return a.sets.Len() == 0 })
	return func(p *Position, q *inquiry) game.Bounds {
		if len(f.aims) > 0 {
			return listed(p, q)
		}
		b := f.scores
		for player, t := range f.targets {
			if t != nil && t.goal.Monotone && q.accepts(f.failure(p, game.Player(player))) && !t.reachable(p) {
				b = b.Meet(f.failure(p, game.Player(player)))
			}
		}
		return b
	}, 7
}

// byRange bounds a score by the least and the most that each graph can become.
func byRange(f *Fork) (judge, int) {
	if f.Saturating {
		// One more point will be claimed, and one that would complete a monotone goal never will.
		return func(p *Position, _ *inquiry) game.Bounds {
			b := game.Bounds{Low: f.Board.Points - p.Free + 1, High: f.Board.Points}
			if f.Goals[game.Max].Monotone {
				b.High -= f.threats(p, p.Turn).Size()
			}
			return b
		}, 7
	}
	if f.ScoreOf == nil || !f.Measure.Monotone {
		return nil, 0
	}
	if prospects, ok := f.reduction.(*prospects); ok {
		return func(*Position, *inquiry) game.Bounds { return prospects.bounds }, 7
	}
	var most graph.Graph
	score := func(first, second *graph.Graph) int {
		return f.ScoreOf(f.Measure.Value(first, second), f.Measure.Value(second, first))
	}
	return func(p *Position, _ *inquiry) game.Bounds {
		if len(f.aims) > 0 {
			return f.scores // the live sets say as much
		}
		low := score(&p.Graphs[game.Max], f.Board.WithFree(&most, p, game.Min))
		return game.Bounds{Low: low, High: score(f.Board.WithFree(&most, p, game.Max), &p.Graphs[game.Min])}
	}, 7
}
