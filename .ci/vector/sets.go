package main

import (
	"math/bits"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the twins of the functions in internal/vector/sets.go.

// tally counts four words at a time, in a nibble for each bit. It then adds up the four, and sorts the counts by their bits.
func tally() {
	avo.TEXT("tallyAVX2", avo.NOSPLIT, "func(scores *[64]int64, words []uint64, points int, weight int64)")
	words, length := slice("words")
	var nibbles [4]reg.VecVirtual
	for j := range nibbles {
		nibbles[j] = zero()
	}
	ones := load(each(0x11))
	count := func(four reg.VecVirtual) {
		for j, sum := range nibbles {
			if j > 0 {
				avo.VPSRLQ(operand.U8(1), four, four)
			}
			avo.VPADDB(op(and, four, ones), sum, sum)
		}
	}
	whole, last := avo.GP64(), avo.YMM()
	avo.MOVQ(length, whole)
	avo.ANDQ(operand.I8(-4), whole)
	avo.SUBQ(whole, length)
	loop("words", whole, 4, func(i reg.GPVirtual) { count(load(wordAt(words, i))) })
	avo.VPMASKMOVQ(wordAt(words, whole), op(avo.VPCMPGTQ, spreadWord(length), wide(8, identity)), last)
	count(last)

	var pairs [4]value // the counts of two bits of each byte
	for j := range pairs {
		half := []func(value) value{lowNibbles, highNibbles}[j/2]
		a, b := half(nibbles[j%2*2]), half(nibbles[j%2*2+1])
		pairs[j] = add(op(avo.VPUNPCKLBW, a, b), op(avo.VPUNPCKHBW, a, b))
	}
	counts := avo.AllocLocal(64)
	for i, unpack := range []func(...operand.Op){avo.VPUNPCKLWD, avo.VPUNPCKHWD} {
		low, high := op(unpack, pairs[0], pairs[1]), op(unpack, pairs[2], pairs[3])
		a, b, firsts, seconds := op(avo.VPUNPCKLDQ, low, high), op(avo.VPUNPCKHDQ, low, high), avo.YMM(), avo.YMM()
		avo.VPERM2I128(operand.U8(0x20), b, a, firsts)
		avo.VPERM2I128(operand.U8(0x31), b, a, seconds)
		avo.VMOVDQU(add(firsts, seconds), counts.Offset(32*i))
	}

	scores, low, high := argument("scores"), spreadWord(argument("weight")), avo.YMM()
	avo.VPSRLQ(operand.U8(32), low, high)
	loop("scores", argument("points"), 4, func(i reg.GPVirtual) {
		four, upper := avo.YMM(), avo.YMM()
		avo.VPMOVZXBQ(counts.Idx(i, 1), four)
		avo.VPSLLQ(operand.U8(32), op(avo.VPMULUDQ, four, high), upper)
		avo.VMOVDQU(op(avo.VPADDQ, op(avo.VPADDQ, op(avo.VPMULUDQ, four, low), upper), wordAt(scores, i)), wordAt(scores, i))
	})
	avo.VZEROUPPER()
	avo.RET()
}

const siftSignature = "func(dst, words, tested []uint64, bit uint64, runs []struct{from, to, want, end int}) (some, all uint64)"

// sift looks up, by which of four words stay, the order that brings those to the front.
func sift() {
	avo.TEXT("siftAVX2", avo.NOSPLIT, siftSignature)
	orders := avo.GLOBL("orders", avo.RODATA|avo.NOPTR)
	for staying := range uint(16) {
		for place, rest := 0, staying; place < 4; place, rest = place+1, rest&(rest-1) {
			word := uint64(bits.TrailingZeros(rest) & 3)
			avo.DATA(32*int(staying)+8*place, operand.U64(2*word|(2*word+1)<<32))
		}
	}
	table, kept, bit := avo.GP64(), avo.GP64(), spreadWord(argument("bit"))
	avo.LEAQ(orders, table)
	avo.XORQ(kept, kept)
	dst, _ := slice("dst")
	words, _ := slice("words")
	tested, _ := slice("tested")
	var want value
	begin := func(wanted operand.Mem) {
		want = avo.YMM()
		avo.VPBROADCASTQ(wanted, want)
		want = op(and, op(avo.VPSUBQ, zero(), want), bit)
	}
	eachRun(4, kept, begin, func(i, rest reg.Register, last bool) {
		staying, number, front := avo.GP64(), avo.GP64(), avo.YMM()
		avo.VMOVMSKPD(op(avo.VPCMPEQQ, op(and, bit, wordAt(tested, i)), want), staying.As32())
		if last {
			avo.BZHIQ(rest, staying, staying)
		}
		avo.POPCNTQ(staying, number)
		avo.SHLQ(operand.U8(5), staying)
		avo.VPERMD(wordAt(words, i), load(operand.Mem{Base: table, Index: staying, Scale: 1}), front)
		avo.VMOVDQU(front, wordAt(dst, kept))
		avo.ADDQ(number, kept)
	})

	avo.Comment("The union and the intersection, with copies of the first word to fill the last four")
	some, all := avo.YMM(), avo.YMM()
	avo.VPBROADCASTQ(operand.Mem{Base: dst}, some)
	avo.VMOVDQU(some, all)
	avo.VMOVDQU(some, wordAt(dst, kept))
	loop("kept", kept, 4, func(i reg.GPVirtual) {
		avo.VPOR(wordAt(dst, i), some, some)
		avo.VPAND(wordAt(dst, i), all, all)
	})
	for i, v := range []reg.VecVirtual{fold(or, some), fold(and, all)} {
		word := avo.GP64()
		avo.VMOVQ(v.AsX(), word)
		avo.Store(word, avo.ReturnIndex(i))
	}
	avo.VZEROUPPER()
	avo.RET()
}

// eachRun goes through the runs of a sift, so many words at a time, and notes in each run how many words are kept by its end.
// Begin gets the run's Want. The last step of a run has the rest of its words, which may be none.
func eachRun(width uint8, kept reg.Register, begin func(want operand.Mem), step func(i, rest reg.Register, last bool)) {
	run, left := slice("runs")
	avo.Label("runs")
	i, rest := avo.GP64(), avo.GP64()
	avo.MOVQ(operand.Mem{Base: run}, i)
	avo.MOVQ(operand.Mem{Base: run, Disp: 8}, rest)
	avo.SUBQ(i, rest)
	begin(operand.Mem{Base: run, Disp: 16})
	avo.JMP(operand.LabelRef("wordsTest"))
	avo.Label("words")
	step(i, rest, false)
	avo.ADDQ(operand.U8(width), i)
	avo.SUBQ(operand.U8(width), rest)
	avo.Label("wordsTest")
	avo.CMPQ(rest, operand.U8(width))
	avo.JG(operand.LabelRef("words"))
	step(i, rest, true)
	avo.MOVQ(kept, operand.Mem{Base: run, Disp: 24})
	avo.ADDQ(operand.U8(32), run)
	avo.DECQ(left)
	avo.JNZ(operand.LabelRef("runs"))
}

// transpose gathers one byte of 32 words in a register, whose top bits are then a column.
func transpose() {
	avo.TEXT("transposeAVX2", avo.NOSPLIT, "func(dst, words *[64]uint64, count, points int)")
	to, from, count, points := argument("dst"), argument("words"), argument("count"), argument("points")
	loop("halves", count, 32, func(first reg.GPVirtual) {
		column, bytes, b := avo.GP64(), avo.GP64(), avo.GP64()
		avo.MOVQ(first, column)
		avo.SHRQ(operand.U8(3), column)
		avo.ADDQ(to, column)
		avo.LEAQ(wordAt(from, first), bytes)
		avo.XORQ(b, b)
		avo.Label("bytes")
		var narrowed [2]value
		shift := spreadWord(b)
		for i := range narrowed {
			var words [4]value
			for j := range words {
				shifted := op(avo.VPSRLVQ, operand.Mem{Base: bytes, Disp: 128*i + 32*j}, shift)
				words[j] = op(and, shifted, wide(8, func(int) int { return 255 }))
			}
			narrowed[i] = narrow(words)
		}
		mixed := swapMiddle(op(avo.VPACKUSWB, narrowed[0], narrowed[1]))
		row := lookUp(mixed, table(func(v int) int { return v/4*2 + v%2 + v/2%2*8 }))
		for bit := 7; bit >= 0; bit-- {
			marks := avo.GP32()
			avo.VPMOVMSKB(row, marks)
			avo.MOVL(marks, wordAt(column, b).Offset(8*bit))
			avo.VPADDB(row, row, row)
		}
		avo.ADDQ(operand.U8(8), b)
		avo.CMPQ(b, points)
		avo.JL(operand.LabelRef("bytes"))
	})
	avo.VZEROUPPER()
	avo.RET()
}
