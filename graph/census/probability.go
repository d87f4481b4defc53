package census

import (
	"math/big"

	"gonum.org/v1/gonum/mathext"
)

// Counts has a number of labelled graphs of one order for each number of edges, from 0 to C(n,2).
type Counts []uint64

// Add counts the graphs of a class that a [Cover] has accepted. Like append, it returns the
// result, and the counts may be nil at first.
func (counts Counts) Add(c Class) Counts {
	if counts == nil {
		counts = make(Counts, c.pairs()+1)
	}
	counts[c.size] += c.copies
	return counts
}

// Probability returns the probability that G(n, p) is one of the counted graphs.
func (counts Counts) Probability(p *big.Rat) *big.Rat {
	sum, q := new(big.Rat), new(big.Rat).Sub(big.NewRat(1, 1), p)
	for edges, count := range counts {
		term := new(big.Rat).SetUint64(count)
		for range edges {
			term.Mul(term, p)
		}
		for range len(counts) - 1 - edges {
			term.Mul(term, q)
		}
		sum.Add(sum, term)
	}
	return sum
}

// Interval returns a confidence interval, at a level such as 0.95, for the probability of a result
// that came up in hits of so many independent trials. It is that of Clopper and Pearson.
//
// Some of the trials may have an unknown result. Leaving those out would favour the results that
// are easy to find, so they count as misses for the lower end and as hits for the upper one.
func Interval(hits, unknown, trials int, level float64) (low, high float64) {
	least := func(hits int) float64 {
		if hits == 0 {
			return 0
		}
		return mathext.InvRegIncBeta(float64(hits), float64(trials-hits+1), (1-level)/2)
	}
	return least(hits), 1 - least(trials-hits-unknown)
}
