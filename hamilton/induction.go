package hamilton

import (
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// A frontier is all that Maker needs to know while he grows a path. A vertex is live if it
// is an end of the path or off it. An edge matters if it joins two live vertices, one of
// them off the path.
//
// After each of Maker's moves, Breaker owns at most one edge that matters, and it is at an end.
type frontier struct {
	ends []int // two, or none before the path has begun
	off  []int
	old  graph.Edge // Breaker's edge from an end U to a vertex V off the path, or the zero edge
}

func newFrontier(n int, ends []int) *frontier {
	f := &frontier{ends: slices.Clone(ends)}
	for v := range n {
		if !slices.Contains(ends, v) {
			f.off = append(f.off, v)
		}
	}
	return f
}

func (f *frontier) isOff(v int) bool {
	_, found := slices.BinarySearch(f.off, v)
	return found
}

// take returns the first of some vertices that is off the path and not barred, and takes it out.
func (f *frontier) take(among []int, barred ...int) int {
	v := among[slices.IndexFunc(among, func(v int) bool { return !slices.Contains(barred, v) })]
	i, _ := slices.BinarySearch(f.off, v)
	f.off = slices.Delete(f.off, i, i+1)
	return v
}

// extend returns Maker's answer to Breaker's edge e, which is the zero edge for a pass.
// He extends the path from the end x that has Breaker's old edge, so that x and that edge
// are done with. He goes to an end of e if e is off the path, so that e is at an end.
func (f *frontier) extend(e graph.Edge) graph.Edge {
	pass := e.U == e.V
	if len(f.ends) == 0 {
		if pass {
			e = graph.Edge{U: 0, V: 1}
		}
		f.ends = []int{f.take([]int{e.U}), f.take(f.off, e.V)}
		if !pass {
			f.old = e
		}
		return graph.Edge{U: f.ends[0], V: f.ends[1]}
	}
	var barred []int
	if f.old.U != f.old.V {
		barred = append(barred, f.old.V)
		if f.old.U == f.ends[1] {
			slices.Reverse(f.ends)
		}
	}
	if !f.isOff(e.V) {
		e = graph.Edge{U: e.V, V: e.U}
	}
	x, among := f.ends[0], f.off
	f.old = graph.Edge{}
	switch matters := !pass && f.isOff(e.V); {
	case matters && e.U == x:
		barred = append(barred, e.V)
	case matters && e.U == f.ends[1]:
		f.old, barred = e, append(barred, e.V)
	case matters && f.isOff(e.U):
		if slices.Contains(barred, e.U) {
			e = graph.Edge{U: e.V, V: e.U}
		}
		f.old, among = e, []int{e.U}
	}
	f.ends[0] = f.take(among, barred...)
	return graph.Edge{U: x, V: f.ends[0]}
}

// match is the step for a perfect matching, where the live vertices are the unmatched ones
// and Breaker owns no edge among them. Maker matches an end of e, and so keeps it that way.
func (f *frontier) match(e graph.Edge) graph.Edge {
	if e.U == e.V || !f.isOff(e.U) || !f.isOff(e.V) {
		return graph.Edge{U: f.take(f.off), V: f.take(f.off)}
	}
	return graph.Edge{U: f.take([]int{e.U}), V: f.take(f.off, e.V)}
}
