package goal

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// TouchedMeasure is the number of vertices that have an edge, named "touched".
func TouchedMeasure() Measure {
	m := Measure{Name: "touched", builtIn: true, Invariant: true, Monotone: true, AtVertex: func(own, _ int) int { return min(own, 1) }}
	m.Of = func(g *graph.Graph) int { return sumOverVertices(m.AtVertex, g, g) }
	return sealedMeasure(m)
}

func sumOverVertices(at func(own, other int) int, own, other *graph.Graph) (sum int) {
	for v := range own.Order() {
		sum += at(own.Degree(v), other.Degree(v))
	}
	return sum
}

// CapturedMeasure is the number of vertices at which a player owns more edges than the
// other, named "captured".
func CapturedMeasure() Measure {
	m := Measure{Name: "captured", builtIn: true, Invariant: true, Monotone: true, AtVertex: func(own, other int) int { return min(max(own-other, 0), 1) }}
	m.Against = func(own, other *graph.Graph) int { return sumOverVertices(m.AtVertex, own, other) }
	return sealedMeasure(m)
}

// ColexMeasure is the greatest m such that the graph contains the first m pairs in the
// order 0-1, 0-2, 1-2, 0-3 and so on, under some labelling. It is named "colex".
//
// Those pairs are a clique, and one more vertex joined to some of it.
func ColexMeasure() Measure {
	return sealedMeasure(Measure{Name: "colex", builtIn: true, Invariant: true, Monotone: true, AtLeast: colexGraph, Of: func(g *graph.Graph) int {
		if g.Order() <= wordSize {
			return colexFrom(g.Words(), 0, below(g.Order()), 0)
		}
		return colexLarge(g, nil, bitset.Below(g.Order()))
	}})
}

// colexGraph is the goal of a copy of the first m pairs.
func colexGraph(m int) Goal {
	g, _ := graph.New(graph.EdgeAt(m-1).V + 1)
	for i := range m {
		g.Add(graph.EdgeAt(i).U, graph.EdgeAt(i).V)
	}
	return Subgraph(g)
}

// colexFrom returns the greater of best and what a clique can grow to by the vertices of next.
func colexFrom(rows []uint64, clique, next uint64, best int) int {
	k := bits.OnesCount64(clique)
	if next == 0 && k*(k+1)/2 > best {
		for v, row := range rows {
			if clique&single(v) == 0 {
				best = max(best, k*(k-1)/2+bits.OnesCount64(row&clique))
			}
		}
		return max(best, k*(k-1)/2)
	}
	for ; next != 0; next &= next - 1 {
		if most := k + bits.OnesCount64(next); most*(most+1)/2 <= best+1 {
			break
		}
		v := lowest(next)
		best = colexFrom(rows, clique|single(v), next&rows[v], best)
	}
	return best
}

func colexLarge(g *graph.Graph, clique []int, next bitset.Set) int {
	k, joined := len(clique), map[int]int{}
	best := k * (k - 1) / 2
	for _, v := range clique {
		for u := range g.Neighbours(v) {
			if !slices.Contains(clique, u) {
				joined[u]++
				best = max(best, k*(k-1)/2+joined[u])
			}
		}
	}
	for v := range next.All {
		next.Remove(v)
		common := bitset.New(g.Order()).And(next, g.Row(v))
		best = max(best, colexLarge(g, append(clique, v), common))
	}
	return best
}
