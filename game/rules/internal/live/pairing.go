package live

import (
	"math"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph/bitset"
)

// MaxPaired is the number of sets up to which a pairing is worth looking for.
const MaxPaired = 1 << 12

// A Pairing is disjoint pairs of free points such that each live set has both of some pair.
// The zero value is ready for use.
type Pairing struct {
	// Pairs is what Find has found.
	Pairs [][2]int

	through           [][]uint64 // the live sets through each point, as bits
	uncovered         []uint64
	unused            []counts // of the points of each set that are in no pair
	unpaired, choices bitset.Set
	points            []int
	digits            int // that those counts need
}

// counts has a number for each of 64 sets, with one word for each binary digit.
type counts [11]uint64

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
// first, the first pair is twice the one point that he takes.
func (c *Pairing) Find(l *List, maker bitset.Set, first bool) bool {
	c.Pairs = c.Pairs[:0]
	if l.Len() == 0 || l.least < 1 || !first && l.least < 2 {
		return l.Len() == 0
	}
	if c.through == nil {
		c.through, c.unpaired, c.choices = make([][]uint64, 64*len(maker)), slices.Clone(maker), slices.Clone(maker)
	}
	c.index(l, c.unpaired.AndNot(l.Any, maker))
	c.count(l)
	for {
		at := c.tightest()
		if at < 0 {
			return true
		}
		c.points = c.points[:0]
		for point := range c.choices.And(l.Lacks(c.choices, at, maker), c.unpaired).All {
			c.points = append(c.points, point)
		}
		if len(c.points) < 2 && !first {
			return false
		}
		a, b := c.best(first)
		for w := range c.uncovered {
			x, y := c.through[a][w], c.through[b][w]
			c.uncovered[w] &^= x & y
			c.unused[w].lower(x^y, c.digits) // the sets with both no longer matter
		}
		c.Pairs, first = append(c.Pairs, [2]int{a, b}), false
		c.unpaired.Remove(a)
		c.unpaired.Remove(b)
	}
}

// tightest returns the uncovered set with the fewest unpaired points, which goes first, or -1 if all
// are covered. It stops at one that has no pair.
func (c *Pairing) tightest() (at int) {
	fewest, at := math.MaxInt, -1
	for w, word := range c.uncovered {
		if word == 0 || fewest < 2 {
			continue
		}
		if size, sets := c.unused[w].least(word, c.digits); size < fewest {
			fewest, at = size, w*64+bits.TrailingZeros64(sets)
		}
	}
	return at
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
				c.unused[from/64][bits.TrailingZeros(rest)] |= sets
			}
		}
	}
}

func (c *Pairing) index(l *List, free bitset.Set) {
	c.uncovered = c.uncovered[:0]
	for first := 0; first < l.Len(); first += 64 {
		c.uncovered = append(c.uncovered, ^uint64(0)>>max(first+64-l.Len(), 0))
		for i, plane := range l.planes {
			var block [64]uint64
			transpose(&block, plane[first:min(first+64, len(plane))], free[i])
			for bit := range free[i : i+1].All {
				c.through[i<<6+bit] = append(c.through[i<<6+bit][:first/64], block[bit&63])
			}
		}
	}
}

// transpose sets bit i of dst[e] if words[i] has e, for at least the points among some.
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

// best returns the two points that lie in most uncovered sets together and in fewest apart,
// or twice the single point that lies in most.
func (c *Pairing) best(single bool) (a, b int) {
	most := math.MinInt
	for i, e := range c.points {
		others := c.points[i+1:]
		if single {
			others = c.points[i : i+1]
		}
		for _, f := range others {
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
