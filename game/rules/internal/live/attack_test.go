package live

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/graph/bitset"
)

// minimax plays a race out. Sets and owned points are bits.
type minimax struct {
	points int
	sets   [2][]uint64
	known  map[[2]uint64]bool
}

// wins reports whether the attacker wins with so many moves left, after a side has just claimed a point.
func (m *minimax) wins(owned [2]uint64, side, left int) bool {
	for _, set := range m.sets[side] {
		if set&^owned[side] == 0 {
			return side == attacker
		}
	}
	if won, ok := m.known[owned]; ok {
		return won
	}
	mover, free := 1-side, (1<<m.points-1)&^owned[0]&^owned[1]
	won := mover == defender && free != 0 && left > 0
	for ; free != 0 && left > 0 && won == (mover == defender); free &= free - 1 {
		next := owned
		next[mover] |= free & -free
		won = m.wins(next, mover, left-side)
	}
	m.known[owned] = won
	return won
}

func TestTheMoveOfAnAttackWins(t *testing.T) {
	rng, forced, quiet := rand.New(rand.NewPCG(2, 7)), 0, 0
	for round := range 1500 {
		m := minimax{points: 8 + rng.IntN(3), known: map[[2]uint64]bool{}}
		var sides [2]Side
		for side := range sides {
			sets := make([][]int, rng.IntN(16-6*side))
			for i := range sets {
				sets[i] = rng.Perm(m.points)[:[]int{2, 3, 3, 3, 3, 3, 3, 4}[rng.IntN(8)]]
				set := bitset.New(m.points)
				for _, point := range sets[i] {
					set.Add(point)
				}
				m.sets[side] = append(m.sets[side], set[0])
			}
			sides[side] = Side{listOf(m.points, sets), bitset.New(m.points)}
		}
		var a Attack
		left := 2 + rng.IntN(5)
		move, won := a.Find(sides, left, 1<<rng.IntN(16))
		if !won {
			continue
		}
		if !m.wins([2]uint64{1 << move}, attacker, left-1) {
			t.Fatalf("round %d: the move %d does not win %b within %d", round, move, m.sets, left)
		}
		threatens := false
		for _, set := range m.sets[attacker] {
			threatens = threatens || bits.OnesCount64(set&^(1<<move)) == 1
		}
		forced, quiet = forced+oneIf(threatens), quiet+oneIf(!threatens)
	}
	if forced < 30 || quiet < 30 {
		t.Errorf("only %d wins began with a threat, and %d with a quiet move", forced, quiet)
	}
}
