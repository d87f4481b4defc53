package check

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// These tests hold the lemmas that serve several families against minimax, one family at a time.

// firing lists the steps that the sample of each family must use.
var firing = map[string][]string{
	"achieve":         {"degrees", "involved edges", "residues", "replies"},
	"avoid":           {"degrees", "involved edges", "residues", "replies"},
	"saturation":      {"degrees", "reach", "involved edges", "residues", "replies"},
	"makerbreaker":    {"threats, not monotone", "potential", "residues", "replies"},
	"avoiderenforcer": {"degrees", "pairing", "threats", "threats, not monotone", "avoiding", "enforcing", "involved edges", "residues", "replies"},
	"waiterclient": {"degrees", "threats", "threats, not monotone", "avoiding", "involved edges", "residues", "replies",
		"degrees, larger offers", "threats, larger offers", "avoiding, larger offers", "involved edges, larger offers",
		"residues, larger offers", "replies, larger offers"},
	"strong": {"sequence", "degrees", "residue pairs", "threats", "threats, not monotone", "blocking", "involved edges", "replies"},
	"misere": {"degrees", "residue pairs", "pairing", "threats", "threats, not monotone", "avoiding", "enforcing", "involved edges", "replies"},
	"score":  {"degrees", "sums", "blocking", "involved edges", "replies"},

	"avoiderenforcer rule=monotone": {"degrees", "threats", "threats, not monotone", "enforcing", "involved edges", "residues", "replies"},

	"score of=first":         {"degrees", "sums", "blocking", "involved edges", "replies"},
	"score tiebreak=measure": {"degrees", "sums", "blocking", "involved edges", "replies"},
}

func TestFamilies(t *testing.T) { testFamilies(t, 200) }

func testFamilies(t *testing.T, rounds int) {
	for family, steps := range firing {
		rng, used := rand.New(rand.NewPCG(7, 7)), map[string]int{}
		for range rounds {
			s := solver{newGame(t, family, 4+rng.IntN(3)), map[[21]set]int{}, used, t, rng, 3}
			s.drawRules()
			if p := s.drawPosition(); s.inPlay(p) {
				s.testLeaves(p)
				s.findLemmas()
				s.focus(p)
				for _, want := range s.bounds(p) { // all the lemmas of the family, listed in testLeaves or not
					if s.evident(p, want) {
						s.confirm("leaf", p, want)
					}
				}
				s.testWitnesses(p, "pairing")
				s.testSequences(p)
				s.testReduction(p)
				s.testReplies(p)
			}
		}
		for _, step := range steps {
			if used[step] < 3 {
				t.Errorf("%s: the step %q was used only %d times", family, step, used[step])
			}
		}
	}
}

// testSequences tries every line of up to three edges.
func (s solver) testSequences(p *position) {
	if s.name != "strong" {
		return
	}
	forces := func(edges ...edge) bool { return s.forces(newPosition(s.n).set(p), edges) }
	for a := range p.free.each {
		for b := range p.free.each {
			for c := range p.free.each {
				if !forces(a) && forces(a, b, c) {
					s.confirm("sequence", p, bound{p.turn, 1 - 2*p.turn})
				}
			}
		}
	}
}

// drawGoal returns a random goal. One in five is not monotone, one in five has residues, and one in five is a star.
func (s *solver) drawGoal() *goal {
	switch s.rng.IntN(10) {
	case 0, 1:
		return &goal{name: "a vertex of degree 2 and none of degree 3", invariant: true, holds: func(h rows) bool {
			has := func(degree int) bool {
				return slices.ContainsFunc(h, func(row set) bool { return row.size() == degree })
			}
			return has(2) && !has(3)
		}}
	case 2, 3:
		return s.builtIn([]string{"connected", "connected", "mindegree:1", "mindegree:2"}[s.rng.IntN(4)])
	case 5, 6:
		return s.builtIn([]string{"maxdegree:2", "maxdegree:3", "maxdegree:3", "maxdegree:4", "path:3", "subgraph:CF"}[s.rng.IntN(6)])
	case 4:
		sets := make([][]uint16, 2+s.rng.IntN(8))
		for i := range sets {
			for _, point := range s.rng.Perm(pairs(s.n))[:2+s.rng.IntN(2)] {
				sets[i] = append(sets[i], uint16(point))
			}
		}
		return s.hypergraph("sets", sets)
	}
	return s.builtIn(goalNames[s.rng.IntN(len(goalNames))])
}

