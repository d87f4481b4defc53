package rules_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

// A key that merges too much shows only where many positions meet in one table. So whole games, too large for
// minimax, are compared with the same games for a goal that declares nothing but its symmetry.
func TestWholeGamesAgreeWithBareGoals(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(5, 5))
	families := []rules.Family{rules.Achieve, rules.Avoid, rules.Saturation, rules.Strong, rules.Misere,
		rules.AvoiderEnforcer, rules.AvoiderEnforcer, rules.WaiterClient, rules.ClientWaiter, rules.Score}
	for i := range 150 * effort {
		c := randomConfig(rng, families[i%len(families)])
		if c.System != nil {
			continue
		}
		if c.Family != rules.Score {
			c.Goal = must(goal.Parse(pick(rng, "maxdegree:2", "maxdegree:3", "maxdegree:4", "mindegree:1", "mindegree:2",
				"connected", "triangle", "cycle:4", "path:4", "matching", "hampath")))
			c.Goal2 = goal.Goal{}
		} else {
			c.Measure = goal.MaxDegreeMeasure()
		}
		g := must(rules.New(c))
		if c.Family != rules.Score {
			c.Goal = goal.Goal{Holds: c.Goal.Holds, Invariant: true}
		} else {
			c.Measure = goal.Measure{Of: c.Measure.Of, Invariant: true}
		}
		bare, opt := must(rules.New(c)), solve.Options{Threads: 1, Unchecked: true}
		p, line := playOn(rng, g, 13)
		got, want := must(solve.From(t.Context(), g, p, opt)), must(solve.From(t.Context(), bare, p, opt))
		if got.Score != want.Score {
			t.Fatalf("%s after %v: score %d, and %d with a bare goal", g.Info().Name, line, got.Score, want.Score)
		}
	}
}
