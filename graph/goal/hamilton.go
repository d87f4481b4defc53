package goal

import (
	"fmt"

	"github.com/graphgames/graphgames/graph"
)

// HamiltonianCycle is the goal of a cycle through every vertex.
// No graph on fewer than three vertices has one.
func HamiltonianCycle() Goal {
	g, implied := tour{closed: true}.goal("hamcycle"), MinDegree(2)
	g.Implies = &implied
	return sealed(g)
}

// HamiltonianPath is the goal of a path through every vertex, with any ends.
func HamiltonianPath() Goal { return sealed(tour{}.goal("hampath")) }

// HamiltonianPathBetween is the goal of a path through every vertex whose ends
// are u and v.
func HamiltonianPathBetween(u, v int) Goal {
	ends := graph.Edge{U: min(u, v), V: max(u, v)}
	g := tour{ends: ends}.goal("hampath:" + ends.String())
	g.Fixed = []int{ends.U, ends.V}
	if ends.Index() < 0 {
		g.err = fmt.Errorf("goal: the ends of a path are two different vertices, not %d and %d", u, v)
	}
	return sealed(g)
}

// maxWalked is the order up to which a plain walk is the quickest way to one tour.
const maxWalked = 20

// A tour is a kind of Hamiltonian subgraph.
type tour struct {
	closed bool
	ends   graph.Edge // of a path, or 0-0 if they are free
}

func (t tour) goal(name string) Goal {
	implied := Connected()
	return Goal{
		Implies:    &implied,
		builtIn:    true,
		Name:       name,
		Holds:      t.holds,
		Invariant:  true,
		Monotone:   true,
		Sets:       t.list,
		Completing: t.complete,
		Weigh:      t.weigh,
		Spare:      t.spare,
		Witness:    t.find,
	}
}

// spare adds the edges at each vertex that has as many as a tour gives it, and those that
// would close a tour too soon.
func (t tour) spare(dst, g *graph.Graph) {
	rows, all := g.Words(), below(g.Order())
	for v, row := range rows {
		end := t.fixed() && (v == t.ends.U || v == t.ends.V)
		near := ball(rows, v, len(rows))
		if ends := single(t.ends.U) | single(t.ends.V); t.fixed() && near&ends != 0 {
			near = ball(rows, t.ends.U, len(rows)) | ball(rows, t.ends.V, len(rows))
		}
		if row&(row-1) != 0 || row != 0 && end {
			joinSets(dst.Words(), rows, single(v), all)
		} else if near != all {
			joinSets(dst.Words(), rows, single(v), near)
		}
	}
}

func (t tour) fixed() bool { return t.ends.V > 0 }

// fits reports whether the complete graph on n vertices has such a tour.
func (t tour) fits(n int) bool { return n >= 3 || !t.closed && n >= 1 }

// plausible reports whether g passes the quick tests for a tour.
func (t tour) plausible(g *graph.Graph) bool {
	n := g.Order()
	if !t.fits(n) || t.ends.V >= n || t.ends.U < 0 {
		return false
	}
	leaves := 0
	for v := range n {
		switch degree := g.Degree(v); {
		case degree >= 2 || n == 1:
		case degree == 0 || t.closed || t.fixed() && v != t.ends.U && v != t.ends.V:
			return false
		default:
			leaves++
		}
	}
	return leaves <= 2 && !t.lopsided(g)
}

// lopsided reports whether the component of vertex 0 is bipartite, with sides too
// unequal for a tour, which alternates between them.
func (t tour) lopsided(g *graph.Graph) bool {
	var sides, queued [64]int // enough to spare small graphs an allocation
	side, queue, excess := sides[:], queued[:1], 0
	if g.Order() > len(sides) {
		side = make([]int, g.Order())
	}
	side[0] = 1
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		excess += side[v]
		for u := range g.Neighbours(v) {
			if side[u] == side[v] {
				return false
			}
			if side[u] == 0 {
				side[u], queue = -side[v], append(queue, u)
			}
		}
	}
	if t.fixed() {
		return 2*excess != side[t.ends.U]+side[t.ends.V]
	}
	return excess > 1 || excess < -1 || t.closed && excess != 0
}

func (t tour) holds(g *graph.Graph) bool {
	if !t.plausible(g) {
		return false
	}
	if g.Order() > maxWalked {
		return t.findLarge(g) != nil
	}
	w := walker{tour: t, missing: g.Order()}
	return !w.run(g, g)
}

// find returns the edges of a tour in order, or nil.
func (t tour) find(g *graph.Graph) []graph.Edge {
	if !t.plausible(g) {
		return nil
	}
	if g.Order() > maxWalked {
		return t.findLarge(g)
	}
	var found []graph.Edge
	t.list(Query{Board: g, Owned: g}, func(set []graph.Edge) bool {
		found = append(found, set...)
		return false
	})
	return found
}

func (t tour) list(q Query, yield func([]graph.Edge) bool) {
	if q.Owned == nil {
		q.Owned = q.Board
	}
	if q.Board.Order() <= 64 && t.plausible(q.Board) {
		w := walker{tour: t, missing: q.Missing, yield: yield, alarm: alarm{done: q.Done}, edges: make([]graph.Edge, q.Board.Order())}
		w.run(q.Board, q.Owned)
	}
}