func (s *solver) drawRules() {
	first := s.builtIn([]string{"clique", "clique", "maxdegree", "touched", "captured"}[s.rng.IntN(5)])
	if !s.Measured {
		first = s.drawGoal()
	}
	s.goals = [2]*goal{first, first}
	if s.TwoGoals && s.rng.IntN(2) == 0 {
		s.goals[minPlayer] = s.drawGoal()
	}
	if s.Biased {
		s.bias = [2]int{1 + s.rng.IntN(3)*s.rng.IntN(2), 1 + s.rng.IntN(3)*s.rng.IntN(2)}
	}
	if s.Offers {
		s.bias = [2]int{1, 1 + s.rng.IntN(3)}
	}
	if s.Counts(maxPlayer) && s.Counts(minPlayer) {
		s.states = 4
	}
	s.fixed = first.fixed | s.goals[minPlayer].fixed
	s.symmetric = first.invariant && s.goals[minPlayer].invariant
}

func (s solver) drawPosition() *position {
	p := newPosition(s.n)
	p.tempo = tempo{left: noLimit}
	if !s.Offers {
		p.turn = s.rng.IntN(2)
	}
	p.owed = 1 + s.rng.IntN(s.bias[p.turn])
	if s.Passes {
		p.owed -= s.rng.IntN(5) / 3
	}
	for v := range s.n {
		p.free[v] = upTo(s.n) &^ single(v)
	}
	for most := 3 + s.rng.IntN(5) + s.extraEdges(); p.free.size() > most; {
		if q := s.change(p, 1); s.inPlay(q) || s.rng.IntN(20) == 0 {
			p = q
		}
	}
	return p
}

// extraEdges leaves room for several rounds of large offers.
func (s solver) extraEdges() int {
	if s.Offers {
		return s.bias[minPlayer] - 1
	}
	return 0
}

// testLeaves tries each lemma on its own, for the value and for a score that is one better.
func (s solver) testLeaves(p *position) {
	threats := "threats"
	if !s.goals[maxPlayer].monotone {
		threats += ", not monotone"
	}
	for step, use := range map[string]func(*game){
		"reach": useReach, "potential": useLiveSets, threats: useThreats, "blocking": useBlocking, "avoiding": useAvoiding,
		"enforcing": useEnforcing,
	} {
		s.lemmas, s.found = lemmas{focus: func(*position) {}}, make(rows, s.n)
		use(s.game)
		s.focus(p)
		for _, want := range s.bounds(p) {
			if s.evident(p, want) {
				s.confirm(step, p, want)
			}
		}
	}
}

// bounds returns the best true bound of each player, and the least false one.
func (s solver) bounds(p *position) []bound {
	value := s.value(p)
	return []bound{{maxPlayer, value}, {maxPlayer, value + 1}, {minPlayer, value}, {minPlayer, value - 1}}
}

// testReduction compares p with positions that differ from it in a few pairs.
func (s solver) testReduction(p *position) {
	step := "involved edges"
	switch s.reduction.(type) {
	case *residues:
		step = "residues"
	case *residuePairs:
		step = "residue pairs"
	case *degrees:
		step = "degrees"
	}
	if s.goals[maxPlayer].atVertex != nil {
		step = "sums"
	}
	for i := range 40 {
		q, label := s.change(p, 1+s.rng.IntN(3)), &identity
		if i%3 == 0 {
			q = s.exchange(p)
		}
		if i%4 == 0 && s.symmetric && s.fixed == 0 {
			q, label = s.relabel(q)
		}
		if s.inPlay(q) && q.tempo == p.tempo && !slices.Equal(p.all, q.all) && s.equivalent(p, q, label) {
			s.confirm(step, p, bound{maxPlayer, s.value(q)})
			s.confirm(step, p, bound{minPlayer, s.value(q)})
		}
	}
}

