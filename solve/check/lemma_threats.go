package check

// threats returns the free edges that would each complete the goal of a graph. They are valid until the next call.
func (g *game) threats(p *position, owner int) rows {
	goal, own, found := g.goals[owner], p.own[owner], g.found
	copy(found, p.free)
	if goal.star > 0 {
		var full set // the vertices that lack one edge
		for v, row := range own {
			if row.size() == goal.star-1 {
				full |= single(v)
			}
		}
		for v := range (upTo(g.n) &^ full).each {
			found[v] &= full
		}
		return found
	}
	if goal.sets == nil {
		for e := range p.free.each {
			copy(g.trial, own)
			g.trial.add(e)
			if !goal.holds(g.trial) {
				found.remove(e)
			}
		}
		return found
	}
	met := newEdgeSet(g.n)
	g.eachSet(goal, query{g.trial.unite(own, p.free), own, 1}, func(set edgeSet, _ int) bool { met.add(set); return true })
	met.keepIn(found)
	return found
}

// useThreats adds Lemma 18: some threats cannot be stopped, or not be avoided.
func useThreats(g *game) {
	if g.Shared || g.Measured || g.monotoneMakerBreaker() {
		return
	}
	g.leaves = append(g.leaves, func(p *position, want bound) bool {
		prover, opponent := want.prover, 1-want.prover
		win := 1 - 2*prover
		switch {
		case !want.metBy(win, win):
			return false
		case g.Reward[opponent] == win && g.Offers:
			return g.threats(p, opponent).size() > g.bias[minPlayer]
		case g.Reward[opponent] == win:
			needed := min(p.owed, 1)
			if g.goals[opponent].monotone {
				needed = min(p.owed, p.free.size())
			}
			return p.turn == opponent && p.free.size()-g.threats(p, opponent).size() < needed
		case g.Reward[prover] != win:
			return false
		}
		threats := g.threats(p, prover).size()
		if p.turn == prover && threats > 0 {
			return true
		}
		wins := p.turn == opponent && threats > p.owed || p.turn == prover && g.forks(p, prover)
		return wins && (g.Reward[opponent] == 0 || g.threats(p, opponent).size() == 0)
	})
}

// forks reports whether a player of strong has an edge that makes two threats.
func (g *game) forks(p *position, player int) (found bool) {
	if g.goals[player].sets == nil || g.name != "strong" {
		return false
	}
	partner := map[int]int{} // of each edge, in a live set that lacks just the two
	g.eachSet(g.goals[player], query{g.trial.unite(p.own[player], p.free), p.own[player], 2}, func(set edgeSet, missing int) bool {
		var pair []int
		for number := range set.each {
			if p.free.has(numbered[number]) {
				pair = append(pair, number)
			}
		}
		for i := 0; missing == 2 && i < 2; i++ {
			other, seen := partner[pair[i]]
			partner[pair[i]], found = pair[1-i], found || seen && other != pair[1-i]
		}
		return !found
	})
	return found
}
