package check

// This file has every step that goes beyond the rules. No position given to it
// is over. Lemma 1, that relabelling changes nothing, is used in follow.

// asGood reports whether p is at least as good for the prover as q.
func (g *game) asGood(p, q *position, prover int) bool {
	if p.turn != q.turn || p.owed != q.owed {
		return false
	}
	// Lemma 2: more moves never harm Maker. No other family has a limit.
	if prover == maxPlayer && p.left < q.left || prover == minPlayer && p.left > q.left {
		return false
	}
	switch {
	case p.free == q.free && p.own == q.own:
		return true
	case g.monotoneMakerBreaker() && prover == maxPlayer:
		return dominates(p, q)
	case g.monotoneMakerBreaker():
		return dominates(q, p) || g.goals[maxPlayer].sets != nil && dominates(q, g.withoutDeadEdges(p))
	}
	return g.reduces(p) && g.reduces(q) && g.sameReduction(p, q)
}

func (g *game) monotoneMakerBreaker() bool {
	return g.name == "makerbreaker" && g.goals[maxPlayer].monotone
}

// dominates reports whether each edge serves Maker as well in p as in q (Lemma 3).
func dominates(p, q *position) bool {
	return q.own[maxPlayer].within(&p.own[maxPlayer]) && q.free.within(p.free.union(&p.own[maxPlayer]))
}

// eachLive yields the winning sets that Maker can still complete.
func (g *game) eachLive(p *position, yield func(set []edge, missing int) bool) {
	g.goals[maxPlayer].sets(p.free.union(&p.own[maxPlayer]), &p.own[maxPlayer], p.left, yield)
}

// withoutDeadEdges keeps only the edges of live winning sets (Lemma 4).
func (g *game) withoutDeadEdges(p *position) *position {
	var live rows
	g.eachLive(p, func(set []edge, _ int) bool {
		for _, e := range set {
			live.add(e)
		}
		return true
	})
	q := *p
	for v := range g.n {
		q.free[v] &= live[v]
		q.own[maxPlayer][v] &= live[v]
	}
	return &q
}

// removeAlike takes from open the moves of p that the link for e answers too.
func (g *game) removeAlike(open *rows, p *position, e edge, want promise, target *position) {
	switch {
	case p.turn == want.prover:
	case g.monotoneMakerBreaker() && want.prover == maxPlayer && target != nil:
		// Lemma 3: Breaker gains nothing by an edge that the target does without.
		for v := range g.n {
			open[v] &= target.free[v] | target.own[maxPlayer][v]
		}
	case g.reduces(p):
		// Lemma 6: a move is known by its unsaturated ends.
		short := g.unsaturated(p)
		for f := range p.free.each {
			if (1<<f.u|1<<f.v)&short == (1<<e.u|1<<e.v)&short {
				open.remove(f)
			}
		}
	}
}

// removeIdleStalls takes the stalls from open if their number is even (Lemma 6).
func (g *game) removeIdleStalls(open *rows, p *position) {
	if !g.reduces(p) {
		return
	}
	if stalls := g.stalls(p); stalls.size()%2 == 0 {
		for e := range stalls.each {
			open.remove(e)
		}
	}
}

// reduces reports whether p is of a minimum degree game on a complete graph.
func (g *game) reduces(p *position) bool {
	return (g.name == "achieve" || g.name == "avoid") && g.goals[maxPlayer].minDegree > 0 &&
		p.free.size()+p.own[maxPlayer].size() == pairs(g.n)
}

func (g *game) unsaturated(p *position) (short set) {
	for v := range g.n {
		if p.own[maxPlayer][v].size() < g.goals[maxPlayer].minDegree {
			short |= 1 << v
		}
	}
	return short
}

// stalls returns the free edges between saturated vertices.
func (g *game) stalls(p *position) *rows {
	var stalls rows
	short := g.unsaturated(p)
	for v := range (upTo(g.n) &^ short).each {
		stalls[v] = p.free[v] &^ short
	}
	return &stalls
}

// sameReduction reports whether p and q agree on the unsaturated vertices, their
// degrees, the edges between them, and the parity of the stalls (Lemma 6).
func (g *game) sameReduction(p, q *position) bool {
	short := g.unsaturated(p)
	for v := range short.each {
		a, b := p.own[maxPlayer][v], q.own[maxPlayer][v]
		if a.size() != b.size() || a&short != b&short {
			return false
		}
	}
	return short == g.unsaturated(q) && g.stalls(p).size()%2 == g.stalls(q).size()%2
}

// evident reports whether the promise is true of p by Lemma 5 or Lemma 7.
func (g *game) evident(p *position, want promise) bool {
	a, b := &p.own[maxPlayer], &p.own[minPlayer]
	switch measure := g.goals[maxPlayer]; {
	case g.name == "saturation":
		return want.keptBy(a.size(), a.size()+p.free.size())
	case g.name == "score":
		return measure.monotone &&
			want.keptBy(measure.of(a)-measure.of(b.union(&p.free)), measure.of(a.union(&p.free))-measure.of(b))
	case !want.keptBy(g.Full, g.Full):
		return false
	}
	// Running out of moves suits the prover. So must every goal that can be reached.
	for player, reward := range g.Reward {
		if reward != 0 && !want.keptBy(reward, reward) && !g.outOfReach(p, g.Owner(player)) {
			return false
		}
	}
	return true
}

// outOfReach reports whether the prover can keep a graph from its goal.
func (g *game) outOfReach(p *position, owner int) bool {
	goal := g.goals[owner]
	if g.name == "makerbreaker" && goal.sets != nil {
		return g.lowPotential(p)
	}
	return goal.monotone && !goal.holds(p.own[owner].union(&p.free))
}

// lowPotential is the criterion of Erdős and Selfridge, with a bias (Lemma 5).
func (g *game) lowPotential(p *position) bool {
	a, b := g.bias[maxPlayer], g.bias[minPlayer]
	lead := a // the most that Maker claims before Breaker has a whole turn
	if p.turn == maxPlayer {
		lead = p.owed
	} else if p.owed == b {
		lead = 0
	}
	// A set at level j weighs (1+b)^-j. Sets are counted one by one, so no
	// count can overflow in any lifetime.
	count, low := make([]int, pairs(g.n)+1), true
	g.eachLive(p, func(_ []edge, missing int) bool {
		level := max(missing-lead, 0) / a
		count[level]++
		low = level > 0
		return low
	})
	// Carrying from level to level gives the whole part of the sum, exactly.
	carry := 0
	for level := len(count) - 1; low && level > 0; level-- {
		if count[level] > 0 {
			carry += count[level] / g.goals[maxPlayer].repeats()
		}
		carry /= 1 + b
	}
	return low && carry == 0
}
