package domination_test

import (
	"testing"

	"github.com/graphgames/graphgames/game/domination"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
)

func solved(t *testing.T, c domination.Config, opt solve.Options) solve.Result {
	t.Helper()
	g, err := domination.New(c)
	if err != nil {
		t.Fatal(err)
	}
	opt.Threads = 1
	r, err := solve.Solve(t.Context(), g, opt)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// The formulas are those of Košmrlj for the game, and of Dorbec and Henning for its total form.
func TestPaths(t *testing.T) {
	for n := 2; n <= 20; n++ {
		path, _ := graph.Path(n)
		half, twoThirds := (n+1)/2, (2*n+2)/3
		for c, want := range map[[2]bool]int{
			{false, false}: half - n%4/3, {true, false}: half, {false, true}: twoThirds - n%6/5, {true, true}: twoThirds,
		} {
			got := solved(t, domination.Config{Board: path, StallerFirst: c[0], Total: c[1]}, solve.Options{})
			if got.Score != want || len(got.Line) != want {
				t.Errorf("P%d with Staller first and total %v: %d moves, not %d", n, c, got.Score, want)
			}
		}
	}
}

func TestAgainstMinimax(t *testing.T) {
	var all, withoutBounds, withoutCandidates int64
	for seed := range uint64(200) {
		board, _ := graph.Random(3+int(seed%9), 0.3, seed)
		c := domination.Config{Board: board, StallerFirst: seed%2 == 1, Total: seed%4 > 1}
		g, err := domination.New(c)
		if err != nil {
			continue // an isolated vertex
		}
		got, want := solved(t, c, solve.Options{}), solved(t, c, solve.Options{Algorithm: solve.Minimax})
		if got.Score != want.Score {
			t.Errorf("%s: %d, and by minimax %d", g.Info().Name, got.Score, want.Score)
		}
		all += got.Stats.Nodes
		withoutBounds += solved(t, c, solve.Options{Without: solve.Bounds}).Stats.Nodes
		withoutCandidates += solved(t, c, solve.Options{Without: solve.Candidates}).Stats.Nodes
		if err := gametest.Check(t.Context(), g, gametest.Options{Games: 2, Positions: 100, Seed: seed}); err != nil {
			t.Errorf("%s: %v", g.Info().Name, err)
		}
	}
	if all >= withoutBounds || all >= withoutCandidates {
		t.Errorf("%d nodes, %d without bounds and %d without candidates", all, withoutBounds, withoutCandidates)
	}
}

func TestAnIsolatedVertexIsRefusedInTheTotalGame(t *testing.T) {
	board, _ := graph.New(3, graph.Edge{U: 0, V: 1})
	if _, err := domination.New(domination.Config{Board: board, Total: true}); err == nil {
		t.Error("there is no error")
	}
}
