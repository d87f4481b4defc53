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

// sort loads a graph and orders its vertices, which plain Go does in two steps: Load and placeNarrow.
func sort() {
	avo.TEXT("sortAVX2", avo.NOSPLIT, "func(from **uint64, layers *[64]uint64, count, n int, colours *int, kept *[64]int, "+
		"rows *[32]uint8, order, shades *[16]uint8) (ties, apart uint64, colourBits int)")
	colours := loadColours()

	avo.Comment("A number from each vertex's colour and degrees")
	own, from, layer := lowNibbles(colours), argument("from"), argument("layers")
	eachLayer("degrees", func(rows operand.Mem) {
		source := avo.GP64()
		avo.MOVQ(operand.Mem{Base: from}, source)
		sets := toSets(copyWords(layer, source))
		avo.VMOVDQU(sets, rows)
		count := table(func(i int) int { return bits.OnesCount(uint(i)) })
		avo.VPADDB(times(masked(own, 31), 7), total(sets, count, count), own)
		avo.ADDQ(operand.U32(64*8), layer)
		avo.ADDQ(operand.U8(8), from)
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

	avo.Comment("Put the vertices in the order of their digests, where an absent one has the highest")
	present := below(argument("n"))
	absent := op(xor, present, each(255))
	order := invert(rank(masked(op(or, major, absent), 127), op(or, minor, absent)))
	avo.VMOVDQU(order.AsX(), operand.Mem{Base: argument("order")})
	avo.VMOVDQU(colours.AsX(), operand.Mem{Base: argument("shades")})

	avo.Comment("Compare each with the next: by digest, and by colour and neighbours other than the two")
	following := table(func(at int) int { return (at + 1) | at/15*128 })
	next := lookUp(order, following)
	change := func(v value) reg.VecVirtual { return op(xor, lookUp(v, order), lookUp(v, next)) }
	ties := mark(op(and, op(avo.VPCMPEQB, op(or, change(major), change(minor)), zero()), lookUp(present, following)))
	differences := zero()
	eachLayer("twins", func(rows operand.Mem) { avo.VPOR(change(load(rows)), differences, differences) })
	themselves := change(singletons())
	differences = op(or, without(differences, themselves), change(colours))
	apart := mark(op(avo.VPCMPEQB, op(or, differences, swapHalves(differences)), zero()))
	avo.NOTQ(apart)
	avo.ANDQ(ties, apart)
	avo.Store(ties, avo.Return("ties"))
	avo.Store(apart, avo.Return("apart"))
	avo.VZEROUPPER()
	avo.RET()
}

// loadColours copies the colours, if there are any, and gives the caller their union. It returns their low bytes.
func loadColours() reg.VecVirtual {
	low, union, from := zero(), avo.GP64(), argument("colours")
	avo.XORQ(union, union)
	avo.TESTQ(from, from)
	avo.JZ(operand.LabelRef("coloured"))
	words, all := copyWords(argument("kept"), from), zero()
	for i := range words {
		all, words[i] = op(or, all, words[i]), op(and, words[i], wide(8, func(int) int { return 255 }))
	}
	avo.VMOVQ(fold(or, all).AsX(), union)
	avo.VMOVDQU(firstHalf(toSets(words)), low)
	avo.Label("coloured")
	avo.Store(union, avo.Return("colourBits"))
	return low
}

// copyWords copies n words, fills them up to 16 with zeros, and returns those.
func copyWords(to, from reg.Register) [4]value {
	words := loadWords(from, argument("n"))
	for i, four := range words {
		avo.VMOVDQU(four, operand.Mem{Base: to, Disp: 32 * i})
	}
	return words
}

// singletons returns the set of each vertex alone.
func singletons() value { return constant(func(at int) int { return 1 << (at % 16) >> (at / 16 * 8) }) }

// mark returns a bit for each number that has its top bit.
func mark(numbers reg.VecVirtual) reg.GPVirtual {
	marks := avo.GP64()
	avo.VPMOVMSKB(numbers.AsX(), marks.As32())
	return marks
}

// invert returns the inverse of a permutation. It gathers that as 16 nibbles of a word.
func invert(ranks value) reg.VecVirtual {
	shifts, nibbles := times(ranks, 4), zero()
	for i := range 4 {
		four := lookUp(shifts, wide(8, func(j int) int { return ^0xFF | (4*i + j) }))
		nibbles = op(or, nibbles, op(avo.VPSLLVQ, wide(8, func(j int) int { return 4*i + j }), four))
	}
	nibbles = fold(or, nibbles)
	return op(avo.VPUNPCKLBW, lowNibbles(nibbles), highNibbles(nibbles))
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

// toSets narrows 16 sets that have a word each.
func toSets(words [4]value) reg.VecVirtual {
	mixed := swapMiddle(lookUp(narrow(words), table(func(i int) int { return i%8*2 + i/8 })))
	return lookUp(mixed, table(func(v int) int { return v/4*2 + v%2 + v/2%2*8 }))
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

// rank counts, for each digest of 15 bits, the lower ones and the equal ones of lower vertices. It compares
// them all with each rotation of them, less one where that brings a lower vertex.
func rank(major, minor value) reg.VecVirtual {
	digests := avo.YMM()
	avo.VPBLENDD(operand.U8(0xF0), op(avo.VPUNPCKHBW, minor, major), op(avo.VPUNPCKLBW, minor, major), digests)
	var halves []value
	for i, others := range []value{digests, op(avo.VPSUBW, swapHalves(digests), wide(2, func(v int) int { return v / 8 }))} {
		var lower []value
		for turn := 1 - i; turn < 8; turn++ {
			turned := avo.YMM()
			avo.VPALIGNR(operand.U8(2*turn), others, others, turned)
			if i == 0 {
				turned = op(avo.VPSUBW, turned, wide(2, func(v int) int { return (v%8 + turn) / 8 }))
			}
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
	avo.TEXT("packAVX2", avo.NOSPLIT, "func(rows *[32]uint8, order, shades *[16]uint8, n int) (low, high, nibbles uint64)")
	order := avo.YMM()
	avo.VBROADCASTI128(operand.Mem{Base: argument("order")}, order)

	shades := avo.YMM()
	avo.VBROADCASTI128(operand.Mem{Base: argument("shades")}, shades)
	avo.Store(packNibbles(lookUp(lowNibbles(shades), order)), avo.ReturnIndex(2))
	edges := packEdges(op(and, relabel(operand.Mem{Base: argument("rows")}, order), below(argument("n"))))
	for i := range 2 {
		word := avo.GP64()
		avo.VPEXTRQ(operand.U8(i), edges.AsX(), word)
		avo.Store(word, avo.ReturnIndex(i))
	}
	avo.VZEROUPPER()
	avo.RET()
}

// packNibbles puts numbers below 16 in a word.
func packNibbles(numbers value) reg.GPVirtual {
	pairs, nibbles := op(avo.VPMADDUBSW, numbers, table(func(i int) int { return 1 << (i % 2 * 4) })), avo.GP64()
	avo.VMOVQ(op(avo.VPACKUSWB, pairs, pairs).AsX(), nibbles)
	return nibbles
}

// relabel returns sets of positions. Position j is in the set of position i if the row of the vertex at j has the vertex at i.
func relabel(sets, order value) value {
	rows := swapMiddle(lookUp(sets, order))
	which, bit := masked(order, 8), lookUp(table(func(v int) int { return 1 << (v % 8) }), order)
	return gather(func(j int) value {
		return op(avo.VPCMPEQB, op(and, lookUp(rows, op(or, which, each(j))), bit), bit)
	})
}

// packEdges keeps the i earlier positions in set i, and closes the gaps: by twos, by fours, and then all.
func packEdges(sets value) reg.VecVirtual {
	words := op(and, toWords(sets), wide(2, func(i int) int { return 1<<i - 1 }))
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
	return op(or, both, swapHalves(both))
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
func below(n reg.GPVirtual) value { return op(avo.VPCMPGTB, spread(n), table(identity)) }
