package goal

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// maxTabled is the order up to which the ends of paths are tabled for every set of vertices.
const maxTabled = 12

// complete is the Completing function of a tour.
//
// Without its last edge a tour is two paths that cover the vertices between them. They start at
// the fixed ends, or both at vertex 0 of a cycle, or anywhere. So one table of where such a path
// through a set can end (Bellman, Held and Karp) gives all those edges at once.
func (t tour) complete(dst, g *graph.Graph) {
	rows, all := g.Words(), below(g.Order())
	if !t.fits(len(rows)) || t.ends.V >= len(rows) || t.shortfall(rows) > 2 {
		return
	}
	if len(rows) > maxTabled {
		t.tryEachEdge(dst, g)
		return
	}
	starts, inner, shared := all, all, uint64(0)
	if t.closed {
		starts, inner, shared = 1, all&^1, 1
	} else if t.fixed() {
		starts = single(t.ends.U) | single(t.ends.V)
		inner &^= starts
	}
	var ends, sets [1 << maxTabled]uint16 // the sets are those with a path, the small ones first
	count := 0
	for ; starts != 0; starts &= starts - 1 {
		start := uint16(starts & -starts)
		ends[start], sets[count] = start, start
		count++
	}
	for i := 0; i < count; i++ {
		set := uint64(sets[i])
		for next := neighbourhood(rows, uint64(ends[set])) & inner &^ set; next != 0; next &= next - 1 {
			longer := set | next&-next
			if ends[longer] == 0 {
				sets[count] = uint16(longer)
				count++
			}
			ends[longer] |= uint16(next & -next)
		}
	}
	out := dst.Words()
	for _, set := range sets[:count] {
		others := uint64(ends[all&^uint64(set)|shared])
		for own := uint64(ends[set]); own != 0 && others != 0; own &= own - 1 {
			out[lowest(own)] |= others
		}
	}
}

// shortfall returns how many ends of edges a graph lacks for the degrees of a tour. One edge has two.
func (t tour) shortfall(rows []uint64) (lacking int) {
	for _, row := range rows {
		lacking += max(2-bits.OnesCount64(row), 0)
	}
	if !t.closed {
		lacking -= 2
	}
	return lacking
}

// tryEachEdge is complete for any order up to 64. It tries the edges on dst.
func (t tour) tryEachEdge(dst, g *graph.Graph) {
	var found [wordSize]uint64
	dst.Set(g)
	for v, row := range g.Words() {
		for free := below(v) &^ row; free != 0; free &= free - 1 {
			u := lowest(free)
			dst.Add(u, v)
			if t.shortfall(dst.Words()) <= 0 && t.holds(dst) {
				found[u], found[v] = found[u]|single(v), found[v]|single(u)
			}
			dst.Remove(u, v)
		}
	}
	copy(dst.Words(), found[:])
}
