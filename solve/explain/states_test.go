package explain_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve/explain"
)

// byDegrees gives the class of a graph by its unsaturated vertices, with its deficiency.
func byDegrees(delta int) func(*graph.Graph) (string, int) {
	var w canon.Workspace
	return func(g *graph.Graph) (string, int) {
		needs, total, inner := make([]int, g.Order()), 0, g.Clone()
		for v := range needs {
			needs[v] = max(delta-g.Degree(v), 0)
			total += needs[v]
		}
		for e := range g.Edges() {
			if needs[e.U] == 0 || needs[e.V] == 0 {
				inner.Remove(e.U, e.V)
			}
		}
		w.Label(needs, inner)
		return fmt.Sprint(w.Key(0)), total
	}
}

// byComponents does the same by the sizes of the components.
func byComponents(g *graph.Graph) (string, int) {
	of := []int{0, 1, 2, 3, 4, 5}
	for range of {
		for e := range g.Edges() {
			of[e.U], of[e.V] = min(of[e.U], of[e.V]), min(of[e.U], of[e.V])
		}
	}
	sizes := make([]int, len(of))
	for _, least := range of {
		sizes[least]++
	}
	sizes = slices.DeleteFunc(slices.Sorted(slices.Values(sizes)), func(size int) bool { return size == 0 })
	return fmt.Sprint(sizes), len(sizes) - 1
}

// TestTheListHasEachStateOnce goes through all the graphs on six vertices.
func TestTheListHasEachStateOnce(t *testing.T) {
	row := regexp.MustCompile(`, (\w+) to move: (?:loses|wins by (\S+?)(?: to .*)?); example (\S+)$`)
	for _, c := range []struct {
		words      string
		class      func(*graph.Graph) (string, int)
		deficiency int
	}{
		{"mindegree n=6 delta=2", byDegrees(2), 12},
		{"mindegree n=6 delta=3 mode=avoid", byDegrees(3), 7},
		{"mindegree n=6 delta=4", byDegrees(4), 24},
		{"achieve n=6 goal=connected", byComponents, 3},
	} {
		s := solverOf[rules.Position](c.words)
		g := &minimax[rules.Position]{s.Game(), map[string]int{}}
		list, err := explain.States(t.Context(), s, c.deficiency, explain.Options{})
		if err != nil {
			t.Fatal(c.words, err)
		}
		unlisted, drawn := map[string]bool{}, new(graph.Graph)
		for edges := range 1 << 15 {
			drawn.Reset(6)
			for i := range 15 {
				if e := graph.EdgeAt(i); edges>>i&1 != 0 {
					drawn.Add(e.U, e.V)
				}
			}
			if class, deficiency := c.class(drawn); deficiency > 0 && deficiency <= c.deficiency {
				unlisted[fmt.Sprint(class, drawn.Size()%2)] = true
			}
		}
		for _, group := range list.Strategies {
			for _, b := range group.Branches {
				found, p := row.FindStringSubmatch(b.Text), g.Start()
				example, _ := graph6.Parse(found[3])
				for e := range example.Edges() {
					p = g.after(p, game.Move(e.Index()))
				}
				class, deficiency := c.class(example)
				class, mover := fmt.Sprint(class, example.Size()%2), g.Turn(p)
				if m, err := game.ParseMove(g.Game, found[2]); err == nil {
					p = g.after(p, m)
				}
				if !unlisted[class] || group.Text != fmt.Sprintf("Deficiency %d:", deficiency) || found[1] != g.Info().Role(mover) ||
					mover.Prefers(g.value(p, g.Info().Scores()), 0) != (found[2] != "") {
					t.Errorf("%s: %s %s", c.words, group.Text, b.Text)
				}
				delete(unlisted, class)
			}
		}
		if len(unlisted) > 0 {
			t.Errorf("%s: %d states are missing", c.words, len(unlisted))
		}
	}
	if _, err := explain.States(t.Context(), solverOf[rules.Position]("achieve goal=triangle n=5"), 3,
		explain.Options{}); !errors.Is(err, explain.ErrNoStates) {
		t.Errorf("a goal without a reduction gives %v", err)
	}
}
