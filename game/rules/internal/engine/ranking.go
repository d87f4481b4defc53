package engine

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/vector"
)

// moveBits is enough for any move that claims a point.
const moveBits = 11

// A ranking sorts such moves by a priority. The zero value is empty.
type ranking struct {
	entries []int64
	ranks   [64]int64
}

// add adds a move, which must not be added twice. Higher priorities come first, and then lower moves.
func (r *ranking) add(m game.Move, priority int64) {
	r.entries = append(r.entries, entry(m, priority))
}

func entry(m game.Move, priority int64) int64 { return -priority<<moveBits | int64(m) }

// drain appends the moves to dst in order, and empties the ranking.
func (r *ranking) drain(dst []game.Move) []game.Move {
	start := len(dst)
	dst = slices.Grow(dst, len(r.entries))[:start+len(r.entries)]
	if moves := dst[start:]; len(moves) <= len(r.ranks) {
		vector.Rank(&r.ranks, r.entries)
		for i, entry := range r.entries {
			moves[r.ranks[i&63]] = game.Move(entry & (1<<moveBits - 1))
		}
	} else {
		slices.Sort(r.entries)
		for i, entry := range r.entries {
			moves[i] = game.Move(entry & (1<<moveBits - 1))
		}
	}
	r.entries = r.entries[:0]
	return dst
}
