package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

// A narrow search may miss a win. It must not make one up, nor leave anything that misleads the full search.
func TestANarrowSearchAgreesWithMinimax(t *testing.T) {
	rng, found, missed := rand.New(rand.NewPCG(27, 1)), 0, 0
	for range 400 {
		c := midGame(rng)
		c.Moves = rng.IntN(2) * (2 + rng.IntN(4))
		g, err := rules.New(c)
		if err != nil {
			continue // Maker has the goal already
		}
		s, limit := must(solve.New(g, solve.Options{Threads: 1})), 1+rng.IntN(5)
		narrow, want := must(solve.NarrowWin(t.Context(), s, g.Start(), limit, 1+rng.IntN(2))), makerWins(t, c)
		full := must(solve.With(t.Context(), s, g.Start(), solve.Options{})).Score > 0
		if narrow && !want || full != want {
			t.Fatalf("%s: Maker wins narrowly within %d moves: %v, and then in full: %v; minimax says %v", g.Info().Name, limit, narrow, full, want)
		}
		if narrow {
			found++
		} else if want {
			missed++
		}
	}
	if found < 30 || missed < 10 {
		t.Errorf("the narrow search found %d wins and missed %d", found, missed)
	}
}

func TestTheNarrowSearchSavesWork(t *testing.T) {
	var sets [][]int
	for step := 1; step < 25; step++ {
		for first := 0; first+4*step < 100; first++ {
			sets = append(sets, []int{first, first + step, first + 2*step, first + 3*step, first + 4*step})
		}
	}
	for _, g := range []*rules.Game{
		must(rules.Hypergraph(100, sets, rules.Config{First: "maker"})),
		must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 10, Goal: goal.Clique(4), First: "maker"})),
	} {
		if r := must(solve.Solve(t.Context(), g, solve.Options{Threads: 1})); r.Winner != "Maker" || r.Stats.Nodes > 50_000 {
			t.Errorf("%.60s: %s wins after %d nodes", g.Info().Name, r.Winner, r.Stats.Nodes)
		}
	}
}
