package live

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/graphgames/graphgames/graph/bitset"
)

// MaxPaired is the number of sets up to which a pairing is worth looking for.
const MaxPaired = 1 << 12

const (
	none = -1

	// A new pair is kept for so many steps if there is any other choice, which stops the search from going in circles.
	tenure, penalty = 3, MaxPaired
)

// A Pairing looks for disjoint pairs of free points such that each live set has both of some pair.
// A point that the blocker takes at once counts as a pair with itself. The zero value is ready for use.
//
// It is a local search. Each step gives a pair to a random set that has none, and breaks up the
// pairs in its way. It starts from the last pairing found, as that of a nearby position needs few repairs.
type Pairing struct {
	index    Index
	matching matching
	dice     rand.PCG

	partner []int16 // of each point, or none
	last    []int16 // the same in the last pairing found
	taken   int     // the point that is its own partner, or none
	paired  []int   // the step at which each point was last given a partner
	step    int

	failures int // searches that ran out of patience

	all              bitset.Set // the sets of the list
	covers           []counts   // how many pairs each has
	digits           int        // that those counts need
	uncovered, alone bitset.Set // the sets with no pair, and those with one

	hopes, sets bitset.Set // scratch for opening
	weights     []int64
	needy       []uint64 // scratch for best
	losses      []int
}

// counts has a number for each of 64 sets, with one word for each binary digit.
type counts [11]uint64

// Find reports whether it finds a pairing of a list, for a blocker who may be first. It gives up after
// so much work that brings it no nearer. A unit of work is about ten machine instructions.
func (c *Pairing) Find(l *List, maker bitset.Set, first bool, work int) bool {
	if l.Within(0) || !first && l.Within(1) {
		return false
	}
	c.prepare(l, maker)
	if first && !c.opening(maker) || !first && !c.matching.exists(&c.index, c.all) {
		return false
	}
	c.start()
	patience := c.patience(work)
	for fewest, end := math.MaxInt, 0; ; c.step++ {
		switch left := c.tally(); {
		case left == 0:
			copy(c.last, c.partner)
			return true
		case left < fewest:
			fewest, end = left, c.step+patience
		case c.step >= end:
			c.failures++
			return false
		}
		c.join(c.best(c.randomUncovered()))
	}
}

// MostWork returns the work that a pairing of so many free points can be worth, as with few there is little to save.
func MostWork(points int) int {
	n := int64(points)
	return int(min(n*n*n*n*n>>11, 1<<30))
}

// patience turns work into steps. A pairing of a whole board can take many and ends the game at once,
// so there are more until a few searches have failed.
func (c *Pairing) patience(work int) int {
	l := c.index.list
	free := c.index.free.Size()
	size := min(l.Len(), 2*free)
	work += min(64*size*size>>min(c.failures, 63), MostWork(free))
	_, most := l.Lacking()
	return 3 + work/max(c.index.words*most*most, 1)
}

func (c *Pairing) prepare(l *List, maker bitset.Set) {
	c.index.Reset(l, maker)
	for len(c.last) < 64*len(maker) {
		c.last, c.paired, c.weights = append(c.last, none), append(c.paired, 0), append(c.weights, 0)
	}
	words := c.index.words
	c.all, c.sets, c.covers = resized(c.all, words), resized(c.sets, words), resized(c.covers, words)
	c.uncovered, c.alone = resized(c.uncovered, words), resized(c.alone, words)
	for w := range c.all {
		c.all[w] = ^uint64(0) >> max(64*w+64-l.Len(), 0)
	}
	_, most := l.Lacking()
	c.taken, c.digits = none, bits.Len(uint(most/2+1))
}

// opening takes the heaviest point after which the other sets pass the matching test, and reports
// whether there is one. A point that helps lies among those of the sets that failed it.
func (c *Pairing) opening(maker bitset.Set) bool {
	const depth = 8
	x, l := &c.index, c.index.list
	c.hopes = append(c.hopes[:0], x.free...)
	clear(c.weights)
	least, most := l.Lacking()
	for k := least; k <= min(most, least+depth); k++ {
		l.Tally(c.weights, k, c.hopes, 1<<depth>>(k-least))
	}
	for !c.hopes.Empty() {
		c.taken = c.hopes.First()
		for point := range c.hopes.All {
			if c.weights[point] > c.weights[c.taken] {
				c.taken = point
			}
		}
		if c.matching.exists(x, c.sets.AndNot(c.all, x.Through(c.taken))) {
			return true
		}
		c.hopes.And(c.hopes, c.matching.crowded).Remove(c.taken)
	}
	return l.Len() == 0
}

// start keeps the pairs of the last pairing whose points are still free.
func (c *Pairing) start() {
	clear(c.covers)
	c.partner = append(c.partner[:0], c.last...)
	for a := range c.index.free.All {
		if b := int(c.partner[a]); b == none || b == a || !c.index.free.Has(b) {
			c.partner[a] = none
			if b != none {
				c.partner[b] = none
			}
		} else if a < b {
			c.count(a, b, 0)
		}
	}
	if point := c.taken; point != none {
		c.taken = none
		c.join(point, point)
	}
	c.step += tenure + 1
}

