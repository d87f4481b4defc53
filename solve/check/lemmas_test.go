package check

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	library "github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve/internal/rulebook"
)

var goalNames = []string{
	"triangle", "clique:2", "clique:4", "cycle:3", "cycle:4", "cycle:5", "subgraph:Ch", "subgraph:DK?", "subgraph:C^", "subgraph:E?~o",
	"connected", "diameter:1", "diameter:2", "diameter:3", "mindegree:1", "mindegree:2", "mindegree:3",
	"maxdegree:1", "maxdegree:2", "maxdegree:3", "matching", "hampath", "hampath:0-1", "hampath:3-1", "hamcycle",
}

func rowsOf(h *graph.Graph) *rows {
	var r rows
	for v, row := range h.Words() {
		r[v] = set(row)
	}
	return &r
}

func TestGoalsAgreeWithTheLibrary(t *testing.T) {
	for seed := range uint64(300) {
		n := 1 + int(seed%7)
		h, _ := graph.Random(n, float64(1+seed%9)/9, seed)
		for _, name := range goalNames {
			want, _ := library.Parse(name)
			got := (&game{ctx: t.Context(), n: n}).builtIn(name)
			if (got == nil) != (want.Validate(n) != nil) {
				t.Fatalf("%s on %d vertices is known to only one side", name, n)
			}
			if got != nil && got.holds(rowsOf(h)) != want.Holds(h) {
				t.Fatalf("%s of %v: want %v", name, h, want.Holds(h))
			}
		}
		for _, want := range []library.Measure{library.CliqueMeasure(), library.MaxDegreeMeasure()} {
			if got := (&game{ctx: t.Context(), n: n, name: "score"}).builtIn(want.Name).of(rowsOf(h)); got != want.Of(h) {
				t.Fatalf("%s of %v: got %d, want %d", want.Name, h, got, want.Of(h))
			}
		}
	}
}

func TestNumberOfWinningSets(t *testing.T) {
	k6, _ := graph.Complete(6)
	for name, want := range map[string]int{
		"triangle": 20, "clique:4": 15, "cycle:4": 45, "hamcycle": 60, "hampath": 360, "hampath:4-2": 24, "matching": 15,
		"maxdegree:1": 15, "maxdegree:3": 60, "subgraph:Ch": 180, "subgraph:DK?": 45, "cycle:7": 0,
	} {
		goal, count := (&game{ctx: t.Context(), n: 6}).builtIn(name), 0
		goal.sets(rowsOf(k6), new(rows), 15, func([]edge, int) bool { count++; return true })
		if count != want*goal.repeats() {
			t.Errorf("%s: %d sets, each %d times; want %d", name, count, goal.repeats(), want)
		}
	}
}

// A solver is minimax on the checker's own rules.
type solver struct {
	*game
	values map[[21]set]int
}

func (s solver) value(p *position) int {
	if score, over := s.outcome(p); over {
		return score
	}
	key := [21]set{set(p.turn), set(p.owed), set(p.left)}
	copy(key[3:], slices.Concat(p.free[:6], p.own[maxPlayer][:6], p.own[minPlayer][:6]))
	if _, ok := s.values[key]; !ok {
		var scores []int
		for e := range p.free.each {
			if s.legal(p, e) {
				scores = append(scores, s.after(p, e))
			}
		}
		s.values[key] = slices.Max(scores)
		if p.turn == minPlayer {
			s.values[key] = slices.Min(scores)
		}
	}
	return s.values[key]
}

func (s solver) after(p *position, e edge) int {
	next := *p
	s.play(&next, e)
	return s.value(&next)
}

func (s solver) inPlay(p *position) bool {
	_, over := s.outcome(p)
	return !over && !s.hasMonotoneGoal(p)
}

// change gives some pairs a new state, one of the first few of free, maxPlayer's,
// absent and minPlayer's.
func (s solver) change(p position, rng *rand.Rand, count, states int) *position {
	for range count {
		ends := rng.Perm(s.n)
		e, layers := edge{ends[0], ends[1]}, []*rows{&p.free, &p.own[maxPlayer], new(rows), &p.own[minPlayer]}
		for _, layer := range layers {
			layer.remove(e)
		}
		layers[rng.IntN(states)].add(e)
	}
	if s.name == "makerbreaker" && rng.IntN(3) == 0 {
		p.left = []int{1, 2, 3, 4, noLimit}[rng.IntN(5)]
	}
	return &p
}

