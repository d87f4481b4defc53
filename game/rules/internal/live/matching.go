package live

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph/bitset"
)

// A matching shows that some sets have no pairing. Sets that share at most one point need different
// pairs, so each must be matched with two points of its own. By Hall's theorem that fails only if some of
// those sets have too few points between them.
type matching struct {
	// crowded has the points of such sets after a failure. Otherwise it is scratch.
	crowded bitset.Set

	planes    [][]uint64
	free      bitset.Set
	unmatched bitset.Set
	owner     []int32    // the set that each point is matched with
	left      bitset.Set // the sets that share at most one point with each that is matched
}

// exists matches a greedy choice of some sets, the smallest first, and reports whether it could.
func (m *matching) exists(x *Index, sets bitset.Set) bool {
	m.planes, m.free, m.owner = x.list.planes, x.free, resized(m.owner, 64*len(x.free))
	m.crowded, m.unmatched = resized(m.crowded, len(x.free)), append(m.unmatched[:0], x.free...)
	m.left = append(m.left[:0], sets...)
	left, rows, words := m.left, x.rows, x.words
	for w := range left {
		for left[w] != 0 {
			set := w<<6 + bits.TrailingZeros64(left[w])
			for range 2 {
				if !m.takeUnmatched(set) && !m.augment(set, m.crowded.Clear()) {
					return false
				}
			}
			points := x.lacks(set)
			for v := w; v < words; v++ {
				var once, twice uint64
				for _, point := range points {
					through := rows[point*words+v]
					once, twice = once|through, twice|once&through
				}
				left[v] &^= twice
			}
		}
	}
	return true
}

func (m *matching) takeUnmatched(set int) bool {
	for i, unmatched := range m.unmatched {
		if word := m.planes[i][set] & unmatched; word != 0 {
			m.unmatched[i] &^= word & -word
			m.owner[i<<6+bits.TrailingZeros64(word)] = int32(set)
			return true
		}
	}
	return false
}

// augment gives a set a point of another's, which takes one elsewhere in turn.
func (m *matching) augment(set int, seen bitset.Set) bool {
	for i, free := range m.free {
		word := m.planes[i][set] & free &^ seen[i]
		seen[i] |= word
		for ; word != 0; word &= word - 1 {
			point := i<<6 + bits.TrailingZeros64(word)
			if owner := int(m.owner[point]); owner != set && (m.takeUnmatched(owner) || m.augment(owner, seen)) {
				m.owner[point] = int32(set)
				return true
			}
		}
	}
	return false
}
