package lemma

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// A trial plays every move that a rule allows against every reply of Breaker,
// a pass included.
//
// It merges the positions that have the same key right after Maker's move. That
// is sound because all of the rule's choices are played, and because a key forgets
// only labels and edges of Breaker that no later choice or check looks at. A reply
// on such an edge, which may be free in only one of two merged positions, is a pass.
type trial struct {
	*Board
	aside Set
	rule  Rule
	key   func() string         // nil for no merging
	moved func() error          // checks each move of Maker; may be nil
	done  func(moves int) error // checks the end, after Breaker's reply

	// exact is the number of Maker's moves after which nothing has been merged yet,
	// so that Breaker needs no pass.
	exact int

	seen map[string]bool
}

func (r *trial) run() error { return r.makerMoves(0) }

func (r *trial) makerMoves(played int) error {
	moves := r.rule(r.Board)
	if moves == nil {
		return r.explain(r.done(played))
	}
	edges := r.distinct(slices.Collect(moves))
	if len(edges) == 0 {
		return r.explain(fmt.Errorf("no move after %d", played))
	}
	for _, e := range edges {
		if !r.Free(e.U, e.V) {
			return r.explain(fmt.Errorf("%v is not free", e))
		}
		undo := r.try(r.Make, r.maker, e)
		err := r.breakerMoves(played + 1)
		undo()
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *trial) breakerMoves(played int) error {
	if r.moved != nil {
		if err := r.moved(); err != nil {
			return r.explain(err)
		}
	}
	if r.key != nil && !r.isNew(r.key()) {
		return nil
	}
	for _, e := range r.distinct(r.freeEdges()) {
		undo := r.try(r.Break, r.breaker, e)
		err := r.makerMoves(played)
		undo()
		if err != nil {
			return err
		}
	}
	if played <= r.exact {
		return nil
	}
	last := r.LastBreaker
	defer func() { r.LastBreaker = last }()
	r.LastBreaker = graph.Edge{}
	return r.makerMoves(played)
}

func (r *trial) isNew(key string) bool {
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	old := r.seen[key]
	r.seen[key] = true
	return !old
}

// distinct drops the edges that differ from an earlier one only in which vertices
// without any edge they use.
func (r *trial) distinct(edges []graph.Edge) []graph.Edge {
	class := func(v int) int {
		switch {
		case len(r.maker[v])+len(r.breaker[v]) > 0:
			return v + 2
		case r.aside.Has(v):
			return 1
		}
		return 0
	}
	size := r.Order() + 2
	met := make([]bool, size*size)
	return slices.DeleteFunc(edges, func(e graph.Edge) bool {
		c := Edge(class(e.U), class(e.V))
		old := met[c.U*size+c.V]
		met[c.U*size+c.V] = true
		return old
	})
}

func (r *trial) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w\nMaker %v\nBreaker %v", err, r.maker, r.breaker)
}

