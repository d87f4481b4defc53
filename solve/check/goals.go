package check

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph/graph6"
)

// A goal is a property of graphs, or in the family "score" a measure.
type goal struct {
	name      string
	holds     func(rows) bool
	of        func(rows) int
	atVertex  func(own, other int) int // in place of that: 0 or 1, for a sum over the vertices by their degrees
	monotone  bool
	invariant bool
	fixed     set

	// What the lemmas ask of a built-in goal.
	minDegree           int    // K for mindegree:K, and otherwise 0
	star                int    // the number of leaves if it is a star, and otherwise 0
	triangle, connected bool   // whether it is that goal
	maxDegree           bool   // whether it is that measure
	implies             string // the name of a weaker one, or empty

	// sets is nil unless the goal has winning sets. It yields those that a query asks for,
	// each repeats() times and with its number of edges that are not owned. It reports false
	// if it ran out of steps.
	sets    func(q query, steps int64, yield func(set edgeSet, missing int) bool) bool
	repeats func() int

	// atLeast is nil but for the measure clique, and returns the goal of each value.
	atLeast func(k int) *goal

	listing [][]uint16 // the sets of a hypergraph; nil for any other goal

	all    []uint64 // the sets in the complete graph, end to end, if they are few
	listed bool
}

// A query asks for the sets in host that have at most budget edges outside owned.
type query struct {
	host, owned rows
	budget      int
}

// search is t.sets within the limits.
func (l *searches) search(t *goal, q query, yield func(edgeSet, int) bool) {
	if !t.sets(q, l.maxSteps, yield) {
		l.gaveUp = fmt.Errorf("a search for the goal takes over %d steps, %w (MaxSteps)", l.maxSteps, ErrSteps)
	}
}

// eachSet is search, but picks from a list of all the sets where those are few.
func (g *game) eachSet(t *goal, q query, yield func(edgeSet, int) bool) {
	if !g.pickSets(t, q, yield) {
		g.search(t, q, yield)
	}
}

// pickSets is eachSet if the sets are few, and otherwise reports false.
func (g *game) pickSets(t *goal, q query, yield func(edgeSet, int) bool) bool {
	if !t.listed {
		t.listed, t.all = true, g.allSets(t)
	}
	if t.all == nil {
		return false
	}
	host, owned, repeats := newEdgeSet(g.n), newEdgeSet(g.n), t.repeats()
	host.fill(q.host)
	owned.fill(q.owned)
	pick(t.all, host, owned, q.budget, func(set edgeSet, missing int) bool {
		more := true
		for i := 0; more && i < repeats; i++ {
			more = yield(set, missing)
		}
		return more
	})
	return true
}

// allSets returns the sets in the complete graph, end to end and without their repeats, or nil if they are many.
func (g *game) allSets(t *goal) []uint64 {
	const fewWords = 1 << 12
	complete := make(rows, g.n)
	for v := range complete {
		complete[v] = upTo(g.n) &^ single(v)
	}
	all, met := []uint64{}, map[string]bool{}
	var name []byte
	done := t.sets(query{complete, complete, 0}, 64*fewWords, func(set edgeSet, _ int) bool {
		name, _ = binary.Append(name[:0], binary.LittleEndian, []uint64(set))
		if !met[string(name)] || t.listing != nil { // a hypergraph's set counts as often as it is listed
			all, met[string(name)] = append(all, set...), true
		}
		return len(all) <= fewWords
	})
	if !done || len(all) > fewWords {
		return nil
	}
	return all
}

// pick yields the sets of a list that lie in host and have at most budget edges that are not owned.
func pick(list []uint64, host, owned edgeSet, budget int, yield func(edgeSet, int) bool) {
	width := len(host)
	owned = owned[:width]
next:
	for ; len(list) > 0; list = list[width:] {
		set, missing := list[:width], 0
		for i, word := range set {
			if word&^host[i] != 0 {
				continue next
			}
			missing += bits.OnesCount64(word &^ owned[i])
		}
		if missing <= budget && !yield(set, missing) {
			return
		}
	}
}

