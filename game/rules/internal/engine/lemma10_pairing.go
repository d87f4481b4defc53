package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/live"
)

// shortToPair is the number of live sets up to which an inquiry always looks for a pairing.
const shortToPair = 256

// byPairing uses that a player is kept from a goal if there are disjoint pairs of free points such
// that each live set has both of some pair (Lemma 10). The blocker answers each point with its
// partner, which needs a player who claims one point a turn. A blocker who is to move first takes one
// point, and its sets need no pair.
//
// The search for pairs mostly fails where it has failed before, so it is tried less and less often on
// lists of a length on which it does not pay.
func byPairing(f *Fork) (judge, int) {
	lemma := 10
	if f.pairsHelpToo() {
		lemma = 0
	} else if !f.blockable() || (f.Bias[game.Max] > 1 && (f.makerBreaker() || f.Bias[game.Min] > 1)) {
		return nil, 0
	}
	var finder live.Pairing
	var records [2][2][14]backoff // by the player, the turn, and the binary digits of the length
	return f.thwarting(func(p *Position, a *aim, q *inquiry) bool {
		length := a.sets.Len()
		if !a.nearest || f.Bias[a.by] > 1 || length == 0 || length > live.MaxPaired || p.Turn == a.by && a.sets.Within(1) {
			return false
		}
		r, first := &records[a.by][p.Turn][bits.Len(uint(length))], p.Turn != a.by && !f.readable && lemma != 0
		eager := q != nil && (length <= shortToPair || f.readable)
		if !(eager && finder.Find(a.sets, a.mine, first) || !eager && r.due(8, 4) && r.note(finder.Find(a.sets, a.mine, first))) {
			return false
		}
		for i := 0; q != nil && i < len(finder.Pairs); i++ {
			q.witness = append(q.witness, f.Board.Move(finder.Pairs[i][0]), f.Board.Move(finder.Pairs[i][1]))
		}
		return true
	}), lemma
}

// byCommonPoint uses that Breaker, if he is to move, wins by a point that every live set has.
func byCommonPoint(f *Fork) (judge, int) {
	if !f.makerBreaker() || f.live == nil {
		return nil, 0
	}
	return f.thwarting(func(p *Position, a *aim, _ *inquiry) bool { return p.Turn != a.by && !a.sets.All.Within(a.mine) }), 0
}
