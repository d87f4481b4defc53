// Package ranking sorts moves by a priority, for move ordering.
package ranking

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// moveBits is enough for the index of an edge on 64 vertices.
const moveBits = 11

// A List collects moves from 0 to 2,047. The zero value is empty.
type List struct{ entries []int64 }

// Add adds a move. Higher priorities come first, and then lower moves.
func (l *List) Add(m game.Move, priority int64) {
	l.entries = append(l.entries, -priority<<moveBits|int64(m))
}

// Len returns the number of moves.
func (l *List) Len() int { return len(l.entries) }

// Drain appends the moves to dst in order, and empties the list.
func (l *List) Drain(dst []game.Move) []game.Move {
	sort(l.entries)
	for _, entry := range l.entries {
		dst = append(dst, game.Move(entry&(1<<moveBits-1)))
	}
	l.entries = l.entries[:0]
	return dst
}

// sort is an insertion sort without a branch to mispredict, for the short lists that
// are usual.
func sort(list []int64) {
	if len(list) > 48 {
		slices.Sort(list)
		return
	}
	for i, x := range list {
		for j, y := range list[:i] {
			list[j], x = min(x, y), max(x, y)
		}
		list[i] = x
	}
}