// withSets completes a goal whose graphs are those that contain a winning set.
func (g *game) withSets(t *goal) *goal {
	var found bool
	stop := func(edgeSet, int) bool { found = true; return false }
	t.monotone, t.repeats = true, func() int { return 1 }
	t.holds = func(h rows) bool {
		found = false
		g.search(t, query{h, h, noLimit}, stop)
		return found
	}
	return t
}

// withStar completes the goal of a vertex with so many edges.
func (g *game) withStar(t *goal, leaves int) *goal {
	t.star, t.sets, t.repeats = leaves, g.copiesOf(star(leaves)), func() int { return 1 }
	t.holds = func(h rows) bool { return maxDegree(h) >= leaves }
	return t
}

func maxDegree(h rows) (most int) {
	for _, row := range h {
		most = max(most, row.size())
	}
	return most
}

func (g *game) hypergraph(name string, sets [][]uint16) *goal {
	t, edges := &goal{name: name, listing: sets}, newEdgeSet(g.n)
	t.sets = func(q query, _ int64, yield func(edgeSet, int) bool) bool {
	next:
		for _, points := range sets {
			missing := 0
			for _, point := range points {
				if e := numbered[point]; !q.host.has(e) {
					continue next
				} else if !q.owned.has(e) {
					missing++
				}
			}
			clear(edges)
			for _, point := range points {
				edges.flip(int(point))
			}
			if missing <= q.budget && !yield(edges, missing) {
				break
			}
		}
		return true
	}
	return g.withSets(t)
}

// builtIn returns the goal or measure with the given name, or nil.
func (g *game) builtIn(word string) *goal {
	n, t := g.n, &goal{name: word, monotone: true, invariant: true}
	everywhere := func(test func(h rows, v int) bool) *goal {
		t.holds = func(h rows) bool {
			for v := range n {
				if !test(h, v) {
					return false
				}
			}
			return true
		}
		return t
	}
	copies := func(p pattern) *goal {
		t.sets = g.copiesOf(p)
		return g.withSets(t)
	}
	kind, argument, _ := strings.Cut(word, ":")
	k := natural(argument)
	size := min(k, n+1) // every larger pattern is just as impossible
	switch {
	case g.name == "score":
		return g.builtInMeasure(t)
	case word == "connected":
		t.connected, t.holds = true, func(h rows) bool { return ball(h, 0, n) == upTo(n) }
		return t
	case kind == "diameter" && k >= 1:
		t.implies = "connected"
		return everywhere(func(h rows, v int) bool { return ball(h, v, size) == upTo(n) })
	case kind == "mindegree" && k >= 1:
		t.minDegree = k
		return everywhere(func(h rows, v int) bool { return h[v].size() >= k })
	case kind == "maxdegree" && k >= 1:
		return g.withStar(t, size)
	case word == "clique:2" || word == "path:2" || word == "path:3":
		return g.withStar(t, k-1)
	case word == "triangle" || word == "clique:3":
		copies(clique(3))
		t.triangle, t.holds = true, hasTriangle
		return t
	case kind == "clique" && k >= 4:
		return copies(clique(size))
	case kind == "cycle" && k >= 3:
		return copies(cycle(max(size, 3), n))
	case kind == "path" && k >= 4:
		p := path(max(size, 2))
		p[len(p)-1].above = 1 // one direction of the two
		return copies(p)
	case word == "oddcycle":
		t.sets, t.repeats = g.oddCycles(), func() int { return 1 }
		t.holds = func(h rows) bool { return hasOddCycle(h, n) }
		return t
	case word == "hamcycle":
		t.implies = "mindegree:2"
		return copies(cycle(max(n, 3), n))
	case word == "matching":
		t.implies = "mindegree:1"
		return copies(matching(n + n%2))
	case word == "hampath":
		t.implies = "connected"
		p := path(n)
		p[n-1].above = 1 & upTo(n-1) // one direction of the two
		return copies(p)
	case kind == "hampath":
		first, second, _ := strings.Cut(argument, "-")
		u, v := natural(first), natural(second)
		if u == v || min(u, v) < 0 || max(u, v) >= n {
			return nil
		}
		p := path(n)
		for i := range p {
			p[i].barred = 1<<u | 1<<v
		}
		p[0].barred, p[n-1].barred, t.fixed = ^(1 << u), ^(1 << v), 1<<u|1<<v
		t.implies = "connected"
		return copies(p)
	case kind == "subgraph" && argument != "" && !strings.ContainsFunc(argument, func(r rune) bool { return r < '?' || r > '~' }):
		return g.subgraph(t, argument)
	}
	return nil
}

