package goal

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/vector"
)

// Triangle is the goal of three mutually adjacent vertices, named "triangle".
func Triangle() Goal {
	g := Clique(3)
	g.Name = "triangle"
	return g
}

// Clique is the goal of k ≥ 2 mutually adjacent vertices, named "clique:K".
func Clique(k int) Goal {
	g := numbered("clique", k, 2, Goal{
		Holds:      func(g *graph.Graph) bool { return hasClique(g, k) },
		Pattern:    small(graph.Complete, k),
		Sets:       func(q Query, yield func([]graph.Edge) bool) { listCliques(q, k, yield) },
		Completing: func(dst, g *graph.Graph) { completeClique(dst.Words(), g.Words(), k) },
		Witness: func(g *graph.Graph) (edges []graph.Edge) {
			clique, _ := findClique(g, bitset.Below(g.Order()), k)
			slices.Sort(clique)
			for i, v := range clique {
				for _, u := range clique[:i] {
					edges = append(edges, graph.Edge{U: u, V: v})
				}
			}
			return edges
		},
	})
	if k == 3 { // for larger cliques Involved costs more than it saves
		g.Involved = func(dst, g *graph.Graph) {
			rows := g.Words()
			out := dst.Words()[:len(rows)]
			vector.Walk(out, rows, rows)
			for v, row := range rows {
				out[v] &= row
			}
		}
	}
	return sealed(g)
}

// CliqueMeasure is the number of vertices of a largest clique, named "clique".
// One vertex is a clique, so a graph with vertices and no edges measures 1.
func CliqueMeasure() Measure {
	return sealedMeasure(Measure{Name: "clique", builtIn: true, Invariant: true, Monotone: true, AtLeast: Clique, Of: func(g *graph.Graph) int {
		if g.Order() <= 16 {
			return largestClique(g.Words(), below(g.Order()), 0)
		}
		k := 0
		for hasClique(g, k+1) {
			k++
		}
		return k
	}})
}

// largestClique returns the order of a largest clique within set, or best if that is more.
// It is for sets so small that better bounds do not pay.
func largestClique(rows []uint64, set uint64, best int) int {
	for bits.OnesCount64(set) > best {
		v := lowest(set)
		set &= set - 1
		if next := set & rows[v]; next&(next-1) != 0 {
			best = 1 + largestClique(rows, next, max(best-1, 0))
		} else {
			best = max(best, 1+bits.OnesCount64(next))
		}
	}
	return best
}

func hasClique(g *graph.Graph, k int) bool {
	if g.Order() <= wordSize {
		return cliqueWithin(g.Words(), below(g.Order()), k)
	}
	_, found := findClique(g, bitset.Below(g.Order()), k)
	return found
}

// cliqueWithin reports whether set holds a clique of k ≥ 1 vertices.
//
// A clique meets an independent set at most once. So after k-1 independent sets
// are taken away, each k-clique has a vertex left, and only those are branched on.
func cliqueWithin(rows []uint64, set uint64, k int) bool {
	switch {
	case bits.OnesCount64(set) < k:
		return false
	case k == 1:
		return true
	case k == 2:
		return neighbourhood(rows, set)&set != 0
	}
	left := set
	for range k - 1 {
		for open := left; open != 0; {
			v := lowest(open)
			left &^= single(v)
			open &^= single(v) | rows[v]
		}
	}
	for ; left != 0; left &= left - 1 {
		v := lowest(left)
		if cliqueWithin(rows, set&rows[v], k-1) {
			return true
		}
		set &^= single(v)
	}
	return false
}

// findClique is cliqueWithin for any order. It returns the clique, and changes set.
func findClique(g *graph.Graph, set bitset.Set, k int) (clique []int, found bool) {
	if k == 0 || set.Size() < k {
		return nil, k == 0
	}
	left, scratch := slices.Clone(set), slices.Clone(set)
	for range k - 1 {
		copy(scratch, left)
		for v := scratch.First(); v >= 0; v = scratch.First() {
			left.Remove(v)
			scratch.AndNot(scratch, g.Row(v)).Remove(v)
		}
	}
	for v := range left.All {
		clique, found = findClique(g, scratch.And(set, g.Row(v)), k-1)
		if found {
			return append(clique, v), true
		}
		set.Remove(v)
	}
	return nil, false
}

// completeClique finds the free edges whose ends have a (k-2)-clique of common
// neighbours. Small cliques are few enough to list, each giving many edges at
// once. For larger ones it is cheaper to ask of each edge whether there is one.
func completeClique(dst, rows []uint64, k int) {
	all := below(len(rows))
	if k == 3 {
		completeShortCycle(dst, rows, 2)
		return
	}
	if k <= 5 {
		joinCommonNeighbours(dst, rows, all, all, k-2)
		return
	}
	for v, row := range rows {
		for free := below(v) &^ row; free != 0; free &= free - 1 {
			if u := lowest(free); cliqueWithin(rows, row&rows[u], k-2) {
				dst[u] |= single(v)
				dst[v] |= single(u)
			}
		}
	}
}

// joinCommonNeighbours extends a clique, whose common neighbours are common, by
// more vertices from next in every way, and joins the common neighbours in dst.
func joinCommonNeighbours(dst, rows []uint64, common, next uint64, more int) {
	if more == 0 {
		for set := common; set != 0; set &= set - 1 {
			v := lowest(set)
			dst[v] |= common &^ (single(v) | rows[v])
		}
		return
	}
	for ; next != 0; next &= next - 1 {
		if row := rows[lowest(next)]; bits.OnesCount64(common&row) > more {
			joinCommonNeighbours(dst, rows, common&row, next&row, more-1)
		}
	}
}

func listCliques(q Query, k int, yield func([]graph.Edge) bool) {
	board := q.Board.Words()
	owned, missing := q.allowance()
	var extend func(set []graph.Edge, clique, next uint64, more, missing int) bool
	alarm := alarm{done: q.Done}
	extend = func(set []graph.Edge, clique, next uint64, more, missing int) bool {
		if alarm.rings() {
			return false
		}
		if more == 0 {
			return yield(set)
		}
		for ; bits.OnesCount64(next) >= more; next &= next - 1 {
			v := lowest(next)
			cost := bits.OnesCount64(clique &^ owned[v])
			if cost > missing {
				continue
			}
			longer := set
			for us := clique; us != 0; us &= us - 1 {
				longer = append(longer, graph.Edge{U: lowest(us), V: v})
			}
			if !extend(longer, clique|single(v), next&board[v], more-1, missing-cost) {
				return false
			}
		}
		return true
	}
	if k <= len(board) {
		extend(make([]graph.Edge, 0, k*(k-1)/2), 0, below(len(board)), k, missing)
	}
}
