package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game/rules/internal/live"
)

// weights order the moves by their features. A vertex's need is the edges that it lacks, its
// urgency is one over that, and its neighbours are the unsaturated ones.
type weights struct {
	stall int

	// For each unsaturated end:
	need, urgency, neighbour int
	entangled                int // its urgency, for each neighbour
	pressed                  int // the urgency of each neighbour
	untouched                int // if it has no edge
	nearly                   int // if it needs two

	// For each end that the move saturates:
	saturates       int
	frees, relieves int // for each neighbour, and for each edge that one needs
	alone           int // if it has no neighbour

	// For the end that needs less:
	leadUrgency, leadPressed int
	leadReach                int // for each walk of two steps
	leadFirst                int // if no vertex needs less

	// If both ends are unsaturated:
	lowerNeed int
	lasting   int // if both stay so
	common    int // for each common neighbour
	level     int // if they need the same

	// If one is saturated, and then for the other:
	outside, outsideNeed, outsideLast, outsideNeighbour int
}

// Before the last stalls either two adjacent vertices are unsaturated or only independent ones,
// and where that matters each player wants one of the two. These are the indices of their weights.
const (
	adjacency = iota
	independence
)

// The weights come from hill climbing on node counts. Both players do well to saturate vertices,
// which makes states meet, and the first two do little else. The others are for achievement with a degree over 3 on
// a small board, once the opening is over. Where n − δ is even, few moves win, and contesting finds them. Where it is odd, most
// moves win, and steering picks those that leave fewest states.
var (
	merging = [2]weights{
		adjacency: {
			stall: 5, urgency: 120, entangled: 36, saturates: 333, frees: 141, relieves: 99,
			lowerNeed: -191, lasting: -207, outside: 135,
		},
		independence: {
			stall: -45, urgency: 108, neighbour: 22, entangled: 216, saturates: 21, frees: -78, relieves: 88,
			lowerNeed: -14, lasting: -100,
		},
	}
	contesting = [2]weights{
		adjacency: {
			stall: 205,
			need:  -90, neighbour: -22, entangled: -113, pressed: -6, untouched: -40, nearly: 70,
			saturates: 233, frees: -37, relieves: 39, alone: 1532,
			leadUrgency: 137, leadPressed: -202, leadReach: 86, leadFirst: 334,
			lasting: 102, common: 68,
			outside: -825, outsideNeed: 372, outsideLast: 18, outsideNeighbour: 208,
		},
		independence: {
			stall: 72,
			need:  29, neighbour: 127, entangled: 226, pressed: -70, untouched: 58, nearly: -102,
			frees: -53, relieves: 96, alone: -861,
			leadUrgency: -206, leadPressed: -56, leadReach: 37,
			lowerNeed: -74, lasting: -177, common: -64, level: -73,
			outside: -42, outsideNeed: 11, outsideLast: -40, outsideNeighbour: 25,
		},
	}
	steering = [2]weights{
		adjacency: {
			stall: 434,
			need:  10, urgency: 102, neighbour: -147, entangled: 59, pressed: 50, untouched: -87, nearly: -190,
			saturates: -166, frees: 76, relieves: -534, alone: 3,
			leadUrgency: -27, leadPressed: 86, leadReach: -1400, leadFirst: 75,
			lowerNeed: 47, lasting: 18, common: 342, level: 365,
			outside: -206, outsideNeed: -11395, outsideLast: -126, outsideNeighbour: 184,
		},
		independence: {
			stall: 91,
			need:  29, urgency: -252, neighbour: 98, entangled: 96, pressed: -64, untouched: 39, nearly: -236,
			saturates: 1442, frees: -25, relieves: 102, alone: -380,
			leadUrgency: -420, leadPressed: -62, leadReach: 21, leadFirst: 2,
			lowerNeed: -333, lasting: 346, common: 6, level: 19,
			outside: 5, outsideNeed: 30, outsideLast: -472, outsideNeighbour: 53,
		},
	}
)

// manyUntouched is the number of vertices without an edge from which a position is in the opening.
const manyUntouched = 8

// fullUrgency is the urgency of a vertex that needs one edge.
const fullUrgency = 1 << 8

// An ordering has the priorities of the moves of one reduced state.
type ordering struct {
	*weights
	rows []uint64
	ends [64]end
}

// An end is an unsaturated vertex.
type end struct {
	need, worth, lead int

	// What it adds to the sums of its neighbours: its urgency, need and neighbours, in 20 bits each.
	terms int64
}

// prepare takes the mover's aim, the weights for after the opening, the graph on the unsaturated vertices, and the need of each less one.
func (o *ordering) prepare(aim int, later *[2]weights, rows []uint64, needs []int, delta int) {
	least, untouched := delta, 0
	for i, row := range rows {
		need := needs[i] + 1
		o.ends[i&63] = end{need: need, terms: int64(fullUrgency/uint16(need))<<40 | int64(need<<20|bits.OnesCount64(row))}
		least, untouched = min(least, need), untouched+live.OneIf(need == delta)
	}
	t := &merging[aim]
	if untouched < manyUntouched {
		t = &later[aim]
	}
	o.weights, o.rows = t, rows
	for i, row := range rows {
		e, sums := &o.ends[i&63], int64(0)
		for ; row != 0; row &= row - 1 {
			sums += o.ends[bits.TrailingZeros64(row)&63].terms
		}
		const field = 1<<20 - 1
		urgency, neighbours, pressure := int(e.terms>>40), int(e.terms&field), int(sums>>40)
		e.worth = ((t.urgency+t.entangled*neighbours)*urgency+t.pressed*pressure)/fullUrgency + t.need*e.need + t.neighbour*neighbours +
			t.untouched*live.OneIf(e.need == delta) + t.nearly*live.OneIf(e.need == 2) +
			(t.saturates+t.frees*neighbours+t.relieves*int(sums>>20&field)+t.alone*live.OneIf(neighbours == 0))*live.OneIf(e.need == 1)
		e.lead = (t.leadUrgency*urgency+t.leadPressed*pressure)/fullUrgency + t.leadReach*int(sums&field) + t.leadFirst*live.OneIf(e.need == least)
	}
}

// between is the priority of joining two unsaturated vertices.
func (o *ordering) between(i, j int) int {
	a, b := &o.ends[i&63], &o.ends[j&63]
	lower, same := min(a.need, b.need), live.OneIf(a.need == b.need)
	lead := max(a.lead-(a.need-lower)<<24, b.lead-(b.need-lower)<<24)
	return a.worth + b.worth + lead + o.lowerNeed*lower + o.lasting*live.OneIf(lower > 1) + o.level*same + o.common*bits.OnesCount64(o.rows[i]&o.rows[j])
}

// outward is the priority of joining an unsaturated vertex to a saturated one.
func (o *ordering) outward(i int) int {
	e := &o.ends[i&63]
	return e.worth + e.lead + o.outside + o.outsideNeed*e.need + o.outsideLast*live.OneIf(e.need == 1) + o.outsideNeighbour*bits.OnesCount64(o.rows[i])
}
