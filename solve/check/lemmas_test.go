package check

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	library "github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve/internal/rulebook"
)

var goalNames = []string{
	"triangle", "clique:2", "clique:4", "cycle:3", "cycle:4", "cycle:5", "subgraph:Ch", "subgraph:DK?", "subgraph:C^", "subgraph:E?~o",
	"connected", "diameter:1", "diameter:2", "diameter:3", "mindegree:1", "mindegree:2", "mindegree:3",
	"oddcycle", "maxdegree:1", "maxdegree:2", "maxdegree:3", "path:2", "path:3", "path:4", "subgraph:CF", "matching", "hampath", "hampath:0-1", "hampath:3-1", "hamcycle",
}

func rowsOf(h *graph.Graph) (r rows) {
	for _, row := range h.Words() {
		r = append(r, set(row))
	}
	return r
}

func newGame(t *testing.T, family string, n int) *game {
	g := &game{searches: &searches{ctx: t.Context(), maxSteps: 1 << 27}, name: family, n: n, bias: [2]int{1, 1}, trial: make(rows, n)}
	g.Family, _ = rulebook.Named(family)
	g.name, g.variant, _ = strings.Cut(family, " ")
	return g
}

func TestGoalsAgreeWithTheLibrary(t *testing.T) {
	for seed := range uint64(300) {
		n := 1 + int(seed%7)
		h, _ := graph.Random(n, float64(1+seed%9)/9, seed)
		for _, name := range goalNames {
			want, _ := library.Parse(name)
			got := newGame(t, "achieve", n).builtIn(name)
			if (got == nil) != (want.Validate(n) != nil) {
				t.Fatalf("%s on %d vertices is known to only one side", name, n)
			}
			if got != nil && got.holds(rowsOf(h)) != want.Holds(h) {
				t.Fatalf("%s of %v: want %v", name, h, want.Holds(h))
			}
			if got != nil && got.implies != "" && want.Holds(h) && !newGame(t, "achieve", n).builtIn(got.implies).holds(rowsOf(h)) {
				t.Fatalf("%v has %s but not %s", h, name, got.implies)
			}
		}
		other, _ := graph.Random(n, 0.3*float64(seed%3), seed+1000)
		for _, name := range []string{"clique", "maxdegree", "touched", "captured"} {
			m, _ := library.ParseMeasure(name)
			g, want := newGame(t, "score", n), m.Value(h, other)-m.Value(other, h)
			g.goals[maxPlayer] = g.builtIn(name)
			if got := g.difference(rowsOf(h), rowsOf(other)); got != want {
				t.Fatalf("%s of %v less that of %v: got %d, want %d", name, h, other, got, want)
			}
		}
	}
}

func TestNumberOfWinningSets(t *testing.T) {
	k6, _ := graph.Complete(6)
	for name, want := range map[string]int{
		"oddcycle": 92, "triangle": 20, "clique:4": 15, "cycle:4": 45, "hamcycle": 60, "hampath": 360, "hampath:4-2": 24, "matching": 15,
		"maxdegree:1": 15, "maxdegree:3": 60, "subgraph:CF": 60, "path:3": 60, "subgraph:Ch": 180, "subgraph:DK?": 45, "cycle:7": 0,
	} {
		goal, count := newGame(t, "achieve", 6).builtIn(name), 0
		goal.sets(query{rowsOf(k6), make(rows, 6), 15}, 1<<20, func(edgeSet, int) bool { count++; return true })
		if count != want*goal.repeats() {
			t.Errorf("%s: %d sets, each %d times; want %d", name, count, goal.repeats(), want)
		}
	}
}

