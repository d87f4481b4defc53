package canon

// A symmetric matrix of bits can be relabelled without touching single bits: put
// the rows in order, transpose, and put the rows in order again.

// relabel writes, for each position of a leaf, the earlier positions that it is joined to.
func relabel(form, rows *[MaxOrder]uint64, leaf *order, n int) {
	if n > 32 {
		var m [64]uint64
		for at, v := range leaf[:n] {
			m[at&63] = rows[v&63]
		}
		for side, mask := 32, uint64(0xFFFFFFFF); side > 0; side, mask = side/2, mask^mask<<(side/2) {
			for i := 0; i < 64; i = (i + side + 1) &^ side {
				m[i], m[(i+side)&63] = exchange(m[i], m[(i+side)&63], side, mask)
			}
		}
		for at, v := range leaf[:n] {
			form[at&63] = m[v&63] & (1<<(at&63) - 1)
		}
		return
	}
	// Word i has row i, and row i+16 above it, with their off-diagonal halves exchanged.
	var in [32]uint64
	for at, v := range leaf[:n] {
		in[at&31] = rows[v&63]
	}
	var m [16]uint64
	for i := range m {
		a, b := exchange(in[i], in[i+16], 16, 0xFFFF)
		m[i] = a | b<<32
	}
	for i := range 4 {
		a, c := exchange(m[i], m[i+8], 8, 0x00FF00FF00FF00FF)
		b, d := exchange(m[i+4], m[i+12], 8, 0x00FF00FF00FF00FF)
		m[i], m[i+4] = exchange(a, b, 4, 0x0F0F0F0F0F0F0F0F)
		m[i+8], m[i+12] = exchange(c, d, 4, 0x0F0F0F0F0F0F0F0F)
	}
	for i := 0; i < 13; i += 4 {
		a, c := exchange(m[i], m[i+2], 2, 0x3333333333333333)
		b, d := exchange(m[i+1], m[i+3], 2, 0x3333333333333333)
		m[i], m[i+1] = exchange(a, b, 1, 0x5555555555555555)
		m[i+2], m[i+3] = exchange(c, d, 1, 0x5555555555555555)
	}
	for at, v := range leaf[:n] {
		form[at&63] = m[v&15] >> (v & 16 * 2) & (1<<(at&63) - 1)
	}
}

// exchange swaps the masked bits of b with those of a that stand shift places
// higher. A transposition does that for blocks of ever smaller side.
func exchange(a, b uint64, shift int, mask uint64) (uint64, uint64) {
	t := (a>>(shift&63) ^ b) & mask
	return a ^ t<<(shift&63), b ^ t
}
