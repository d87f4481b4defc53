package goal

import (
	"errors"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// Subgraph is the goal of a copy of h, induced or not, named "subgraph:GRAPH6".
// Isolated vertices of h count, so it never holds on a board with fewer vertices
// than h. Later changes to h do not affect the goal. The time that Holds takes can
// grow exponentially with the order of h.
func Subgraph(h *graph.Graph) Goal {
	if h == nil {
		return Goal{Name: "subgraph", err: errors.New("goal: subgraph: the graph is nil")}
	}
	g := newPattern(h).goal()
	g.Name, g.Pattern = "subgraph:"+graph6.Format(h), h.Clone()
	return sealed(g)
}

// Cycle is the goal of a cycle of exactly k ≥ 3 edges, induced or not, named
// "cycle:K". The time that Holds takes can grow exponentially with k; for a cycle
// through every vertex, [HamiltonianCycle] is faster.
func Cycle(k int) Goal {
	g := cyclePattern(k).goal()
	switch {
	case k == 3:
		g = Triangle()
	case k == 4:
		g.Completing = func(dst, g *graph.Graph) { completeShortCycle(dst.Words(), g.Words(), 3) }
	case k <= 6: // longer paths are too many to follow one by one
		g.Completing = func(dst, g *graph.Graph) {
			rows := g.Words()
			for v, row := range rows {
				dst.Words()[v] = pathEnds(rows, v, single(v), k-1, below(len(rows))&^(row|single(v)))
			}
		}
	}
	g.Pattern = small(graph.Cycle, k)
	return numbered("cycle", k, 3, g)
}

// Path is the goal of a path on k ≥ 2 vertices, induced or not, named "path:K". The time
// that Holds takes can grow exponentially with k.
func Path(k int) Goal {
	g := pathPattern(k).goal()
	g.Pattern = small(graph.Path, k)
	if k <= 7 { // longer paths are too many to follow one by one
		g.Completing = func(dst, g *graph.Graph) { completePath(dst, g.Words(), k) }
	}
	return numbered("path", k, 2, g)
}

// small returns a named graph as a Pattern, unless no search could hold it.
func small(named func(int) (*graph.Graph, error), order int) *graph.Graph {
	if order > wordSize {
		return nil
	}
	g, _ := named(order) // the goal refuses a bad order
	return g
}

// pathEnds returns those of the wanted vertices at which a path of a given length from v ends, if it
// avoids the used vertices.
func pathEnds(rows []uint64, v int, used uint64, length int, wanted uint64) (ends uint64) {
	next := rows[v] &^ used
	if length == 2 {
		return neighbourhood(rows, next) &^ used & wanted
	}
	for ; next != 0 && ends != wanted; next &= next - 1 {
		u := lowest(next)
		ends |= pathEnds(rows, u, used|single(u), length-1, wanted&^ends)
	}
	return ends
}

// completePath finds the free edges that join two paths with k vertices in all. It starts at the end of the longer.
func completePath(dst *graph.Graph, rows []uint64, k int) {
	for v, row := range rows {
		wanted := below(len(rows)) &^ (row | single(v) | dst.Words()[v])
		joinSets(dst.Words(), rows, single(v), otherHalves(rows, v, single(v), k-1, k/2, wanted))
	}
}

// otherHalves extends a path that has come to v in every way. It returns those of the wanted vertices
// at which a second path starts that has all the vertices still lacking, once those are no more than half.
func otherHalves(rows []uint64, v int, used uint64, lacking, half int, wanted uint64) (starts uint64) {
	if lacking == 1 {
		return wanted &^ used
	}
	for set := wanted &^ used; set != 0 && lacking <= half; set &= set - 1 {
		u := lowest(set)
		if rows[u]&^used != 0 && (lacking == 2 || pathEnds(rows, u, used|single(u), lacking-1, ^used) != 0) {
			starts |= single(u)
		}
	}
	for next := rows[v] &^ used; next != 0 && starts != wanted; next &= next - 1 {
		u := lowest(next)
		starts |= otherHalves(rows, u, used|single(u), lacking-1, half, wanted&^starts)
	}
	return starts
}

func (p *pattern) goal() Goal {
	return Goal{
		builtIn:   true,
		Invariant: true, Monotone: true,
		Holds: func(g *graph.Graph) bool {
			if g.Order() < p.order {
				return false
			}
			if g.Order() > wordSize {
				return p.find(g) != nil
			}
			e := embedding{pattern: p, rows: g.Words()}
			return e.completes(0, below(g.Order()))
		},
		Sets: p.list,
		Witness: func(g *graph.Graph) []graph.Edge {
			if image := p.find(g); image != nil {
				return p.appendEdges(nil, func(i int) int { return image[i] })
			}
			return nil
		},
	}
}
