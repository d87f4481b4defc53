package goal

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// A pattern is a graph prepared for finding its copies, a vertex at a time.
type pattern struct {
	order int             // isolated vertices included
	steps []patternVertex // the others, in the order in which they are placed
}

type patternVertex struct {
	degree int
	joined []int // its neighbours among the earlier steps
	after  []int // earlier steps that must be placed on lower vertices
}

// newPattern places next the vertex with most neighbours placed, which has fewest
// choices.
func newPattern(h *graph.Graph) *pattern {
	p := &pattern{order: h.Order()}
	vertices := make([]patternVertex, h.Order())
	var waiting []int
	for v := range vertices {
		vertices[v].degree = h.Degree(v)
		if vertices[v].degree > 0 {
			waiting = append(waiting, v)
		}
	}
	for len(waiting) > 0 {
		rank := func(v int) int { return len(vertices[v].joined)*graph.MaxOrder + vertices[v].degree }
		best := slices.MaxFunc(waiting, func(u, v int) int { return rank(u) - rank(v) })
		waiting = slices.DeleteFunc(waiting, func(v int) bool { return v == best })
		for v := range h.Neighbours(best) {
			vertices[v].joined = append(vertices[v].joined, len(p.steps))
		}
		p.steps = append(p.steps, vertices[best])
	}
	if len(p.steps) <= wordSize {
		p.breakSymmetry()
	}
	return p
}

// cyclePattern starts a cycle at its lowest vertex, towards the lower neighbour.
// A length that no graph can hold gets no steps.
func cyclePattern(k int) *pattern {
	if k < 3 || k > graph.MaxOrder {
		return &pattern{order: graph.MaxOrder + 1}
	}
	p := &pattern{order: k, steps: []patternVertex{{degree: 2}}}
	for i := 1; i < k-1; i++ {
		p.steps = append(p.steps, patternVertex{degree: 2, joined: []int{i - 1}, after: []int{0}})
	}
	p.steps = append(p.steps, patternVertex{degree: 2, joined: []int{0, k - 2}, after: []int{1}})
	return p
}

// pathPattern starts a path at its lower end.
func pathPattern(k int) *pattern {
	if k < 2 || k > graph.MaxOrder {
		return &pattern{order: graph.MaxOrder + 1}
	}
	p := &pattern{order: k, steps: []patternVertex{{degree: 1}}}
	for i := 1; i < k-1; i++ {
		p.steps = append(p.steps, patternVertex{degree: 2, joined: []int{i - 1}})
	}
	p.steps = append(p.steps, patternVertex{degree: 1, joined: []int{k - 2}, after: []int{0}})
	return p
}

// breakSymmetry keeps one embedding of each copy: the lexicographically least. If
// an automorphism fixes the steps before i and maps i to j, that embedding has i
// on a lower vertex than j, or the automorphism would give a lesser one. A missed
// automorphism only repeats copies, so the effort is capped.
func (p *pattern) breakSymmetry() {
	rows := make([]uint64, len(p.steps))
	for i, step := range p.steps {
		for _, j := range step.joined {
			rows[i] |= single(j)
			rows[j] |= single(i)
		}
	}
	var image [wordSize]int
	effort := 1 << 18
	var maps func(i int, choices, used uint64) bool
	maps = func(i int, choices, used uint64) bool {
		if i == len(rows) {
			return true
		}
		var placed uint64
		for _, j := range p.steps[i].joined {
			placed |= single(image[j])
		}
		for choices &^= used; choices != 0 && effort > 0; choices &= choices - 1 {
			if v := lowest(choices); rows[v]&used == placed && bits.OnesCount64(rows[v]) == p.steps[i].degree {
				image[i] = v
				effort--
				if maps(i+1, below(len(rows)), used|single(v)) {
					return true
				}
			}
		}
		return false
	}
	for i := range rows {
		for j := i + 1; j < len(rows); j++ {
			if maps(i, single(j), below(i)) {
				p.steps[j].after = append(p.steps[j].after, i)
			}
		}
		image[i] = i
	}
}

// appendEdges appends the edges of the copy that has step i on vertex image(i).
func (p *pattern) appendEdges(dst []graph.Edge, image func(int) int) []graph.Edge {
	for i, step := range p.steps {
		for _, j := range step.joined {
			dst = append(dst, ordered(image(i), image(j)))
		}
	}
	return dst
}
