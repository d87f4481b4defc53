package goal

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// An embedding places a pattern in a graph of up to 64 vertices.
type embedding struct {
	*pattern
	rows  []uint64
	image [wordSize]uint8 // the vertex of each step so far
}

// choices returns the unused vertices that fit step i, given the steps before it.
func (e *embedding) choices(i int, unused uint64) uint64 {
	for _, j := range e.steps[i].joined {
		unused &= e.rows[e.image[j]]
	}
	for _, j := range e.steps[i].after {
		unused &^= below(int(e.image[j]))
	}
	return unused
}

// hasRoom reports whether v has enough unused neighbours to be step i.
func (e *embedding) hasRoom(i, v int, unused uint64) bool {
	return bits.OnesCount64(e.rows[v]&unused) >= e.steps[i].degree-len(e.steps[i].joined)
}

// completes reports whether the steps from i on can be placed.
//
// Once a vertex has failed, its twins are skipped: swapping two vertices with the
// same other neighbours is an automorphism, so the lexicographically least
// embedding, which breakSymmetry also keeps, takes the lower one first.
func (e *embedding) completes(i int, unused uint64) bool {
	if i == len(e.steps) {
		return true
	}
	for choices := e.choices(i, unused); choices != 0; {
		v := lowest(choices)
		choices &= choices - 1
		if !e.hasRoom(i, v, unused) {
			continue
		}
		e.image[i] = uint8(v)
		if e.completes(i+1, unused&^single(v)) {
			return true
		}
		if len(e.steps)-i <= 3 {
			continue // looking for twins would cost more than it saves
		}
		for others := choices; others != 0; others &= others - 1 {
			if u := lowest(others); (e.rows[u]^e.rows[v])&^(single(u)|single(v)) == 0 {
				choices &^= single(u)
			}
		}
	}
	return false
}

// list is the Sets function of the pattern.
func (p *pattern) list(q Query, yield func([]graph.Edge) bool) {
	e := embedding{pattern: p, rows: q.Board.Words()}
	owned, missing := q.allowance()
	var set []graph.Edge
	var place func(i int, unused uint64, missing int) bool
	alarm := alarm{done: q.Done}
	place = func(i int, unused uint64, missing int) bool {
		if alarm.rings() {
			return false
		}
		if i == len(p.steps) {
			set = p.appendEdges(set[:0], func(i int) int { return int(e.image[i]) })
			return yield(set)
		}
		var joined uint64
		for _, j := range p.steps[i].joined {
			joined |= single(int(e.image[j]))
		}
		for choices := e.choices(i, unused); choices != 0; choices &= choices - 1 {
			v := lowest(choices)
			if cost := bits.OnesCount64(joined &^ owned[v]); cost <= missing && e.hasRoom(i, v, unused) {
				e.image[i] = uint8(v)
				if !place(i+1, unused&^single(v), missing-cost) {
					return false
				}
			}
		}
		return true
	}
	if p.order <= q.Board.Order() {
		place(0, below(q.Board.Order()), missing)
	}
}

// find is embedding.completes for any order. It returns the vertex of each step,
// or nil if g has no copy of the pattern.
func (p *pattern) find(g *graph.Graph) []int {
	if g.Order() < p.order {
		return nil
	}
	image := make([]int, len(p.steps))
	unused := bitset.Below(g.Order())
	var place func(i int) bool
	place = func(i int) bool {
		if i == len(p.steps) {
			return true
		}
		choices, least := slices.Clone(unused), 0
		for _, j := range p.steps[i].joined {
			choices.And(choices, g.Row(image[j]))
		}
		for _, j := range p.steps[i].after {
			least = max(least, image[j])
		}
		for v := range choices.All {
			if v < least || !choices.Has(v) || g.Degree(v) < p.steps[i].degree {
				continue
			}
			image[i] = v
			unused.Remove(v)
			if place(i + 1) {
				return true
			}
			unused.Add(v)
			if len(p.steps)-i <= 3 {
				continue
			}
			for u := range choices.All {
				if u > v && areTwins(g, u, v) {
					choices.Remove(u)
				}
			}
		}
		return false
	}
	if !place(0) {
		return nil
	}
	return image
}

// areTwins reports whether u and v have the same neighbours apart from each other.
func areTwins(g *graph.Graph, u, v int) bool {
	other := g.Row(v)
	for i, word := range g.Row(u) {
		differ := word ^ other[i]
		if i == u>>6 {
			differ &^= single(u)
		}
		if i == v>>6 {
			differ &^= single(v)
		}
		if differ != 0 {
			return false
		}
	}
	return true
}
