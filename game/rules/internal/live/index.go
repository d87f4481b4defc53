package live

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph/bitset"
)

// An Index has the sets of a list that go through each free point, as sets of their indices.
// The zero value is ready for use.
type Index struct {
	list   *List
	free   bitset.Set // the points that some set lacks
	words  int        // in a set of indices
	rows   []uint64
	points []int
}

// Reset makes x the index of a list, for the player who has the owned points.
func (x *Index) Reset(l *List, owned bitset.Set) {
	x.list, x.words = l, bitset.Words(l.Len())
	x.free = resized(x.free, len(owned)).AndNot(l.Any, owned)
	x.rows = resized(x.rows, 64*len(owned)*x.words)
	clear(x.rows)
	for w := range x.words {
		for i, plane := range l.planes {
			var block [64]uint64
			transpose(&block, plane[64*w:min(64*w+64, len(plane))], x.free[i])
			for word := x.free[i]; word != 0; word &= word - 1 {
				bit := bits.TrailingZeros64(word) & 63
				x.rows[(i<<6+bit)*x.words+w] = block[bit]
			}
		}
	}
}

// Through returns the sets that have a free point.
func (x *Index) Through(point int) bitset.Set { return x.rows[point*x.words:][:x.words] }

// lacks returns the free points of a set. They are valid until the next call.
func (x *Index) lacks(set int) []int {
	points := x.points[:0]
	for i, free := range x.free {
		for word := x.list.planes[i][set] & free; word != 0; word &= word - 1 {
			points = append(points, i<<6+bits.TrailingZeros64(word))
		}
	}
	x.points = points
	return points
}

// resized returns a slice of a length, with any contents.
func resized[S ~[]E, E any](s S, length int) S { return slices.Grow(s[:0], length)[:length] }

// transpose sets bit i of dst[e] if words[i] has e, for at least the points among some.
// Dst is zero. Many words go faster as a matrix, whose corners are exchanged at every scale.
func transpose(dst *[64]uint64, words []uint64, among uint64) {
	if len(words) < 24 {
		for i, word := range words {
			for word &= among; word != 0; word &= word - 1 {
				dst[bits.TrailingZeros64(word)&63] |= 1 << (i & 63)
			}
		}
		return
	}
	copy(dst[:], words)
	for span, mask := 32, uint64(1<<32-1); span > 0; span, mask = span/2, mask^mask<<(span/2) {
		for i := 0; i < 64; i = (i + span + 1) &^ span {
			swap := (dst[i&63]>>(span&63) ^ dst[(i+span)&63]) & mask
			dst[i&63] ^= swap << (span & 63)
			dst[(i+span)&63] ^= swap
		}
	}
}
