package rules_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

// Each cut-off that applies to some game of a family is switched off in turn. The searches with and without it
// must agree with minimax, and on some position it must fire, so that they visit different numbers of nodes.
func TestEveryCutoffFiresAndAgreesWithMinimax(t *testing.T) {
	const fires, patience = 2, 4000
	for i, family := range rules.Families() {
		t.Run(string(family), func(t *testing.T) {
			t.Parallel()
			rng, fired := rand.New(rand.NewPCG(9, uint64(i))), map[string]int{}
			idle := func(name string) bool { return fired[name] < fires*effort }
			for round := 0; round < 60 || slices.ContainsFunc(slices.Collect(maps.Keys(fired)), idle); round++ {
				if round == patience*effort {
					t.Fatalf("some cut-offs hardly fire: %v", fired)
				}
				g := must(rules.New(randomConfig(rng, family)))
				if rng.IntN(3) == 0 {
					g = rules.Cramped(g, pick(rng, 4, 1000), 0)
				}
				p, line := playOn(rng, g, 6+rng.IntN(min(4+round/20, 8)))
				decide := func(g *rules.Game, opt solve.Options) solve.Result {
					opt.Threads, opt.Unchecked = 1, true
					return must(solve.From(t.Context(), g, p, opt))
				}
				for _, name := range rules.Cutoffs(g) {
					fired[name] += 0
					if !idle(name) {
						continue
					}
					with, without := decide(g, solve.Options{}), decide(rules.Without(g, name), solve.Options{})
					if with.Stats.Nodes == without.Stats.Nodes && with.Score == without.Score {
						continue
					}
					fired[name]++
					if want := decide(g, solve.Options{Algorithm: solve.Minimax}).Score; with.Score != want || without.Score != want {
						t.Fatalf("%s after %v: score %d, and %d without %q; minimax says %d", g.Info().Name, line, with.Score, without.Score, name, want)
					}
				}
			}
		})
	}
}