// join makes two points a pair, or takes one in place of the point that was taken.
func (c *Pairing) join(a, b int) {
	if a == b {
		c.part(c.taken)
	}
	c.part(a)
	c.part(b)
	if a == b {
		c.taken = a
	}
	c.partner[a], c.partner[b], c.paired[a], c.paired[b] = int16(b), int16(a), c.step, c.step
	c.count(a, b, 0)
}

// part breaks up the pair of a point, if there is one.
func (c *Pairing) part(a int) {
	if a == none || c.partner[a] == none {
		return
	}
	b := int(c.partner[a])
	c.count(a, b, ^uint64(0))
	c.partner[a], c.partner[b] = none, none
	if a == b {
		c.taken = none
	}
}

// count adds a pair to the counts of its sets, or takes it from them if borrow has every bit.
func (c *Pairing) count(a, b int, borrow uint64) {
	x, y := c.index.Through(a), c.index.Through(b)
	for w := range c.covers {
		carry, digits := x[w]&y[w], c.covers[w][:c.digits]
		for i, digit := range digits {
			digits[i], carry = digit^carry, carry&(digit^borrow)
		}
	}
}

// tally finds the sets with no pair and those with one, and returns the number of the first.
func (c *Pairing) tally() (uncovered int) {
	for w, sets := range c.all {
		for _, digit := range c.covers[w][1:c.digits] {
			sets &^= digit
		}
		odd := c.covers[w][0]
		c.uncovered[w], c.alone[w] = sets&^odd, sets&odd
		uncovered += bits.OnesCount64(sets &^ odd)
	}
	return uncovered
}

func (c *Pairing) randomUncovered() int {
	skip := int(c.dice.Uint64() >> 32 * uint64(c.uncovered.Size()) >> 32)
	for w, word := range c.uncovered {
		if size := bits.OnesCount64(word); skip >= size {
			skip -= size
			continue
		}
		for range skip {
			word &= word - 1
		}
		return w<<6 + bits.TrailingZeros64(word)
	}
	return none
}

// loss makes needy the sets through a point that have no pair once its own is broken up. It returns how
// many sets lose their only pair by that, and a penalty more if the pair is recent.
func (c *Pairing) loss(needy []uint64, a int) (loss int) {
	through, b := c.index.Through(a), int(c.partner[a])
	for w := range needy {
		var lost uint64
		if b != none {
			lost = through[w] & c.index.rows[b*len(needy)+w] & c.alone[w]
		}
		needy[w] = lost | through[w]&c.uncovered[w]
		loss += bits.OnesCount64(lost)
	}
	if c.step-c.paired[a] <= tenure {
		loss += penalty
	}
	return loss
}

// best returns the pair in a set that leaves the fewest sets uncovered, with ties broken at random. It may
// be a point to take in place of the one that is taken.
func (c *Pairing) best(set int) (a, b int) {
	points, words, rows := c.index.lacks(set), c.index.words, c.index.rows
	c.needy, c.losses = resized(c.needy, len(points)*words), resized(c.losses, len(points))
	needy, losses := c.needy, c.losses
	most, noise := math.MinInt, c.dice.Uint64()
	offer := func(e, f, gain int) {
		noise = bits.RotateLeft64(noise, 5)
		if worth := gain<<4 + int(noise&15); worth > most {
			a, b, most = e, f, worth
		}
	}
	moving := 0 // what is lost with the point that is taken
	if c.taken != none {
		moving = c.loss(c.sets, c.taken)
	}
	for i, e := range points {
		own := needy[i*words:][:words]
		losses[i] = c.loss(own, e)
		for j, f := range points[:i] {
			gain := -losses[i] - losses[j]
			for w, sets := range own {
				gain += bits.OnesCount64(sets&rows[f*words+w] | needy[j*words+w]&rows[e*words+w])
			}
			offer(e, f, gain)
		}
		if c.taken != none || len(points) == 1 {
			gain := -losses[i] - moving
			for w, sets := range own {
				gain += bits.OnesCount64(sets | c.sets[w]&rows[e*words+w])
			}
			offer(e, e, gain)
		}
	}
	return a, b
}

// Pairs returns what Find has just found, without the pairs that no set needs. A point that the
// blocker takes comes first.
func (c *Pairing) Pairs() (pairs [][2]int) {
	x := &c.index
	if c.taken != none {
		pairs = append(pairs, [2]int{c.taken, c.taken})
	}
	for a := range x.free.All {
		b := int(c.partner[a])
		if b <= a {
			continue
		}
		if needed := c.sets.And(x.Through(a), x.Through(b)); needed.And(needed, c.alone).Empty() {
			c.part(a)
			c.tally()
		} else {
			pairs = append(pairs, [2]int{a, b})
		}
	}
	return pairs
}
