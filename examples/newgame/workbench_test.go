package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

func TestEveryCommandHasTheNewGames(t *testing.T) {
	w, err := newWorkbench()
	if err != nil {
		t.Fatal(err)
	}
	proof, jobs := filepath.Join(t.TempDir(), "proof"), t.TempDir()
	for _, c := range []struct{ stdin, line, want string }{
		{"", "solve -json domination board=P5 first=staller", `"game":"domination board=DhC first=staller","winner":"Staller"`},
		{"", "solve -proof " + proof + " domination board=petersen", "Dominator wins"},
		{"", "verify " + proof, "domination board=IheA@GUAo: Dominator wins\n"},
		{"", "verify -assume " + proof, "Dominator wins, if positions whose shapes"},
		{"", "solve -proof " + proof + " makerbreaker goal=diamond n=7 first=maker", "Maker wins"},
		{"", "verify " + proof, "Maker wins\n"},
		{"", "verify -assume " + proof, "Maker wins, if diamond is invariant and diamond is monotone"},
		{"B?\nBO\nBW\nBw\n", "census domination", "P(Dominator) on G(3,1/2) = 7/8"},
		{"", "draw sim", "Red wins"},
		{"", "draw -format tikz domination board=C5", `\node[colour0 edge`},
		{"1\n", "play -as dominator domination board=P3", "Dominator wins"},
		{"", "split -parts 1 -dir " + jobs + " sim", "1 job"},
		{"", "work -dir " + jobs + " 0", "done"},
		{"", "merge -proof " + proof + " -dir " + jobs, "Red wins"},
		{"", "verify " + proof, "sim: Red wins"},
		{"", "help", "diamond"},
	} {
		var out strings.Builder
		if code := w.Run(t.Context(), strings.Fields(c.line), strings.NewReader(c.stdin), &out, &out); code != 0 || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: exit code %d, and no %q in\n%s", c.line, code, c.want, &out)
		}
	}
}

func TestSimFromItsShape(t *testing.T) {
	builtIn, _ := rules.New(rules.Config{Family: rules.Misere, N: 6, Goal: goal.Triangle()})
	got, want := solved(t, sim{}, solve.Options{}), solved(t, builtIn, solve.Options{})
	t.Log(got.Stats.Nodes, "nodes, against", want.Stats.Nodes)
	if lines := strings.Count(read(t, "sim.go"), "\n"); got.Score != want.Score || got.Stats.Nodes > 2*want.Stats.Nodes || lines >= 60 {
		t.Errorf("%s wins after %d nodes, in %d lines", got.Winner, got.Stats.Nodes, lines)
	}
	if err := gametest.Check(t.Context(), sim{}, gametest.Options{}); err != nil {
		t.Error(err)
	}
}

func TestDominationAndDiamondsAgainstMinimax(t *testing.T) {
	for seed := range uint64(20) {
		board, _ := graph.Random(7, 0.3, seed)
		g := domination{board: board}
		if got, want := solved(t, g, solve.Options{}), solved(t, g, solve.Options{Algorithm: solve.Minimax}); got.Score != want.Score {
			t.Errorf("%s: %s, and by minimax %s", g.Info().Name, got.Winner, want.Winner)
		}
		if err := gametest.Check(t.Context(), g, gametest.Options{Games: 2}); err != nil {
			t.Error(err)
		}
	}
	g, _ := rules.New(rules.Config{Family: rules.MakerBreaker, N: 6, Goal: diamond()})
	if err := gametest.Check(t.Context(), g, gametest.Options{}); err != nil {
		t.Error(err)
	}
}

// forgetful leaves the board out of its shape, so that all vertices look alike.
type forgetful struct{ domination }

func (g forgetful) Shape(dst *game.Shape, p *claims) {
	g.domination.Shape(dst, p)
	dst.Board = nil
}

func TestAFalseShapeIsFound(t *testing.T) {
	path, _ := graph.Path(5)
	if err := gametest.Check(t.Context(), forgetful{domination{board: path}}, gametest.Options{}); err == nil || !strings.Contains(err.Error(), "Shape") {
		t.Errorf("got %v", err)
	}
}
