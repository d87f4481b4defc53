package main

import (
	"math/bits"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the code of graph/canon/internal/partition.
//
// A register of 32 bytes has two halves, and most instructions work on each by itself. It holds
//
//	numbers  a byte for each of 16 vertices or positions, the same in both halves
//	sets     a set for each of 16: the members 0 to 7 in the first half, and 8 to 15 in the second
//
// What it has for vertices past the last is leftovers.

// sort is the twin of digestNarrow, rank and place.
func sort() {
	avo.TEXT("sortAVX2", avo.NOSPLIT,
		"func(layers *[64]uint64, count, n int, colours uint64, rows *[32]uint8, ranks *[64]uint8, cells *[64]uint64) uint64")
	present := below(argument("n"))
	layer := argument("layers")

	avo.Comment("A number from each vertex's colour and degrees")
	colours := avo.YMM()
	avo.VMOVQ(argument("colours"), colours.AsX())
	avo.VPBROADCASTQ(colours.AsX(), colours)
	own := op(avo.VPUNPCKLBW, lowNibbles(colours), highNibbles(colours))
	eachLayer("degrees", func(rows operand.Mem) {
		sets := loadRows(layer)
		avo.VMOVDQU(sets, rows)
		count := table(func(i int) int { return bits.OnesCount(uint(i)) })
		avo.VPADDB(times(masked(own, 31), 7), total(sets, count, count), own)
		avo.ADDQ(operand.U32(64*8), layer)
	})

	avo.Comment("Twice, mix in the weights of the neighbours' numbers")
	mix := func(label string, digest value, kept int, numbers value) value {
		weights := weigh(numbers)
		low, high := subsetSums(weights, 0), subsetSums(weights, 4)
		eachLayer(label, func(rows operand.Mem) {
			avo.VPXOR(times(masked(digest, kept), 2), total(load(rows), low, high), digest)
		})
		return digest
	}
	major := masked(mix("major", times(masked(own, 15), 9), 63, own), 127)
	minor := mix("minor", times(masked(own, 7), 16), 127, major)

	avo.Comment("Rank the digests, where an absent vertex has the highest")
	absent := op(xor, present, each(255))
	ranks := rank(masked(op(or, major, absent), 127), op(or, minor, absent))
	avo.VMOVDQU(ranks.AsX(), operand.Mem{Base: argument("ranks")})

	avo.Comment("The cell at each position")
	ranks = op(or, ranks, absent)
	cells := gather(func(i int) value {
		return op(avo.VPCMPEQB, lookUp(ranks, constant(func(at int) int { return at/16*8 + i })), table(identity))
	})
	words, to := toWords(cells), argument("cells")
	for i, half := range []reg.VecVirtual{words, swapHalves(words)} {
		for j, quarter := range []reg.VecVirtual{half, op(avo.VPUNPCKHQDQ, half, half)} {
			four := avo.YMM()
			avo.VPMOVZXWQ(quarter.AsX(), four)
			avo.VMOVDQU(four, operand.Mem{Base: to, Disp: 64*i + 32*j})
		}
	}
	used := avo.GP64()
	avo.VPMOVMSKB(op(avo.VPCMPEQB, op(or, cells, swapHalves(cells)), each(0)).AsX(), used.As32())
	avo.XORL(operand.U32(0xFFFF), used.As32())
	avo.Store(used, avo.ReturnIndex(0))
	avo.VZEROUPPER()
	avo.RET()
}

// eachLayer repeats some code for the stored rows of each layer.
func eachLayer(label string, body func(rows operand.Mem)) {
	rows, left := argument("rows"), argument("count")
	avo.Label(label)
	body(operand.Mem{Base: rows})
	avo.ADDQ(operand.U8(32), rows)
	avo.DECQ(left)
	avo.JNZ(operand.LabelRef(label))
}

// loadRows reads 16 sets that have 64 bits each.
func loadRows(from reg.Register) reg.VecVirtual {
	pair := func(at int) value {
		return op(avo.VPACKUSDW, load(operand.Mem{Base: from, Disp: at}), operand.Mem{Base: from, Disp: at + 32})
	}
	mixed, words := op(avo.VPACKUSDW, pair(0), pair(64)), avo.YMM()
	avo.VPERMD(mixed, load(wide(4, func(i int) int { return i/2 + i%2*4 })), words)
	return swapMiddle(lookUp(words, table(func(i int) int { return i%8*2 + i/8 })))
}

// weigh is the table of weights in package narrow: (b³ + 5⌊b/17⌋) mod 17. For b = 16h + l, the
// remainder of b modulo 17 is that of l − h, and the quotient is h, less one if l < h.
func weigh(numbers value) value {
	l, h := lowNibbles(numbers), highNibbles(numbers)
	above := lookUp(table(func(d int) int { return d * d * d % 17 }), op(avo.VPSUBUSB, l, h))
	under := lookUp(table(func(d int) int { return min(d, 1) * (17 - (d*d*d+5)%17) % 17 }), op(avo.VPSUBUSB, h, l))
	sum := add(above, under, lookUp(table(func(h int) int { return 5 * h % 17 }), h))
	return op(avo.VPMINUB, sum, op(avo.VPSUBB, sum, each(17)))
}

// subsetSums returns, for every subset of four vertices, the sum of their numbers. In the first
// half those are the vertices from first on, and in the second from first+8 on.
func subsetSums(numbers value, first int) value {
	var terms []value
	for i := range 4 {
		terms = append(terms, lookUp(numbers, constant(func(at int) int {
			if at>>i&1 == 0 {
				return 128 // which looks up zero
			}
			return at/16*8 + first + i
		})))
	}
	return add(terms...)
}

// total adds up, for each set, what two tables have for its low and its high nibbles.
func total(sets, low, high value) value {
	sum := add(lookUp(low, lowNibbles(sets)), lookUp(high, highNibbles(sets)))
	return add(sum, swapHalves(sum))
}

// rank counts, for each digest of 15 bits, the lower ones. It compares them all with each rotation of them.
func rank(major, minor value) reg.VecVirtual {
	digests := avo.YMM()
	avo.VPBLENDD(operand.U8(0xF0), op(avo.VPUNPCKHBW, minor, major), op(avo.VPUNPCKLBW, minor, major), digests)
	var halves []value
	for i, others := range []value{digests, swapHalves(digests)} {
		var lower []value
		for turn := 1 - i; turn < 8; turn++ {
			turned := avo.YMM()
			avo.VPALIGNR(operand.U8(2*turn), others, others, turned)
			lower = append(lower, op(avo.VPCMPGTW, digests, turned))
		}
		halves = append(halves, add(lower...))
	}
	negated, ranks := add(halves...), avo.YMM()
	avo.VPERMQ(operand.U8(0x88), lookUp(negated, table(func(i int) int { return 2 * i % 16 })), ranks)
	avo.VPABSB(ranks, ranks)
	return ranks
}

// pack is the twin of Matrix.Pack in package narrow.
func pack() {
	avo.TEXT("packAVX2", avo.NOSPLIT, "func(rows *[32]uint8, order *[16]uint8, n int) (low, high uint64)")
	order := avo.YMM()
	avo.VBROADCASTI128(operand.Mem{Base: argument("order")}, order)

	avo.Comment("Position j is in the set of position i if the row of the vertex at j has the vertex at i")
	rows := swapMiddle(lookUp(operand.Mem{Base: argument("rows")}, order))
	which, bit := masked(order, 8), lookUp(table(func(v int) int { return 1 << (v % 8) }), order)
	sets := gather(func(j int) value {
		return op(avo.VPCMPEQB, op(and, lookUp(rows, op(or, which, each(j))), bit), bit)
	})

	avo.Comment("Keep the i earlier positions in set i, and close the gaps: by twos, by fours, and then all")
	words := op(and, toWords(op(and, sets, below(argument("n")))), wide(2, func(i int) int { return 1<<i - 1 }))
	twos := op(avo.VPMADDWD, words, wide(2, func(i int) int { return 1 << (i % 2 * (i - 1)) }))
	second := avo.YMM()
	avo.VPSRLQ(operand.U8(32), twos, second)
	fours := op(or, op(and, twos, wide(8, func(int) int { return 1<<32 - 1 })),
		op(avo.VPSLLVQ, second, wide(8, func(i int) int { return 8*i + 1 })))
	start := func(i int) int { return 4 * i * (4*i - 1) / 2 } // a shift that is negative or over 63 gives zero
	low := op(avo.VPSLLVQ, fours, wide(8, start))
	high := op(or, op(avo.VPSLLVQ, fours, wide(8, func(i int) int { return start(i) - 64 })),
		op(avo.VPSRLVQ, fours, wide(8, func(i int) int { return 64 - start(i) })))
	both := op(or, op(avo.VPUNPCKLQDQ, low, high), op(avo.VPUNPCKHQDQ, low, high))
	both = op(or, both, swapHalves(both))
	for i := range 2 {
		word := avo.GP64()
		avo.VPEXTRQ(operand.U8(i), both.AsX(), word)
		avo.Store(word, avo.ReturnIndex(i))
	}
	avo.VZEROUPPER()
	avo.RET()
}

// gather returns sets. For i from 0 to 7, has marks those with the member i in its first half,
// and those with the member i+8 in its second.
func gather(has func(i int) value) reg.VecVirtual {
	sets := masked(has(0), 1)
	for i := 1; i < 8; i++ {
		sets = op(or, sets, masked(has(i), 1<<i))
	}
	return sets
}

// toWords turns sets into 16 numbers of 16 bits.
func toWords(sets value) reg.VecVirtual {
	return lookUp(swapMiddle(sets), table(func(i int) int { return i/2 + i%2*8 }))
}

// below marks the numbers below n.
func below(n reg.GPVirtual) value {
	limit := avo.YMM()
	avo.VMOVQ(n, limit.AsX())
	avo.VPBROADCASTB(limit.AsX(), limit)
	return op(avo.VPCMPGTB, limit, table(identity))
}