// fromEachStart runs the trial from every position that Breaker reaches with up to
// extra more edges that pass a test.
func (r *trial) fromEachStart(extra int, useful func(e graph.Edge) bool) error {
	if !r.isNew("start" + r.key()) {
		return nil
	}
	if err := r.run(); err != nil || extra == 0 {
		return err
	}
	for _, e := range r.distinct(r.freeEdges()) {
		if useful(e) {
			undo := r.try(r.Break, r.breaker, e)
			err := r.fromEachStart(extra-1, useful)
			undo()
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// try plays an edge with Make or Break, whose lists are given.
func (b *Board) try(play func(graph.Edge), lists [][]int, e graph.Edge) (undo func()) {
	lastMaker, lastBreaker := b.LastMaker, b.LastBreaker
	play(e)
	return func() {
		lists[e.U], lists[e.V] = lists[e.U][:len(lists[e.U])-1], lists[e.V][:len(lists[e.V])-1]
		b.LastMaker, b.LastBreaker = lastMaker, lastBreaker
	}
}

func (b *Board) freeEdges() []graph.Edge {
	var edges []graph.Edge
	for v := range b.Order() {
		for u := range v {
			if b.Free(u, v) {
				edges = append(edges, Edge(u, v))
			}
		}
	}
	return edges
}

// makePath gives Maker the path on count vertices from first on, and returns it.
func (b *Board) makePath(first, count int) []int {
	path := upTo(first + count)[first:]
	for _, v := range path[1:] {
		b.Make(Edge(v-1, v))
	}
	return path
}

func upTo(n int) []int {
	vertices := make([]int, n)
	for v := range vertices {
		vertices[v] = v
	}
	return vertices
}

// A shape describes Maker's graph outside a set from the definitions, without Forest.
type shape struct {
	*Board
	aside     Set
	degree    []int
	component []int // its least vertex
	edges     int
}

func (b *Board) shape(aside Set) shape {
	s := shape{Board: b, aside: aside, degree: make([]int, b.Order()), component: upTo(b.Order())}
	for u, neighbours := range b.maker {
		for _, v := range neighbours {
			if u < v && !aside.Has(u) && !aside.Has(v) {
				s.degree[u]++
				s.degree[v]++
				s.edges++
				low, high := min(s.component[u], s.component[v]), max(s.component[u], s.component[v])
				for w, c := range s.component {
					if c == high {
						s.component[w] = low
					}
				}
			}
		}
	}
	return s
}

// checkPaths checks that the graph consists of isolated vertices and of paths.
func (s shape) checkPaths(isolated, paths int) error {
	var count [3]int
	components := 0
	for v, d := range s.degree {
		if d > 2 {
			return fmt.Errorf("vertex %d has degree %d", v, d)
		}
		if !s.aside.Has(v) {
			count[d]++
			if s.component[v] == v {
				components++
			}
		}
	}
	if count[0] != isolated || count[1] != 2*paths || components != isolated+paths {
		return fmt.Errorf("%d components with degrees %v, want %d isolated vertices and %d paths", components, count, isolated, paths)
	}
	return nil
}

func (s shape) isLiveVertex(v int) bool { return !s.aside.Has(v) && s.degree[v] < 2 }

func (s shape) isLive(e graph.Edge) bool {
	u, v := s.isLiveVertex(e.U), s.isLiveVertex(e.V)
	return u && s.aside.Has(e.V) || v && s.aside.Has(e.U) || u && v && s.component[e.U] != s.component[e.V]
}

func (b *Board) brokenEdges(keep func(graph.Edge) bool) []graph.Edge {
	var edges []graph.Edge
	for u, neighbours := range b.breaker {
		for _, v := range neighbours {
			if u < v && keep(Edge(u, v)) {
				edges = append(edges, Edge(u, v))
			}
		}
	}
	return edges
}

// A labeller makes keys up to isomorphism.
type labeller struct {
	canon.Workspace
	pairs, broken graph.Graph
}

// key stands for the live vertices, which of them end the same path, and the given
// live edges. Those that go to the set aside are only counted at each vertex.
// Isolated vertices and the vertices of marked are told apart from the rest.
func (l *labeller) key(t *testing.T, s shape, marked Set, edges []graph.Edge) string {
	live := Filter(upTo(s.Order()), s.isLiveVertex)
	l.pairs.Reset(len(live))
	l.broken.Reset(len(live))
	colours := make([]int, len(live))
	for i, v := range live {
		if marked.Has(v) {
			colours[i] = 1
		}
		for j, u := range live[:i] {
			if s.component[u] == s.component[v] {
				l.pairs.Add(i, j)
			}
		}
	}
	for _, e := range edges {
		i, j := slices.Index(live, e.U), slices.Index(live, e.V)
		if i < 0 || j < 0 {
			colours[max(i, j)] += 2
		} else {
			l.broken.Add(i, j)
		}
	}
	if err := l.Label(colours, &l.pairs, &l.broken); err != nil {
		t.Fatal(err)
	}
	key := l.Key(0)
	return string(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, key[0]), key[1]))
}

// A rule that breaks its lemma must be caught: here Maker covers vertices without
// regard to Breaker's edges.
func TestTrialFindsAFaultyRule(t *testing.T) {
	r := coverTrial(t, 9)
	r.rule = func(b *Board) Moves {
		if f := b.Forest(nil); len(f.Isolated) > 2 {
			return b.Between(f.Isolated, f.Isolated)
		}
		return Cover(nil)(b)
	}
	if r.fromEachStart(2, func(graph.Edge) bool { return true }) == nil {
		t.Error("the careless rule passed")
	}
}
