package rules_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/proof"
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
				if limiter, ok := must(g.Fork()).(game.Limiter[rules.Position]); ok && !p.Over && rng.IntN(4) == 0 {
					limiter.Limit(p, p, 1+rng.IntN(4))
				}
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

func TestAWinOnAPartOfTheBoardIsAWin(t *testing.T) {
	t.Parallel()
	rng, won := rand.New(rand.NewPCG(11, 11)), 0
	for range 300 * effort {
		g := rules.Cramped(must(rules.New(randomConfig(rng, rules.MakerBreaker))), 1+rng.IntN(6), 0)
		p, line := playOn(rng, g, 9)
		focus, part := must(g.Fork()).(game.Simplifier[rules.Position]).Simpler().Focus, new(rules.Position)
		if _, over := g.Outcome(p); over || focus == nil || !focus(part, p) {
			continue
		}
		minimax := must(solve.New(g, solve.Options{Algorithm: solve.Minimax}))
		if must(minimax.Decide(t.Context(), part, 1)).Low < 1 {
			continue
		}
		won++
		if must(minimax.Decide(t.Context(), p, 1)).Low < 1 || len(g.Moves(nil, part)) >= len(g.Moves(nil, p)) {
			t.Fatalf("%s after %v: the part with the moves %v is no part, or Maker wins only there", g.Info().Name, line, g.Moves(nil, part))
		}
	}
	if won < 3 {
		t.Errorf("Maker won on only %d parts", won)
	}
}

// Sets, zones and certificates take as many words as the board needs, so no size is a cliff.
func TestWideBoardsAreSolvedAndCertified(t *testing.T) {
	t.Parallel()
	var corners [][]int // on 121 points, which is one more than the pairs of 16 vertices
	for cell := range 110 {
		if cell%11 < 9 {
			corners = append(corners, []int{cell, cell + 1, cell + 11}, []int{cell, cell + 1, cell + 2, cell + 12})
		}
	}
	for _, c := range []rules.Config{
		{N: 17, Goal: goal.Clique(4)}, {N: 24, Goal: goal.Clique(4)}, {N: 30, Goal: goal.Triangle(), Bias: [2]int{1, 4}},
		{N: 20, Goal: goal.PerfectMatching()}, {System: &rules.SetSystem{Points: 121, Sets: corners, Claimed: [2][]int{{0, 120}}}},
	} {
		c.Family, c.First = rules.MakerBreaker, "maker"
		g := must(rules.New(c))
		s := must(solve.New(g, solve.Options{Threads: 1}))
		var file bytes.Buffer
		if err := proof.With(t.Context(), &file, s); err != nil {
			t.Fatalf("%.60s: %v", g.Info().Name, err)
		}
		if _, err := check.Verify(t.Context(), &file, check.Options{}); err != nil || s.Stats().Nodes > 20_000 {
			t.Errorf("%.60s: %d nodes, error %v", g.Info().Name, s.Stats().Nodes, err)
		}
	}
}
