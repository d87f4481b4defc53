package live

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/vector"
)

// An Index has the sets of a list that go through each free point, as sets of their indices.
// The zero value is ready for use.
type Index struct {
	list   *List
	free   bitset.Set // the points that some set lacks
	words  int        // in a set of indices
	rows   []uint64
	points []int

	transposer vector.Transposer
}

// Reset makes x the index of a list, for the player who has the owned points.
func (x *Index) Reset(l *List, owned bitset.Set) {
	x.list, x.words = l, bitset.Words(l.Len())
	x.free = resized(x.free, len(owned)).AndNot(l.Any, owned)
	x.rows = resized(x.rows, 64*len(owned)*x.words)
	clear(x.rows)
	for w := range x.words {
		present := ^uint64(0) >> max(64*w+64-l.Len(), 0)
		for i, plane := range l.planes {
			block := x.transposer.Transpose(plane[64*w:min(64*w+64, len(plane))], x.free[i])
			for word := x.free[i]; word != 0; word &= word - 1 {
				bit := bits.TrailingZeros64(word) & 63
				x.rows[(i<<6+bit)*x.words+w] = block[bit] & present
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
