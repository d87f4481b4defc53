package prover

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// shrink shows of a node for Maker only the free edges and the moves that its links
// use, so that it serves as many positions as it can.
func (w *worker[P]) shrink(f *frame[P]) {
	zone, width := f.proof.zone, len(f.proof.zone)
	zoneOf := func(k int) game.Zone { return f.zones[k*width:][:width] }
	makers := f.shown.Turn == game.Max

	// A link is spare if no edge lies in all the other zones: each move of Breaker's misses one of those.
	for k := 0; !makers && k < len(f.list); k++ {
		common := w.scratch[0].Set(f.shown.Free)
		for other := range f.list {
			if other != k {
				common.And(common, zoneOf(other))
			}
		}
		if common.Empty() {
			f.list, f.zones = slices.Delete(f.list, k, k+1), slices.Delete(f.zones, k*width, (k+1)*width)
			k--
		}
	}
	zone.Clear()
	for k, l := range f.list {
		zone.Or(zone, zoneOf(k))
		f.proof.limit = max(f.proof.limit, l.limit)
	}
	if makers {
		zone.Add(int(f.list[0].move))
		f.proof.limit++
	}
	// Breaker's move may have gone with the unused edges. Any move outside the
	// zone of the link does as well, and there is one, or the link would be spare.
	for k := range f.list {
		if !zone.Has(int(f.list[k].move)) {
			f.list[k].move = game.Move(w.scratch[0].AndNot(zone, zoneOf(k)).First())
		}
	}
	f.shown.Free.Set(zone)
	f.shown.Limit = f.proof.limit
}
