package rules

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// Score has First and Second claim the whole board. The score is the measure of First's
// graph less that of Second's, or with [Config.Of] First's alone.
const Score Family = "score"

// tieBreak is what one of the difference counts for where First's measure breaks ties.
// It is the largest number whose square is a score.
const tieBreak = 173

func score() family {
	return family{
		name: Score, roles: [2]string{"First", "Second"}, keys: []string{"measure", "bias", "of", "tiebreak", "claimed"},
		turns: claiming{}, setUp: setUpScore,
		score: func(g *Game, p *Position) int { return g.compare(&p.Graphs[game.Max], &p.Graphs[game.Min]) },
	}
}

func setUpScore(g *Game, c Config) error {
	var errs [2]error
	g.about.Of, errs[0] = option("score", c.Of, "difference", "first")
	g.about.TieBreak, errs[1] = option("tie-break", c.TieBreak, "none", "measure")
	if err := cmp.Or(errs[:]...); err != nil || g.about.TieBreak == "" {
		return err
	}
	if g.about.Of != "" {
		return errors.New("a score of First's measure alone has no ties to break")
	}
	none, _ := graph.New(g.about.Board.Order())
	if most := c.Measure.Value(g.about.Board, none); most >= tieBreak {
		return fmt.Errorf("a tie-break needs a measure below %d, and the board measures %d", tieBreak, most)
	}
	return nil
}

// compare returns the score of two graphs.
func (g *Game) compare(first, second *graph.Graph) int {
	return g.scoreOf(g.about.Measure.Value(first, second), g.about.Measure.Value(second, first))
}

// scoreOf returns the score of two measures. It is linear in them.
func (g *Game) scoreOf(a, b int) int {
	switch {
	case g.about.Of != "":
		return a
	case g.about.TieBreak == "":
		return a - b
	case max(a, b) >= tieBreak:
		return game.MaxScore + 1 // which solvers refuse
	}
	return (a-b)*tieBreak + a
}
