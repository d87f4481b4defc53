package lemma

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
)

func TestJoinAgainstEveryReply(t *testing.T) {
	for paths := 2; paths <= 4; paths++ {
		checkSpan(t, paths, 0) // without isolated vertices, Span is Join
	}
}

// matched returns a board on which path i is the edge from 2i to 2i+1, and the set
// of the further vertices.
func matched(paths, further int) (*Board, Set) {
	b := NewBoard(2*paths + further)
	for i := range paths {
		b.makePath(2*i, 2)
	}
	return b, b.Except(upTo(2 * paths))
}

// safeJoins maps each safe join to the live edges that it leaves, by playing it.
func safeJoins(b *Board, aside Set) map[graph.Edge]int {
	safe := map[graph.Edge]int{}
	before := b.shape(aside)
	for _, e := range b.freeEdges() {
		if !before.isLive(e) || aside.Has(e.U) || aside.Has(e.V) {
			continue
		}
		undo := b.try(b.Make, b.maker, e)
		s := b.shape(aside)
		ends, live := len(Filter(upTo(b.Order()), s.isLiveVertex)), len(b.brokenEdges(s.isLive))
		inner := len(b.brokenEdges(func(e graph.Edge) bool { return s.isLive(e) && !aside.Has(e.U) && !aside.Has(e.V) }))
		undo()
		if live <= ends-4 || inner <= 2 && live <= ends {
			safe[e] = live
		}
	}
	return safe
}

// The scan that stops early finds just what trying every join does, and there is
// such a join on boards too large for every start.
func TestJoinYieldsTheBestSafeJoins(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		paths := 2 + rng.IntN(8)
		b, aside := matched(paths, 3)
		for left := 2*paths - 3 - rng.IntN(2); left > 0; {
			if e := Edge(rng.IntN(1+rng.IntN(2*paths)), rng.IntN(b.Order())); b.Free(e.U, e.V) {
				b.Break(e)
				left--
			}
		}
		safe := safeJoins(b, aside)
		if len(safe) == 0 {
			t.Fatalf("no safe join against %v", b.breaker)
		}
		least := slices.Min(slices.Collect(maps.Values(safe)))
		maps.DeleteFunc(safe, func(_ graph.Edge, live int) bool { return live > least })
		order := func(e, f graph.Edge) int { return e.Index() - f.Index() }
		got, want := slices.SortedFunc(Join(aside)(b), order), slices.SortedFunc(maps.Keys(safe), order)
		if !slices.Equal(got, want) {
			t.Fatalf("against %v: got %v, want %v", b.breaker, got, want)
		}
	}
}

// With three paths, end 0 has two live edges to the set and one to each end of the
// second path. That is invariant (b), from which Join wins and a merely safe rule
// does not.
func TestAnySafeJoinIsNotEnough(t *testing.T) {
	b, aside := matched(3, 4)
	for _, v := range []int{6, 7, 2, 3} {
		b.Break(Edge(0, v))
	}
	r := &trial{Board: b, aside: aside, rule: Join(aside), done: func(int) error {
		if len(b.brokenEdges(b.shape(aside).isLive)) > 3 {
			return errTooManyLive
		}
		return nil
	}}
	if err := r.run(); err != nil {
		t.Error(err)
	}
	r.rule = func(b *Board) Moves {
		if len(b.Forest(aside).Paths) == 1 {
			return nil
		}
		if len(b.Forest(aside).Paths) == 2 {
			return Join(aside)(b) // the best last move cannot make up for the first
		}
		return maps.Keys(safeJoins(b, aside))
	}
	if r.run() == nil {
		t.Error("every safe first join won")
	}
}

// With five paths and one live edge more than Lemma 3.5 allows, Breaker can stop
// every way to join them: end 0 is cut off, so its path must be joined by end 1.
func TestJoinBoundIsTight(t *testing.T) {
	b, aside := matched(5, 4)
	for v := 2; v < 10; v++ {
		b.Break(Edge(0, v))
	}
	l, known := new(labeller), map[string]bool{}
	var makerWins func() bool
	makerWins = func() bool {
		s, f := b.shape(aside), b.Forest(aside)
		live := b.brokenEdges(s.isLive)
		if len(f.Paths) == 1 {
			return len(live) <= 3
		}
		key := l.key(t, s, nil, live)
		if won, ok := known[key]; ok {
			return won
		}
		known[key] = slices.ContainsFunc(slices.Collect(b.Between(f.Ends, f.Ends)), func(e graph.Edge) bool {
			if f.Together(e.U, e.V) {
				return false
			}
			defer b.try(b.Make, b.maker, e)()
			return !slices.ContainsFunc(b.freeEdges(), func(reply graph.Edge) bool {
				defer b.try(b.Break, b.breaker, reply)()
				return !makerWins()
			})
		})
		return known[key]
	}
	if makerWins() {
		t.Error("Maker wins against eight live edges")
	}
	b.breaker[0], b.breaker[9] = b.breaker[0][:7], nil
	clear(known)
	if !makerWins() {
		t.Error("Maker loses against seven live edges")
	}
}
