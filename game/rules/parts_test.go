package rules_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check/strategy"
	"github.com/graphgames/graphgames/solve/proof"
)

func splittingGame(t *testing.T, words string) game.Game[rules.Position] {
	t.Helper()
	g, err := catalogue.Parse[rules.Position](catalogue.New(), "avoid "+words)
	if err != nil {
		t.Fatal(err)
	}
	fork, _ := game.Fork(g)
	if _, ok := game.Ability[game.Splitter[rules.Position]](fork); !ok {
		t.Fatalf("%s is not split", words)
	}
	return g
}

// One table serves all the games, as a part's shape says all about it.
func TestPartsOfAvoidAgainstRetrogradeAnalysis(t *testing.T) {
	rng, parts := rand.New(rand.NewPCG(1, 1)), solve.NewPartTable(1<<20).For("avoid")
	for _, words := range []string{
		"goal=maxdegree:2 board=grid:6x7", "goal=maxdegree:3 board=grid:3x6", "goal=path:4 board=C40",
		"goal=cycle:4 board=grid:4x5", "goal=triangle board=random:14,0.4,1", "goal=path:5 board=petersen:9,2",
		"sets=neighbourhoods board=P30",
	} {
		g := splittingGame(t, words)
		if err := gametest.Check(t.Context(), g, gametest.Options{Games: 2, Positions: 100}); err != nil {
			t.Errorf("%s: %v", words, err)
		}
		for range 8 {
			p := g.Start()
			for safe := safeMoves(g, p); len(safe) > 8; safe = safeMoves(g, p) {
				g.Play(p, p, safe[rng.IntN(len(safe))])
			}
			plain := solve.Options{Algorithm: solve.Retrograde, Without: solve.Symmetry, Grundy: true}
			want, _ := solve.From(t.Context(), g, p, plain)
			got, err := solve.From(t.Context(), g, p, solve.Options{Grundy: true, Parts: parts})
			if err != nil || !want.Solved || got.Grundy != want.Grundy || got.Score != want.Score {
				t.Errorf("%s: got %+v and %v, want %+v", words, got, err, want)
			}
		}
	}
}

func safeMoves(g game.Game[rules.Position], p *rules.Position) (safe []game.Move) {
	next := new(rules.Position)
	for _, m := range g.Moves(nil, p) {
		g.Play(next, p, m)
		if _, over := g.Outcome(next); !over {
			safe = append(safe, m)
		}
	}
	return safe
}

// The game on the path with 61 vertices is Node Kayles on that with 60, whose value is 1.
func TestAvoidOnALongPathIsCertified(t *testing.T) {
	g := splittingGame(t, "goal=maxdegree:2 board=P61")
	s, _ := solve.New(g, solve.Options{})
	var file bytes.Buffer
	if err := proof.Certify(t.Context(), &file, s, proof.Options{Grundy: true}); err != nil {
		t.Fatal(err)
	}
	c, _ := strategy.Open(&file)
	if claim, err := strategy.Verify(t.Context(), c, g, strategy.Options{}); err != nil || *claim.Grundy != 1 {
		t.Errorf("got %v and %v", claim, err)
	}
}
