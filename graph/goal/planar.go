package goal

import (
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// Nonplanar is the goal that the graph cannot be drawn in the plane without a crossing,
// named "nonplanar".
func Nonplanar() Goal {
	holds := func(g *graph.Graph) bool { return !isPlanar(g) }
	return sealed(Goal{builtIn: true, Name: "nonplanar", Invariant: true, Monotone: true, Holds: holds, Witness: minimal(holds)})
}

// minimal returns a Witness that drops every edge that a monotone goal can do without.
func minimal(holds func(*graph.Graph) bool) func(*graph.Graph) []graph.Edge {
	return func(g *graph.Graph) []graph.Edge {
		if !holds(g) {
			return nil
		}
		kept := g.Clone()
		for e := range g.Edges() {
			kept.Remove(e.U, e.V)
			if !holds(kept) {
				kept.Add(e.U, e.V)
			}
		}
		return slices.Collect(kept.Edges())
	}
}

// isPlanar is the left-right criterion of de Fraysseix and Rosenstiehl, in its plain
// form. After a depth-first search, each back edge goes to the left or the right of the
// tree. Where the tree forks into e and f, the back edges from e that end above the
// lowest from f must all take one side, and those from f that end above the lowest
// from e the other. The graph is planar exactly if that can be done.
func isPlanar(g *graph.Graph) bool {
	switch n, m := g.Order(), g.Size(); {
	case m < 9:
		return true
	case m > 3*n-6:
		return false
	}
	s := sides{graph: g, height: make([]int, g.Order())}
	for v := range g.Order() {
		if s.height[v] == 0 {
			s.visit(v, 1)
		}
	}
	return !s.clash
}

// sides holds the back edges, as a forest in which each is on its parent's side or not.
type sides struct {
	graph  *graph.Graph
	height []int // of each vertex in the tree, from 1
	back   []backEdge
	clash  bool
}

type backEdge struct {
	end     int // the height of its lower end
	parent  int
	flipped bool
}

// visit returns the back edges from v and its subtree that end below v's parent.
func (s *sides) visit(v, height int) (returning []int) {
	s.height[v] = height
	var branches [][]int // the back edges of each edge out of v that end below v
	for w := range s.graph.Neighbours(v) {
		switch {
		case s.height[w] == 0:
			branches = append(branches, s.visit(w, height+1))
		case s.height[w] < height-1:
			s.back = append(s.back, backEdge{end: s.height[w], parent: len(s.back)})
			branches = append(branches, []int{len(s.back) - 1})
		}
	}
	branches = slices.DeleteFunc(branches, func(b []int) bool { return len(b) == 0 })
	for i, e := range branches {
		for _, f := range branches[:i] {
			s.separate(e, f)
		}
		for _, b := range e {
			if s.back[b].end < height-1 {
				returning = append(returning, b)
			}
		}
	}
	return returning
}

func (s *sides) separate(e, f []int) {
	anchor, anchorSide := -1, false
	for i, pair := range [2][2][]int{{e, f}, {f, e}} {
		lowest := slices.MinFunc(pair[1], func(a, b int) int { return s.back[a].end - s.back[b].end })
		for _, b := range pair[0] {
			switch {
			case s.back[b].end <= s.back[lowest].end:
			case anchor < 0:
				anchor, anchorSide = b, i == 1
			default:
				s.relate(anchor, b, anchorSide != (i == 1))
			}
		}
	}
}

func (s *sides) relate(a, b int, opposite bool) {
	for ; s.back[a].parent != a; a = s.back[a].parent {
		opposite = opposite != s.back[a].flipped
	}
	for ; s.back[b].parent != b; b = s.back[b].parent {
		opposite = opposite != s.back[b].flipped
	}
	if a == b {
		s.clash = s.clash || opposite
	} else {
		s.back[b].parent, s.back[b].flipped = a, opposite
	}
}
