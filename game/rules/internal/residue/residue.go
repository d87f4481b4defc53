// Package residue works out what a goal's [goal.Reduction] leaves of a position, and what
// the cuts of that say about the winner of Maker-Breaker.
package residue

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// A Reducer holds the residue of one position after another.
type Reducer struct {
	Goal *goal.Reduction
	goal.Residue

	own, free graph.Graph
	even      bool
	placed    uint64 // the vertices that are in a part
	partOf    [64]uint8
	digits    [8]graph.Graph
	ranks     *[64][64]uint16
	distinct  []uint16
	layers    []*graph.Graph
}

// Reduce makes c describe a position, and reports whether it did not already. Even says that
// each player takes one edge a turn, and Maker has no limit.
func (c *Reducer) Reduce(own, free *graph.Graph, even bool) (changed bool) {
	if free.Equal(&c.free) && own.Equal(&c.own) && c.even == even {
		return false
	}
	r, rows := &c.Residue, free.Words()
	if !even && !c.even && own.Equal(&c.own) {
		c.recount(rows)
		return true
	}
	c.own.Set(own)
	c.free.Set(free)
	r.Parts, r.Colours, c.even, c.placed = r.Parts[:0], r.Colours[:0], even, 0
	if !even {
		free = nil
	}
	c.Goal.Reduce(r, own, free)
	for i, part := range r.Parts {
		counts := r.Free[i&63][:len(r.Parts)]
		clear(counts)
		c.placed |= part
		for ; part != 0; part &= part - 1 {
			v := bits.TrailingZeros64(part)
			c.partOf[v&63] = uint8(i)
			for j, other := range r.Parts {
				counts[j] += uint16(bits.OnesCount64(rows[v] & other))
			}
		}
		counts[i] = 0
	}
	return true
}

// recount changes the free edges alone, as between one move of Breaker's and another.
func (c *Reducer) recount(rows []uint64) {
	known := c.free.Words()[:len(rows)]
	for v, row := range rows {
		for changed := (row ^ known[v]) & c.placed * (c.placed >> (v & 63) & 1); changed != 0; changed &= changed - 1 {
			u := bits.TrailingZeros64(changed) & 63
			if i, j := c.partOf[v&63]&63, c.partOf[u]&63; i != j {
				c.Free[i][j] += uint16(row>>u&1*2 - 1)
			}
		}
		known[v] = row
	}
}

// Across returns the number of free edges between parts.
func (c *Reducer) Across() (sum int) {
	for i := range c.Parts {
		for _, count := range c.Free[i&63][:i] {
			sum += int(count)
		}
	}
	return sum
}

// Idle makes dst the other free edges, and returns it.
func (c *Reducer) Idle(dst *graph.Graph) *graph.Graph {
	dst.Set(&c.free)
	for v := range dst.Words() {
		if c.placed>>v&1 != 0 {
			dst.Words()[v] &= c.Parts[c.partOf[v]] | ^c.placed
		}
	}
	return dst
}

// Layers returns graphs on the parts that have the binary digits of the numbers of free edges between
// them. Where those have too many digits it takes their ranks, and appends to legend what each stands for.
// There are few ranks, since two parts with over 255 edges between them leave at most 32 other vertices.
func (c *Reducer) Layers(legend []byte) ([]*graph.Graph, []byte) {
	var all uint16
	for i := range c.Parts {
		for _, count := range c.Free[i&63][:i] {
			all |= count
		}
	}
	counts, digits, k := &c.Free, max(bits.Len16(all), 1), len(c.Parts)
	if digits > len(c.digits) {
		counts, legend = c.rank(legend)
		digits = bits.Len(uint(len(c.distinct) - 1))
	}
	c.layers = c.layers[:0]
	for digit := range digits {
		layer := &c.digits[digit]
		if layer.Order() != k {
			layer.Reset(k)
		}
		for i, rows := 0, layer.Words(); i < k; i++ {
			rows[i] = digitsOf(&counts[i], k, digit)
		}
		c.layers = append(c.layers, layer)
	}
	return c.layers, legend
}

func (c *Reducer) rank(legend []byte) (*[64][64]uint16, []byte) {
	k := len(c.Parts)
	c.distinct = c.distinct[:0]
	for i := range k {
		c.distinct = append(c.distinct, c.Free[i][:i+1]...)
	}
	slices.Sort(c.distinct)
	c.distinct = slices.Compact(c.distinct)
	if c.ranks == nil {
		c.ranks = new([64][64]uint16)
	}
	for i := range k {
		for j, count := range c.Free[i][:k] {
			rank, _ := slices.BinarySearch(c.distinct, count)
			c.ranks[i][j] = uint16(rank)
		}
	}
	legend, _ = binary.Append(legend, binary.LittleEndian, c.distinct)
	return c.ranks, legend
}

// digitsOf gathers one binary digit of each of the first k counts, four at a time.
func digitsOf(counts *[64]uint16, k, digit int) (row uint64) {
	for j := 0; j < k; j += 4 {
		c := counts[j&60:][:4]
		four := uint64(c[0]) | uint64(c[1])<<16 | uint64(c[2])<<32 | uint64(c[3])<<48
		row |= (four >> (digit & 15) & 0x0001000100010001 * 0x0001000200040008 >> 48) << (j & 63)
	}
	return row & (^uint64(0) >> (64 - k))
}

// Between returns a free edge between two parts that have one.
func (c *Reducer) Between(i, j int) graph.Edge {
	for a := c.Parts[i]; ; a &= a - 1 {
		u := bits.TrailingZeros64(a)
		if row := c.free.Words()[u] & c.Parts[j]; row != 0 {
			v := bits.TrailingZeros64(row)
			return graph.Edge{U: min(u, v), V: max(u, v)}
		}
	}
}
