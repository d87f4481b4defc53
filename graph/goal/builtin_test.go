package goal_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"gonum.org/v1/gonum/graph/topo"
)

// smallGraphs returns graphs of every density on up to 8 vertices.
func smallGraphs(count int) (graphs []*graph.Graph) {
	for seed := range count {
		graphs = append(graphs, built(graph.Random(seed%9, float64(1+seed%10)/10.5, uint64(seed))))
	}
	return graphs
}

// scattered returns g with isolated vertices added up to order n, relabelled.
func scattered(g *graph.Graph, n int, rng *rand.Rand) *graph.Graph {
	return built(built(graph.New(n, slices.Collect(g.Edges())...)).Relabel(rng.Perm(n)))
}

// checkAt tests Holds, Witness, Completing and Involved on one graph.
func checkAt(t *testing.T, target goal.Goal, g *graph.Graph, want bool) {
	t.Helper()
	if target.Holds(g) != want {
		t.Fatalf("%s: Holds is %v of %v", target.Name, !want, g)
	}
	if target.Witness != nil {
		edges := target.Witness(g)
		shown := built(graph.New(g.Order(), edges...))
		foreign := slices.ContainsFunc(edges, func(e graph.Edge) bool { return e.U > e.V || !g.Has(e.U, e.V) })
		if foreign || shown.Size() != len(edges) || target.Holds(shown) != want || !want && edges != nil {
			t.Fatalf("%s: the witness in %v is %v", target.Name, g, edges)
		}
	}
	if target.Involved != nil && g.Order() <= 64 {
		got, inSets := built(graph.New(g.Order())), built(graph.New(g.Order()))
		target.Involved(got, g)
		target.Sets(goal.Query{Board: g}, func(set []graph.Edge) bool {
			for _, e := range set {
				inSets.Add(e.U, e.V)
			}
			return true
		})
		if !got.Equal(inSets) {
			t.Fatalf("%s: the winning sets of %v cover %v, not %v", target.Name, g, inSets, got)
		}
	}
	if target.Completing != nil && !want && g.Order() <= 64 {
		got, completing := built(graph.New(g.Order())), built(graph.New(g.Order()))
		target.Completing(got, g)
		more := g.Clone()
		for e := range g.Complement().Edges() {
			more.Add(e.U, e.V)
			if target.Holds(more) {
				completing.Add(e.U, e.V)
			}
			more.Remove(e.U, e.V)
		}
		if !got.Equal(completing) {
			t.Fatalf("%s: %v is completed by %v, not %v", target.Name, g, completing, got)
		}
	}
}

func TestSmallGraphs(t *testing.T) {
	for _, o := range oracles() {
		if !o.Invariant || !o.Monotone || o.Fixed != nil || o.Validate(0) != nil {
			t.Errorf("%s: wrong declarations", o.Name)
		}
		for _, g := range smallGraphs(450) {
			checkAt(t, o.Goal, g, o.plain(g))
		}
	}
}

// The goals with winning sets are local, apart from matching, so a small graph
// among many isolated vertices has a known answer.
func TestLocalGoalsOnLargeBoards(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, o := range oracles() {
		if o.Sets == nil || o.Name == "matching" {
			continue
		}
		for i, g := range smallGraphs(90) {
			if g.Order() >= 6 {
				checkAt(t, o.Goal, scattered(g, []int{64, 65, 130, 200}[i%4], rng), o.plain(g))
			}
		}
	}
}

func TestSpanningGoalsOnLargeBoards(t *testing.T) {
	for _, o := range oracles() {
		if o.Sets != nil {
			continue
		}
		for _, n := range []int{63, 64, 65, 130} {
			for seed, p := range []float64{0.0005, 0.003, 0.04, 0.06, 0.08, 0.12, 0.3, 0.5, 0.9995} {
				g := built(graph.Random(n, p, uint64(seed)))
				checkAt(t, o.Goal, g, o.plain(g))
			}
		}
	}
	for _, n := range []int{64, 65, 200} {
		path := built(graph.Path(n))
		checkAt(t, goal.Diameter(n-1), path, true)
		checkAt(t, goal.Diameter(n-2), path, false)
		checkAt(t, goal.Cycle(n), path, false)
		checkAt(t, goal.Cycle(n), built(graph.Cycle(n)), true)
		checkAt(t, goal.Subgraph(path), built(graph.Cycle(n)), true)
	}
}

