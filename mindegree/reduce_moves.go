package mindegree

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
)

// Candidates implements [game.Selector]. It keeps one move of each orbit of the
// reduced state, and a stall only if their number is odd.
func (r *reducer) Candidates(dst []game.Move, p *rules.Position) []game.Move {
	r.label(p)
	count, saturated, weights := len(r.vertices), r.saturated(), r.weights(p)
	r.choice.Set(r.inner)
	free := r.choice.Words()
	for i := range free {
		free[i] = ^free[i] &^ (1 << i) & (^uint64(0) >> (64 - count))
	}
	r.canon.Thin(&r.choice)
	r.orbits, r.worth = r.canon.Orbits(r.orbits[:0]), r.worth[:0]
	for j, v := range r.vertices {
		r.worth = append(r.worth, r.worthOf(j, &weights))
		for row := free[j] & (1<<j - 1); row != 0; row &= row - 1 {
			i := bits.TrailingZeros64(row)
			lower := min(r.needs[i], r.needs[j])
			r.rank(r.vertices[i], v, r.worth[i]+r.worth[j]+weights.lowerNeed*(lower+1)+weights.lasting*min(lower, 1))
		}
		if outside := saturated &^ r.rows[v]; outside != 0 && r.orbits[j] == j {
			r.rank(bits.TrailingZeros64(outside), v, r.worth[j]+weights.outside)
		}
	}
	for rest := saturated; r.stall == 1; rest &= rest - 1 {
		v := bits.TrailingZeros64(rest)
		if others := rest & (rest - 1) &^ r.rows[v]; others != 0 {
			r.rank(v, bits.TrailingZeros64(others), weights.stall)
			break
		}
	}
	return r.ranked.Drain(dst)
}

func (r *reducer) rank(u, v, priority int) {
	r.ranked.Add(game.Move(graph.Edge{U: u, V: v}.Index()), int64(priority))
}

// weights order the moves by their features.
type weights struct {
	stall     int // both ends are saturated
	outside   int // the other end is saturated
	lasting   int // both ends stay unsaturated
	lowerNeed int // for each edge that the end nearer to saturation lacks

	// For each unsaturated end:
	urgency   int // divided by the edges that it lacks
	entangled int // the same, for each unsaturated neighbour
	crowded   int // for each unsaturated neighbour
	saturates int // if the move saturates it,
	frees     int // and then for each unsaturated neighbour,
	relieves  int // and for each edge that such a neighbour lacks
}

// weights returns the weights for the player to move. Before the last stalls either
// two adjacent vertices are unsaturated or only independent ones, and where that
// matters each player wants one of the two. The mover wants independence if it takes
// an odd number of moves to leave just one vertex that lacks two edges. The weights
// come from hill climbing on node counts. Both players do well to saturate vertices,
// which makes states meet.
func (r *reducer) weights(p *rules.Position) weights {
	if toGo := (r.n-1)*(r.n-2)/2 + r.delta - 2 - p.Claimed(game.Max).Size(); toGo&1 == 1 {
		return weights{stall: -45, lasting: -100, lowerNeed: -14, urgency: 108, entangled: 216, crowded: 22, saturates: 21, frees: -78, relieves: 88}
	}
	return weights{stall: 5, outside: 135, lasting: -207, lowerNeed: -191, urgency: 120, entangled: 36, saturates: 333, frees: 141, relieves: 99}
}

func (r *reducer) worthOf(i int, t *weights) int {
	row := r.inner.Words()[i]
	neighbours := bits.OnesCount64(row)
	if r.needs[i] > 0 {
		return int(uint32(t.urgency+t.entangled*neighbours)/uint32(r.needs[i]+1)) + t.crowded*neighbours
	}
	worth := t.urgency + t.saturates + (t.entangled+t.crowded+t.frees+t.relieves)*neighbours
	for ; row != 0; row &= row - 1 {
		worth += t.relieves * r.needs[bits.TrailingZeros64(row)]
	}
	return worth
}
