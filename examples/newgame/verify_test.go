package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/examples/workbench"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check/strategy"
	"github.com/graphgames/graphgames/solve/proof"
)

func TestAFalseShapeProvesNothingFalse(t *testing.T) {
	falseOnes := 0
	for seed := range uint64(60) {
		board, _ := graph.Random(6, 0.4, seed)
		g := forgetful{domination{board: board, first: game.Player(seed % 2)}}
		s, _ := solve.New(g, solve.Options{Threads: 1, Unchecked: true})
		var file bytes.Buffer
		if proof.With(t.Context(), &file, s) != nil {
			continue
		}
		want := solved(t, g, solve.Options{Algorithm: solve.Minimax}).Score
		for _, assume := range []bool{false, true} {
			c, _ := strategy.Open(bytes.NewReader(file.Bytes()))
			claim, err := strategy.Verify(t.Context(), c, g, strategy.Options{Assume: assume})
			if err != nil || claim.Score == want {
				continue
			}
			falseOnes++
			if !assume || claim.Assumes == nil {
				t.Errorf("verified: %v", claim)
			}
		}
	}
	if falseOnes == 0 {
		t.Error("no certificate is of a false result")
	}
}

func TestVerifyGrantsNothingUnasked(t *testing.T) {
	w, _ := newWorkbench()
	workbench.AddGame(w, catalogue.Kind{Name: "forgetful"}, func(w *catalogue.Words) (game.Game[claims], error) {
		board, err := w.Board()
		return forgetful{domination{board: board}}, err
	})
	// Each of these goals is a triangle, but for one graph.
	allBut := func(name string, edges ...graph.Edge) goal.Goal {
		odd, _ := graph.New(5, edges...)
		holds := func(g *graph.Graph) bool { return goal.Triangle().Holds(g) != g.Equal(odd) }
		return goal.Goal{Name: name, Holds: holds, Invariant: true, Monotone: name == "dipping"}
	}
	w.Catalogue.AddGoal(allBut("lopsided", graph.Edge{U: 0, V: 1}, graph.Edge{U: 0, V: 2}, graph.Edge{U: 1, V: 2},
		graph.Edge{U: 0, V: 3}, graph.Edge{U: 1, V: 3}, graph.Edge{U: 2, V: 3}))
	w.Catalogue.AddGoal(allBut("dipping", graph.Edge{U: 0, V: 1}, graph.Edge{U: 0, V: 2}, graph.Edge{U: 1, V: 2},
		graph.Edge{U: 0, V: 3}, graph.Edge{U: 1, V: 3}, graph.Edge{U: 2, V: 3}))
	file := filepath.Join(t.TempDir(), "proof")
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"solve forgetful board=P6", 1, "a contract is broken: Shape"},
		{"solve -unchecked -proof FILE makerbreaker goal=lopsided n=5 first=maker", 0, "Maker wins"},
		{"verify FILE", 1, `Goal.Invariant of "lopsided"`},
		{"solve -unchecked -proof FILE makerbreaker goal=dipping n=5 first=maker", 0, "Maker wins"},
		{"verify FILE", 1, `Goal.Monotone of "dipping"`},
		{"solve -proof FILE makerbreaker goal=diamond n=8 first=maker", 0, "Maker wins"},
		{"verify FILE", 1, "-assume grants"},
		{"verify -assume FILE", 0, "Maker wins, if diamond is invariant"},
		{"solve -proof FILE sim", 0, "Red wins"},
		{"verify -mem 1MB FILE", 1, "-assume grants"},
	} {
		var out strings.Builder
		args := strings.Fields(strings.ReplaceAll(c.line, "FILE", file))
		if c.code == 0 && args[0] == "solve" {
			os.Remove(file)
		}
		if code := w.Run(t.Context(), args, nil, &out, &out); code != c.code || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: exit code %d, and no %q in\n%s", c.line, code, c.want, &out)
		}
	}
}