// The search for live sets prunes by degrees and by the budget, and must lose none.
func TestLiveSetsAreAllFound(t *testing.T) {
	for seed := range uint64(200) {
		n, budget := 5+int(seed%3), int(seed%6)
		h, _ := graph.Random(n, 0.8, seed)
		o, _ := graph.Random(n, 0.4, seed+1000)
		complete, _ := graph.Complete(n)
		host, owned := rowsOf(h), rowsOf(o)
		host.unite(host, owned)
		g := newGame(t, "achieve", n)
		goal, want, got := g.builtIn(goalNames[seed%uint64(len(goalNames))]), 0, 0
		if goal.sets == nil {
			continue
		}
		goal.sets(query{rowsOf(complete), rowsOf(complete), noLimit}, 1<<20, func(set edgeSet, _ int) bool {
			inside, missing := true, 0
			for i, e := range numbered[:pairs(n)] {
				inside = inside && (!set.has(i) || host.has(e))
				if set.has(i) && !owned.has(e) {
					missing++
				}
			}
			if inside && missing <= budget {
				want += 1 + missing
			}
			return true
		})
		goal.sets(query{host, owned, budget}, 1<<20, func(_ edgeSet, missing int) bool { got += 1 + missing; return true })
		picked := 0
		g.eachSet(goal, query{host, owned, budget}, func(_ edgeSet, missing int) bool { picked += 1 + missing; return true })
		if got != want || picked != want {
			t.Errorf("%s in %v with %v and %d more: %d and %d, want %d", goal.name, h, o, budget, got, picked, want)
		}
	}
}

// A solver is minimax on the checker's own rules.
type solver struct {
	*game
	values map[[21]set]int
	used   map[string]int
	t      *testing.T
	rng    *rand.Rand
	states int // the first so many of free, maxPlayer's, absent and minPlayer's are in use
}

func (s solver) clone(p *position) *position { return newPosition(s.n).set(p) }

func (s solver) value(p *position) int {
	if score, over := s.outcome(p); over {
		return score
	}
	key := [21]set{set(p.turn), set(p.owed), set(p.left)}
	copy(key[3:], p.all)
	if _, ok := s.values[key]; !ok {
		var scores []int
		for _, choices := range s.offers(p) {
			least := 1
			for _, l := range choices {
				least = min(least, s.value(s.afterRound(p, l)))
			}
			scores = append(scores, least)
		}
		for _, e := range append(slices.Collect(p.free.each), passing) {
			if !s.Offers && s.legal(p, e) {
				scores = append(scores, s.value(s.after(p, e)))
			}
		}
		s.values[key] = slices.Max(scores)
		if p.turn == minPlayer {
			s.values[key] = slices.Min(scores)
		}
	}
	return s.values[key]
}

func (s solver) after(p *position, e edge) *position {
	next := s.clone(p)
	s.play(next, e)
	return next
}

// offers returns Client's choices from each offer.
func (s solver) offers(p *position) (all [][]link) {
	free := slices.Collect(p.free.each)
	for subset := set(0); s.Offers && subset < 1<<len(free); subset++ {
		if subset.size() != s.bias[minPlayer]+1 {
			continue
		}
		var choices []link
		for kept := range subset.each {
			l := link{move: free[kept]}
			for i := range (subset &^ single(kept)).each {
				l.given = append(l.given, free[i])
			}
			choices = append(choices, l)
		}
		all = append(all, choices)
	}
	return all
}

func (s solver) afterRound(p *position, l link) *position {
	next := s.clone(p)
	s.round(next, l.move, l.given)
	return next
}

func (s solver) inPlay(p *position) bool {
	_, over := s.outcome(p)
	return !over && !s.hasMonotoneGoal(p)
}

// change gives some pairs a new state.
func (s solver) change(p *position, count int) *position {
	p = s.clone(p)
	for range count {
		ends := s.rng.Perm(s.n)
		e, layers := edge{ends[0], ends[1]}, []rows{p.free, p.own[maxPlayer], make(rows, s.n), p.own[minPlayer]}
		if s.Offers {
			layers[1] = p.own[minPlayer]
		}
		for _, layer := range layers {
			layer.remove(e)
		}
		layers[s.rng.IntN(s.states)].add(e)
	}
	if s.name == "makerbreaker" && s.rng.IntN(3) == 0 {
		p.left = []int{1, 2, 3, 4, noLimit, noLimit, noLimit, noLimit}[s.rng.IntN(8)]
	}
	return p
}

