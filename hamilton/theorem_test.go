package hamilton

import (
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
)

// checkKnown compares the theorems with search, under every move limit that matters.
func checkKnown(t *testing.T, n int) {
	for _, goal := range []Goal{Cycle, Path, FixedPath} {
		for _, first := range roles {
			c := Config{N: n, Goal: goal, First: first}
			g, facts := orFail(New(c)), orFail(Theorem(c))
			found, err := solve.Solve(t.Context(), g, solve.Options{Threads: 1, Fastest: true})
			if err != nil || found.Winner != facts.Winner || facts.Source == "" {
				t.Fatalf("%s: search says %s, %v; the theorems say %+v", g.Info().Name, found.Winner, err, facts)
			}
			for c.Moves = 1; c.Moves <= n*n/4+1; c.Moves++ {
				want := "Breaker"
				if found.Winner == "Maker" && found.Moves <= c.Moves {
					want = "Maker"
				}
				open := facts.Least.Moves <= c.Moves && c.Moves < facts.Most.Moves
				if got := orFail(Theorem(c)).Winner; open && got != "unknown" || !open && got != want {
					t.Errorf("%s in %d moves: search says %s, the theorems %s", g.Info().Name, c.Moves, want, got)
				}
			}
		}
	}
}

func TestTheoremAgreesWithSearch(t *testing.T) {
	for n := 4; n <= 7; n++ {
		checkKnown(t, n)
	}
}

func TestTheoremBounds(t *testing.T) {
	for _, test := range []struct {
		c           Config
		least, most int
	}{
		{Config{N: 8}, 9, 14},
		{Config{N: 28, First: "Maker"}, 29, 29},
		{Config{N: 29, First: "Maker"}, 30, 30},
		{Config{N: 37}, 38, 38},
		{Config{N: 38}, 39, 39},
		{Config{N: 229}, 230, 230},
		{Config{N: 230}, 231, 231},
		{Config{N: 230, First: "Maker"}, 231, 231},
		{Config{N: 10, Goal: Path, First: "Maker"}, 9, 9},
		{Config{N: 11, Goal: Path, First: "Maker"}, 10, 10},
		{Config{N: 12, Goal: Path}, 11, 11},
		{Config{N: 13, Goal: Path}, 12, 12},
		{Config{N: 9, Goal: FixedPath}, 9, 9},
		{Config{N: 7, Goal: FixedPath, First: "Maker"}, 7, 11},
	} {
		f := orFail(Theorem(test.c))
		if f.Winner != "Maker" || f.Least.Moves != test.least || f.Most.Moves != test.most || f.Least.Source == "" || f.Most.Source == "" {
			t.Errorf("%+v: got %+v, want Maker in %d to %d moves", test.c, f, test.least, test.most)
		}
	}
}

func TestTheoremDoesNotGuess(t *testing.T) {
	for _, c := range []Config{
		{N: 3, Goal: Path, First: "Maker"}, // which Maker wins, although n < 5
		{N: 300, Bias: [2]int{1, 2}},
		{Board: graph.Petersen()},
		{N: 9, Claimed: [2]*graph.Graph{nil, orFail(graph.Path(9))}},
	} {
		if f := orFail(Theorem(c)); f != (Verdict{Winner: "unknown"}) {
			t.Errorf("%+v: got %+v", c, f)
		}
	}
	_, err := Theorem(Config{N: 9, First: "nobody"})
	wantError(t, err, "nobody")
}

func TestVerdictString(t *testing.T) {
	for n, want := range map[int]string{3: "unknown", 7: "Breaker wins by " + smallGraphs} {
		if got := orFail(Theorem(Config{N: n})).String(); got != want {
			t.Errorf("n = %d: %q, want %q", n, got, want)
		}
	}
}
