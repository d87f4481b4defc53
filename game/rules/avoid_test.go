package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

// involving returns a goal with Involved: the triangle, or another that gets it from
// its winning sets, at times with edges too many.
func involving(rng *rand.Rand) goal.Goal {
	g := must(goal.Parse(pick(rng, "triangle", "triangle", "triangle", "cycle:4", "clique:4", "subgraph:Ch", "hampath:0-1")))
	if g.Involved != nil {
		return g
	}
	generous := rng.IntN(2) == 0
	g.Name, g.Involved = "involving "+g.Name, func(dst, board *graph.Graph) {
		g.Sets(goal.Query{Board: board}, func(set []graph.Edge) bool {
			for _, e := range set {
				dst.Add(e.U, e.V)
			}
			return true
		})
		for e := range board.Edges() {
			if generous && board.Degree(e.U) == board.Degree(e.V) {
				dst.Add(e.U, e.V)
			}
		}
	}
	return g
}

func TestReducedAvoidanceAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	rng, reduced := rand.New(rand.NewPCG(7, 7)), 0
	for range 30 * effort {
		board := must(graph.Random(5+rng.IntN(2), pick(rng, 0.6, 0.8, 1), rng.Uint64()))
		g := must(rules.New(rules.Config{Family: rules.Avoid, Board: board, Goal: involving(rng)}))
		if slices.Contains(rules.Cutoffs(g), "involved edges") {
			reduced++
		}
		agree(t, rng, g, g, 8, variants()...)
		if err := gametest.Check(t.Context(), g, gametest.Options{Seed: rng.Uint64(), Games: 2, Positions: 100}); err != nil {
			t.Errorf("%s: %v", g.Info().Name, err)
		}
	}
	if reduced < 15*effort || reduced == 30*effort {
		t.Errorf("the sample is one-sided: %d games are reduced", reduced)
	}
}

// Stalls abound only on boards too large for minimax, so these are compared with a
// search that uses symmetry alone, at every step of random games. Over 16 vertices
// the labelling takes another path.
func TestReducedAvoidanceAgreesWithPlainSearch(t *testing.T) {
	t.Parallel()
	rng, won := rand.New(rand.NewPCG(8, 8)), map[bool]int{}
	for range 6 * effort {
		board := pick(rng, must(graph.Complete(8+rng.IntN(2))), must(graph.Random(8, 0.6, rng.Uint64())), must(graph.Random(17, 0.1, rng.Uint64())))
		board.Add(0, 1)
		board.Add(0, 2)
		board.Add(1, 2)
		g := must(rules.New(rules.Config{Family: rules.Avoid, Board: board, Goal: goal.Triangle()}))
		plain := must(solve.New(g, solve.Options{Threads: 1, Without: ^solve.Symmetry}))
		fast := must(solve.New(g, solve.Options{Threads: 1}))
		for range 20 {
			_, line := playOn(rng, g, 0)
			for played := len(line) - 1; played >= max(len(line)-12, 0); played-- {
				p := must(game.Replay(g, line[:played]))
				want := must(plain.Decide(t.Context(), p, 1)).Low >= 1
				won[want]++
				if must(fast.Decide(t.Context(), p, 1)).Low >= 1 != want {
					t.Fatalf("%s after %v: the reduced search gives %v", g.Info().Name, line[:played], !want)
				}
			}
		}
	}
	if won[true] < 100 || won[false] < 100 {
		t.Errorf("the sample is one-sided: %v", won)
	}
}
