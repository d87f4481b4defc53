package engine

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// moveBits is enough for any move that claims a point.
const moveBits = 11

// A ranking sorts such moves by a priority. The zero value is empty.
type ranking struct{ entries []int64 }

// add adds a move. Higher priorities come first, and then lower moves.
func (r *ranking) add(m game.Move, priority int64) {
	r.entries = append(r.entries, -priority<<moveBits|int64(m))
}

// drain appends the moves to dst in order, and empties the ranking.
func (r *ranking) drain(dst []game.Move) []game.Move { return r.drainBest(dst, len(r.entries)) }

// drainBest is drain, but only so many of the first moves need be in order.
func (r *ranking) drainBest(dst []game.Move, count int) []game.Move {
	sort(r.entries, count)
	for _, entry := range r.entries {
		dst = append(dst, game.Move(entry&(1<<moveBits-1)))
	}
	r.entries = r.entries[:0]
	return dst
}

// sort is an insertion sort without a branch to mispredict, for the short lists that
// are usual. It fills so many places.
func sort(list []int64, places int) {
	if places > 48 {
		slices.Sort(list)
		return
	}
	for i, x := range list {
		for j, y := range list[:min(i, places)] {
			list[j], x = min(x, y), max(x, y)
		}
		list[i] = x
	}
}
