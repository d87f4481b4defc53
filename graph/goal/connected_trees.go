package goal

import (
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// twoTrees finds two spanning trees of the parts without a common edge, by Edmonds's matroid
// partition. If there are none, it returns gifts: edges whose contraction leaves k parts with
// fewer than 2k-2 edges between them.
func twoTrees(r *Residue, free *graph.Graph) (gifts []graph.Edge) {
	var t forests
	for i, part := range r.Parts {
		for ; part != 0; part &= part - 1 {
			t.part[lowest(part)] = byte(i)
		}
	}
	clump := t.part // of each vertex, once the gifts are contracted
	for e := range free.Edges() {
		if clump[e.U] == clump[e.V] {
			continue
		}
		for _, tight := range t.insert(e) {
			if from, to := clump[tight.U], clump[tight.V]; from != to {
				gifts = append(gifts, tight)
				for v := range clump {
					if clump[v] == from {
						clump[v] = to
					}
				}
			}
		}
		if len(t.edges[0])+len(t.edges[1]) == 2*r.Most {
			return slices.Concat(t.edges[0], t.edges[1])
		}
	}
	return gifts
}

// forests are two on the parts, without a common edge.
type forests struct {
	part  [wordSize]byte // of each vertex
	edges [2][]graph.Edge
}

// insert adds an edge, and moves others between the forests to make room. If there is none,
// it returns edges whose ends each forest joins within them.
func (t *forests) insert(e graph.Edge) (tight []graph.Edge) {
	type step struct{ in, from int } // the forest of each edge reached, and the one whose cycle has it
	tight, steps := []graph.Edge{e}, []step{{-1, -1}}
	for i := 0; i < len(tight); i++ {
		for forest := range t.edges {
			if forest == steps[i].in {
				continue
			}
			cycle, joined := t.path(forest, t.part[tight[i].U], t.part[tight[i].V], graph.Edge{})
			if !joined {
				for at := i; at >= 0; at, forest = steps[at].from, steps[at].in {
					t.edges[forest] = append(t.edges[forest], tight[at])
					if old := steps[at].in; old >= 0 {
						t.edges[old] = slices.DeleteFunc(t.edges[old], func(e graph.Edge) bool { return e == tight[at] })
					}
				}
				return nil
			}
			for _, next := range cycle {
				if !slices.Contains(tight, next) {
					tight, steps = append(tight, next), append(steps, step{forest, i})
				}
			}
		}
	}
	return tight
}

// path returns the edges between two parts in a forest, of which the first is not back.
func (t *forests) path(forest int, from, to byte, back graph.Edge) ([]graph.Edge, bool) {
	if from == to {
		return nil, true
	}
	for _, e := range t.edges[forest] {
		if a, b := t.part[e.U], t.part[e.V]; e != back && (a == from || b == from) {
			if rest, ok := t.path(forest, a+b-from, to, e); ok {
				return append(rest, e), true
			}
		}
	}
	return nil, false
}
