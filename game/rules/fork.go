package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// Fork implements [game.Forker]. The fork has every ability that the family and
// the goal's declarations allow.
func (g *Game) Fork() (game.Game[Position], error) {
	if g == nil || g.board == nil {
		return nil, errors.New("rules: the game was not made by New")
	}
	if n := g.about.Board.Order(); n > MaxSearchOrder {
		return nil, fmt.Errorf("rules: the board has %d vertices, over the limit of %d for a search", n, MaxSearchOrder)
	}
	if err := g.checkOffers(); err != nil {
		return nil, err
	}
	return g.withParts(engine.New(g.forEngine())), nil
}

func (g *Game) forEngine() engine.Rules {
	r := engine.Rules{
		Game: g, Family: g.kind, Board: g.board, Symmetry: symmetry.Group{Board: g.board},
		Bias: g.about.Bias, Goals: g.goals, Measure: g.about.Measure, Offers: g.offers, Passes: g.passes, Tuning: g.tuning,
		Step: func(dst, src *Position, m game.Move) { g.step(dst, src, m) }, EndIfStuck: g.endIfStuck,
		WithGoal: func(other goal.Goal) engine.Rules {
			changed := *g
			changed.goals = [2]goal.Goal{other, other}
			return changed.forEngine()
		},
		OnCompleteGraph: func() engine.Rules {
			changed := *g
			changed.about.Board, _ = graph.Complete(g.about.Board.Order())
			changed.board = board.OfGraph(changed.about.Board)
			return changed.forEngine()
		},
	}
	r.Schedule, _ = g.turns.(engine.Schedule)
	if g.takes("measure") {
		r.ScoreOf = g.scoreOf
	}
	if g.points != nil {
		r.Symmetry.OfPoints = g.points.group
		return r
	}
	for v := range g.about.Board.Order() {
		if g.fixes(v) {
			r.Symmetry.Fixed |= 1 << v
		}
	}
	return r
}

// fixes reports whether a symmetry of the game must keep a vertex in place.
func (g *Game) fixes(v int) bool {
	invariant := g.goals[0].Invariant && g.goals[1].Invariant || g.about.Measure.Invariant
	return !invariant || slices.Contains(g.goals[0].Fixed, v) || slices.Contains(g.goals[1].Fixed, v)
}
