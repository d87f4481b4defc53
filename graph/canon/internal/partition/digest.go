package partition

import (
	"encoding/binary"
	"math/bits"
)

// A plane has a byte for each vertex, and is worked on eight vertices to a word.
// Bytes past the last vertex hold leftovers that nothing depends on.
type plane [64]uint8

const eachByte = 0x0101010101010101

func (p *plane) get(at int) (low, high uint64) {
	return binary.LittleEndian.Uint64(p[at&48:]), binary.LittleEndian.Uint64(p[at&48+8:])
}

func (p *plane) set(at int, low, high uint64) {
	binary.LittleEndian.PutUint64(p[at&48:], low)
	binary.LittleEndian.PutUint64(p[at&48+8:], high)
}

// digestNarrow gives each of up to 16 vertices a number from its colour and degrees,
// and twice mixes in a sum over its neighbours' numbers. The masks keep every byte
// from carrying into the next.
func (g *Graph) digestNarrow(colours []int) {
	var a, b uint64 // for the vertices below 8, and the rest
	for v := len(colours) - 1; v >= 0; v-- {
		a, b = a<<8|uint64(colours[v]&15), b<<8|a>>56
	}
	layers := g.small.plain[:len(g.Layers)]
	for l := range layers {
		low, high := layers[l].Load(g.Layers[l][:g.N])
		a, b = a&(eachByte*31)*7+low, b&(eachByte*31)*7+high
	}
	g.major.set(0, a, b)
	c, d := a&(eachByte*15)*9, b&(eachByte*15)*9
	for l := range layers {
		low, high := layers[l].SumNeighbours(g.major[:g.N])
		c, d = c&(eachByte*63)<<1^low, d&(eachByte*63)<<1^high
	}
	g.major.set(0, c&(eachByte*127), d&(eachByte*127))
	c, d = a&(eachByte*7)<<4, b&(eachByte*7)<<4
	for l := range layers {
		low, high := layers[l].SumNeighbours(g.major[:g.N])
		c, d = c&(eachByte*127)<<1^low, d&(eachByte*127)<<1^high
	}
	g.minor.set(0, c, d)
}

// digestWide gives each vertex a number from its colour and degrees. The three lowest
// binary digits of those numbers are three sets of vertices, and the digest mixes in
// how many neighbours a vertex has in each.
func (g *Graph) digestWide(colours []int) {
	own := g.wide[:g.N]
	clear(own)
	for v, colour := range colours {
		own[v] = uint64(colour)
	}
	var digits [3]uint64
	for l := range g.Layers {
		digits = addDegrees(own, &g.Layers[l])
	}
	for l := range g.Layers {
		g.mixCounts(own, &g.Layers[l], &digits)
	}
}

// addDegrees mixes a layer's degrees into the numbers, and returns their lowest digits.
func addDegrees(own []uint64, rows *[64]uint64) [3]uint64 {
	var d0, d1, d2 uint64
	for v := min(len(own), 64) - 1; v >= 0; v-- {
		x := own[v]*3 + uint64(bits.OnesCount64(rows[v]))
		own[v], d0, d1, d2 = x, d0+d0+x&1, d1+d1+x>>1&1, d2+d2+x>>2&1
	}
	return [3]uint64{d0, d1, d2}
}

// mixCounts mixes in the neighbours in each set, and takes the digests from the result.
func (g *Graph) mixCounts(own []uint64, rows *[64]uint64, digits *[3]uint64) {
	for v := min(len(own), 64) - 1; v >= 0; v-- {
		counts := bits.OnesCount64(rows[v]&digits[0])<<16 + bits.OnesCount64(rows[v]&digits[1])<<8 + bits.OnesCount64(rows[v]&digits[2])
		x := ((own[v]<<24 + uint64(counts)) ^ own[v]>>40) * 0x9E3779B97F4A7C15
		own[v], g.major[v], g.minor[v] = x, uint8(x>>57), uint8(x>>49)
	}
}

// rank counts, for each vertex, the vertices with a lower digest.
func (g *Graph) rank() {
	const lowBytes = 0x00FF00FF00FF00FF
	major, minor := g.major[:g.N], g.minor[:g.N]
	for at := 0; at < len(major); at += 16 {
		a, b := g.major.get(at)
		c, d := g.minor.get(at)
		even0, odd0 := a&lowBytes<<8|c&lowBytes, a&^lowBytes|c>>8&lowBytes
		even1, odd1 := b&lowBytes<<8|d&lowBytes, b&^lowBytes|d>>8&lowBytes
		low, high := countBelow(even0, odd0, even1, odd1, major, minor)
		g.ranks.set(at, low, high)
	}
}

// countBelow ranks sixteen digests, which come in lanes of 16 bits: the even and the odd
// vertices of the first eight, then of the second. A digest plus the 15-bit complement
// of a lower one reaches the top bit of its lane.
//
//go:noinline // inlined, its loop runs out of registers
func countBelow(even0, odd0, even1, odd1 uint64, major, minor []uint8) (low, high uint64) {
	const eachLane, tops = 0x0001000100010001, 0x8000800080008000
	minor = minor[:len(major)]
	for v := len(major) - 1; v >= 0; v-- {
		other := (uint64(major[v])<<8 | uint64(minor[v]) ^ 0x7FFF) * eachLane
		low += (even0+other)&tops>>15 + (odd0+other)&tops>>7
		high += (even1+other)&tops>>15 + (odd1+other)&tops>>7
	}
	return low, high
}