// relabel returns p with two or three vertices renamed, unless the goal fixes some.
func (s solver) relabel(p *position) (*position, *labelling) {
	label, q := identity, s.clone(p)
	for i := s.rng.IntN(2); i < 2 && s.goals[0].fixed == 0; i++ {
		u, v := s.rng.IntN(s.n), s.rng.IntN(s.n)
		label[u], label[v] = label[v], label[u]
	}
	clear(q.all)
	for i := 0; i < len(p.all); i += s.n {
		for e := range p.all[i : i+s.n].each {
			q.all[i : i+s.n].add(label.of(e))
		}
	}
	return q, &label
}

// TestLemmas holds each lemma against minimax, on random positions.
func TestLemmas(t *testing.T) { testLemmas(t, 800) }

func testLemmas(t *testing.T, rounds int) {
	rng, used := rand.New(rand.NewPCG(5, 5)), map[string]int{}
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	for range rounds {
		name := pick("makerbreaker", "makerbreaker", pick("achieve", "avoid", "avoid"), pick("avoiderenforcer", "strong", "strong", "misere", "score", "score", "saturation"))
		s := solver{newGame(t, name, 4+rng.IntN(3)), map[[21]set]int{}, used, t, rng, 3}
		word := pick(goalNames...)
		switch {
		case name == "score":
			word, s.states = pick("clique", "maxdegree", "touched", "captured"), 4
		case s.Counts(minPlayer):
			s.states = 4
		case s.Shared && rng.IntN(4) > 0:
			word, s.states = pick("mindegree:1", "mindegree:2", "mindegree:3", "triangle", "triangle"), 2+rng.IntN(5)/4
		case name == "makerbreaker":
			word = pick(word, pick("connected", "connected", "mindegree:1", "mindegree:2"))
			s.bias = [2]int{1 + rng.IntN(3)*rng.IntN(2), 1 + rng.IntN(3)*rng.IntN(2)}
		}
		s.goals = [2]*goal{s.builtIn(word), s.builtIn(word)}
		s.findLemmas()
		p := newPosition(s.n)
		p.tempo = tempo{turn: rng.IntN(2), left: noLimit}
		p.owed = 1 + rng.IntN(s.bias[p.turn])
		if s.mayAdvance(&head{tempo: p.tempo}) {
			p.owed += rng.IntN(2) * s.bias[minPlayer]
		}
		for v := range s.n {
			p.free[v] = upTo(s.n) &^ single(v)
		}
		for most := 5 + rng.IntN(4); p.free.size() > most; {
			if q := s.change(p, 1); s.inPlay(q) || rng.IntN(20) == 0 {
				p = q
			}
		}
		if s.inPlay(p) {
			s.focus(p)
			s.testShowing(p)
			s.testAnswering(p)
		}
	}
	for _, step := range []string{"leaf", "as good", "witness for 0", "witness for 1", "answered", "symmetry", "needless"} {
		if used[step] < 10 {
			t.Errorf("the step %q was used only %d times", step, used[step])
		}
	}
}

// Breaker's bias leaves Maker few wins with as few free edges as above, so these have more.
func TestMovesInAdvance(t *testing.T) {
	rng, used := rand.New(rand.NewPCG(6, 6)), map[string]int{}
	for round := range 150 {
		s := solver{newGame(t, "makerbreaker", 5+rng.IntN(2)), map[[21]set]int{}, used, t, rng, 3}
		target := s.builtIn([]string{"connected", "mindegree:1", "mindegree:2"}[round%3])
		s.goals, s.bias = [2]*goal{target, target}, [2]int{1, 2 + rng.IntN(2)}
		s.findLemmas()
		p := newPosition(s.n)
		p.tempo = tempo{turn: minPlayer, owed: 1 + rng.IntN(3), left: noLimit}
		for v := range s.n {
			p.free[v] = upTo(s.n) &^ single(v)
		}
		for s.states = 2; p.free.size() > 11 || p.own[maxPlayer].size() < 2; {
			p = s.change(p, 1)
		}
		for e := range p.free.each {
			if s.inPlay(p) && s.value(s.advance(s.clone(p), e)) > 0 {
				s.confirm(fmt.Sprint("advance to ", s.value(s.after(p, e))), p, bound{maxPlayer, s.value(s.after(p, e))})
			}
		}
	}
	if used["advance to 1"] < 10 || used["advance to -1"] < 3 {
		t.Errorf("the sample is one-sided: %v", used)
	}
}

