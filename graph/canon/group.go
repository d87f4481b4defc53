package canon

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// A symmetry is one automorphism, or all the permutations of a set of twins.
type symmetry struct {
	moved uint64 // the vertices that do not stay in place
	twins bool
	index int   // if not 0, the size of an orbit that this generator completed
	image order // of each vertex, unless twins is set
}

func (w *Workspace) addTwins(cell uint64) {
	w.group = slices.Grow(w.group, 1)[:len(w.group)+1]
	s := &w.group[len(w.group)-1]
	s.moved, s.twins, s.index = cell, true, 0
}

// symmetries returns the generators of the group, after any work that was put off.
func (w *Workspace) symmetries() []symmetry {
	switch w.owed {
	case listTwins:
		leaf, cell := &w.path[0].leaf, uint64(0)
		for ties := w.graph.Ties; ties != 0; ties &= ties - 1 {
			at := first(ties)
			cell |= 1<<(leaf[at]&63) | 1<<(leaf[(at+1)&63]&63)
			if ties>>at&2 == 0 {
				w.addTwins(cell)
				cell = 0
			}
		}
	case searchRoot:
		leaf := w.path[0].leaf
		w.search(0)
		w.least, w.path[0].leaf = w.path[0].leaf, leaf
	}
	w.owed = nothing
	return w.group
}

// closure returns the union of the orbits of the given vertices, which must lie within
// the cell. The latest generators reach furthest, so they go first.
func closure(set, cell uint64, group []symmetry) uint64 {
	for fresh := set; fresh != 0; {
		reached := set
		for i := len(group) - 1; i >= 0 && reached != cell; i-- {
			s := &group[i]
			if s.twins && fresh&s.moved != 0 {
				reached |= s.moved
				continue
			}
			for todo := fresh & s.moved; todo != 0; todo &= todo - 1 {
				reached |= 1 << (s.image[first(todo)] & 63)
			}
		}
		fresh = reached &^ set
		set |= fresh
	}
	return set
}

// Rigid reports whether the identity is the only automorphism.
func (w *Workspace) Rigid() bool { return len(w.symmetries()) == 0 }

// Orbits appends to dst, for each vertex in turn, the least vertex to which an
// automorphism maps it.
func (w *Workspace) Orbits(dst []int) []int {
	start := len(dst)
	for v := range w.graph.N {
		dst = append(dst, v)
	}
	var moved uint64
	for i := range w.symmetries() {
		moved |= w.group[i].moved
	}
	for moved != 0 {
		least := first(moved)
		for orbit := closure(1<<least, moved, w.group); orbit != 0; orbit &= orbit - 1 {
			dst[start+first(orbit)], moved = least, moved&^(orbit&-orbit)
		}
	}
	return dst
}

// Generators returns permutations that generate the automorphism group, none if
// it is trivial. Each maps vertex v to its entry v. It allocates the result.
func (w *Workspace) Generators() [][]int {
	var all [][]int
	add := func(image func(v int) int) {
		perm := make([]int, w.graph.N)
		for v := range perm {
			perm[v] = image(v)
		}
		all = append(all, perm)
	}
	for _, s := range w.symmetries() {
		if !s.twins {
			add(func(v int) int { return int(s.image[v]) })
			continue
		}
		for rest := s.moved; rest&(rest-1) != 0; rest &= rest - 1 {
			a, b := first(rest), first(rest&(rest-1))
			add(func(v int) int {
				if v == a || v == b {
					return a + b - v
				}
				return v
			})
		}
	}
	return all
}

// GroupOrder returns the number of automorphisms. It allocates the result.
func (w *Workspace) GroupOrder() *big.Int {
	product := big.NewInt(1)
	for _, s := range w.symmetries() {
		factor := big.NewInt(int64(max(s.index, 1)))
		if s.twins {
			factor.MulRange(1, int64(bits.OnesCount64(s.moved)))
		}
		product.Mul(product, factor)
	}
	return product
}

// Thin removes edges from a graph on the labelled vertices that an automorphism
// maps to other edges of it, so that a search need not try both. Of each orbit
// of edges at least one stays, and usually only one. The graph must be a union of
// such orbits, as the free edges of a labelled position are. A graph of another
// order is left alone.
func (w *Workspace) Thin(g *graph.Graph) {
	if g.Order() != w.graph.N {
		return
	}
	// An edge goes if a generator maps it to one with a lower index.
	rows := g.Words()
	for i := range w.symmetries() {
		s := &w.group[i]
		if s.twins {
			thinTwins(rows, s.moved)
			continue
		}
		for todo := s.moved; todo != 0; todo &= todo - 1 {
			v := first(todo)
			for row := rows[v] & (todo | ^s.moved); row != 0; row &= row - 1 {
				u := first(row)
				if uint64(1)<<(s.image[u]&63)|1<<(s.image[v]&63) < uint64(1)<<u|1<<v {
					g.Remove(u, v)
				}
			}
		}
	}
}

// thinTwins keeps the edges from the first twin to the outside and to the second.
func thinTwins(rows []uint64, twins uint64) {
	later := twins & (twins - 1)
	a, b := first(twins), first(later)
	joined := rows[a] >> b & 1
	for v := range rows {
		rows[v] &^= later
	}
	for ; later != 0; later &= later - 1 {
		rows[first(later)] = 0
	}
	rows[a] |= joined << b
	rows[b] = joined << a
}