// Sparse graphs with many odd cycles are where a matching needs nested blossoms.
func TestMatchingWithBlossoms(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	union, all := built(graph.New(0)), true
	for range 6000 {
		n := 8 + 2*rng.IntN(6)
		g := built(graph.New(n))
		for v := range n {
			g.Add(v, (v+1+rng.IntN(3))%n)
			g.Add(v, rng.IntN(n)/(1+rng.IntN(2)*3))
		}
		for range rng.IntN(n / 2) {
			v := rng.IntN(n)
			g.Remove(v, (v+1+rng.IntN(3))%n)
		}
		g = scattered(g, n, rng)
		want := plainMatching(g, make([]bool, n))
		checkAt(t, goal.PerfectMatching(), g, want)

		edges := slices.Collect(union.Edges())
		for e := range g.Edges() {
			edges = append(edges, graph.Edge{U: e.U + union.Order(), V: e.V + union.Order()})
		}
		union, all = built(graph.New(union.Order()+n, edges...)), all && want
		if union.Order() >= 60 {
			checkAt(t, goal.PerfectMatching(), scattered(union, union.Order(), rng), all)
			union, all = built(graph.New(0)), true
		}
	}
}

// Twins in the board and symmetry in the pattern are both pruned, and the two
// rules must not remove the last embedding between them.
func TestRandomSubgraphs(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	for range 1500 {
		h := built(graph.Random(5+rng.IntN(3), 0.2+0.6*rng.Float64(), rng.Uint64()))
		base := built(graph.Random(6, 0.6, rng.Uint64()))
		g, class := built(graph.New(8)), make([]int, 8)
		for v := range class {
			class[v] = rng.IntN(6)
			for u := range v {
				if base.Has(class[u], class[v]) || class[u] == class[v] && class[u]%2 == 0 {
					g.Add(u, v)
				}
			}
		}
		target, want := goal.Subgraph(h), copyOf(h)(g)
		checkAt(t, target, g, want)
		checkAt(t, target, scattered(g, 70, rng), want)
	}
}

// Each of these takes ages without the pruning rule that it stands for.
func TestHardNegatives(t *testing.T) {
	for _, n := range []int{64, 100} {
		party := built(graph.Complete(n))
		for v := 0; v < n; v += 2 {
			party.Remove(v, v+1)
		}
		if got := goal.CliqueMeasure().Of(party); got != n/2 {
			t.Errorf("K%d less a perfect matching has clique number %d", n, got)
		}
		if goal.Cycle(9).Holds(built(graph.CompleteBipartite(n/2, n/2))) {
			t.Error("a bipartite graph has an odd cycle")
		}
		checkAt(t, goal.PerfectMatching(), built(graph.CompleteBipartite(n/2-1, n/2+1)), false)
	}
}