func (s solver) confirm(step string, p *position, want bound) {
	s.t.Helper()
	s.used[step]++
	if s.Offers && s.bias[minPlayer] > 1 {
		s.used[step+", larger offers"]++
	}
	if score := s.value(p); !want.metBy(score, score) {
		s.t.Fatalf("%s in %s, %s, bias %v: %+v is false of the score %d of %+v", step, s.name, s.goals[0].name, s.bias, want, score, *p)
	}
}

func (s solver) testShowing(p *position) {
	value := s.value(p)
	for prover := range 2 {
		for score := value - 1; score <= value+1; score++ {
			if want := (bound{prover, score}); s.evident(p, want) {
				s.confirm("leaf", p, want)
			}
		}
		for i := range 16 {
			q, label := s.change(p, s.rng.IntN(3)), &identity
			if i%2 == 0 {
				q, label = s.relabel(q)
			}
			if s.inPlay(q) && s.asGood(p, q, label, prover) {
				s.confirm("as good", p, bound{prover, s.value(q)})
			}
		}
	}
	s.testWitnesses(p, "")
}

// testWitnesses tries random ones. The step is named after the prover unless it has a name.
func (s solver) testWitnesses(p *position, step string) {
	value, free := s.value(p), slices.Collect(p.free.each)
	for i := 0; i < 120 && s.witness != nil; i++ {
		s.rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
		edges := slices.Clone(free[:s.rng.IntN(len(free)/2+1)*2])
		for k := 1; k < len(edges) && s.rng.IntN(3) == 0; k += 1 + s.rng.IntN(2) {
			edges[k] = edges[k-1]
		}
		if want := (bound{i % 2, value + s.rng.IntN(3) - 1}); s.witnessed(p, want, edges) {
			s.confirm(cmp.Or(step, fmt.Sprint("witness for ", want.prover)), p, want)
		}
	}
}

// testAnswering links every move that suits the mover's opponent, one at a time. What is answered
// by that must suit him too, and if no move is left, so must the position.
func (s solver) testAnswering(p *position) {
	prover, m := 1-p.turn, newMoves(s.n)
	for _, want := range []bound{{prover, s.value(p) + 1 - 2*prover}, {prover, 1 - 2*prover}} {
		m.reset(p)
		if s.reduction != nil {
			s.reduction.sort(&m, p, want)
		}
		if m.open.size() < p.free.size() {
			s.used["needless"]++
		}
		for range 20 {
			if q, label := s.relabel(p); s.equivalent(p, q, label) && *label != identity {
				m.symmetries = append(m.symmetries, *label)
				s.used["symmetry"]++
			}
		}
		for e := range p.free.each {
			next, before := s.after(p, e), slices.Clone(m.open)
			if score := s.value(next); !s.legal(p, e) || !want.metBy(score, score) {
				continue
			}
			m.answer(e)
			if target := s.change(next, s.rng.IntN(3)); prover == maxPlayer && s.inPlay(next) && s.inPlay(target) &&
				s.value(target) > 0 && s.asGood(next, target, &identity, prover) {
				s.keepZone(m.open, next, target)
			}
			if s.dominate != nil {
				s.dominate(m.open, p, e)
			}
			m.spread()
			for f := range before.each {
				if !m.open.has(f) && f != e && m.live.has(f) {
					s.confirm("answered", s.after(p, f), want)
				}
			}
		}
		if m.open.size() == 0 {
			s.confirm("answered", p, want)
		}
	}
}
