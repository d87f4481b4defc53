package explain_test

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/mindegree"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/explain"
	"github.com/graphgames/graphgames/solve/proof"
)

func solverOf[P any](words string) solve.Solver[P] {
	c := catalogue.New()
	mindegree.AddTo(c)
	joined, touched := goal.Connected(), goal.TouchedMeasure()
	joined.Name = "joined"
	c.AddGoal(joined)
	c.AddMeasure(goal.Measure{Name: "met", Of: touched.Of, Invariant: true, Monotone: true})
	g, err := catalogue.Parse[P](c, words)
	if err != nil {
		log.Fatal(err)
	}
	s, err := solve.New(g, solve.Options{Threads: 1})
	if err != nil {
		log.Fatal(err)
	}
	return s
}

func Example() {
	s := solverOf[rules.Position]("makerbreaker goal=triangle n=5 first=maker")
	tree, err := explain.Of(context.Background(), s, explain.Options{})
	if err != nil {
		log.Fatal(err)
	}
	tree.Text(os.Stdout)
	// Output:
	// makerbreaker goal=triangle n=5 first=maker: Maker wins
	//
	// How Maker wins: Maker 0-1
	//   Breaker 0-2, 1-2, 2-3 or 2-4 (likewise 0-3, 1-3, 0-4, 1-4 or 3-4): Maker 1-3
	//     Breaker 0-3: Maker 1-4; double threat, 0-4 and 3-4
	//     any other: Maker 0-3 wins
	//
	// In a double threat, one of the two moves wins after any reply of Breaker's.
}

func textOf(tree *explain.Tree) string {
	var text strings.Builder
	tree.Text(&text)
	return text.String()
}

func TestWordsAndLengths(t *testing.T) {
	for words, want := range map[string]string{
		"makerbreaker first=maker sets=progressions:13,4": "double threat",
		"makerbreaker first=maker sets=lines:5x5,5":       "Breaker wins",
		"mindegree delta=2 n=6":                           "Beta 2-3 (likewise 2-4, 3-4, 2-5, 3-5 or 4-5) to [0,2,2]",
		"mindegree delta=3 n=7":                           "from [l(1^7)]",
		"mindegree delta=4 n=7":                           "to [3~3 4^5]",
		"strong goal=triangle n=4":                        "How Second does not lose",
		"saturation goal=triangle n=6":                    "for a score of at most 8",
		"misere goal=triangle n=6":                        "The tree is cut at depth",
	} {
		tree, err := explain.Of(t.Context(), solverOf[rules.Position](words), explain.Options{})
		if err != nil {
			t.Fatal(words, err)
		}
		if text := textOf(tree); !strings.Contains(text, want) || strings.Count(text, "\n  ") > 200 {
			t.Errorf("%s:\n%s", words, text)
		}
	}
}

// A silent solver counts the questions that it is asked.
type silent[P any] struct {
	solve.Solver[P]
	asked *int
}

func (s silent[P]) Decide(ctx context.Context, p *P, score int) (game.Bounds, error) {
	*s.asked++
	return s.Solver.Decide(ctx, p, score)
}

// certified writes the certificate of a game, and returns the name of its file.
func certified[P any](t *testing.T, s solve.Solver[P], opt proof.Options) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "proof"))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(proof.Certify(t.Context(), file, s, opt), file.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

func TestBadCertificatesAreRefused(t *testing.T) {
	const words = "makerbreaker goal=triangle n=5"
	for _, opt := range []proof.Options{{}, {Exact: true}} {
		name := certified(t, solverOf[rules.Position](words), opt)
		data, _ := os.ReadFile(name)
		if _, err := explain.Of(t.Context(), solverOf[rules.Position]("makerbreaker goal=triangle n=6"),
			explain.Options{Certificate: name}); err == nil || !strings.Contains(err.Error(), " is of ") {
			t.Errorf("the certificate of another game gives %v", err)
		}
		for size := 0; size < len(data); size += 1 + len(data)/20 {
			os.WriteFile(name, data[:size], 0o600)
			if _, err := explain.Of(t.Context(), solverOf[rules.Position](words), explain.Options{Certificate: name}); err == nil {
				t.Errorf("the first %d of %d bytes are explained", size, len(data))
			}
		}
	}
}

func TestLimitsAreKept(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	s := solverOf[rules.Position]("mindegree delta=4 n=8")
	if _, err := explain.Of(t.Context(), s, explain.Options{Depth: 99, Memory: 1 << 17}); !errors.Is(err, explain.ErrMemory) {
		t.Errorf("a tree over the limit gives %v", err)
	}
	if _, err := explain.States(t.Context(), s, 40, explain.Options{Memory: 1 << 16}); !errors.Is(err, explain.ErrMemory) {
		t.Errorf("a list over the limit gives %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := explain.Of(ended, s, explain.Options{}); err != context.Canceled {
		t.Errorf("a context that has ended gives %v", err)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}