// exchange returns p with the states of two pairs exchanged, twice over, which often keeps the degrees.
func (s solver) exchange(p *position) *position {
	q, v := s.clone(p), s.rng.Perm(s.n)
	for _, pair := range [][2]edge{{{v[0], v[1]}, {v[0], v[2]}}, {{v[3], v[2]}, {v[3], v[1]}}}[:1+s.rng.IntN(2)] {
		for layer := range slices.Chunk(q.all, s.n) {
			if e, f := pair[0], pair[1]; layer.has(e) && !layer.has(f) {
				layer.remove(e)
				layer.add(f)
			} else if layer.has(f) && !layer.has(e) {
				layer.remove(f)
				layer.add(e)
			}
		}
	}
	return q
}

// testReplies has the verifier check nodes in which the opponent moves. Minimax stands in for the proofs of
// the links, so a false bound passes only if a good move of the opponent's is taken for answered.
func (s solver) testReplies(p *position) {
	prover := 1 - p.turn
	x := &node{head: head{tempo: p.tempo, states: s.packStates(p)}, form: formLinks}
	for range 20 {
		if q, label := s.relabel(p); s.symmetric && s.fixed == 0 && *label != identity && s.equivalent(p, q, label) {
			x.form, x.symmetries = formSymmetric, append(x.symmetries, pack(label[:s.n], s.labelWidth()))
		}
	}
	for _, want := range s.bounds(p)[2*prover:][:2] {
		var good []link
		var after []*position
		add := func(l link, next *position) bool {
			score := s.value(next)
			if want.metBy(score, score) {
				good, after = append(good, l), append(after, next)
			}
			return want.metBy(score, score)
		}
		for _, choices := range s.offers(p) {
			for _, l := range choices {
				if add(l, s.afterRound(p, l)) {
					break
				}
			}
		}
		for _, e := range append(slices.Collect(p.free.each), passing) {
			if !s.Offers && s.legal(p, e) {
				add(link{move: e}, s.after(p, e))
			}
		}
		x.bound = want
		passes := func(links []link, proved []*position) bool {
			x.links, s.leaves = links, []func(*position, bound) bool{func(q *position, _ bound) bool {
				return slices.ContainsFunc(proved, func(next *position) bool { return slices.Equal(next.all, q.all) && next.tempo == q.tempo })
			}}
			return newVerifier(s.game).node(x) == nil
		}
		if score := s.value(p); passes(good, after) != want.metBy(score, score) {
			s.t.Fatalf("%s, %s, bias %v: %+v with all its links is misjudged for the score %d of %+v",
				s.name, s.goals[0].name, s.bias, want, score, *p)
		}
		for _, i := range []int{0, len(good) - 1} { // a pass comes last
			if len(good) > 0 && passes(good[i:i+1], after[i:i+1]) {
				s.confirm("one reply", p, want)
			}
		}
		// A lemma has fired if the node does without a link that does not end the game.
		if last := len(good) - 1; last > 0 && s.inPlay(after[last]) && passes(good[:last], after[:last]) {
			s.confirm("replies", p, want)
		}
	}
}

func (s solver) packStates(p *position) []byte {
	states := make([]byte, pairs(s.n))
	for i, layer := range []rows{p.free, p.own[maxPlayer], p.own[minPlayer]} {
		for e := range layer.each {
			states[e.number()] = byte(i + 1)
		}
	}
	return pack(states, 2)
}

func pack(values []byte, width int) []byte {
	packed := make([]byte, (len(values)*width+7)/8)
	for j := range len(values) * width {
		packed[j/8] |= values[j/width] >> (j % width) & 1 << (j % 8)
	}
	return packed
}
