package check

import "math"

// useAvoiding adds Lemma 20: a player who must not own a winning set can avoid them all if they weigh little.
func useAvoiding(g *game) {
	g.leaves = append(g.leaves, func(p *position, want bound) bool {
		prover, goal := want.prover, g.goals[want.prover]
		if g.Shared || g.Reward[prover] != 2*prover-1 || goal.sets == nil || !want.metBy(g.Full, g.Full) {
			return false
		}
		ratio, lead := 1+1/float64(g.bias[prover]), g.bias[prover]
		if g.Offers {
			lead = 0
		}
		total, repeats := 0.0, float64(goal.repeats())
		g.eachSet(goal, query{g.found.unite(p.own[prover], p.free), p.own[prover], noLimit}, func(_ edgeSet, missing int) bool {
			total += math.Pow(ratio, float64(lead-missing)) / repeats
			return total < safe
		})
		return total < safe
	})
}
