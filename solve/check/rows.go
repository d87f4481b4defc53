package check

import (
	"fmt"
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

const maxOrder = 64

// A set of vertices has bit v for vertex v.
type set uint64

func upTo(n int) set         { return 1<<n - 1 }
func single(v int) set       { return 1 << (v & 63) }
func (s set) has(v int) bool { return s&single(v) != 0 }
func (s set) size() int      { return bits.OnesCount64(uint64(s)) }
func (s set) least() int     { return bits.TrailingZeros64(uint64(s)) }

func (s set) each(yield func(int) bool) {
	for ; s != 0 && yield(s.least()); s &= s - 1 {
	}
}

type edge struct{ u, v int }

func (e edge) String() string {
	if e == passing {
		return "pass"
	}
	return fmt.Sprintf("%d-%d", e.u, e.v)
}

func (e edge) number() int { return pairs(max(e.u, e.v)) + min(e.u, e.v) }

func pairs(n int) int { return n * (n - 1) >> 1 }

// numbered has the edges by their numbers.
var numbered = func() (all []edge) {
	for v := range maxOrder {
		for u := range v {
			all = append(all, edge{u, v})
		}
	}
	return all
}()

// rows is a graph: the neighbours of each vertex.
type rows []set

func (g rows) has(e edge) bool { return g[e.u].has(e.v) }

func (g rows) add(e edge) {
	g[e.u] |= single(e.v)
	g[e.v] |= single(e.u)
}

func (g rows) remove(e edge) {
	g[e.u] &^= single(e.v)
	g[e.v] &^= single(e.u)
}

// each yields the edges in the order of their numbers.
func (g rows) each(yield func(edge) bool) {
	for v, row := range g {
		for row &= single(v) - 1; row != 0; row &= row - 1 {
			if !yield(edge{row.least(), v}) {
				return
			}
		}
	}
}

func (g rows) size() (count int) {
	for _, row := range g {
		count += row.size()
	}
	return count / 2
}

// around returns the neighbours of some vertices.
func (g rows) around(vertices set) (all set) {
	for v := range vertices.each {
		all |= g[v]
	}
	return all
}

// between counts the edges between two disjoint sets.
func (g rows) between(a, b set) (count int) {
	for v := range a.each {
		count += (g[v] & b).size()
	}
	return count
}

// unite makes g the union of a and b, and returns it.
func (g rows) unite(a, b rows) rows {
	for v := range g {
		g[v] = a[v] | b[v]
	}
	return g
}

// subtract removes the edges of h from g, and returns g.
func (g rows) subtract(h rows) rows {
	for v := range g {
		g[v] &^= h[v]
	}
	return g
}

// export returns g as the caller's functions and package graph6 take it.
func (g rows) export() *graph.Graph {
	h, _ := graph.New(len(g)) // which is at most maxOrder
	for v, row := range g {
		h.Words()[v] = uint64(row)
	}
	return h
}

// An edgeSet has a bit for the number of each edge.
type edgeSet []uint64

func newEdgeSet(n int) edgeSet { return make(edgeSet, pairs(n)/64+1) }

func (s edgeSet) has(number int) bool { return s[number>>6]>>(number&63)&1 != 0 }

func (s edgeSet) flip(number int) { s[number>>6] ^= 1 << (number & 63) }

// each yields the numbers of the edges.
func (s edgeSet) each(yield func(int) bool) {
	for i, word := range s {
		for bit := range set(word).each {
			if !yield(64*i + bit) {
				return
			}
		}
	}
}

// flipStar flips the edges between v and some other vertices.
func (s edgeSet) flipStar(v int, ends set) {
	for ; ends != 0; ends &= ends - 1 {
		s.flip(edge{ends.least(), v}.number())
	}
}

// fill makes s the edges of g.
func (s edgeSet) fill(g rows) {
	clear(s)
	for e := range g.each {
		s.flip(pairs(e.v) + e.u)
	}
}

func (s edgeSet) add(t edgeSet) {
	for i, word := range t {
		s[i] |= word
	}
}

// keepIn removes from g the edges that s lacks.
func (s edgeSet) keepIn(g rows) {
	for e := range g.each {
		if !s.has(pairs(e.v) + e.u) {
			g.remove(e)
		}
	}
}
