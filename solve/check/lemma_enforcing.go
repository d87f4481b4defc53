package check

// claimedAfter returns how many edges the opponent claims after a player's last, if the board is filled. With
// passes it returns a number that the opponent need not exceed.
func (g *game) claimedAfter(p *position, player int) int {
	if g.Passes && p.turn != player && p.free.size() > p.owed {
		return 0 // the opponent leaves just one edge
	} else if g.Passes {
		return p.free.size()
	}
	own, other, free := int64(g.bias[player]), int64(g.bias[1-player]), p.free.size()
	left := int64(free - p.owed) // at the start of a turn of the player's
	if p.turn == player {
		left += own
	} else if left <= 0 {
		return free
	}
	return int(max((left-1)%(own+other)+1-own, 0))
}

// avoiding reports whether the family is avoiderenforcer or misere.
func (g *game) avoiding() bool { return !g.Shared && g.Reward[maxPlayer] < 0 }

// useEnforcing adds Lemma 21: against a player who must avoid a monotone goal, threats are best left for the end.
func useEnforcing(g *game) {
	if !g.avoiding() {
		return
	}
	g.leaves = append(g.leaves, func(p *position, want bound) bool {
		prover, avoider := want.prover, 1-want.prover
		if !want.isWinOf(prover) || !g.Counts(avoider) || !g.goals[avoider].monotone ||
			g.threats(p, avoider).size() <= g.claimedAfter(p, avoider) {
			return false
		}
		return !g.Counts(prover) || g.goals[prover].monotone && !g.canReach(p, prover)
	})
	if g.Counts(minPlayer) || !g.goals[maxPlayer].monotone {
		return
	}
	g.dominate = func(open rows, p *position, e edge) {
		if p.turn != minPlayer || e == passing || open.size() == 0 {
			return
		}
		if threats := g.threats(p, maxPlayer); !threats.has(e) {
			open.subtract(threats)
		}
	}
}
