package goal

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// connectivity contracts each component.
func connectivity() *Reduction {
	return &Reduction{Cuts: everyCut, Answer: lehman, Witness: twoTrees, Reduce: func(dst *Residue, own, _ *graph.Graph) {
		for left := below(own.Order()); left != 0; {
			part := ball(own.Words(), lowest(left), own.Order())
			dst.Parts, dst.Colours, left = append(dst.Parts, part), append(dst.Colours, 0), left&^part
		}
		dst.Least, dst.Most = len(dst.Parts)-1, len(dst.Parts)-1
	}}
}

// maxCutParts is the number of parts up to which every cut is listed.
const maxCutParts = 18

// everyCut goes through the cuts in the order of a Gray code, after those of single parts.
func everyCut(r *Residue, yield func(parts uint64, size, need int) bool) bool {
	k := len(r.Parts)
	var degree, inward [64]int // of each part: all its edges, and those into the set
	for part := range k {
		degree[part] = r.degree(part)
		if (k > 2 || part == 0) && !yield(single(part), degree[part], 1) {
			return false
		}
	}
	var set uint64
	for step, size := uint64(1), 0; k <= maxCutParts && step < 1<<(k-1); step++ {
		part := lowest(step)
		sign := 1 - 2*int(set>>part&1)
		set, size = set^single(part), size+sign*(degree[part]-2*inward[part])
		for other, count := range r.Free[part][:k] {
			inward[other&63] += sign * int(count)
		}
		if count := bits.OnesCount64(set); count > 1 && count < k-1 && !yield(set, size, 1) {
			return false
		}
	}
	return k <= maxCutParts
}

// lehman is Lehman's theorem: Maker, moving second, connects a multigraph exactly if it has
// two spanning trees without a common edge.
//
// By Nash-Williams, edges split into two forests exactly if no k vertices span more than
// 2k-2 of them. The pebble game of Lee and Streinu finds a largest such set: each vertex has
// two pebbles, an edge is accepted if three can be brought to its ends, and it then keeps
// one and points away from that end.
func lehman(r *Residue) int {
	k, accepted := len(r.Parts), 0
	var g pebbles
	for v := range k {
		g.spare[v] = 2
		for u := range v {
			for range min(r.Free[u][v], 2) {
				for g.spare[u]+g.spare[v] < 3 && (g.fetch(u, single(v)) || g.fetch(v, single(u))) {
				}
				if g.spare[u]+g.spare[v] >= 3 {
					g.spend(u, v)
					accepted++
				}
			}
		}
	}
	if accepted == 2*k-2 {
		return 1
	}
	return -1
}

// pebbles holds edges that each point away from the end whose pebble they have.
type pebbles struct {
	spare [64]int
	out   [64]uint64
	count [64][64]uint8
}

func (g *pebbles) spend(from, to int) {
	g.spare[from]--
	g.count[from][to]++
	g.out[from] |= single(to)
}

// fetch brings a pebble to v from a vertex that is not barred, by turning a path round.
func (g *pebbles) fetch(v int, barred uint64) bool {
	seen := barred | single(v)
	return g.pull(v, &seen)
}

func (g *pebbles) pull(v int, seen *uint64) bool {
	for g.out[v]&^*seen != 0 {
		u := lowest(g.out[v] &^ *seen)
		*seen |= single(u)
		if g.spare[u] > 0 || g.pull(u, seen) {
			g.spend(u, v)
			g.spare[v]++
			g.count[v][u]--
			if g.count[v][u] == 0 {
				g.out[v] &^= single(u)
			}
			return true
		}
	}
	return false
}
