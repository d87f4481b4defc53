package goal_test

import (
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

func TestRemember(t *testing.T) {
	for _, c := range []struct {
		name   string
		goal   goal.Goal
		memory int64
		calls  int // on the 8 graphs with three vertices and the 64 with four, each asked twice
	}{
		{"invariant", goal.Goal{Invariant: true, Holds: goal.Connected().Holds}, 1 << 20, 4 + 11},
		{"rooted", goal.Goal{Invariant: true, Fixed: []int{1}, Holds: func(g *graph.Graph) bool { return g.Degree(1) == 2 }}, 1 << 20, 6 + 20},
		{"labelled", goal.Goal{Holds: func(g *graph.Graph) bool { return g.Has(0, 2) }}, 1 << 20, 8 + 64},
		{"no memory", goal.Goal{Holds: goal.Connected().Holds}, 0, 2 * (8 + 64)},
	} {
		counted, calls := c.goal, 0
		counted.Holds = func(g *graph.Graph) bool { calls++; return c.goal.Holds(g) }
		remembered := goal.Remember(counted, c.memory)
		for _, n := range []int{3, 4, 3, 4} {
			for set := range 1 << (n * (n - 1) / 2) {
				g, _ := graph.New(n)
				for i := range 6 {
					if e := graph.EdgeAt(i); set>>i&1 != 0 {
						g.Add(e.U, e.V)
					}
				}
				if remembered.Holds(g) != c.goal.Holds(g) {
					t.Errorf("%s: wrong on %v", c.name, g)
				}
			}
		}
		if calls != c.calls {
			t.Errorf("%s: %d calls, want %d", c.name, calls, c.calls)
		}
	}
}

func TestForgetful(t *testing.T) {
	g := goal.Remember(goal.Goal{Invariant: true, Holds: func(g *graph.Graph) bool { return g.Has(0, 1) }}, 1<<20)
	with, _ := graph.New(3, graph.Edge{U: 0, V: 1})
	without, _ := graph.New(3, graph.Edge{U: 0, V: 2})
	if !g.Holds(with) || !g.Holds(without) || g.Forgetful().Holds(without) {
		t.Error("only the forgetful goal should show that the declaration is false")
	}
	g.Holds = func(*graph.Graph) bool { return false }
	if g.Forgetful().Holds(with) {
		t.Error("a Holds that was replaced must stay")
	}
}
