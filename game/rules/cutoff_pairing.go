package rules

import (
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/zone"
)

// pairing uses that Breaker wins if there are disjoint pairs of free edges such that each
// live set has both of some pair: he answers each of Maker's edges with its partner. If it
// is his move, he first takes one edge, and its sets need no pair. Maker's bias must be 1.
//
// The pairs are chosen greedily. That mostly fails where it has failed before, so it is tried
// less and less often on lists of a length on which it does not pay.
type pairing struct {
	maker     game.Player
	through   [zone.Capacity][]uint64 // the live sets through each edge, as bits
	uncovered []uint64
	record    [33]struct{ tries, found int } // by the binary digits of the length
}

const maxPaired = 1 << 12 // live sets

func usePairing(f *fork) {
	if f.about.Bias[game.Max] == 1 {
		f.addJudge(&pairing{maker: game.Max})
	}
}

func (c *pairing) judge(p *Position, l *level) (score int, _ game.Zone) {
	if c.blocks(p, l) {
		score = -1
	}
	return score, game.Zone{}
}

// blocks reports whether Breaker wins. A nil pairing never says so.
func (c *pairing) blocks(p *Position, l *level) bool {
	if c == nil || l.sets.Len() > maxPaired || p.turn == c.maker && l.within(1) {
		return false
	}
	r := &c.record[bits.Len(uint(l.sets.Len()))]
	r.tries++
	if r.tries > 8+32*r.found && r.tries%128 != 0 {
		return false
	}
	found := c.find(l, p.turn != c.maker)
	if found {
		r.found++
	}
	return found
}

func (c *pairing) find(l *level, first bool) bool {
	words, unused := (l.sets.Len()+63)/64, l.open()
	c.uncovered = append(c.uncovered[:0], make([]uint64, words)...)
	for e, rest := 0, unused; !zone.Empty(rest); {
		e, rest = zone.Pop(rest)
		c.through[e] = append(c.through[e][:0], c.uncovered...)
	}
	for i := range l.sets.Len() {
		c.uncovered[i/64] |= 1 << (i % 64)
		for e, rest := 0, l.lacks(i); !zone.Empty(rest); {
			e, rest = zone.Pop(rest)
			c.through[e][i/64] |= 1 << (i % 64)
		}
	}
	for {
		// The set with the fewest edges left to pair goes first.
		choices, fewest := game.Zone{}, zone.Capacity+1
		for w, word := range c.uncovered {
			for ; word != 0; word &= word - 1 {
				if left := zone.Common(l.lacks(w*64+bits.TrailingZeros64(word)), unused); zone.Size(left) < fewest {
					choices, fewest = left, zone.Size(left)
				}
			}
		}
		if fewest > zone.Capacity || fewest < 2 && !first {
			return fewest > zone.Capacity
		}
		a, b := c.best(choices, first)
		for w := range c.uncovered {
			c.uncovered[w] &^= c.through[a][w] & c.through[b][w]
		}
		unused, first = zone.Minus(unused, game.Zone{}.With(game.Move(a)).With(game.Move(b))), false
	}
}

// best returns the two edges that lie in most uncovered sets together and in fewest apart,
// or twice the single edge that lies in most.
func (c *pairing) best(choices game.Zone, single bool) (a, b int) {
	most := math.MinInt
	for e := 0; !zone.Empty(choices); {
		e, choices = zone.Pop(choices)
		others := choices
		if single {
			others = game.Zone{}.With(game.Move(e))
		}
		for f := 0; !zone.Empty(others); {
			f, others = zone.Pop(others)
			worth := 0
			for w, word := range c.uncovered {
				x, y := c.through[e][w]&word, c.through[f][w]&word
				worth += 4*bits.OnesCount64(x&y) - bits.OnesCount64(x^y)
			}
			if worth > most {
				a, b, most = e, f, worth
			}
		}
	}
	return a, b
}
