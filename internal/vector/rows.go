package vector

import "math/bits"

// This file works on graphs of up to 64 vertices, which come as a word for the neighbours of each vertex.

// Walk makes dst[v] the set of the neighbours of the set ends[v], for each vertex. The two may be the same.
func Walk(dst, ends, rows []uint64) {
	dst, ends = dst[:len(rows)], ends[:len(rows)]
	if fast && len(rows) <= 16 {
		walkAVX2(dst, ends, rows)
	} else {
		walk(dst, ends, rows)
	}
}

// walk takes four sets of a small graph at a time, in the lanes of a word, and so has no branch to mispredict.
func walk(dst, ends, rows []uint64) {
	if len(rows) > 16 {
		for v, set := range ends {
			for dst[v] = 0; set != 0; set &= set - 1 {
				dst[v] |= rows[bits.TrailingZeros64(set)]
			}
		}
		return
	}
	const lanes = 0x0001_0001_0001_0001
	var in, out [4]uint64
	for v, set := range ends {
		in[v&3] |= set << (v >> 2 * 16 & 63)
	}
	a, b, c, d := in[0], in[1], in[2], in[3]
	for _, row := range rows {
		out[0] |= a & lanes * row
		out[1] |= b & lanes * row
		out[2] |= c & lanes * row
		out[3] |= d & lanes * row
		a, b, c, d = a>>1, b>>1, c>>1, d>>1
	}
	for v := range dst {
		dst[v] = out[v&3] >> (v >> 2 * 16 & 63) & 0xffff
	}
}

// Lacking returns the set of the vertices that have less than some degree.
func Lacking(rows []uint64, degree int) uint64 {
	if fast && len(rows) > 0 && degree >= 0 {
		return lackingPOPCNT(rows, degree)
	}
	return lacking(rows, degree)
}

func lacking(rows []uint64, degree int) (among uint64) {
	for v, row := range rows {
		among |= uint64(bits.OnesCount64(row)-degree) >> 63 << (v & 63)
	}
	return among
}

// Induce makes inner the graph on a set of vertices, renumbered from 0, and spare what each of them lacks of
// some degree. Both must have just that many places. It returns twice the number of edges that touch the set.
func Induce(inner []uint64, spare []int, rows []uint64, among uint64, degree int) (touching int) {
	if extracts && among>>len(rows) == 0 && len(inner) == bits.OnesCount64(among) {
		return induceBMI2(inner, spare[:len(inner)], rows, among, degree)
	}
	return induce(inner, spare, rows, among, degree)
}

func induce(inner []uint64, spare []int, rows []uint64, among uint64, degree int) (touching int) {
	for i, left := 0, among; left != 0; i, left = i+1, left&(left-1) {
		row := rows[bits.TrailingZeros64(left)]
		inner[i], spare[i] = row&among, degree-bits.OnesCount64(row)
		touching += bits.OnesCount64(row) + bits.OnesCount64(row&^among)
	}
	// Close each gap in the set, the lowest first.
	for rest := among; rest&(rest+1) != 0; {
		below := rest &^ (rest + 1)
		gap := (bits.TrailingZeros64(rest&^below) - bits.Len64(below)) & 63
		for i, row := range inner {
			inner[i] = row&below | row&^below>>gap
		}
		rest = below | rest&^below>>gap
	}
	return touching
}

// Sum gives each vertex the sum of the terms of its neighbours. The rest of dst is left with any contents.
func Sum(dst, terms *[64]int64, rows []uint64) {
	if fast && len(rows) <= 16 {
		sumAVX2(dst, terms, rows)
	} else {
		sum(dst, terms, rows)
	}
}

func sum(dst, terms *[64]int64, rows []uint64) {
	for v, row := range rows {
		var total int64
		for ; row != 0; row &= row - 1 {
			total += terms[bits.TrailingZeros64(row)&63]
		}
		dst[v] = total
	}
}

// Rename gives new names to the vertices of a graph that comes as a bit for each edge, by its index. Vertex v
// becomes to[v], and from is the inverse of that. Dst is not edges, and both have just the words that those bits take.
func Rename(dst, edges []uint64, to, from []uint16) {
	n := len(from)
	if !fast || n > 16 || cap(from) < 16 || len(dst) == 0 {
		rename(dst, edges, to)
		return
	}
	last := len(dst) - 1
	low, high := renameAVX2(edges[0], edges[last], (*[16]uint16)(from[:16]), n)
	dst[last], dst[0] = high, low
	dst[last] &= ^uint64(0) >> (-(n * (n - 1) >> 1) & 63)
}

func rename(dst, edges []uint64, to []uint16) {
	clear(dst)
	v, first := 1, 0 // the edges from the index first on have the higher end v
	for i, word := range edges {
		for ; word != 0; word &= word - 1 {
			index := i<<6 + bits.TrailingZeros64(word)
			for index >= first+v {
				first, v = first+v, v+1
			}
			a, b := int(to[index-first]), int(to[v])
			image := max(a, b)*(max(a, b)-1)>>1 + min(a, b)
			dst[image>>6] |= 1 << (image & 63)
		}
	}
}
