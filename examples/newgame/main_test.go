package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
)

func read(t *testing.T, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	var all strings.Builder
	for _, path := range paths {
		if !strings.HasSuffix(path, "main_test.go") {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			all.Write(text)
		}
	}
	return strings.ReplaceAll(all.String(), "\r\n", "\n")
}

// blocks returns the parts of docs/extending.md that match the group of an expression.
func blocks(t *testing.T, expression string) (found []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(expression).FindAllStringSubmatch(read(t, "../../docs/extending.md"), -1) {
		found = append(found, match[1])
	}
	if len(found) == 0 {
		t.Fatalf("the docs have nothing like %q", expression)
	}
	return found
}

func TestDocsShowTheRealCode(t *testing.T) {
	source := read(t, "*.go") + read(t, "../../game/kayles/*.go")
	for _, snippet := range blocks(t, "(?s)```go\n(.*?)```") {
		if !strings.Contains(source, snippet) {
			t.Errorf("the example does not have this code:\n%s", snippet)
		}
	}
	example := read(t, "../../game/gametest/example_test.go")
	for _, line := range blocks(t, `(?m)^    ((?:gametest|graph): .*\n)`) {
		if !strings.Contains(example, line) {
			t.Errorf("gametest's example does not print %s", line)
		}
	}
}

func TestDocsShowTheRealOutput(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	if want := blocks(t, "(?s)```text\n(.*?)```")[0]; out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func solved[P any](t *testing.T, g game.Game[P], opt solve.Options) solve.Result {
	t.Helper()
	opt.Threads = 1
	result, err := solve.Solve(t.Context(), g, opt)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestCoverAgainstMinimax(t *testing.T) {
	for n := 2; n <= 6; n++ {
		g, err := coverGame(n)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := solved(t, g, solve.Options{}), solved(t, g, solve.Options{Algorithm: solve.Minimax}); got.Winner != want.Winner {
			t.Errorf("n = %d: %s wins, but by minimax %s", n, got.Winner, want.Winner)
		}
	}
}

func TestCovered(t *testing.T) {
	for _, n := range []int{3, 64} {
		g, _ := graph.Complete(n)
		if !covered(g) {
			t.Errorf("K%d is not covered", n)
		}
		for v := 1; v < n; v++ {
			g.Remove(v, n-1)
		}
		if covered(g) {
			t.Errorf("a leaf lies in a triangle of %v", g)
		}
	}
}

// Alice colours the centre of a star and wins with two colours. On a path of four
// vertices Bob answers at distance two, and she needs three.
func TestColouring(t *testing.T) {
	star, _ := graph.CompleteBipartite(1, 4)
	path, _ := graph.Path(4)
	for g, want := range map[colouring]string{{star, 1}: "Bob", {star, 2}: "Alice", {path, 2}: "Bob", {path, 3}: "Alice"} {
		if got := solved(t, g, solve.Options{}).Winner; got != want {
			t.Errorf("%s: %s wins", g.Info().Name, got)
		}
	}
}

func TestSymmetrySavesWork(t *testing.T) {
	g := colouring{graph.Petersen(), 3}
	with, without := solved(t, g, solve.Options{}), solved(t, g, solve.Options{Without: solve.Symmetry})
	if with.Winner != without.Winner || 2*with.Stats.Nodes > without.Stats.Nodes {
		t.Errorf("with the key %+v, and without %+v", with, without)
	}
}
