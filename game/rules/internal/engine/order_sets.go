package engine

import (
	"math"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// This file has the order of moves where the live sets are listed. Each family weighs a point by a sum
// over the live sets through it, in which a set counts for less the more points it lacks.

// depthOfWeights is how many more points than the nearest a set may lack and still count.
const depthOfWeights = 5

// newRanking returns the function that ranks the chosen points in this family.
func (s *liveSets) newRanking() func(*Position) []int64 {
	switch f := s.fork; {
	case f.ScoreOf != nil:
		return s.rankForValues
	case f.makerBreaker():
		return newMakerBreakerOrder(s).rank
	case f.Dead == Nothing:
		return s.rankForRace
	}
	return s.rankByDanger
}

// rankByWeights ranks the chosen points by their weights, with a sign.
func (s *liveSets) rankByWeights(sign int64) []int64 {
	for point := range s.fork.chosen.All {
		s.fork.ranked.add(s.fork.Board.Move(point), sign*s.weights[point])
	}
	return s.weights
}

// rankForRace goes by 4^-k for each set of either player that lacks k points. An attacker without a forced
// sequence keeps his threats for later, and minds little of the opponent's but the threats that she could make.
func (s *liveSets) rankForRace(p *Position) []int64 {
	clear(s.weights)
	for _, a := range s.aims {
		least, most := a.sets.Lacking()
		for k := least; k <= min(most, least+depthOfWeights); k++ {
			weight := int64(1) << 32 >> min(2*k, 32)
			switch {
			case !s.fork.attacking:
			case a.by == p.Turn && k == 2:
				weight = -weight
			case a.by != p.Turn && k == 2:
				weight /= 2
			case a.by != p.Turn:
				weight /= 8
			}
			a.sets.Tally(s.weights, k, s.fork.chosen, weight)
		}
	}
	return s.rankByWeights(1)
}

// rankForValues goes by 8^-k. A value with many near sets is all but sure to be reached, and counts for less.
func (s *liveSets) rankForValues(*Position) []int64 {
	clear(s.weights)
	for _, a := range s.aims {
		least, most := a.sets.Lacking()
		expected := 0.0
		for k := least; k <= most; k++ {
			from, to := a.sets.Group(k)
			expected += math.Ldexp(float64(to-from), -k)
		}
		weight := math.Ldexp(math.Exp(-expected/2), 40-3*least)
		for k := least; k <= min(most, least+depthOfWeights) && weight >= 1; k, weight = k+1, weight/8 {
			a.sets.Tally(s.weights, k, s.fork.chosen, int64(weight))
		}
	}
	return s.rankByWeights(1)
}

// weighDanger weighs some points by 2^-k, which is the chance that random play completes the set.
func (s *liveSets) weighDanger(among bitset.Set) []int64 {
	const depth = 2 * depthOfWeights
	clear(s.weights)
	for _, a := range s.aims {
		least, most := a.sets.Lacking()
		for k := least; k <= min(most, least+depth); k++ {
			a.sets.Tally(s.weights, k, among, 1<<depth>>(k-least))
		}
	}
	return s.weights
}

// rankByDanger is for the families in which a pass can help. Waiter needs the weights of all that he may
// offer. Other players do best by the shape of their graphs together with those weights, and without a graph
// by the lightest points.
func (s *liveSets) rankByDanger(p *Position) []int64 {
	f := s.fork
	if f.Offers == nil && f.Board.Graph != nil {
		f.rankByShape(p)
		return nil
	}
	s.weighDanger(s.open)
	return s.rankByWeights(-1)
}

// makerBreakerOrder has Maker go by 8^-k. Breaker must stop the distant sets too, so his base is a
// little below that of the potential.
type makerBreakerOrder struct {
	*liveSets
	ofSet     [2][depthOfWeights + 2]int64 // by the mover, and by what it lacks beyond the nearest
	potential *potential                   // nil unless moves that lose by it are left out
	counts    []int64
	gains     []float64
}

func newMakerBreakerOrder(s *liveSets) *makerBreakerOrder {
	f, o := s.fork, &makerBreakerOrder{liveSets: s}
	bases := [2]float64{8, min(math.Pow(1+float64(f.Bias[game.Min]), 0.8/float64(f.Bias[game.Max])), 8)}
	for player, base := range bases {
		for k := range depthOfWeights + 1 {
			o.ofSet[player][k] = int64(math.Round(math.Pow(base, float64(depthOfWeights-k)) * 16))
		}
	}
	if f.uses("hopeless moves") {
		o.potential, o.counts, o.gains = newPotential(f, game.Max), make([]int64, len(s.weights)), make([]float64, len(s.weights))
	}
	return o
}

func (o *makerBreakerOrder) rank(p *Position) []int64 {
	f, sets := o.fork, o.aims[0].sets
	clear(o.weights)
	if o.potential != nil && p.Turn == game.Max && p.Owed == 1 {
		if total := o.potential.of(sets); total < safe {
			return o.rankHopeful(total)
		}
	}
	least, most := sets.Lacking()
	for k := least; k <= min(most, least+depthOfWeights); k++ {
		sets.Tally(o.weights, k, f.chosen, o.ofSet[p.Turn][k-least])
	}
	return o.rankByWeights(1)
}

// rankHopeful leaves out the moves that end Maker's turn with the potential still below 1, as those lose.
func (o *makerBreakerOrder) rankHopeful(total float64) []int64 {
	f, sets, danger := o.fork, o.aims[0].sets, o.potential.danger
	clear(o.gains)
	least, most := sets.Lacking()
	for k := least; k <= most; k++ {
		clear(o.counts)
		sets.Tally(o.counts, k, f.chosen, 1)
		for point := range f.chosen.All {
			o.weights[point] += o.counts[point] * o.ofSet[game.Max][min(k-least, depthOfWeights+1)]
			o.gains[point] += float64(o.counts[point]) * (danger[k-1] - danger[k])
		}
	}
	for point := range f.chosen.All {
		if total+o.gains[point] >= safe {
			f.ranked.add(f.Board.Move(point), o.weights[point])
		}
	}
	return nil
}

// chances returns how many live sets a player would complete on average, if each free point were his by the toss of a coin.
func (s *liveSets) chances(by game.Player) (total float64) {
	sets := s.levels[by].sets
	for k, most := sets.Lacking(); k <= most; k++ {
		from, to := sets.Group(k)
		total += math.Ldexp(float64(to-from), -k)
	}
	return total
}
