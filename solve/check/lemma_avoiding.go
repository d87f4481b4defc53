package check

import "math"

// useAvoiding adds Lemma 20: a player who must not own a winning set can avoid them all if they weigh little,
// or if they have a pairing. Both need turns of a fixed length.
func useAvoiding(g *game) {
	if g.Passes {
		return
	}
	for player, goal := range g.goals {
		if !g.Shared && g.Reward[player] == 2*player-1 && goal.sets != nil {
			g.leaves = append(g.leaves, g.avoids(player))
		}
	}
	if !g.avoiding() || g.bias != [2]int{1, 1} {
		return
	}
	// A pairing with which Breaker, moving second, would keep the player from the sets lets that player avoid them.
	b := newBlocking(g)
	g.witness = func(p *position, want bound, edges []edge) bool {
		player := want.prover
		if !g.Counts(player) || g.goals[player].sets == nil || !want.metBy(g.Full, g.Full) {
			return false
		}
		against := b.against(p, player, 0, g.goals[player])
		b.view.turn = maxPlayer
		return against.witness(b.view, breaks, edges)
	}
}

func (g *game) avoids(player int) func(*position, bound) bool {
	goal, ratio := g.goals[player], 1+1/float64(g.bias[player])
	if g.Offers {
		ratio = 1 + float64(g.bias[minPlayer])
	}
	weights, counts := make([]float64, pairs(g.n)+1), make([]int64, pairs(g.n)+1) // by the number of free edges
	for missing := range weights {
		weights[missing] = math.Pow(ratio, float64(-missing))
	}
	return func(p *position, want bound) bool {
		if want.prover != player || !want.metBy(g.Full, g.Full) {
			return false
		}
		growth := 1.0 // within a turn that no edge of the opponent's follows
		if !g.Offers && g.claimedAfter(p, player) == 0 {
			growth = math.Exp(float64(g.bias[player]) * math.Log1p(1/float64(g.bias[player])))
		}
		// The running sum only ends a hopeless search, as its rounding errors grow with the number of sets.
		running, most := 0.0, float64(goal.repeats())/growth
		clear(counts)
		g.eachSet(goal, query{g.found.unite(p.own[player], p.free), p.own[player], noLimit}, func(_ edgeSet, missing int) bool {
			counts[missing]++
			running += weights[missing]
			return running < most
		})
		total := 0.0
		for missing, count := range counts {
			total += float64(count) * weights[missing]
		}
		return running < most && total/most < safe
	}
}