// natural reads a number in its shortest decimal form, and gives -1 for all else.
func natural(text string) int {
	k, err := strconv.Atoi(text)
	if err != nil || k < 0 || strconv.Itoa(k) != text {
		return -1
	}
	return k
}

// ball returns the vertices that at most radius edges lead to from v.
func ball(h rows, v, radius int) set {
	reached := single(v)
	for rim := reached; rim != 0 && radius > 0; radius-- {
		rim = h.around(rim) &^ reached
		reached |= rim
	}
	return reached
}

func hasTriangle(h rows) bool {
	for e := range h.each {
		if h[e.u]&h[e.v] != 0 {
			return true
		}
	}
	return false
}

// oddCycles returns the function goal.sets for the cycles of every odd length.
func (g *game) oddCycles() func(query, int64, func(edgeSet, int) bool) bool {
	var lengths []func(query, int64, func(edgeSet, int) bool) bool
	for k := 3; k <= g.n; k += 2 {
		lengths = append(lengths, g.copiesOf(cycle(k, g.n)))
	}
	return func(q query, steps int64, yield func(edgeSet, int) bool) bool {
		more := hasOddCycle(q.host, g.n)
		for i := 0; more && i < len(lengths); i++ {
			if !lengths[i](q, steps, func(s edgeSet, missing int) bool { more = yield(s, missing); return more }) {
				return false
			}
		}
		return true
	}
}

// hasOddCycle reports whether an edge joins two vertices at the same distance from a third.
func hasOddCycle(h rows, n int) bool {
	for v := range n {
		for inner, rim := set(0), set(1)<<v; rim != 0; {
			next := h.around(rim)
			if next&rim != 0 {
				return true
			}
			inner |= rim
			rim = next &^ inner
		}
	}
	return false
}

func (g *game) subgraph(t *goal, code string) *goal {
	h, err := graph6.Parse(code)
	if err != nil {
		return nil
	}
	if h.Order() > g.n {
		t.sets = g.copiesOf(path(g.n + 1))
		return g.withSets(t)
	}
	// Isolated vertices ask for nothing but room, which there is.
	var kept []int
	var p pattern
	itself := make(rows, g.n)
	for v := range h.Order() {
		itself[v] = set(h.Words()[v])
		if itself[v] == 0 {
			continue
		}
		var s slot
		for i, u := range kept {
			if itself[v].has(u) {
				s.joined |= 1 << i
			}
		}
		kept, p = append(kept, v), append(p, s)
	}
	if leaves := itself.size(); leaves > 0 && leaves == h.Order()-1 && leaves == maxDegree(itself) {
		return g.withStar(t, leaves)
	}
	t.sets = g.copiesOf(p)
	g.withSets(t)
	// Each copy is found once for each automorphism.
	automorphisms := 0
	t.repeats = func() int {
		if automorphisms == 0 {
			g.search(t, query{itself, itself, 0}, func(edgeSet, int) bool { automorphisms++; return true })
		}
		return max(automorphisms, 1)
	}
	return t
}

func (g *game) builtInMeasure(t *goal) *goal {
	switch t.name {
	case "maxdegree":
		t.of, t.maxDegree = maxDegree, true
	case "touched":
		t.atVertex = func(own, _ int) int { return min(own, 1) }
	case "captured":
		t.atVertex = func(own, other int) int { return min(max(own-other, 0), 1) }
	case "clique":
		var cliques []*goal // of 1 to n+1 vertices; the last never holds
		for k := range g.n + 1 {
			cliques = append(cliques, g.withSets(&goal{sets: g.copiesOf(clique(k + 1))}))
		}
		t.atLeast = func(k int) *goal { return cliques[k-1] }
		t.of = func(h rows) int {
			return slices.IndexFunc(cliques, func(c *goal) bool { return !c.holds(h) })
		}
	default:
		return nil
	}
	return t
}
