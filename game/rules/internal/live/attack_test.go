package live

import (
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

func TestSequencesWinAndDroppedRepliesLose(t *testing.T) {
	rng, long, dropped := rand.New(rand.NewPCG(2, 7)), 0, 0
	for round := range 1500 {
		m := minimax{points: 8 + rng.IntN(3), known: map[[2]uint64]bool{}}
		var sides [2]Side
		for side := range sides {
			sets := make([][]int, rng.IntN(16-6*side))
			for i := range sets {
				sets[i] = rng.Perm(m.points)[:[]int{2, 2, 3, 3, 3, 3, 3, 4}[rng.IntN(8)]]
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
		for _, left := range []int{left, left + 1} { // what is kept from one limit must not spoil the other
			if sequence := a.Find(sides, left); sequence != nil {
				long += OneIf(len(sequence) > 1)
				if !m.wins([2]uint64{1 << sequence[len(sequence)-1]}, attacker, left-1) {
					t.Fatalf("round %d: the sequence %v does not win %b within %d", round, sequence, m.sets, left)
				}
			}
			clear(m.known)
			replies := bitset.Below(m.points)
			a.Defend(sides, left, replies)
			for point := range m.points {
				dropped += OneIf(!replies.Has(point))
				if !replies.Has(point) && !m.wins([2]uint64{0, 1 << point}, defender, left) {
					t.Fatalf("round %d: the reply %d was dropped, but saves %b within %d", round, point, m.sets, left)
				}
			}
			clear(m.known)
		}
	}
	if long < 100 || dropped < 100 {
		t.Errorf("only %d sequences had two moves, and %d replies were dropped", long, dropped)
	}
}