// TestLemmas holds each step of lemmas.go against minimax, on random positions.
func TestLemmas(t *testing.T) { testLemmas(t, 400) }

func testLemmas(t *testing.T, rounds int) {
	rng := rand.New(rand.NewPCG(5, 5))
	used := map[string]int{}
	for range rounds {
		name := []string{"makerbreaker", "makerbreaker", "makerbreaker", "makerbreaker", "achieve", "avoid", "achieve", "avoid",
			"avoiderenforcer", "strong", "misere", "score", "saturation"}[rng.IntN(13)]
		s := solver{&game{ctx: t.Context(), name: name, n: 4 + rng.IntN(3), bias: [2]int{1, 1}}, map[[21]set]int{}}
		s.Family, _ = rulebook.Named(name)
		word, states := goalNames[rng.IntN(len(goalNames))], 3
		switch {
		case name == "score":
			word, states = []string{"clique", "maxdegree"}[rng.IntN(2)], 4
		case s.Counts(minPlayer):
			states = 4
		case s.Shared && rng.IntN(4) > 0:
			word, states = []string{"mindegree:1", "mindegree:2", "mindegree:3"}[rng.IntN(3)], 2+rng.IntN(5)/4
		case name == "makerbreaker":
			s.bias = [2]int{1 + rng.IntN(3), 1 + rng.IntN(3)}
		}
		s.goals = [2]*goal{s.builtIn(word), s.builtIn(word)}
		start := position{turn: rng.IntN(2), left: noLimit}
		start.owed = 1 + rng.IntN(s.bias[start.turn])
		for v := range s.n {
			start.free[v] = upTo(s.n) &^ (1 << v)
		}
		p := &start
		for p.free.size() > 5 && states > 2 || p.free.size() > 8 {
			p = s.change(*p, rng, 1, states)
		}
		if s.inPlay(p) {
			s.testLemmasAt(t, p, func() *position { return s.change(*p, rng, rng.IntN(3), states) }, used)
		}
	}
	for _, step := range []string{"leaf", "as good", "alike", "stall"} {
		if used[step] < 5 {
			t.Errorf("the step %q was used only %d times", step, used[step])
		}
	}
}

func (s solver) testLemmasAt(t *testing.T, p *position, neighbour func() *position, used map[string]int) {
	value := s.value(p)
	confirm := func(step string, want promise, score int) {
		t.Helper()
		used[step]++
		if !want.keptBy(score, score) {
			t.Fatalf("%s in %s, %s, bias %v: %+v is false of the score %d, near %+v", step, s.name, s.goals[0].name, s.bias, want, score, *p)
		}
	}
	for prover := range 2 {
		for bound := value - 1; bound <= value+1; bound++ {
			if want := (promise{prover, bound}); s.evident(p, want) {
				confirm("leaf", want, value)
			}
		}
		for range 8 {
			if q := neighbour(); s.inPlay(q) && s.asGood(p, q, prover) {
				confirm("as good", promise{prover, s.value(q)}, value)
			}
		}
	}
	prover := 1 - p.turn
	for e := range p.free.each {
		next, target, open := *p, neighbour(), p.free
		s.play(&next, e)
		target.free.remove(e)
		target.turn, target.owed = next.turn, next.owed
		want := promise{prover, s.value(&next)}
		if s.inPlay(&next) && s.inPlay(target) && s.asGood(&next, target, prover) {
			want.bound = s.value(target)
		} else {
			target = nil
		}
		s.removeAlike(&open, p, e, want, target)
		for f := range p.free.each {
			if !open.has(f) {
				confirm("alike", want, s.after(p, f))
			}
		}
	}
	// If the mover has a best move at all, he has one that is no idle stall.
	open, best := p.free, false
	s.removeIdleStalls(&open, p)
	if open != p.free {
		for e := range open.each {
			best = best || s.after(p, e) == value
		}
		used["stall"]++
		if !best {
			t.Fatalf("only a stall is best in %+v", *p)
		}
	}
}
