package goal

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// MinDegree is the goal that every vertex has at least k ≥ 1 neighbours, named
// "mindegree:K".
func MinDegree(k int) Goal {
	holds := func(g *graph.Graph) bool { return hasMinDegree(g, k) }
	return numbered("mindegree", k, 1, Goal{
		Holds:      holds,
		Reduction:  needs(k),
		Completing: func(dst, g *graph.Graph) { completeMinDegree(dst.Words(), g.Words(), k) },
		Witness: func(g *graph.Graph) (edges []graph.Edge) {
			if !holds(g) {
				return nil
			}
			kept := make([]int, g.Order())
			for e := range g.Edges() {
				if kept[e.U] < k || kept[e.V] < k {
					kept[e.U]++
					kept[e.V]++
					edges = append(edges, e)
				}
			}
			return edges
		},
	})
}

// hasMinDegree looks at the last vertex first, as play tends to come to that last.
func hasMinDegree(g *graph.Graph, k int) bool {
	for v := g.Order() - 1; v >= 0; v-- {
		if g.Degree(v) < k {
			return false
		}
	}
	return true
}

// completeMinDegree uses that one edge helps only two vertices, by one each.
func completeMinDegree(dst, rows []uint64, k int) {
	var short uint64
	for v, row := range rows {
		switch degree := bits.OnesCount64(row); {
		case degree < k-1:
			return
		case degree == k-1:
			short |= single(v)
		}
	}
	switch bits.OnesCount64(short) {
	case 1:
		joinSets(dst, rows, short, below(len(rows)))
	case 2:
		joinSets(dst, rows, short, short)
	}
}

// joinSets adds to dst every edge between a and b that rows lacks.
func joinSets(dst, rows []uint64, a, b uint64) {
	for range 2 {
		for set := a; set != 0; set &= set - 1 {
			v := lowest(set)
			dst[v] |= b &^ (single(v) | rows[v])
		}
		a, b = b, a
	}
}

// MaxDegree is the goal that some vertex has at least k ≥ 1 neighbours, named
// "maxdegree:K".
func MaxDegree(k int) Goal {
	return numbered("maxdegree", k, 1, Goal{
		Holds:   func(g *graph.Graph) bool { return maxDegree(g) >= k },
		Pattern: small(func(leaves int) (*graph.Graph, error) { return graph.CompleteBipartite(1, leaves) }, k),
		Sets:    func(q Query, yield func([]graph.Edge) bool) { listStars(q, k, yield) },
		Completing: func(dst, g *graph.Graph) {
			var near uint64
			for v, row := range g.Words() {
				if bits.OnesCount64(row) == k-1 {
					near |= single(v)
				}
			}
			joinSets(dst.Words(), g.Words(), near, below(g.Order()))
		},
		Witness: func(g *graph.Graph) (star []graph.Edge) {
			for v := range g.Order() {
				if g.Degree(v) >= k {
					for u := range g.Neighbours(v) {
						star = append(star, ordered(u, v))
					}
					return star[:k]
				}
			}
			return nil
		},
	})
}

func listStars(q Query, k int, yield func([]graph.Edge) bool) {
	owned, missing := q.allowance()
	alarm := alarm{done: q.Done}
	var extend func(star []graph.Edge, centre int, next uint64, missing int) bool
	extend = func(star []graph.Edge, centre int, next uint64, missing int) bool {
		if len(star) == k {
			return yield(star)
		}
		more := k - len(star)
		for bits.OnesCount64(next) >= more && more-bits.OnesCount64(next&owned[centre]) <= missing {
			v := lowest(next)
			next &= next - 1
			cost := bits.OnesCount64(single(v) &^ owned[centre])
			if alarm.rings() || cost <= missing && !extend(append(star, ordered(centre, v)), centre, next, missing-cost) {
				return false
			}
		}
		return true
	}
	star := make([]graph.Edge, 0, min(k, wordSize))
	for centre, row := range q.Board.Words() {
		if !extend(star, centre, row, missing) {
			return
		}
	}
}

// MaxDegreeMeasure is the largest degree of a vertex, named "maxdegree".
func MaxDegreeMeasure() Measure {
	return sealedMeasure(Measure{Name: "maxdegree", builtIn: true, Of: maxDegree, AtLeast: MaxDegree,
		Invariant: true, Monotone: true})
}

