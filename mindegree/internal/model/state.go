// Package model holds the paper's state models of the achievement games with
// δ = 2 and δ = 3: the states, their move tables, a search over them, and the
// winning strategies as rules on states.
package model

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
)

// A Kind is the paper's letter for a component of the unsaturated vertices.
type Kind byte

// The kinds for δ = 2, then those for δ = 3, in the paper's order.
const (
	A Kind = iota // an end vertex whose neighbour is saturated
	B             // two end vertices joined to each other
	C             // an isolated vertex

	Light  // a path with no edge to a saturated vertex
	Medium // a path with one such edge, at an end
	Heavy  // a path with two
	Cycle
)

func (k Kind) String() string { return "ABClmhc"[k : k+1] }

// A Part is a component of the unsaturated vertices.
type Part struct {
	Kind Kind
	Size int
}

// A Run is all the equal parts of a state.
type Run struct {
	Part
	Count int
}

// A State is what is left of a graph when its saturated vertices are only
// counted. States can be compared with ==.
type State struct {
	Delta     int
	Weight    int // the number of unsaturated vertices
	Saturated int

	// runs has runBytes bytes for each Run, in order of kind and size: the kind,
	// then the size and the count in 16 bits each, which hold graph.MaxOrder.
	runs string
}

const runBytes = 5

// Start returns the state of the graph with n vertices and no edges.
func Start(n, delta int) State {
	isolated := Part{Light, 1}
	if delta == 2 {
		isolated = Part{C, 1}
	}
	return pack(delta, n, []Run{{isolated, n}})
}

// Of returns the state of g for δ = 2 or 3.
func Of(g *graph.Graph, delta int) State {
	n := g.Order()
	runs := make([]Run, 0, 16)
	components(g, delta, func(p Part, _ []int) { runs = add(runs, p, 1) })
	return pack(delta, n, runs)
}

// components visits each component of the unsaturated vertices of g.
// It reuses the slice.
func components(g *graph.Graph, delta int, visit func(p Part, vertices []int)) {
	degree := make([]int, g.Order())
	for v := range degree {
		degree[v] = g.Degree(v)
	}
	seen := make([]bool, g.Order())
	vertices := make([]int, 0, 16)
	for first := range degree {
		if seen[first] || degree[first] >= delta {
			continue
		}
		seen[first], vertices = true, append(vertices[:0], first)
		inner, outer := 0, 0 // ends of edges inside the component, and edges that leave it
		for i := 0; i < len(vertices); i++ {
			for u := range g.Neighbours(vertices[i]) {
				if degree[u] >= delta {
					outer++
					continue
				}
				inner++
				if !seen[u] {
					seen[u], vertices = true, append(vertices, u)
				}
			}
		}
		p := Part{Light + Kind(outer), len(vertices)}
		switch {
		case delta == 2 && outer > 0:
			p.Kind = A
		case delta == 2 && inner > 0:
			p.Kind = B
		case delta == 2:
			p.Kind = C
		case inner == 2*p.Size:
			p.Kind = Cycle
		}
		visit(p, vertices)
	}
}

// Representatives returns the vertices of two components of each kind and size,
// or of one if there is only one. Every move of the tables can be made with these
// and saturated vertices.
func Representatives(g *graph.Graph, delta int) []int {
	var chosen []int
	count := map[Part]int{}
	components(g, delta, func(p Part, vertices []int) {
		count[p]++
		if count[p] <= 2 {
			chosen = append(chosen, vertices...)
		}
	})
	return chosen
}

// add changes the number of parts p in sorted runs. A part of size 0 is no part.
func add(runs []Run, p Part, count int) []Run {
	if p.Size == 0 {
		return runs
	}
	i := 0
	for i < len(runs) && cmp.Or(int(runs[i].Kind)-int(p.Kind), runs[i].Size-p.Size) < 0 {
		i++
	}
	if i == len(runs) || runs[i].Part != p {
		return slices.Insert(runs, i, Run{p, count})
	}
	runs[i].Count += count
	return runs
}

// pack makes a state on n vertices from sorted runs, some of which may be empty.
func pack(delta, n int, runs []Run) State {
	weight, packed := 0, make([]byte, 0, 16*runBytes)
	for _, r := range runs {
		if r.Count > 0 {
			weight += r.Size * r.Count
			packed = append(packed, byte(r.Kind), byte(r.Size>>8), byte(r.Size), byte(r.Count>>8), byte(r.Count))
		}
	}
	return State{delta, weight, n - weight, string(packed)}
}

// Runs appends the parts of s to dst, in order of kind and size.
func (s State) Runs(dst []Run) []Run {
	for b := s.runs; b != ""; b = b[runBytes:] {
		dst = append(dst, Run{Part{Kind(b[0]), int(b[1])<<8 | int(b[2])}, int(b[3])<<8 | int(b[4])})
	}
	return dst
}

// replace returns s with the parts of from exchanged for those of to.
// The vertices that this leaves over become saturated.
func (s State) replace(from, to []Part) State {
	runs := s.Runs(make([]Run, 0, 16))
	for _, p := range from {
		runs = add(runs, p, -1)
	}
	for _, p := range to {
		runs = add(runs, p, 1)
	}
	return pack(s.Delta, s.Weight+s.Saturated, runs)
}

// sum adds up f over the parts of s.
func (s State) sum(f func(Part) int) int {
	total := 0
	for _, r := range s.Runs(make([]Run, 0, 16)) {
		total += r.Count * f(r.Part)
	}
	return total
}

// Deficiency returns the sum of what the degrees lack of δ.
func (s State) Deficiency() int {
	return s.sum(func(p Part) int {
		switch p.Kind {
		case C, Medium:
			return p.Size + 1
		case Light:
			return p.Size + 2
		}
		return p.Size
	})
}

// edges returns the number of edges inside the part.
func (p Part) edges() int {
	if p.Kind == Cycle {
		return p.Size
	}
	return p.Size - 1
}

// String writes s as the paper does: "[2,0,5]", or "l(1^4) m(1^2,2)".
// A state of weight 0 for δ = 3 is "()".
func (s State) String() string {
	if s.Delta == 2 {
		t := s.triple()
		return fmt.Sprintf("[%d,%d,%d]", t[A], t[B], t[C])
	}
	var sizes [Cycle + 1][]string
	for _, r := range s.Runs(nil) {
		text := strconv.Itoa(r.Size)
		if r.Count > 1 {
			text += "^" + strconv.Itoa(r.Count)
		}
		sizes[r.Kind] = append(sizes[r.Kind], text)
	}
	var partitions []string
	for kind, list := range sizes {
		if list != nil {
			partitions = append(partitions, fmt.Sprintf("%v(%s)", Kind(kind), strings.Join(list, ",")))
		}
	}
	return cmp.Or(strings.Join(partitions, " "), "()")
}

// A Move is a numbered row of a move table, and a state that it leads to.
type Move struct {
	Type int
	To   State
}

// Moves passes the moves of the paper's table to yield until that returns false.
// A move may come more than once. The only one that leads to s itself is the
// stall of δ = 2, which a graph has only while two saturated vertices are not
// joined. The table for δ = 3 has no row for it.
func (s State) Moves(yield func(Move) bool) {
	if s.Delta == 2 {
		s.moves2(yield)
	} else {
		s.moves3(yield)
	}
}

// next returns the states that the moves other than a stall lead to.
func (s State) next() []State {
	var states []State
	for m := range s.Moves {
		if m.To != s {
			states = append(states, m.To)
		}
	}
	return states
}
