package graph_test

import (
	"math/bits"
	"testing"

	"github.com/graphgames/graphgames/graph"
)

func TestNamedGraphs(t *testing.T) {
	for _, n := range orders {
		checkEdges(t, must(graph.Complete(n)), n, func(u, v int) bool { return true })
		checkEdges(t, must(graph.Path(n)), n, func(u, v int) bool { return v == u+1 })
		checkEdges(t, must(graph.CompleteBipartite(n/3, n-n/3)), n, func(u, v int) bool { return u < n/3 && v >= n/3 })
		checkEdges(t, must(graph.Random(n, 0, 1)), n, func(u, v int) bool { return false })
		checkEdges(t, must(graph.Random(n, 1, 1)), n, func(u, v int) bool { return true })
		if n >= 3 {
			checkEdges(t, must(graph.Cycle(n)), n, func(u, v int) bool { return v == u+1 || v == u+n-1 })
		}
	}
}

// The Petersen graph is the only strongly regular graph with parameters (10,3,0,1).
func TestPetersen(t *testing.T) {
	g := graph.Petersen()
	if g.Order() != 10 || g.Size() != 15 {
		t.Fatalf("got %v", g)
	}
	for v := range 10 {
		for u := range v {
			common := 0
			for w := range g.Neighbours(u) {
				if g.Has(w, v) {
					common++
				}
			}
			if g.Degree(u) != 3 || g.Has(u, v) && common != 0 || !g.Has(u, v) && common != 1 {
				t.Errorf("%d and %d have %d common neighbours", u, v, common)
			}
		}
	}
}

// Random promises the same graph in every release, so these values must never change.
func TestRandomIsPinned(t *testing.T) {
	if got := must(graph.Random(7, 0.5, 1)).String(); got != "7:[0-2 0-3 2-4 3-4 0-5 1-5 3-5 0-6 2-6 4-6]" {
		t.Errorf("got %s", got)
	}
	g, sum := must(graph.Random(200, 0.3, 1<<63+5)), 0
	for e := range g.Edges() {
		sum += e.Index()
	}
	if g.Size() != 6074 || sum != 59758901 { // the expected size is 5970 ± 65
		t.Errorf("size %d, sum of indices %d", g.Size(), sum)
	}
}

func TestLattices(t *testing.T) {
	apart := func(u, v, side int) int { return max(u%side-v%side, v%side-u%side) }
	around := func(u, v, side int) int { return min(apart(u, v, side), side-apart(u, v, side)) }
	for rows := 1; rows <= 5; rows++ {
		for columns := 1; columns <= 14; columns++ {
			checkEdges(t, must(graph.Grid(rows, columns)), rows*columns, func(u, v int) bool {
				return apart(u, v, columns)+apart(u/columns, v/columns, rows) == 1
			})
			checkEdges(t, must(graph.Torus(rows, columns)), rows*columns, func(u, v int) bool {
				return around(u, v, columns)+around(u/columns, v/columns, rows) == 1
			})
		}
		checkEdges(t, must(graph.Hypercube(rows)), 1<<rows, func(u, v int) bool { return bits.OnesCount(uint(u^v)) == 1 })
	}
	for _, sides := range [][]int{{0, 3}, {3, -1}, {1 << 30, 1 << 30, 16}, {200, 200}} {
		if _, err := graph.Grid(sides...); err == nil {
			t.Errorf("the sides %v are accepted", sides)
		}
	}
}
