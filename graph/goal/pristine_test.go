package goal_test

import (
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph/goal"
)

func TestBuiltInsArePristine(t *testing.T) {
	const words = "triangle clique:4 cycle:3 cycle:4 cycle:9 path:4 subgraph:Ch connected diameter:2 diameter:3 " +
		"oddcycle nonplanar mindegree:2 maxdegree:2 matching hamcycle hampath hampath:0-1"
	for word := range strings.FieldsSeq(words) {
		g, _ := goal.Parse(word)
		g.Name = "renamed"
		if !g.Pristine() {
			t.Errorf("%s is not pristine", word)
		}
	}
	for word := range strings.FieldsSeq("clique maxdegree touched colex captured") {
		m, _ := goal.ParseMeasure(word)
		changed := m
		changed.Monotone = false
		if !m.Pristine() || changed.Pristine() {
			t.Errorf("%s: pristine is %v, and after a change %v", word, m.Pristine(), changed.Pristine())
		}
	}
}

func TestAChangedCopyIsNotPristine(t *testing.T) {
	for word, change := range map[string]func(*goal.Goal){
		"clique:4":    func(g *goal.Goal) { g.Holds = goal.Clique(5).Holds },
		"triangle":    func(g *goal.Goal) { g.Pattern = goal.Cycle(4).Pattern },
		"hampath:0-1": func(g *goal.Goal) { g.Fixed = nil },
		"hampath:1-2": func(g *goal.Goal) { g.Fixed[0] = 0 },
		"mindegree:2": func(g *goal.Goal) { g.Reduction.Reduce = goal.MinDegree(3).Reduction.Reduce },
		"hampath":     func(g *goal.Goal) { g.Implies = new(goal.MinDegree(2)) },
		"connected":   func(g *goal.Goal) { *g = goal.Goal{Name: g.Name, Holds: g.Holds} },
	} {
		g, _ := goal.Parse(word)
		change(&g)
		if g.Pristine() {
			t.Errorf("a changed %s is pristine", word)
		}
	}
}
