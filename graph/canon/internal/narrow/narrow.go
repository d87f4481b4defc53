// Package narrow holds the adjacency matrix of a small graph with a byte for each
// entry. A row is then two words, and adding rows works on every vertex at once.
package narrow

import "encoding/binary"

// MaxOrder is the largest number of vertices.
const MaxOrder = 16

// A Matrix has a row for each vertex: the columns below 8 in low, and the rest in
// high. Rows past the last vertex are leftovers.
type Matrix struct{ low, high [MaxOrder]uint64 }

// spread turns eight bits into eight bytes. weight scatters bytes over 0 to 16, so
// that the sum for 15 neighbours fits in a byte. Cubing modulo 17 gives each degree
// its own weight. To change a weight is to change the canonical form.
var spread, weight = func() (spread [256]uint64, weight [256]uint8) {
	for b := range uint64(256) {
		for i := range 8 {
			spread[b] |= b >> i & 1 << (8 * i)
		}
		weight[b] = uint8((b*b*b + b/17*5) % 17)
	}
	return spread, weight
}()

// Load fills m from rows of bits, and returns a byte for each vertex with its degree.
//
//go:noinline // a loop inlined into its caller's loop over layers runs out of registers
func (m *Matrix) Load(rows []uint64) (low, high uint64) {
	_ = *m // one nil check, outside the loop
	for v := min(len(rows), MaxOrder) - 1; v >= 0; v-- {
		a, b := spread[uint8(rows[v])], spread[uint8(rows[v]>>8)]
		m.low[v], m.high[v], low, high = a, b, low+a, high+b
	}
	return low, high
}

// SumNeighbours returns a byte for each vertex with the total weight of its
// neighbours' numbers.
//
//go:noinline // as for Load
func (m *Matrix) SumNeighbours(numbers []uint8) (low, high uint64) {
	_ = *m
	for v := min(len(numbers), MaxOrder) - 1; v >= 0; v-- {
		w := uint64(weight[numbers[v]])
		low, high = low+m.low[v]*w, high+m.high[v]*w
	}
	return low, high
}

// Pack returns the edges of the graph with its n vertices put in the given order, as
// up to 120 bits in the order of edge indices.
func (m *Matrix) Pack(order *[MaxOrder]uint8, n int) (low, high uint64) {
	// By Horner's rule, each vertex gets a byte of the positions below 8 that it is joined
	// to, and one of the rest. Positions from n on hold leftovers, which are cut off.
	var early, late [MaxOrder]uint8
	var a, b uint64
	add := func(at int) { a, b = a*2+m.low[order[at]&15], b*2+m.high[order[at]&15] }
	add(7)
	add(6)
	add(5)
	add(4)
	add(3)
	add(2)
	add(1)
	add(0)
	binary.LittleEndian.PutUint64(early[:], a)
	binary.LittleEndian.PutUint64(early[8:], b)
	short := func(at int) uint64 { return uint64(early[order[at]&15]) & (1<<at - 1) }
	pairs := n * (n - 1) / 2
	low = short(1) | short(2)<<1 | short(3)<<3 | short(4)<<6 | short(5)<<10 | short(6)<<15 | short(7)<<21 | short(8)<<28
	if n <= 9 {
		return low & (1<<(pairs&63) - 1), high
	}
	a, b = 0, 0
	for at := (n - 2) & 15; at >= 8; at-- {
		add(at)
	}
	binary.LittleEndian.PutUint64(late[:], a)
	binary.LittleEndian.PutUint64(late[8:], b)
	long := func(at int) uint64 {
		v := order[at] & 15
		return uint64(early[v]) | uint64(late[v])&(1<<(at-8)-1)<<8
	}
	low |= long(9)<<36 | long(10)<<45
	if n <= 11 {
		return low & (1<<(pairs&63) - 1), high
	}
	rest := (long(11) | long(12)<<11 | long(13)<<23 | long(14)<<36) & (1<<(min(pairs-55, 50)&63) - 1)
	low, high = low|rest<<55, rest>>9
	if n == MaxOrder {
		high |= long(15) << 41
	}
	return low, high
}
