package goal_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// everyGraph yields the labelled graphs on n vertices, in one storage.
func everyGraph(n int) func(func(*graph.Graph) bool) {
	return func(yield func(*graph.Graph) bool) {
		var g graph.Graph
		for edges := range 1 << (n * (n - 1) / 2) {
			g.Reset(n)
			for i := range n * (n - 1) / 2 {
				if e := graph.EdgeAt(i); edges>>i&1 != 0 {
					g.Add(e.U, e.V)
				}
			}
			if !yield(&g) {
				return
			}
		}
	}
}

// The counts of labelled planar and bipartite graphs are A066537 and A047864 in the OEIS.
func TestCountsOfLabelledGraphs(t *testing.T) {
	for _, c := range []struct {
		goal       goal.Goal
		n, without int
	}{{goal.Nonplanar(), 5, 1023}, {goal.Nonplanar(), 6, 32071}, {goal.OddCycle(), 6, 5177}, {goal.Path(3), 6, 76}} {
		without := 0
		for g := range everyGraph(c.n) {
			if !c.goal.Holds(g) {
				without++
			}
		}
		if without != c.without {
			t.Errorf("%d graphs on %d vertices lack %s, want %d", without, c.n, c.goal.Name, c.without)
		}
	}
	if w := goal.Nonplanar().Witness(graph.Petersen()); len(w) < 9 || len(w) == 15 {
		t.Errorf("the Petersen graph has the witness %v", w)
	}
}

func TestColexAndOddCyclesOnAnyOrder(t *testing.T) {
	var prefixes []goal.Goal
	for m := range 15 {
		h, _ := graph.New(graph.EdgeAt(m).V + 1)
		for i := range m + 1 {
			h.Add(graph.EdgeAt(i).U, graph.EdgeAt(i).V)
		}
		prefixes = append(prefixes, goal.Subgraph(h))
	}
	for seed := range uint64(300) {
		g, _ := graph.Random(6, float64(seed%10)/9, seed)
		large, _ := graph.New(70)
		for e := range g.Edges() {
			large.Add(13*e.U, 13*e.V)
		}
		want := 0
		for want < len(prefixes) && prefixes[want].Holds(g) {
			want++
		}
		if a, b := goal.ColexMeasure().Of(g), goal.ColexMeasure().Of(large); a != want || b != want {
			t.Errorf("%v measures %d and %d, want %d", g, a, b, want)
		}
		if odd := goal.Cycle(3).Holds(g) || goal.Cycle(5).Holds(g); goal.OddCycle().Holds(g) != odd || goal.OddCycle().Holds(large) != odd {
			t.Errorf("%v has an odd cycle: %v", g, odd)
		}
	}
}

func TestEveryBuiltInNameIsReserved(t *testing.T) {
	for _, name := range []string{"triangle", "path:3", "oddcycle", "nonplanar"} {
		if own := (goal.Goal{Name: name, Holds: goal.Triangle().Holds}); own.Validate(3) == nil {
			t.Errorf("a goal may take the name %s", name)
		}
	}
	for _, name := range []string{"clique", "touched", "colex", "captured"} {
		if own := (goal.Measure{Name: name, Of: (*graph.Graph).Size}); own.Validate() == nil {
			t.Errorf("a measure may take the name %s", name)
		}
	}
}

// Nearly bipartite boards have many paths that no odd cycle completes.
func TestOddCyclesAreThoseOfEachLength(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 0))
	for round := range 150 {
		n := 1 + round%11
		board, owned := built(graph.New(n)), built(graph.New(n))
		for e := range built(graph.Random(n, 0.7, rng.Uint64())).Edges() {
			if (e.U+e.V)%2 == 1 || rng.IntN(2*n) < 1+round%3 {
				board.Add(e.U, e.V)
			}
			if board.Has(e.U, e.V) && rng.IntN(3) == 0 {
				owned.Add(e.U, e.V)
			}
		}
		for _, q := range []goal.Query{{Board: board}, {Board: board, Owned: owned, Missing: rng.IntN(6)}} {
			var got, want []string
			goal.OddCycle().Sets(q, func(set []graph.Edge) bool { got = append(got, setName(set)); return true })
			for k := 3; k <= n; k += 2 {
				goal.Cycle(k).Sets(q, func(set []graph.Edge) bool { want = append(want, setName(set)); return true })
			}
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) {
				t.Fatalf("%+v: got %v, want %v", q, got, want)
			}
		}
	}
	board, sets := built(graph.New(34, graph.Edge{U: 31, V: 32}, graph.Edge{U: 32, V: 33}, graph.Edge{U: 31, V: 33})), 0
	for e := range built(graph.CompleteBipartite(16, 16)).Edges() {
		board.Add(e.U, e.V)
	}
	goal.OddCycle().Sets(goal.Query{Board: board}, func([]graph.Edge) bool { sets++; return true })
	if sets != 1 {
		t.Errorf("K16,16 with a triangle at one vertex has %d odd cycles", sets)
	}
}