func TestSetsAreTheCopies(t *testing.T) {
	type shape struct {
		goal.Goal
		h *graph.Graph
	}
	rng := rand.New(rand.NewPCG(4, 0))
	for round := range 60 {
		n := 2 + round%6
		pairs := built(graph.New(n + n%2))
		for v := 0; v < n; v += 2 {
			pairs.Add(v, v+1)
		}
		k := 3 + rng.IntN(4)
		h := built(graph.Random(k, rng.Float64(), rng.Uint64()))
		board, owned := built(graph.Random(n, 0.85, rng.Uint64())), built(graph.New(n))
		for e := range board.Edges() {
			if rng.IntN(2) == 0 {
				owned.Add(e.U, e.V)
			}
		}
		for _, s := range []shape{
			{goal.Triangle(), built(graph.Complete(3))}, {goal.Clique(k - 1), built(graph.Complete(k - 1))},
			{goal.Cycle(k), built(graph.Cycle(k))}, {goal.Subgraph(h), h}, {goal.PerfectMatching(), pairs},
		} {
			copies := copiesOf(s.h, board, owned)
			for _, q := range []goal.Query{
				{Board: board}, {Board: board, Owned: owned, Missing: math.MaxInt},
				{Board: board, Owned: owned, Missing: 0}, {Board: board, Owned: owned, Missing: 1}, {Board: board, Owned: owned, Missing: 2},
			} {
				want := maps.Clone(copies)
				maps.DeleteFunc(want, func(_ string, missing int) bool { return q.Owned != nil && missing > q.Missing })
				var got []string
				s.Sets(q, func(set []graph.Edge) bool { got = append(got, setName(set)); return true })
				slices.Sort(got)
				if !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
					t.Fatalf("%s, %+v: got %v, want each of %v once", s.Name, q, got, want)
				}
				calls := 0
				s.Sets(q, func([]graph.Edge) bool { calls++; return false })
				if calls != min(1, len(want)) {
					t.Fatalf("%s: %d calls when told to stop", s.Name, calls)
				}
			}
		}
	}
}

func TestMeasures(t *testing.T) {
	graphs := smallGraphs(200)
	for _, n := range []int{20, 64, 65, 130} {
		graphs = append(graphs, built(graph.Random(n, 0.05, 1)), built(graph.Random(n, 20/float64(n), 2)))
	}
	for _, g := range graphs {
		largest := 0
		for _, clique := range topo.BronKerbosch(g.Gonum()) {
			largest = max(largest, len(clique))
		}
		if got := goal.CliqueMeasure().Of(g); got != largest {
			t.Errorf("%v: clique number %d, want %d", g, got, largest)
		}
		if got, want := goal.MaxDegreeMeasure().Of(g), slices.Max(append(plainDegrees(g), 0)); got != want {
			t.Errorf("%v: maximum degree %d, want %d", g, got, want)
		}
	}
}

func TestHugeArguments(t *testing.T) {
	g := built(graph.Complete(6))
	g.Remove(0, 1)
	for _, build := range []func(int) goal.Goal{goal.Clique, goal.Cycle, goal.MinDegree, goal.MaxDegree} {
		target := build(math.MaxInt)
		checkAt(t, target, g, false)
		checkAt(t, target, built(graph.Complete(70)), false)
		if target.Sets != nil {
			target.Sets(goal.Query{Board: g}, func(set []graph.Edge) bool { t.Errorf("%s has the set %v", target.Name, set); return false })
		}
	}
	checkAt(t, goal.Diameter(math.MaxInt), g, true)
}

func TestNoAllocation(t *testing.T) {
	for _, g := range []*graph.Graph{built(graph.Random(12, 0.3, 1)), built(graph.Random(64, 0.08, 1))} {
		dst := g.Clone()
		for _, o := range oracles() {
			if allocs := testing.AllocsPerRun(2, func() {
				if !o.Holds(g) && o.Completing != nil {
					dst.Reset(g.Order())
					o.Completing(dst, g)
				}
			}); allocs != 0 {
				t.Errorf("%s allocates %v times on %d vertices", o.Name, allocs, g.Order())
			}
		}
		for _, m := range []goal.Measure{goal.CliqueMeasure(), goal.MaxDegreeMeasure()} {
			if allocs := testing.AllocsPerRun(2, func() { m.Of(g) }); allocs != 0 {
				t.Errorf("the measure %s allocates %v times", m.Name, allocs)
			}
		}
	}
}

func BenchmarkHolds(b *testing.B) {
	g := built(graph.Random(12, 0.3, 1))
	for _, o := range oracles() {
		b.Run(o.Name, func(b *testing.B) {
			for b.Loop() {
				o.Holds(g)
			}
		})
	}
}
