package search

import (
	"math/bits"
	"testing"

	"github.com/graphgames/graphgames/game"
)

// The positions come as in a binary tree, in which each level has one move less than the one above.
func TestLabellingStopsUnlessItMerges(t *testing.T) {
	const positions = 1 << 16
	for _, merges := range []bool{false, true} {
		var thrift thrift
		labelled, top := 0, 0
		for i := range uint64(positions) {
			moves := bits.TrailingZeros64(i + positions)
			if !thrift.labels(moves) {
				continue
			}
			shape := game.Key{i}
			if merges {
				shape = game.Key{uint64(moves)}
			}
			thrift.meet(shape, game.Key{i})
			labelled++
			if moves >= 10 {
				top++
			}
		}
		if merges && labelled < positions*9/10 || !merges && labelled > positions/10 || top != positions>>10 {
			t.Errorf("with merges %v: %d of %d positions are labelled, and %d near the root",
				merges, labelled, positions, top)
		}
	}
}
