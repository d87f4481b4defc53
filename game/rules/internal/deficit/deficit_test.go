package deficit

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// randomGraph returns a graph with few kinds of vertex, so that it often has symmetries, and every edge that it may gain.
func randomGraph(rng *rand.Rand, most int) (g Graph, edges []Edge) {
	n, density, kinds := 1+rng.IntN(most), rng.Float64()*rng.Float64(), 1+rng.IntN(1+rng.IntN(MaxNeed))
	g = Graph{Rows: make([]uint64, n), Needs: make([]int, n), Full: MaxNeed}
	if rng.IntN(4) == 0 {
		density = 1 - density
	}
	edges = []Edge{{Elsewhere, Elsewhere}}
	for v := range n {
		g.Needs[v] = 1 + (13+rng.IntN(kinds))%MaxNeed
		for u := range v {
			if g.Needs[u] != g.Full && g.Needs[v] != g.Full && rng.Float64() < density {
				g.Rows[u], g.Rows[v] = g.Rows[u]|1<<v, g.Rows[v]|1<<u
			} else {
				edges = append(edges, Edge{uint8(u), uint8(v)})
			}
		}
		edges = append(edges, Edge{uint8(v), Elsewhere}, Edge{Elsewhere, uint8(v)})
	}
	return g, edges
}

func TestVectorCodeAgreesWithPlainGo(t *testing.T) {
	rng, tangled := rand.New(rand.NewPCG(1, 1)), 0
	for range 2000 {
		g, edges := randomGraph(rng, MaxOrder)
		forms := make([]Form, len(edges))
		g.Forms(forms, edges)
		for i, e := range edges {
			var want Form
			g.form(&want, e)
			if forms[i] != want {
				t.Fatalf("%+v with the edge %v has the form %+v, want %+v", g, e, forms[i], want)
			}
			tangled += int(min(want.Tangled, 1))
		}
	}
	if tangled == 0 {
		t.Error("no vertex was ever set apart")
	}
}

// label gives w the graph with an edge added, less the vertices that a form leaves out.
func label(w *canon.Workspace, g *Graph, e Edge) {
	rows, needs, absent := g.with(e)
	var kept, colours []int
	for v := range MaxOrder {
		if absent>>v&1 == 0 {
			kept, colours = append(kept, v), append(colours, int(needs[v]))
		}
	}
	inner, _ := graph.New(len(kept))
	for j, v := range kept {
		for i, u := range kept[:j] {
			if rows[u]>>v&1 != 0 {
				inner.Add(i, j)
			}
		}
	}
	w.Label(colours, inner)
}

func TestKeysMergeOnlyIsomorphicGraphsAndNearlyAllOfThose(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	classOf, classes, met := map[game.Key]game.Key{}, map[game.Key]bool{}, 0
	var w canon.Workspace
	for round := range 4000 {
		g, edges := randomGraph(rng, []int{6, 8, MaxOrder}[round%3])
		forms := make([]Form, len(edges))
		g.Forms(forms, edges)
		for i, e := range edges {
			label(&w, &g, e)
			tag := uint64(round % 2 * (1<<14 - 1))
			key, class := forms[i].Key(tag), w.Key(tag)
			if known, ok := classOf[key]; ok && known != class {
				t.Fatalf("%+v with the edge %v shares its key with another graph", g, e)
			}
			classOf[key], classes[class], met = class, true, met+1
			if order := orderOfTwins(forms[i].Twins); forms[i].Tangled == 0 && w.GroupOrder().Int64() != order {
				t.Fatalf("%+v with the edge %v has %v symmetries, and its twins give %d", g, e, w.GroupOrder(), order)
			}
		}
	}
	if len(classOf) > len(classes)*101/100 || met < 2*len(classes)*9/10 {
		t.Errorf("%d graphs in %d classes have %d keys", met, len(classes), len(classOf))
	}
}

func orderOfTwins(twins uint32) int64 {
	order := int64(1)
	for size := int64(1); twins != 0; twins >>= 1 {
		size = size*int64(twins&1) + 1
		order *= size
	}
	return order
}
