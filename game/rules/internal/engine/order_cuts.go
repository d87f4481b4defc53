package engine

import (
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/goal"
)

// cutOrder orders the moves of a residue by its cuts.
type cutOrder struct {
	danger *danger
	visit  func(parts uint64, size, need int) bool

	singles, wide []weighedCut // the cuts of one part, and of several
	wantWide      bool
	alone         [64]float64 // the weight of each part's own cuts
	top           float64     // the greatest weight
}

type weighedCut struct {
	parts      uint64
	size, need int
	weight     float64
}

func (c weighedCut) part() int { return bits.TrailingZeros64(c.parts) & 63 }

func newCutOrder(bias [2]int) *cutOrder {
	o := &cutOrder{danger: newDanger(bias)}
	o.visit = o.add
	return o
}

// weigh goes through the cuts of r, and reports whether those of one part are all there are.
func (o *cutOrder) weigh(of *goal.Reduction, r *goal.Residue, wide bool) (onlySingles bool) {
	o.singles, o.wide, o.wantWide, o.top = o.singles[:0], o.wide[:0], wide, math.SmallestNonzeroFloat64
	clear(o.alone[:len(r.Parts)])
	onlySingles = of.Cuts != nil && of.Cuts(r, o.visit) && len(o.wide) == 0
	heavy := o.wide[:0]
	for _, cut := range o.wide {
		if cut.weight >= o.top/64 {
			heavy = append(heavy, cut)
		}
	}
	o.wide = heavy
	return onlySingles
}

func (o *cutOrder) add(parts uint64, size, need int) bool {
	cut := weighedCut{parts, size, need, o.danger.stake(size, need)}
	switch {
	case parts&(parts-1) == 0:
		o.singles = append(o.singles, cut)
		o.alone[cut.part()] += cut.weight
	case !o.wantWide:
		return false
	default:
		o.wide = append(o.wide, cut)
	}
	o.top = max(o.top, cut.weight)
	return len(o.wide) < 1<<12
}

// forMaker is the weight of the cuts that an edge between two parts serves.
func (o *cutOrder) forMaker(u, v int) float64 {
	weight := o.alone[u&63] + o.alone[v&63]
	for _, cut := range o.wide {
		weight += cut.weight * float64((cut.parts>>(u&63)^cut.parts>>(v&63))&1)
	}
	return weight
}

// forBreaker multiplies the weights at the two ends. Maker will rescue the part that is most in
// danger, so Breaker gains by keeping many in danger at once.
func (o *cutOrder) forBreaker(u, v int) float64 {
	const floor = 0x1p-30
	return (o.alone[u&63]/o.top + floor) * (o.alone[v&63]/o.top + floor)
}

// total is the weight of the cuts of one part.
func (o *cutOrder) total() (sum float64) {
	for _, cut := range o.singles {
		sum += cut.weight
	}
	return sum
}

// risk is the number of single parts that random play would starve, if Breaker first took
// so many edges from each.
func (o *cutOrder) risk(lead int) (sum float64) {
	for _, cut := range o.singles {
		sum += o.danger.of(cut.size-lead, cut.need)
	}
	return sum
}

// danger has the chance that random play leaves Maker short in a cut.
type danger struct {
	maker, breaker float64 // the chance that an edge goes to each
	table          [][]float64
}

func newDanger(bias [2]int) *danger {
	a, b := float64(bias[game.Max]), float64(bias[game.Min])
	return &danger{maker: a / (a + b), breaker: b / (a + b)}
}

func (d *danger) of(size, need int) float64 {
	if need <= 0 || size < need {
		return float64(min(max(need, 0), 1))
	}
	for len(d.table) <= need {
		d.table = append(d.table, nil)
	}
	for len(d.table[need]) <= size-need {
		next := need + len(d.table[need])
		d.table[need] = append(d.table[need], d.maker*d.of(next-1, need-1)+d.breaker*d.of(next-1, need))
	}
	return d.table[need][size-need]
}

// stake is the difference that it makes who gets one edge of a cut.
func (d *danger) stake(size, need int) float64 { return d.of(size-1, need) - d.of(size-1, need-1) }
