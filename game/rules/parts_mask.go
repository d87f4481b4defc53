package rules

import "math/bits"

// A mask is a set of up to 128 points, as a value. Splitting makes many, and keeps none.
type mask struct{ low, high uint64 }

func maskOf(point int) mask { return mask{1 << uint(point), 1 << uint(point-64)} }

func (m mask) and(n mask) mask     { return mask{m.low & n.low, m.high & n.high} }
func (m mask) or(n mask) mask      { return mask{m.low | n.low, m.high | n.high} }
func (m mask) without(n mask) mask { return mask{m.low &^ n.low, m.high &^ n.high} }
func (m mask) empty() bool         { return m.low|m.high == 0 }
func (m mask) size() int           { return bits.OnesCount64(m.low) + bits.OnesCount64(m.high) }

// pop returns the least point, and the others.
func (m mask) pop() (int, mask) {
	if m.low != 0 {
		return bits.TrailingZeros64(m.low), mask{m.low & (m.low - 1), m.high}
	}
	return 64 + bits.TrailingZeros64(m.high), mask{0, m.high & (m.high - 1)}
}

// rank returns the number of points below one.
func (m mask) rank(point int) int {
	return m.and(mask{1<<point - 1, 1<<max(point-64, 0) - 1}).size()
}

func readMask(words []uint64) (m mask) {
	if len(words) > 1 {
		m.high = words[1]
	}
	m.low = words[0]
	return m
}

func (m mask) write(words []uint64) { copy(words, []uint64{m.low, m.high}) }
