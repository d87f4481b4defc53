package builderpainter

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// A cost bounds the rounds that Builder needs against a Painter who never gives him the
// other colour's goal, so that he must complete a copy of this colour's pattern.
//
// Painter can use this colour always. Builder must then draw each edge that the copy lacks.
//
// If the other pattern has no bridge, she can do better: she uses the other colour exactly
// when the edge joins two of its components. No such edge lies in a cycle of that colour,
// so that goal is never completed. Builder must now also join the ends of each lacking
// edge in the other colour first, which takes as many rounds as the rank of those edges
// once its components are contracted.
type cost struct {
	joined    [][]int // for each vertex of the pattern in turn, its earlier neighbours
	later     []int   // the number of edges of the pattern from each vertex on
	forest    bool
	connected bool
	board     *graph.Graph // or nil

	own, other [64]uint64
	used       int // vertices below this may have edges
	image      [64]int
	parts      [65][64]uint64 // at each step, each vertex's component in the other colour and the lacking edges
	whole      [64]uint64     // each vertex's component in both colours
}

func newCost(pattern, other, board *graph.Graph) *cost {
	if pattern.Order() > 64 {
		return nil
	}
	c := &cost{board: board, forest: other != nil && other.Order() <= 64 && !hasBridge(other), connected: true}
	var order []int
	for placed := uint64(0); ; {
		best, priority := -1, 0
		for v, row := range pattern.Words() {
			if p := 128*bits.OnesCount64(row&placed) + 65 - bits.OnesCount64(row); placed>>v&1 == 0 && row != 0 && p > priority {
				best, priority = v, p
			}
		}
		if best < 0 {
			break
		}
		var earlier []int
		for i, v := range order {
			if pattern.Has(v, best) {
				earlier = append(earlier, i)
			}
		}
		c.connected = c.connected && (len(order) == 0 || earlier != nil)
		c.joined, order, placed = append(c.joined, earlier), append(order, best), placed|1<<best
	}
	c.later = make([]int, len(order)+1)
	for i, earlier := range slices.Backward(c.joined) {
		c.later[i] = c.later[i+1] + len(earlier)
	}
	return c
}

func component(rows []uint64, v int) uint64 {
	seen := uint64(1) << v
	for done := uint64(0); done != seen; {
		u := bits.TrailingZeros64(seen &^ done)
		done, seen = done|1<<u, seen|rows[u]
	}
	return seen
}

func hasBridge(g *graph.Graph) bool {
	for e := range g.Edges() {
		without := g.Clone()
		without.Remove(e.U, e.V)
		if component(without.Words(), e.U)>>e.V&1 == 0 {
			return true
		}
	}
	return false
}

// within reports whether some copy of the pattern costs at most the given rounds.
func (c *cost) within(own, other *graph.Graph, rounds int) bool {
	c.used, c.own, c.other = own.Order(), [64]uint64{}, [64]uint64{}
	copy(c.own[:], own.Words())
	copy(c.other[:], other.Words())
	if c.board == nil {
		c.used -= 2
	}
	if c.forest {
		var both [64]uint64
		for v := range both {
			both[v], c.parts[0][v], c.whole[v] = c.own[v]|c.other[v], 1<<v, 1<<v
		}
		for v := range c.used {
			c.parts[0][v], c.whole[v] = component(c.other[:], v), component(both[:], v)
		}
	}
	return c.place(0, 0, 0, own.Size(), rounds)
}

// place extends a copy whose first vertices are placed and have met some components.
// Spare counts the edges of this colour that have an end outside it.
func (c *cost) place(step int, placed, met uint64, spare, rounds int) bool {
	if step == len(c.joined) {
		return true
	}
	if max(c.later[step]-spare, 0)+c.joins(step, placed, met) > rounds {
		return false
	}
	choices := (1<<c.used - 1) &^ placed
	if fresh := bits.Len64(placed | (1<<c.used - 1)); c.board == nil {
		if fresh == 64 {
			return true // no bound is known
		}
		choices |= 1 << fresh
	}
	cheap := choices
	for _, i := range c.joined[step] {
		choices, cheap = choices&^c.other[c.image[i]], cheap&c.own[c.image[i]]
		if c.board != nil {
			choices &= c.board.Words()[c.image[i]]
		}
	}
	for _, set := range [2]uint64{choices & cheap, choices &^ cheap} {
		for ; set != 0; set &= set - 1 {
			v := bits.TrailingZeros64(set)
			c.image[step] = v
			left := rounds - c.price(step, v)
			if left >= 0 && c.place(step+1, placed|1<<v, met|c.whole[v], spare-bits.OnesCount64(c.own[v]&placed), left) {
				return true
			}
		}
	}
	return false
}

// price returns the rounds that the edges from v back into the copy take.
func (c *cost) price(step, v int) (rounds int) {
	parts := &c.parts[step+1]
	if c.forest {
		copy(parts[:min(c.used+step+1, 64)], c.parts[step][:])
		if next := c.used + step + 1; next < 64 {
			parts[next] = 1 << next
		}
	}
	for _, i := range c.joined[step] {
		u := c.image[i]
		if c.own[u]>>v&1 != 0 {
			continue
		}
		rounds++
		if c.forest && parts[u] != parts[v] {
			rounds++
			for merged, set := parts[u]|parts[v], parts[u]|parts[v]; set != 0; set &= set - 1 {
				parts[bits.TrailingZeros64(set)] = merged
			}
		}
	}
	return rounds
}

// joins returns how many more components of both colours a connected copy must meet to
// have room, each of which adds one to the rank.
func (c *cost) joins(step int, placed, met uint64) (count int) {
	if !c.forest || !c.connected {
		return 0
	}
	for lacking := len(c.joined) - step - bits.OnesCount64(met&^placed); lacking > 0; count++ {
		largest := uint64(0)
		for set := (1<<c.used - 1) &^ met; set != 0; set &^= c.whole[bits.TrailingZeros64(set)] {
			if part := c.whole[bits.TrailingZeros64(set)]; bits.OnesCount64(part) > bits.OnesCount64(largest) {
				largest = part
			}
		}
		met, lacking = met|largest, lacking-max(bits.OnesCount64(largest), 1)
	}
	if step == 0 {
		count--
	}
	return count
}
