package main

import (
	"math/bits"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the code of game/rules/internal/deficit, with numbers and sets as in labelling.go.

// The places of the fields of a Form, and its size.
const formEdges, formNeeds, formTwins, formTangled, formOrder, formSize = 0, 16, 24, 28, 32, 48

// forms is the twin of Graph.form, for each edge in turn.
func forms() {
	const salt, maxTries = 0x5B, 10
	avo.TEXT("formsAVX2", avo.NOSPLIT, "func(dst []struct{edges [2]uint64; needs uint64; twins, tangled uint32; order [16]uint8}, "+
		"edges [][2]uint8, rows []uint64, needs []int, full int)")
	givenRows, givenNeeds, full := avo.AllocLocal(32), avo.AllocLocal(32), avo.AllocLocal(32)
	from, n := slice("rows")
	avo.VMOVDQU(toSets(loadWords(from, n)), givenRows)
	from, _ = slice("needs")
	avo.VMOVDQU(firstHalf(toSets(loadWords(from, n))), givenNeeds)
	avo.VMOVDQU(spread(argument("full")), full)
	form, left := slice("dst")
	edge, _ := slice("edges")
	avo.Label("edges")

	avo.Comment("Add the edge, and leave out the vertices that need nothing or everything")
	u, v := avo.YMM(), avo.YMM()
	avo.VPBROADCASTB(operand.Mem{Base: edge}, u)
	avo.VPBROADCASTB(operand.Mem{Base: edge, Disp: 1}, v)
	atU, atV := op(avo.VPCMPEQB, u, table(identity)), op(avo.VPCMPEQB, v, table(identity))
	alone := func(end value) value { return lookUp(singletons(), op(avo.VPADDUSB, end, each(0x70))) }
	rows := op(or, op(or, op(and, atU, alone(v)), op(and, atV, alone(u))), givenRows)
	needs := add(atU, atV, givenNeeds)
	absent := op(or, op(avo.VPCMPEQB, needs, each(0)), op(avo.VPCMPEQB, needs, full))
	needs, rows = without(needs, absent), without(rows, op(or, absent, asSet(absent)))
	kept, low, high := avo.AllocLocal(32), lowNibbles(rows), highNibbles(rows)
	avo.VMOVDQU(rows, kept)

	total := func(lows, highs value) value {
		sum := add(lookUp(lows, low), lookUp(highs, high))
		return add(sum, swapHalves(sum))
	}
	mix := func(own value) reg.VecVirtual {
		sum := add(total(subsetSums(own, 0), subsetSums(own, 4)), add(own, own))
		return op(avo.VPADDB, scatter(lowNibbles(sum), highNibbles(sum)), own)
	}
	count, tries := load(table(func(i int) int { return bits.OnesCount(uint(i)) })), avo.GP32()
	own := scatter(total(count, count), needs)
	avo.XORL(tries, tries)
	avo.Label("digests")
	near := mix(own)
	avo.VMOVDQU(mix(near), own)

	avo.Comment("Sort by digest, and then by vertex")
	major, minor, sorted := op(or, own, absent), masked(op(or, near, absent), 0xF0), avo.YMM()
	named := op(or, minor, table(identity))
	avo.VPBLENDD(operand.U8(0xF0), op(avo.VPUNPCKHBW, named, major), op(avo.VPUNPCKLBW, named, major), sorted)
	halves := lookUp(sortWords(sorted), table(func(i int) int { return 2 * i % 16 }))
	order := avo.YMM()
	avo.VPERMQ(operand.U8(0x88), halves, order)
	order = masked(order, 15)

	avo.Comment("Compare each with the next")
	next := lookUp(order, table(func(at int) int { return min(at+1, 15) }))
	change := func(v value) reg.VecVirtual { return op(xor, lookUp(v, order), lookUp(v, next)) }
	ties := mark(op(avo.VPCMPEQB, op(or, change(major), change(minor)), each(0)))
	differences := op(or, without(change(kept), change(singletons())), change(needs))
	apart := mark(op(avo.VPCMPEQB, op(or, differences, swapHalves(differences)), each(0)))
	twins := avo.GP64()
	avo.MOVQ(ties, twins)
	avo.ANDQ(apart, twins)
	avo.ANDNQ(ties, apart, apart)
	avo.JZ(operand.LabelRef("ordered"))
	avo.CMPL(tries, operand.U8(maxTries))
	avo.JE(operand.LabelRef("ordered"))
	avo.INCL(tries)
	avo.TZCNTQ(apart, apart)
	avo.VPADDB(masked(op(avo.VPCMPEQB, lookUp(order, spread(apart)), table(identity)), salt), own, own)
	avo.JMP(operand.LabelRef("digests"))

	avo.Label("ordered")
	field := func(at int) operand.Mem { return operand.Mem{Base: form, Disp: at} }
	avo.ANDNQ(twins, mark(op(or, lookUp(absent, order), table(func(at int) int { return at / 15 * 128 }))), twins)
	avo.MOVL(twins.As32(), field(formTwins))
	avo.MOVL(tries, field(formTangled))
	avo.VMOVDQU(order.AsX(), field(formOrder))
	avo.MOVQ(packNibbles(lookUp(needs, order)), field(formNeeds))
	avo.VMOVDQU(packEdges(relabel(kept, order)).AsX(), field(formEdges))
	avo.ADDQ(operand.U8(formSize), form)
	avo.ADDQ(operand.U8(2), edge)
	avo.DECQ(left)
	avo.JNZ(operand.LabelRef("edges"))
	avo.VZEROUPPER()
	avo.RET()
}

// scatter takes the two halves of each byte.
func scatter(low, high value) reg.VecVirtual {
	const lows = "\x6B\xD2\x19\xA7\x3C\xF0\x85\x4E\xB3\x28\xE9\x57\x9A\x01\xC4\x7D"
	const highs = "\x93\x2E\xC8\x75\xE1\x0A\x5F\xB6\x47\xFD\x80\x34\x69\xDB\x1C\xA2"
	of := func(bytes string) value { return table(func(i int) int { return int(bytes[i]) }) }
	return op(xor, lookUp(of(lows), low), lookUp(of(highs), high))
}

// asSet makes every set that of the vertices which are marked.
func asSet(marked reg.VecVirtual) value {
	both := avo.YMM()
	avo.VMOVQ(mark(marked), both.AsX())
	avo.VPBROADCASTW(both.AsX(), both)
	return lookUp(both, constant(func(at int) int { return at / 16 }))
}

// sortWords is a bitonic network for 16 numbers of 16 bits. In each step, place i meets place i XOR distance.
func sortWords(words reg.VecVirtual) reg.VecVirtual {
	for _, distance := range []int{1, 3, 1, 7, 2, 1, 15, 4, 2, 1} {
		others := words
		if distance >= 8 {
			others = swapHalves(words)
		}
		others = lookUp(others, table(func(at int) int { return at ^ distance%8*2 }))
		lower, higher, takesHigher := op(avo.VPMINUW, words, others), op(avo.VPMAXUW, words, others), 0
		for i := range 8 {
			if i^distance < i {
				takesHigher |= 1 << i
			}
		}
		words = avo.YMM()
		if distance >= 8 {
			avo.VPBLENDD(operand.U8(0xF0), higher, lower, words)
		} else {
			avo.VPBLENDW(operand.U8(takesHigher), higher, lower, words)
		}
	}
	return words
}
