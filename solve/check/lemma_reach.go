package check

// useReach adds Lemma 7: each graph ends between itself and itself with every free edge.
func useReach(g *game) {
	most := make(rows, g.n)
	g.leaves = append(g.leaves, func(p *position, want bound) bool {
		a, b := p.own[maxPlayer], p.own[minPlayer]
		switch measure := g.goals[maxPlayer]; {
		case g.name == "saturation":
			// One more edge is drawn, and a threat of a monotone goal never is.
			low, high := a.size()+1, a.size()+p.free.size()
			return want.metBy(low, high) || measure.monotone && want.metBy(low, high-g.threats(p, maxPlayer).size())
		case g.name == "score" && want.prover == maxPlayer:
			return measure.monotone && g.difference(a, most.unite(b, p.free)) >= want.score
		case g.name == "score":
			return measure.monotone && g.difference(most.unite(a, p.free), b) <= want.score
		case !want.metBy(g.Full, g.Full):
			return false
		}
		// Running out of moves suits the prover. So must every goal that can be reached.
		for player, reward := range g.Reward {
			if reward == 0 || want.metBy(reward, reward) {
				continue
			}
			// With winning sets, the potential covers this case.
			if owner := g.Owner(player); !g.goals[owner].monotone || g.hasLiveSets() || g.canReach(p, owner) {
				return false
			}
		}
		return true
	})
}
