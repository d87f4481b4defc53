package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph/graph6"
)

// A goal is a property of graphs, or in the family "score" a measure.
type goal struct {
	name      string
	holds     func(*rows) bool
	of        func(*rows) int
	monotone  bool
	invariant bool
	fixed     set
	minDegree int // K for mindegree:K, and otherwise 0

	// sets is nil unless the goal has winning sets. It yields those that lie in
	// host and have at most budget edges outside owned, with that number of edges.
	// Each set comes repeats() times.
	sets    func(host, owned *rows, budget int, yield func(set []edge, missing int) bool)
	repeats func() int
}

// withSets completes a goal whose graphs are those that contain a winning set.
func (t *goal) withSets() *goal {
	t.monotone, t.repeats = true, func() int { return 1 }
	t.holds = func(h *rows) (found bool) {
		t.sets(h, h, 0, func([]edge, int) bool { found = true; return false })
		return found
	}
	return t
}

func hypergraph(name string, sets [][]edge) *goal {
	t := &goal{name: name}
	t.sets = func(host, owned *rows, budget int, yield func([]edge, int) bool) {
		for _, points := range sets {
			inside, missing := true, 0
			for _, e := range points {
				inside = inside && host.has(e)
				if !owned.has(e) {
					missing++
				}
			}
			if inside && missing <= budget && !yield(points, missing) {
				return
			}
		}
	}
	return t.withSets()
}

// builtIn returns the goal or measure with the given name, or nil.
func (g *game) builtIn(word string) *goal {
	n, t := g.n, &goal{name: word, monotone: true, invariant: true}
	everywhere := func(test func(h *rows, v int) bool) *goal {
		t.holds = func(h *rows) bool {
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
		return t.withSets()
	}
	kind, argument, _ := strings.Cut(word, ":")
	k := natural(argument)
	size := min(k, n+1) // every larger pattern is just as impossible
	switch {
	case g.name == "score":
		return g.builtInMeasure(t)
	case word == "connected":
		return everywhere(func(h *rows, v int) bool { return ball(h, v, n) == upTo(n) })
	case kind == "diameter" && k >= 1:
		return everywhere(func(h *rows, v int) bool { return ball(h, v, size) == upTo(n) })
	case kind == "mindegree" && k >= 1:
		t.minDegree = k
		return everywhere(func(h *rows, v int) bool { return h[v].size() >= k })
	case kind == "maxdegree" && k >= 1:
		return copies(star(size))
	case word == "triangle":
		return copies(clique(3))
	case kind == "clique" && k >= 2:
		return copies(clique(size))
	case kind == "cycle" && k >= 3:
		return copies(cycle(max(size, 3), n))
	case kind == "path" && k >= 2:
		p := path(max(size, 2))
		p[len(p)-1].above = 1 // one direction of the two
		return copies(p)
	case word == "oddcycle":
		t.holds = func(h *rows) bool { return hasOddCycle(h, n) }
		return t
	case word == "hamcycle":
		return copies(cycle(max(n, 3), n))
	case word == "matching":
		return copies(matching(n + n%2))
	case word == "hampath":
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
func ball(h *rows, v, radius int) set {
	reached := set(1) << v
	for range radius {
		for u := range reached.each { // the set as it was before this round
			reached |= h[u]
		}
	}
	return reached
}

// hasOddCycle reports whether an edge joins two vertices at the same distance from a third.
func hasOddCycle(h *rows, n int) bool {
	for v := range n {
		for inner, rim := set(0), set(1)<<v; rim != 0; {
			var next set
			for u := range rim.each {
				next |= h[u]
			}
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
		return t.withSets()
	}
	// Isolated vertices ask for nothing but room, which there is.
	var kept []int
	var p pattern
	var itself rows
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
	t.sets = g.copiesOf(p)
	t.withSets()
	// Each copy is found once for each automorphism.
	automorphisms := 0
	t.repeats = func() int {
		if automorphisms == 0 {
			t.sets(&itself, &itself, 0, func([]edge, int) bool { automorphisms++; return true })
		}
		return max(automorphisms, 1)
	}
	return t
}

func (g *game) builtInMeasure(t *goal) *goal {
	switch t.name {
	case "maxdegree":
		t.of = func(h *rows) int {
			return slices.MaxFunc(h[:], func(a, b set) int { return a.size() - b.size() }).size()
		}
	case "clique":
		var cliques []*goal // of 1 to n+1 vertices; the last never holds
		for k := range g.n + 1 {
			cliques = append(cliques, (&goal{sets: g.copiesOf(clique(k + 1))}).withSets())
		}
		t.of = func(h *rows) int {
			return slices.IndexFunc(cliques, func(c *goal) bool { return !c.holds(h) })
		}
	default:
		return nil
	}
	return t
}
