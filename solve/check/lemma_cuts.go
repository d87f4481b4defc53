package check

import "math"

// maxCutParts is the number of components up to which every cut is looked at.
const maxCutParts = 18

// eachCut yields the number of free edges in each cut of a residue, and how many of them
// Maker needs. It reports whether it came to the end, and a graph that meets them all has the goal.
func (s *residues) eachCut(r *residue, p *position, yield func(size, need int) bool) bool {
	k := len(r.parts)
	for i, part := range r.parts {
		twice := s.minDegree == 0 && k == 2 && i == 1
		if r.needs[i] > 0 && !twice && !yield(p.free.between(part, ^part), r.needs[i]) {
			return false
		}
	}
	if s.minDegree > 0 || k > maxCutParts {
		return s.minDegree > 0
	}
	// The last part stays on the other side.
	for choice := range upTo(k - 1) {
		var side set
		for i := range choice.each {
			side |= r.parts[i]
		}
		if choice.size() > 1 && choice.size() < k-1 && !yield(p.free.between(side, ^side), 1) {
			return false
		}
	}
	return true
}

// decidedByCuts is Lemma 13.
func (s *residues) decidedByCuts(p *position, want bound) bool {
	r := s.reduce(&s.views[0], p)
	if !want.isWinOf(want.prover) {
		return false
	}
	if want.prover == maxPlayer {
		return p.left >= r.most && s.lowDualPotential(r, p)
	}
	across := 0
	for _, part := range r.parts {
		across += p.free.between(part, ^part)
	}
	starved := r.least > 0 && (p.left < r.least || s.starved(p, across/2, r.least))
	s.eachCut(r, p, func(size, need int) bool {
		starved = starved || s.starved(p, size, need)
		return !starved
	})
	return starved
}

// starved reports whether Maker gets too few of some edges if Breaker takes only those.
func (s *residues) starved(p *position, size, need int) bool {
	a, b := int64(s.bias[maxPlayer]), int64(s.bias[minPlayer])
	lost := int64(0) // Breaker's edges before Maker's last
	if p.turn == minPlayer {
		lost = int64(p.owed) + int64(need-1)/a*b
	} else if need > p.owed {
		lost = (1 + int64(need-p.owed-1)/a) * b
	}
	return int64(size) < int64(need)+lost
}

// lowDualPotential is Beck's criterion for Maker as the blocker of all but need-1 edges of a cut.
func (s *residues) lowDualPotential(r *residue, p *position) bool {
	lead := s.bias[minPlayer] // the most that Breaker claims before Maker has a whole turn
	if p.turn == minPlayer {
		lead = p.owed
	} else if p.owed == s.bias[maxPlayer] {
		lead = 0
	}
	total, rate := 0.0, math.Log1p(float64(s.bias[maxPlayer]))/float64(s.bias[minPlayer])
	return s.eachCut(r, p, func(size, need int) bool {
		weight := math.Exp(-rate * float64(max(size-need+1-lead, 0)))
		for i := 1; i < need; i++ {
			weight *= float64(size-i+1) / float64(i)
		}
		total += weight
		return size >= need && total < safe
	})
}

// answering is Lemma 15: Maker answers each of Breaker's edges within two spanning trees,
// or within twice the edges that a vertex needs.
func (s *residues) answering(p *position, want bound, edges []edge) bool {
	r := s.reduce(&s.views[0], p)
	if !want.isWinOf(maxPlayer) || s.bias[minPlayer] != 1 || p.left < r.most || len(edges) != 2*r.most || !s.distinct(edges) {
		return false
	}
	if s.minDegree == 0 {
		for _, tree := range [][]edge{edges[:r.most], edges[r.most:]} {
			copy(s.trial, p.own[maxPlayer])
			for _, e := range tree {
				s.trial.add(e)
			}
			if !s.goals[maxPlayer].holds(s.trial) {
				return false
			}
		}
		return true
	}
	for i, part := range r.parts {
		for _, e := range edges[:2*r.needs[i]] {
			if !part.has(e.u) && !part.has(e.v) {
				return false
			}
		}
		edges = edges[2*r.needs[i]:]
	}
	return true
}
