package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/deficit"
	"github.com/graphgames/graphgames/game/rules/internal/live"
	"github.com/graphgames/graphgames/internal/vector"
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

// An ordering has the priorities of the moves of one reduced state. They are in units of a weight over fullUrgency.
type ordering struct {
	opening, later     [2]scale
	*scale             // for the state at hand
	perCommon, ifLevel int64
	ends               [64]end

	// The urgency, need and neighbours of each vertex, in 20 bits each, and the sums of those over its neighbours.
	terms, sums [64]int64
}

// A scale has some weights, and what they come to for a vertex with each need.
type scale struct {
	*weights
	byNeed []needWorth
}

type needWorth struct {
	worth, perNeighbour, perRelief, alone int64
	lead, pair, outward                   int64
}

// An end is an unsaturated vertex.
type end struct {
	row                  uint64
	need, worth, outward int64

	// From the top: how little it needs, and in leadBits what it adds if no other end needs less, plus half their range.
	lead int64
}

const leadBits = 40

func newOrdering(n, delta int, achieving bool) (o ordering) {
	later := &merging
	if achieving && n <= 16 && delta > 3 {
		later = &steering
		if (n-delta)%2 == 0 {
			later = &contesting
		}
	}
	for aim := range later {
		o.opening[aim], o.later[aim] = newScale(&merging[aim], delta), newScale(&later[aim], delta)
	}
	return o
}

func newScale(t *weights, delta int) scale {
	s := scale{t, make([]needWorth, delta+1)}
	for need := 1; need <= delta; need++ {
		urgency, last := fullUrgency/need, live.OneIf(need == 1)
		own := t.need*need + t.untouched*live.OneIf(need == delta) + t.nearly*live.OneIf(need == 2) + t.saturates*last
		s.byNeed[need] = needWorth{
			worth:        int64(t.urgency*urgency + own*fullUrgency),
			perNeighbour: int64(t.entangled*urgency + (t.neighbour+t.frees*last)*fullUrgency),
			perRelief:    int64(t.relieves * last * fullUrgency),
			alone:        int64(t.alone * last * fullUrgency),
			lead:         int64(t.leadUrgency * urgency),
			pair:         int64(t.lowerNeed*need+t.lasting*(1-last))*fullUrgency + int64(delta-need)<<leadBits + 1<<(leadBits-1),
			outward:      int64(t.outside+t.outsideNeed*need+t.outsideLast*last) * fullUrgency,
		}
	}
	return s
}

// urgencies has that for each need.
var urgencies = func() (table [64]int64) {
	for need := 1; need < len(table); need++ {
		table[need] = fullUrgency / int64(need)
	}
	return table
}()

// prepare takes the mover's aim, the graph on the unsaturated vertices, and the number of untouched ones.
func (o *ordering) prepare(aim int, g *deficit.Graph, untouched int) {
	o.scale = &o.later[aim]
	if untouched >= manyUntouched {
		o.scale = &o.opening[aim]
	}
	least := g.Full
	for i, need := range g.Needs[:len(g.Rows)] {
		o.terms[i&63], least = urgencies[need&63]<<40|int64(need<<20|bits.OnesCount64(g.Rows[i])), min(least, need)
	}
	vector.Sum(&o.sums, &o.terms, g.Rows)
	t, byNeed := o.weights, o.byNeed
	o.perCommon, o.ifLevel = int64(t.common)*fullUrgency, int64(t.level)*fullUrgency
	for i, need := range g.Needs {
		const field = 1<<20 - 1
		w, sums, neighbours := &byNeed[need], o.sums[i&63], o.terms[i&63]&field
		pressure, relief, reach := sums>>40, sums>>20&field, sums&field
		worth := w.worth + w.perNeighbour*neighbours + w.perRelief*relief + int64(t.pressed)*pressure
		worth += w.alone & ((neighbours - 1) >> 63) // if it has none
		lead := w.lead + int64(t.leadPressed)*pressure
		lead += (int64(t.leadReach)*reach + int64(t.leadFirst*live.OneIf(need == least))) * fullUrgency
		e := &o.ends[i&63]
		e.row, e.need, e.worth, e.lead = g.Rows[i], int64(need), worth, lead+w.pair
		e.outward = worth + lead + w.outward + int64(t.outsideNeighbour)*neighbours*fullUrgency
	}
}

// appendPairs appends to the entries of a ranking the edges from an unsaturated vertex to some others. It takes
// the move from that one to each vertex of the board, and the vertex of the board for each unsaturated one.
func (o *ordering) appendPairs(entries []int64, j int, others uint64, moves *[64]uint16, vertices []int) []int64 {
	b := &o.ends[j&63]
	for ; others != 0; others &= others - 1 {
		i := bits.TrailingZeros64(others)
		a := &o.ends[i&63]
		lead := max(a.lead, b.lead)&(1<<leadBits-1) - 1<<(leadBits-1)
		priority := a.worth + b.worth + lead + o.perCommon*int64(bits.OnesCount64(a.row&b.row))
		if a.need == b.need {
			priority += o.ifLevel
		}
		entries = append(entries, entry(game.Move(moves[vertices[i]&63]), priority))
	}
	return entries
}

// outward is the priority of joining an unsaturated vertex to a saturated one.
func (o *ordering) outward(i int) int64 { return o.ends[i&63].outward }

// stall is the priority of a stall.
func (o *ordering) stall() int64 { return int64(o.weights.stall) * fullUrgency }
