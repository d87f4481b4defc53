// Package live keeps the winning sets that a player can still complete, and looks for pairings of them
// and for forced wins.
package live

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/vector"
)

// A List is the live sets of one player in one position, grouped by how many of their points
// the player lacks. Sets keep the points that the player owns.
type List struct {
	Any, All bitset.Set // the union and the intersection of the sets

	// Word i of each set is in planes[i], so every loop runs over plain words however wide the board is.
	planes [][]uint64
	least  int   // what the first group lacks
	ends   []int // of each group in the planes; the first and last are not empty

	lacking []uint16     // scratch for Filter
	runs    []vector.Run // and for Claim
}

// NewList returns an empty list for sets of so many words.
func NewList(width int) *List {
	both := make(bitset.Set, 2*width)
	return &List{Any: both[:width], All: both[width:], planes: make([][]uint64, max(width, 1))}
}

// Len returns the number of sets.
func (l *List) Len() int { return len(l.planes[0]) }

// Lacking returns the least and the most that a set lacks. With no sets, the
// least is the greater.
func (l *List) Lacking() (least, most int) { return l.least, l.least + len(l.ends) - 1 }

// Group returns the range of the indices of the sets that lack k points.
func (l *List) Group(k int) (from, to int) {
	i := k - l.least
	switch {
	case i < 0 || i >= len(l.ends):
		return 0, 0
	case i == 0:
		return 0, l.ends[0]
	}
	return l.ends[i-1], l.ends[i]
}

// Within reports whether some set lacks at most k points.
func (l *List) Within(k int) bool { return len(l.ends) > 0 && l.least <= k }

// Lacks makes dst the points of the set with an index that owned lacks, and returns it.
func (l *List) Lacks(dst bitset.Set, i int, owned bitset.Set) bitset.Set {
	for w := range dst {
		dst[w] = l.planes[w][i] &^ owned[w]
	}
	return dst
}

// Union makes dst the points that owned lacks of the sets that lack k, and returns it.
func (l *List) Union(dst bitset.Set, k int, owned bitset.Set) bitset.Set {
	from, to := l.Group(k)
	for w := range dst {
		var union uint64
		for _, word := range l.planes[w][from:to] {
			union |= word
		}
		dst[w] = union &^ owned[w]
	}
	return dst
}

// Has reports whether the set with an index has a point.
func (l *List) Has(i, point int) bool { return l.planes[point>>6][i]>>(point&63)&1 != 0 }

// Reset empties l, and makes room for so many sets.
func (l *List) Reset(room int) {
	l.least, l.ends = 0, l.ends[:0]
	for i, plane := range l.planes {
		l.planes[i] = slices.Grow(plane[:0], room+vector.SiftSlack)
	}
}

// Append adds a set to a list that is only being collected, for Filter to read.
func (l *List) Append(set bitset.Set) {
	for i, word := range set {
		l.planes[i] = append(l.planes[i], word)
	}
}

// Filter makes l those sets of another list that avoid the barred points, and of which the player
// who has the owned points lacks at most budget.
func (l *List) Filter(from *List, owned, barred bitset.Set, budget int) {
	const dead = 1 << 15
	lacking := slices.Grow(l.lacking[:0], from.Len())[:from.Len()]
	clear(lacking)
	for w := range owned {
		have, lost := owned[w], barred[w]
		for i, word := range from.planes[w][:len(lacking)] {
			lacking[i] = (lacking[i] + uint16(bits.OnesCount64(word&^have))) | uint16(OneIf(word&lost != 0))*dead
		}
	}
	// Each group first counts its sets, and then moves on from where it starts to where it ends.
	l.Reset(from.Len())
	l.lacking, budget = lacking, min(budget, dead-1)
	next := l.ends[:0]
	for _, k := range lacking {
		if int(k) <= budget {
			for len(next) <= int(k) {
				next = append(next, 0)
			}
			next[k]++
		}
	}
	total := 0
	for k, size := range next {
		next[k], total = total, total+size
		l.least += OneIf(total == 0)
	}
	for w := range l.planes {
		l.planes[w] = l.planes[w][:total]
	}
	for i, k := range lacking {
		if int(k) <= budget {
			for w, plane := range l.planes {
				plane[next[k]] = from.planes[w][i]
			}
			next[k]++
		}
	}
	l.ends = next[:copy(next, next[l.least:])]
	for i := range l.Any {
		l.Any[i], l.All[i] = vector.Span(l.planes[i])
		l.All[i] &= l.Any[i]
	}
}

// Claim makes l the list after one more point is claimed in the position of from, by the player
// or by the opponent. Sets that then lack more than budget are dropped.
func (l *List) Claim(from *List, point int, byPlayer bool, budget int) {
	// The player's point takes the sets of each group that have it to the end of the group before.
	runs, start, lacks := l.runs[:0], 0, from.least
	for i, end := range from.ends {
		if byPlayer && lacks+i-1 <= budget {
			runs = append(runs, vector.Run{From: start, To: end, Want: 1})
		}
		if lacks+i <= budget {
			runs = append(runs, vector.Run{From: start, To: end})
		}
		start = end
	}
	l.Reset(from.Len())
	for i := range l.Any {
		l.planes[i], l.Any[i], l.All[i] = vector.Sift(l.planes[i], from.planes[i], from.planes[point>>6], point, runs)
	}
	l.runs, lacks = runs, lacks-OneIf(byPlayer)
	if l.Len() == 0 {
		l.Any.Clear()
		l.All.Clear()
		return
	}
	for i, last := 0, 0; last < l.Len(); i, lacks = i+1+OneIf(byPlayer), lacks+1 {
		last = runs[min(i, len(runs)-1)].End
		if len(l.ends) == 0 {
			l.least = lacks
		}
		if last > 0 {
			l.ends = append(l.ends, last)
		}
	}
}

// Tally adds a weight to scores[e] for each set that lacks k points and has e
// among the given ones, and perhaps for other points. There are 64 scores for each word of a set.
func (l *List) Tally(scores []int64, k int, among bitset.Set, weight int64) {
	start, end := l.Group(k)
	for i, word := range among {
		if word != 0 && start < end {
			vector.Tally((*[64]int64)(scores[i*64:]), l.planes[i][start:end], word, weight)
		}
	}
}

// OneIf returns 1 for true and 0 for false, and is compiled without a branch.
func OneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
