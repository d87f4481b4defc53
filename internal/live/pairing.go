package live

import (
	"math"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/zone"
)

// MaxPaired is the number of sets up to which a pairing is worth looking for.
const MaxPaired = 1 << 12

// A Pairing is disjoint pairs of free elements such that each live set has both of some pair.
// The zero value is ready for use.
type Pairing struct {
	// Pairs is what Find has found.
	Pairs [][2]int

	through   [zone.Capacity][]uint64 // the live sets through each element, as bits
	uncovered []uint64
	unused    []counts // of the elements of each set that are in no pair
	digits    int      // that those counts need
}

// counts has a number for each of 64 sets, with one word for each binary digit.
type counts [8]uint64

// lower takes 1 from the numbers of some sets.
func (c *counts) lower(sets uint64, digits int) {
	for i, digit := range c[:digits] {
		c[i], sets = digit^sets, sets&^digit
	}
}

// least returns the least number of some sets, and those that have it.
func (c *counts) least(sets uint64, digits int) (number int, which uint64) {
	for _, digit := range slices.Backward(c[:digits]) {
		number *= 2
		if sets&^digit != 0 {
			sets &^= digit
		} else {
			number++
		}
	}
	return number, sets
}

// Find chooses pairs greedily, and reports whether they cover the list. If Breaker is
// first, the first pair is twice the one element that he takes.
func (c *Pairing) Find(l *List, maker Set, first bool) bool {
	unused := zone.Minus(l.Any, maker)
	c.Pairs = c.Pairs[:0]
	if l.Len() == 0 || l.least < 1 || !first && l.least < 2 {
		return l.Len() == 0
	}
	c.index(l, unused)
	c.count(l)
	for {
		choices, fewest := c.tightest(l, unused)
		if fewest > zone.Capacity || fewest < 2 && !first {
			return fewest > zone.Capacity
		}
		a, b := c.best(choices, first)
		for w := range c.uncovered {
			x, y := c.through[a][w], c.through[b][w]
			c.uncovered[w] &^= x & y
			c.unused[w].lower(x^y, c.digits) // the sets with both no longer matter
		}
		c.Pairs = append(c.Pairs, [2]int{a, b})
		unused, first = zone.Minus(unused, game.Zone{}.With(game.Move(a)).With(game.Move(b))), false
	}
}

// tightest returns what is left to pair of the uncovered set that has least, which goes first.
// It stops at one that has no pair.
func (c *Pairing) tightest(l *List, unused game.Zone) (choices game.Zone, fewest int) {
	fewest, at := zone.Capacity+1, 0
	for w, word := range c.uncovered {
		if word == 0 || fewest < 2 {
			continue
		}
		if size, sets := c.unused[w].least(word, c.digits); size < fewest {
			fewest, at = size, w*64+bits.TrailingZeros64(sets)
		}
	}
	choices = zone.Common(l.At(at), unused)
	if fewest <= zone.Capacity {
		fewest = zone.Size(choices) // so that no verdict rests on the counts
	}
	return choices, fewest
}

// count starts the counts with what each set lacks.
func (c *Pairing) count(l *List) {
	least, most := l.Lacking()
	c.digits, c.unused = bits.Len(uint(most)), slices.Grow(c.unused[:0], len(c.uncovered))[:len(c.uncovered)]
	clear(c.unused)
	for k := least; k <= most; k++ {
		for from, to := l.Group(k); from < to; from += 64 - from&63 {
			sets := ^uint64(0) >> (64 - min(to-from, 64)) << (from & 63)
			for rest := uint(k); rest != 0; rest &= rest - 1 {
				c.unused[from/64][bits.TrailingZeros(rest)&7] |= sets
			}
		}
	}
}

func (c *Pairing) index(l *List, free game.Zone) {
	var store [zone.Capacity]uint8
	elements := zone.Append(store[:0], free)
	for _, e := range elements {
		c.through[e%zone.Capacity] = c.through[e%zone.Capacity][:0]
	}
	c.uncovered = c.uncovered[:0]
	for first := 0; first < l.Len(); first += 64 {
		c.uncovered = append(c.uncovered, ^uint64(0)>>max(first+64-l.Len(), 0))
		var block [2][64]uint64
		for i, plane := range l.planes[:l.width] {
			transpose(&block[i], plane[first:min(first+64, len(plane))], free[i])
		}
		for _, e := range elements {
			c.through[e%zone.Capacity] = append(c.through[e%zone.Capacity], block[e>>6&1][e&63])
		}
	}
}

// transpose sets bit i of dst[e] if words[i] has e, for at least the elements among some.
// Dst is zero. Many words go faster as a matrix, whose corners are exchanged at every scale.
func transpose(dst *[64]uint64, words []uint64, among uint64) {
	if len(words) < 24 {
		for i, word := range words {
			for word &= among; word != 0; word &= word - 1 {
				dst[bits.TrailingZeros64(word)&63] |= 1 << (i & 63)
			}
		}
		return
	}
	copy(dst[:], words)
	for span, mask := 32, uint64(1<<32-1); span > 0; span, mask = span/2, mask^mask<<(span/2) {
		for i := 0; i < 64; i = (i + span + 1) &^ span {
			swap := (dst[i&63]>>(span&63) ^ dst[(i+span)&63]) & mask
			dst[i&63] ^= swap << (span & 63)
			dst[(i+span)&63] ^= swap
		}
	}
}

// best returns the two elements that lie in most uncovered sets together and in fewest apart,
// or twice the single element that lies in most.
func (c *Pairing) best(choices game.Zone, single bool) (a, b int) {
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
