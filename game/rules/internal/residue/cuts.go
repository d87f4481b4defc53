package residue

import (
	"math"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/goal"
)

// Cuts decides some residues by their cuts.
//
// Breaker wins if he can starve one, by playing nowhere else. Maker gets his bias there in
// each turn, and Breaker his.
//
// The dual potential is Beck's criterion with the roles exchanged. Breaker needs all but need-1
// edges of some cut, so those are his winning sets, and Maker wins if he can stop them all.
// With the bias a:b that holds if the sum of (1+a)^(-k/b) over the sets, each lacking k
// edges, is below 1 when Maker's turn begins. Until then Breaker may take some edges, and
// each set is counted as if they were all its own.
type Cuts struct {
	goal    *goal.Reduction
	bias    [2]int
	step    float64
	weights []float64 // by what a set lacks
	visit   func(parts uint64, size, need int) bool

	turn          game.Player
	owed, lead    int
	dual, starved bool
	total         float64

	// Last has the parts on one side of the cut that Judge saw last. That is the starved one, if Breaker wins.
	Last uint64
}

// safe is a potential that is below 1 whatever the rounding, and that a checker accepts too.
const safe = 1 - 1e-8

// NewCuts returns the judge for a goal that has cuts.
func NewCuts(of *goal.Reduction, bias [2]int) *Cuts {
	bias = [2]int{min(bias[0], math.MaxInt32), min(bias[1], math.MaxInt32)}
	c := &Cuts{goal: of, bias: bias, step: math.Pow(1+float64(bias[game.Max]), -1/float64(bias[game.Min])), weights: []float64{1}}
	c.visit = c.see
	return c
}

// Judge returns 1 if Maker wins with no limit on his moves, -1 if Breaker wins, and 0 if it
// cannot tell. The mover still claims owed edges in this turn. Dual says whether to use
// the dual potential.
func (c *Cuts) Judge(r *goal.Residue, turn game.Player, owed int, dual bool) int {
	c.dual = dual
	c.turn, c.owed, c.starved, c.total, c.lead = turn, owed, false, 0, 0
	if turn == game.Min {
		c.lead = owed
	} else if owed < c.bias[game.Max] {
		c.lead = c.bias[game.Min]
	}
	switch complete := c.goal.Cuts(r, c.visit); {
	case c.starved:
		return -1
	case complete && c.dual && c.total < safe:
		return 1
	}
	return 0
}

// Starves reports whether Maker gets too few of some edges.
func (c *Cuts) Starves(turn game.Player, owed, size, need int) bool {
	turns := need - 1 // of Breaker's, after this one and before Maker has all that he needs
	if turn == game.Max {
		turns, owed = need-owed+c.bias[game.Max]-1, 0
	}
	if c.bias[game.Max] > 1 {
		turns /= c.bias[game.Max]
	}
	return size < need+min(owed, size)+max(turns, 0)*c.bias[game.Min]
}

// see gives up on the sets of several parts, which are many and seldom starved, once they
// cannot show a win for Maker.
func (c *Cuts) see(parts uint64, size, need int) bool {
	c.starved, c.Last = c.Starves(c.turn, c.owed, size, need), parts
	if !c.dual {
		return !c.starved
	}
	lacking := max(size-need+1-c.lead, 0)
	for len(c.weights) <= lacking {
		c.weights = append(c.weights, c.weights[len(c.weights)-1]*c.step)
	}
	weight := c.weights[lacking]
	for i := 1; i < need; i++ {
		weight *= float64(size-i+1) / float64(i)
	}
	c.total += weight
	return !c.starved && (parts&(parts-1) == 0 || c.total < safe)
}