func maxDegree(g *graph.Graph) int {
	most := 0
	if g.Order() <= wordSize {
		for _, row := range g.Words() {
			most = max(most, bits.OnesCount64(row))
		}
		return most
	}
	for v := range g.Order() {
		most = max(most, g.Degree(v))
	}
	return most
}

// needs keeps each vertex that lacks edges as a part, coloured by how many, and makes one
// part of the others. A vertex with twice its need in free edges to those is as good as one
// of them, since Maker can answer each of these edges with another.
func needs(k int) *Reduction {
	return &Reduction{
		Reduce: func(dst *Residue, own, free *graph.Graph) {
			rows, served := own.Words(), uint64(0)
			for v, row := range rows {
				served |= uint64((k-1-bits.OnesCount64(row))>>63) & single(v)
			}
			for before := uint64(0); free != nil && before != served; {
				before = served
				for v, row := range free.Words()[:len(rows)] {
					served |= uint64((k-1-bits.OnesCount64(rows[v])-bits.OnesCount64(row&served)>>1)>>63) & single(v)
				}
			}
			total, greatest := 0, 0
			for left := below(len(rows)) &^ served; left != 0; left &= left - 1 {
				need := min(k-bits.OnesCount64(rows[lowest(left)]), 64)
				dst.Parts, dst.Colours = append(dst.Parts, left&-left), append(dst.Colours, need)
				total, greatest = total+need, max(greatest, need)
			}
			if served != 0 {
				dst.Parts, dst.Colours = append(dst.Parts, served), append(dst.Colours, 0)
			}
			dst.Least, dst.Most = max((total+1)/2, greatest), total
		},
		Cuts: func(r *Residue, yield func(parts uint64, size, need int) bool) bool {
			for part, need := range r.Colours {
				if need > 0 && !yield(single(part), r.degree(part), need) {
					return false
				}
			}
			return true
		},
		Answer:  hall,
		Witness: shares,
		Degree:  k,
	}
}

// hall gives each vertex twice its need in free edges of its own, if that can be done. Maker
// then answers each of Breaker's edges with another of the same vertex, and gets half.
//
// Each edge starts out as given to one end, and one that is spare moves along a path.
func hall(r *Residue) int {
	spare := 0 // twice the edges, less twice the demands
	for v, need := range r.Colours {
		degree := r.degree(v)
		spare += degree - 4*need
		if degree < 2*need {
			return 0
		}
	}
	if spare < 0 {
		return 0
	}
	var g pebbles // an edge points away from the end that it is not given to
	for v, need := range r.Colours {
		g.spare[v] = -2 * need
		for u := range v {
			for range r.Free[u][v] {
				from, to := u, v
				if g.spare[u] < g.spare[v] && r.Colours[u] > 0 || need == 0 {
					from, to = v, u
				}
				g.spend(from, to)
				g.spare[from]++
				g.spare[to]++
			}
		}
	}
	for v := range r.Colours {
		for g.spare[v] < 0 {
			if !g.fetch(v, 0) {
				return 0
			}
		}
	}
	return 1
}

// shares gives each needy vertex twice its need in free edges, where Hall's condition holds.
// That vertex is the end U.
func shares(r *Residue, free *graph.Graph) (edges []graph.Edge) {
	var given [64]uint64 // to each vertex, by the other end
	var seen uint64
	var take func(v int) bool
	take = func(v int) bool {
		seen |= 1 << v
		for others := free.Words()[v] &^ given[v]; others != 0; others &= others - 1 {
			if u := lowest(others); given[u]>>v&1 == 0 || seen>>u&1 == 0 && take(u) {
				given[u] &^= 1 << v
				given[v] |= 1 << u
				return true
			}
		}
		return false
	}
	for i, need := range r.Colours {
		for range 2 * need {
			seen = 0
			take(lowest(r.Parts[i]))
		}
	}
	for v, others := range given {
		for ; others != 0; others &= others - 1 {
			edges = append(edges, graph.Edge{U: v, V: lowest(others)})
		}
	}
	return edges
}
