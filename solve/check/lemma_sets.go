package check

import (
	"math"
	"slices"
)

// liveSets has the lemmas of Maker-Breaker that speak of the winning sets that Maker can
// still complete. It lists those of a node once, and finds those of its children among them.
type liveSets struct {
	*game
	node          *position
	tried, listed bool

	host             rows
	free, owned, met edgeSet
	trimmed          *position
	count            []int
}

// A node with more sets, or sets that are harder to find, is not listed.
const maxListedWords, maxListingSteps = 1 << 19, 1 << 24

func (g *game) hasLiveSets() bool { return g.name == "makerbreaker" && g.goals[maxPlayer].sets != nil }

func useLiveSets(g *game) {
	if !g.hasLiveSets() {
		return
	}
	s := &liveSets{game: g, host: make(rows, g.n), trimmed: newPosition(g.n), count: make([]int, pairs(g.n)+1),
		free: newEdgeSet(g.n), owned: newEdgeSet(g.n), met: newEdgeSet(g.n)}
	g.focus = func(p *position) { s.node, s.tried = p, false }
	g.leaves = append(g.leaves, s.lowPotential)
	g.comparisons = append(g.comparisons, s.withoutDeadEdges)
	g.dominate, g.witness = s.dominated, s.paired
}

func (s *liveSets) query(p *position) query {
	return query{host: s.host.unite(p.free, p.own[maxPlayer]), owned: p.own[maxPlayer], budget: p.left}
}

// each yields the live sets of p, with the number of free edges of each.
func (s *liveSets) each(p *position, yield func(set edgeSet, missing int) bool) {
	goal := s.goals[maxPlayer]
	if !s.tried {
		s.tried, s.list = true, s.list[:0]
		add := func(set edgeSet, _ int) bool {
			s.list = append(s.list, set...)
			return len(s.list) <= maxListedWords
		}
		finished := s.pickSets(goal, s.query(s.node), add) || goal.sets(s.query(s.node), min(s.maxSteps, maxListingSteps), add)
		s.listed = finished && len(s.list) <= maxListedWords
	}
	if !s.listed {
		s.search(goal, s.query(p), yield)
		return
	}
	s.free.fill(p.free)
	s.owned.fill(p.own[maxPlayer])
	s.free.add(s.owned)
	pick(s.list, s.free, s.owned, p.left, yield)
}

// withoutDeadEdges is Lemma 4: an edge in no live set may as well be Breaker's.
func (s *liveSets) withoutDeadEdges(p, q *position, prover int) bool {
	if prover != minPlayer {
		return false
	}
	clear(s.met)
	s.each(p, func(set edgeSet, _ int) bool { s.met.add(set); return true })
	s.trimmed.set(p)
	s.met.keepIn(s.trimmed.free)
	s.met.keepIn(s.trimmed.own[maxPlayer])
	return dominates(q, s.trimmed)
}

// lowPotential is Lemma 5: the criterion of Erdős and Selfridge, with a bias.
func (s *liveSets) lowPotential(p *position, want bound) bool {
	if !want.isWinOf(minPlayer) {
		return false
	}
	a, b := s.bias[maxPlayer], s.bias[minPlayer]
	lead := a // the most that Maker claims before Breaker has a whole turn
	if p.turn == maxPlayer {
		lead = p.owed
	} else if p.owed == b {
		lead = 0
	}
	// Sets are counted one by one, so no count can overflow in any lifetime.
	count, low := s.count[:p.free.size()+1], true
	clear(count)
	s.each(p, func(_ edgeSet, missing int) bool {
		count[missing]++
		low = missing > lead
		return low
	})
	// Rounding each exponent down to a level j, a set weighs (1+b)^-j. Carrying from level to level gives
	// the whole part of that sum, exactly.
	carry, total := 0, 0.0
	for missing := len(count) - 1; low && missing > lead; missing-- {
		if count[missing] > 0 {
			sets := count[missing] / s.goals[maxPlayer].repeats()
			carry, total = carry+sets, total+float64(sets)*math.Pow(1+float64(b), float64(lead-missing)/float64(a))
		}
		if (missing-lead)%a == 0 {
			carry /= 1 + b
		}
	}
	return low && (carry == 0 || total < safe)
}

// dominated is Lemma 9: a move is no better than e if every live set through it has e.
func (s *liveSets) dominated(open rows, p *position, e edge) {
	clear(s.met)
	number := e.number()
	s.each(p, func(set edgeSet, _ int) bool {
		if !set.has(number) {
			s.met.add(set)
		}
		return true
	})
	s.met.keepIn(open)
}

// paired is Lemma 10: Breaker wins if every live set has both edges of one of some
// disjoint pairs. An edge that he can take at once may be paired with itself.
func (s *liveSets) paired(p *position, want bound, edges []edge) bool {
	if !want.isWinOf(minPlayer) || s.bias[maxPlayer] != 1 || len(edges)%2 != 0 {
		return false
	}
	used := slices.Clone(edges)
	for taken := 0; p.turn == minPlayer && taken < p.owed && 2*taken < len(edges) && edges[2*taken] == edges[2*taken+1]; taken++ {
		used = slices.Delete(used, taken, taken+1)
	}
	covered := s.distinct(used)
	s.each(p, func(set edgeSet, _ int) bool {
		i := 0
		for i < len(edges) && !(set.has(edges[i].number()) && set.has(edges[i+1].number())) {
			i += 2
		}
		covered = covered && i < len(edges)
		return covered
	})
	return covered
}
