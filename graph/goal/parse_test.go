package goal_test

import (
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

func TestNamesParseToTheirGoals(t *testing.T) {
	for _, o := range oracles() {
		parsed, err := goal.Parse(o.Name)
		if err != nil || parsed.Name != o.Name {
			t.Fatalf("%s: got %s and %v", o.Name, parsed.Name, err)
		}
		for _, g := range smallGraphs(45) {
			checkAt(t, parsed, g, o.Holds(g))
		}
	}
}

func TestParseSpellings(t *testing.T) {
	for word, want := range map[string]string{
		"TRIANGLE": "triangle", " Clique: 04 ": "clique:4", "cycle:3": "cycle:3", "SubGraph:Ch": "subgraph:Ch",
		"subgraph:CH": "subgraph:CH", "subgraph::An": "subgraph:A_",
		"HamCycle": "hamcycle", "hampath": "hampath", "HAMPATH:2-5": "hampath:2-5",
	} {
		if g, err := goal.Parse(word); err != nil || g.Name != want {
			t.Errorf("%q: got %q and %v, want %q", word, g.Name, err, want)
		}
	}
	for word, want := range map[string]string{"Clique": "clique", " MAXDEGREE": "maxdegree"} {
		if m, err := goal.ParseMeasure(word); err != nil || m.Name != want || !m.Invariant || !m.Monotone {
			t.Errorf("%q: got %+v and %v", word, m, err)
		}
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "goal: ") || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error about %q", err, want)
	}
}

func TestParseErrors(t *testing.T) {
	for word, want := range map[string]string{
		"": "the goals are triangle, clique:K", "square": `"square": unknown goal`,
		"triangle:3": "takes no argument", "matching:": "takes no argument",
		"clique": "as in clique:4", "diameter:2.5": "whole number", "cycle:99999999999999999999": "out of range",
		"clique:1": "at least 2", "cycle:2": "at least 3", "diameter:0": "at least 1",
		"mindegree:0": "at least 1", "maxdegree:-1": "at least 1",
		"subgraph": "needs a graph", "subgraph:D?": "cut short",
		"hampath:1": "two different vertices", "hampath:1-1": "two different vertices", "hampath:0--1": "two different vertices",
	} {
		_, err := goal.Parse(word)
		wantError(t, err, want)
	}
	_, err := goal.ParseMeasure("girth")
	wantError(t, err, "clique, maxdegree")
}

func TestCheck(t *testing.T) {
	fixed := goal.Goal{Holds: func(g *graph.Graph) bool { return g.Degree(5) > 0 }, Fixed: []int{5}}
	if err := fixed.Validate(6); err != nil {
		t.Error(err)
	}
	wantError(t, fixed.Validate(5), "fixes vertex 5")
	wantError(t, goal.Goal{}.Validate(5), "no Holds")
	wantError(t, goal.Cycle(-1).Validate(5), "cycle:-1: the number must be at least 3")
	wantError(t, goal.Subgraph(nil).Validate(5), "nil")
}

func TestSubgraphKeepsItsOwnCopy(t *testing.T) {
	h := built(graph.Path(3))
	target := goal.Subgraph(h)
	h.Add(0, 2)
	checkAt(t, target, built(graph.Path(3)), true)
}
