package goal_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

func tourGoals() []goal.Goal {
	return []goal.Goal{goal.HamiltonianCycle(), goal.HamiltonianPath(), goal.HamiltonianPathBetween(1, 0)}
}

func tourName(edges []graph.Edge) string {
	return fmt.Sprint(slices.SortedFunc(slices.Values(edges), func(a, b graph.Edge) int { return a.Index() - b.Index() }))
}

// toursByPermutation returns the tours of the given kind, an index into tourGoals.
func toursByPermutation(g *graph.Graph, kind int) map[string][]graph.Edge {
	tours, n := map[string][]graph.Edge{}, g.Order()
	var extend func(order []int)
	extend = func(order []int) {
		for v := range n {
			if !slices.Contains(order, v) && (len(order) == 0 || g.Has(order[len(order)-1], v)) {
				extend(append(order, v))
			}
		}
		if len(order) < n || kind == 0 && (n < 3 || !g.Has(order[0], order[n-1])) || kind == 2 && (order[0] != 0 || order[n-1] != 1) {
			return
		}
		if kind == 0 {
			order = append(order, order[0])
		}
		var edges []graph.Edge
		for i, v := range order[1:] {
			edges = append(edges, graph.Edge{U: min(order[i], v), V: max(order[i], v)})
		}
		tours[tourName(edges)] = edges
	}
	extend(nil)
	return tours
}

func TestToursAgainstPermutations(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 600 {
		n, kind := 2+rng.IntN(6), i%3
		board, _ := graph.Random(n, 0.4+0.5*rng.Float64(), rng.Uint64())
		q, target := goal.Query{Board: board, Owned: board.Clone(), Missing: rng.IntN(n + 1)}, tourGoals()[kind]
		for e := range board.Edges() {
			if rng.IntN(3) > 0 {
				q.Owned.Remove(e.U, e.V)
			}
		}
		tours, wanted, weights := toursByPermutation(board, kind), map[string]bool{}, make([]float64, n*(n-1)/2)
		if _, ok := tours[tourName(target.Witness(board))]; target.Holds(board) != (len(tours) > 0) || ok != (len(tours) > 0) {
			t.Fatalf("%s of %v: Holds or Witness is wrong", target.Name, board)
		}
		target.Weigh(q, weights)
		for name, edges := range tours {
			lacking := len(slices.DeleteFunc(slices.Clone(edges), func(e graph.Edge) bool { return q.Owned.Has(e.U, e.V) }))
			for _, e := range edges {
				weights[e.Index()] -= math.Pow(8, -float64(lacking))
			}
			if lacking <= q.Missing {
				wanted[name] = true
			}
		}
		if max(slices.Max(weights), -slices.Min(weights)) > 1e-4 {
			t.Fatalf("%s of %+v: the weights are off by %v", target.Name, q, weights)
		}
		target.Sets(q, func(set []graph.Edge) bool {
			if !wanted[tourName(set)] {
				t.Fatalf("%s of %+v: %v is repeated or not wanted", target.Name, q, set)
			}
			delete(wanted, tourName(set))
			return true
		})
		if len(wanted) > 0 {
			t.Fatalf("%s of %+v: missed %v", target.Name, q, wanted)
		}
	}
}

// Over 20 vertices Holds uses another method than Sets, so each checks the other.
func TestToursOfLargerGraphs(t *testing.T) {
	rng, found := rand.New(rand.NewPCG(2, 2)), 0
	const games = 300
	for i := range games {
		n, target := 21+rng.IntN(4), tourGoals()[i%3]
		g, _ := graph.New(n)
		for v := range n {
			for g.Degree(v) < 2+rng.IntN(2) {
				g.Add(v, rng.IntN(n))
			}
		}
		want := false
		target.Sets(goal.Query{Board: g, Owned: g}, func([]graph.Edge) bool { want = true; return false })
		tour, _ := graph.New(n, target.Witness(g)...)
		if target.Holds(g) != want || target.Holds(tour) != want || want && tour.Size() != n-min(i%3, 1) {
			t.Fatalf("%s of %v: want %v, and the witness is %v", target.Name, g, want, tour)
		}
		if want {
			found++
		}
	}
	if found < games/10 || found > games*9/10 {
		t.Errorf("the sample is one-sided: %d have a tour", found)
	}
}

func TestToursOfAThousandVertices(t *testing.T) {
	g, _ := graph.Cycle(1000)
	g.Add(3, 500)
	if cycle := goal.HamiltonianCycle(); len(cycle.Witness(g)) != 1000 || !goal.HamiltonianPathBetween(0, 1).Holds(g) {
		t.Error("the cycle is not found")
	}
	g.Remove(10, 11)
	g.Add(10, 700)
	g.Add(11, 20)
	if goal.HamiltonianCycle().Holds(g) || !goal.HamiltonianPath().Holds(g) {
		t.Error("the broken cycle is misjudged")
	}
}

// A plain walk would take hours over these.
func TestToursOfNearlyBipartiteGraphs(t *testing.T) {
	large, _ := graph.CompleteBipartite(20, 22)
	small, _ := graph.CompleteBipartite(7, 9)
	small.Add(0, 1)
	for _, target := range tourGoals() {
		target.Sets(goal.Query{Board: small}, func([]graph.Edge) bool { t.Fatal("a set is listed"); return false })
		if target.Holds(large) || target.Holds(small) {
			t.Errorf("%s holds", target.Name)
		}
	}
	small.Add(14, 15)
	if path := goal.HamiltonianPath(); len(path.Witness(small)) != 15 || goal.HamiltonianCycle().Holds(small) {
		t.Error("one edge in the larger side gives a path and no cycle")
	}
}

// Each graph is as full as it can be without a tour, or nearly, on both sides of the order at which the method changes.
func TestEdgesThatCompleteATour(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 150 {
		n, target := 2+i/3%13, tourGoals()[i%3]
		g := built(graph.New(n))
		for range n * (1 + rng.IntN(3)) {
			checkAt(t, target, g, false)
			if u, v := rng.IntN(n), rng.IntN(n); u != v {
				g.Add(u, v)
				if target.Holds(g) {
					g.Remove(u, v)
				}
			}
		}
	}
}
