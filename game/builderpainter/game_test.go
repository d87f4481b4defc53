package builderpainter_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game/builderpainter"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func TestAgainstMinimax(t *testing.T) {
	rng, won := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	names := []string{"path:2", "path:3", "path:3", "path:4", "triangle", "cycle:4", "maxdegree:3", "subgraph:CK", "subgraph:Co", "connected", "hampath:0-1"}
	for round := range 60 {
		c, known := builderpainter.Config{Rounds: 3 + rng.IntN(3)}, len(names)-2
		if round%2 == 0 {
			c.Board, c.Rounds, known = must(graph.Random(4+rng.IntN(2), 0.8, rng.Uint64())), 4+rng.IntN(3), len(names)
		}
		c.Red, c.Blue = must(goal.Parse(names[rng.IntN(known)])), must(goal.Parse(names[rng.IntN(known)]))
		g := must(builderpainter.New(c))
		if err := gametest.Check(t.Context(), g, gametest.Options{Seed: rng.Uint64(), Games: 4}); err != nil {
			t.Fatalf("%s: %v", g.Info().Name, err)
		}
		want := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: solve.Minimax})).Score
		if got := must(solve.Solve(t.Context(), g, solve.Options{})).Score; got != want {
			t.Errorf("%s: %d, and minimax says %d", g.Info().Name, got, want)
		}
		won[want]++
	}
	if min(won[1], won[-1]) < 8 {
		t.Errorf("the sample is one-sided: %v", won)
	}
}

// The bound of a Painter who avoids cycles matters from about eight rounds on, so it is
// compared with a search that has symmetry alone.
func TestTheBoundsAgreeWithPlainSearch(t *testing.T) {
	for _, blue := range []goal.Goal{goal.Path(3), goal.Path(4), goal.MaxDegree(3)} {
		for rounds := 4; rounds <= 7; rounds++ {
			g := must(builderpainter.New(builderpainter.Config{Red: goal.Triangle(), Blue: blue, Rounds: rounds}))
			want := must(solve.Solve(t.Context(), g, solve.Options{Without: ^solve.Symmetry})).Winner
			if got := must(solve.Solve(t.Context(), g, solve.Options{})).Winner; got != want {
				t.Errorf("%s: %s, want %s", g.Info().Name, got, want)
			}
		}
	}
}

func TestBadConfigs(t *testing.T) {
	for _, c := range []builderpainter.Config{
		{}, {Red: goal.Connected()}, {Red: goal.Triangle(), Rounds: 32}, {Red: goal.Path(40)},
		// The start has these goals.
		{Red: goal.Connected(), Board: must(graph.Complete(1))},
		{Red: goal.Triangle(), Blue: goal.MinDegree(0), Board: must(graph.Complete(4))},
	} {
		if _, err := builderpainter.New(c); err == nil {
			t.Errorf("%+v is accepted", c)
		}
	}
}
