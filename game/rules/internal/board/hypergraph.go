package board

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/graph/bitset"
)

// A Hypergraph has points, and the winning sets of each player.
type Hypergraph struct {
	Points int
	Sets   [2]*Sets
}

// Sets is a list of winning sets. It takes about six bytes for each point of each.
type Sets struct {
	points  []uint16  // of one set after another, each in ascending order
	starts  []int32   // of each set in points, and the end of the last
	through [][]int32 // the sets that have each point
}

// NewSets checks and copies a list of sets of the given number of points.
func NewSets(points int, sets [][]int) (*Sets, error) {
	total, degrees := 0, make([]int, points)
	for i, set := range sets {
		if len(set) == 0 || slices.Min(set) < 0 || slices.Max(set) >= points {
			return nil, fmt.Errorf("winning set %d is %v, but needs one or more of the points 0 to %d", i, set, points-1)
		}
		total += len(set)
		for _, point := range set {
			degrees[point]++
		}
	}
	s := &Sets{points: make([]uint16, 0, total), starts: make([]int32, 1, len(sets)+1)}
	for _, degree := range degrees {
		s.through = append(s.through, make([]int32, 0, degree))
	}
	var sorted []int
	for i, set := range sets {
		sorted = append(sorted[:0], set...)
		slices.Sort(sorted)
		for _, point := range slices.Compact(sorted) {
			s.points, s.through[point] = append(s.points, uint16(point)), append(s.through[point], int32(i))
		}
		s.starts = append(s.starts, int32(len(s.points)))
	}
	return s, nil
}

// Len returns the number of sets.
func (s *Sets) Len() int { return len(s.starts) - 1 }

// At returns the points of the set with an index, in ascending order. They must not be changed.
func (s *Sets) At(i int) []uint16 { return s.points[s.starts[i]:s.starts[i+1]] }

// All yields each set in turn.
func (s *Sets) All(yield func([]uint16) bool) {
	for i := 0; i < s.Len() && yield(s.At(i)); i++ {
	}
}

// Outside counts the points of a set that owned lacks, but stops one past most.
func Outside(set []uint16, owned bitset.Set, most int) (count int) {
	for i := 0; i < len(set) && count <= most; i++ {
		count += int(^owned[set[i]>>6] >> (set[i] & 63) & 1)
	}
	return count
}

// CompletedBy reports whether owned, together with a point, has a whole set through that point.
func (s *Sets) CompletedBy(owned bitset.Set, point int) bool {
	lacking := 1
	if owned.Has(point) {
		lacking = 0
	}
	return slices.ContainsFunc(s.through[point], func(i int32) bool { return Outside(s.At(int(i)), owned, lacking) == lacking })
}
