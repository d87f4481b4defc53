package check

import (
	"cmp"
	"fmt"
)

// A pattern is a graph to look for, as one slot for each of its vertices. The
// slots are filled in order, with different vertices.
type pattern []slot

// A slot says which vertex may fill it. Only joined describes the graph; the
// other fields pin a vertex, or choose one of the ways to find the same copy.
type slot struct {
	joined set  // earlier slots that it has an edge to
	above  set  // earlier slots whose vertices are smaller
	least  bool // whether it takes the least unused vertex
	barred set  // vertices that it cannot take
}

func clique(k int) pattern {
	p := make(pattern, k)
	for i := range p {
		p[i] = slot{joined: upTo(i), above: upTo(i)}
	}
	return p
}

// star has a centre and k leaves, which ascend. One edge has no centre to speak of.
func star(k int) pattern {
	if k == 1 {
		return clique(2)
	}
	p := make(pattern, k+1)
	for i := 1; i <= k; i++ {
		p[i] = slot{joined: 1, above: upTo(i) &^ 1}
	}
	return p
}

func path(k int) pattern {
	p := make(pattern, k)
	for i := 1; i < k; i++ {
		p[i].joined = 1 << (i - 1)
	}
	return p
}

// cycle starts at its least vertex, and goes on to the smaller neighbour.
func cycle(k, n int) pattern {
	p := path(k)
	p[0].least = k == n
	for i := 1; i < k; i++ {
		p[i].above = 1
	}
	p[k-1].joined |= 1
	p[k-1].above |= 2
	return p
}

// matching pairs the least unused vertex with another, again and again.
func matching(k int) pattern {
	p := make(pattern, k)
	for i := 0; i < k; i += 2 {
		p[i].least, p[i+1].joined = true, 1<<i
	}
	return p
}

// copiesOf returns the function goal.sets for a pattern.
func (g *game) copiesOf(p pattern) func(host, owned *rows, budget int, yield func([]edge, int) bool) {
	image := make([]int, len(p))
	var edges []edge
	return func(host, owned *rows, budget int, yield func([]edge, int) bool) {
		var steps int64
		// fill fills the slots from i on, and reports whether to look further.
		var fill func(i int, unused set, missing int) bool
		fill = func(i int, unused set, missing int) bool {
			if i == len(p) {
				return yield(edges, missing)
			}
			steps++
			if steps%1024 == 0 && g.givesUp(steps) {
				return false
			}
			choices := unused &^ p[i].barred
			if p[i].least {
				choices &= unused & -unused
			}
			for j := range p[i].joined.each {
				choices &= host[image[j]]
			}
			for j := range p[i].above.each {
				choices &^= upTo(image[j])
			}
			for before := len(edges); choices != 0; choices &= choices - 1 {
				v, cost := choices.least(), missing
				image[i], edges = v, edges[:before]
				for j := range p[i].joined.each {
					edges = append(edges, edge{image[j], v})
					if !owned[v].has(image[j]) {
						cost++
					}
				}
				if cost <= budget && !fill(i+1, unused&^(1<<v), cost) {
					return false
				}
			}
			return true
		}
		edges = edges[:0]
		if len(p) <= g.n {
			fill(0, upTo(g.n), 0)
		}
	}
}

// givesUp reports whether a search must stop after so many steps.
func (g *game) givesUp(steps int64) bool {
	if limit := cmp.Or(g.maxSteps, 1<<27); steps > limit {
		g.gaveUp = fmt.Errorf("a search for the goal takes over %d steps, %w (MaxSteps)", limit, ErrSteps)
	}
	return g.gaveUp != nil || g.ctx.Err() != nil
}
