package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the twins of the functions in internal/vector/vector.go. A register holds four words there.

// slice returns the start and the length of an argument.
func slice(name string) (start, length reg.Register) {
	return avo.Load(avo.Param(name).Base(), avo.GP64()), avo.Load(avo.Param(name).Len(), avo.GP64())
}

// loop repeats some code for an index from 0 up to an end, in steps.
func loop(label string, end reg.Register, step uint8, body func(index reg.GPVirtual)) {
	index := avo.GP64()
	avo.XORQ(index, index)
	avo.JMP(operand.LabelRef(label + "Test"))
	avo.Label(label)
	body(index)
	avo.ADDQ(operand.U8(step), index)
	avo.Label(label + "Test")
	avo.CMPQ(index, end)
	avo.JL(operand.LabelRef(label))
}

func zero() reg.VecVirtual {
	result := avo.YMM()
	avo.VPXOR(result, result, result)
	return result
}

// sieve takes 16 words of each row at a time. With having it intersects the rows, and otherwise it unites them.
func sieve(name string, having bool) {
	avo.TEXT(name, avo.NOSPLIT, "func(dst *[32]uint64, table []uint64, width, columns int, rows []uint64, names []uint16) uint64")
	dst, width, found, first := argument("dst"), argument("width"), avo.GP64(), avo.GP64()
	avo.XORQ(found, found)
	avo.XORQ(first, first)
	excess := op(avo.VPSUBQ, wide(8, func(i int) int { return 64 * (i + 1) }), spreadWord(argument("columns")))
	avo.Label("batches")
	var words [4]reg.VecVirtual
	for i := range words {
		words[i] = zero()
		if having {
			avo.VPCMPEQB(words[i], words[i], words[i])
		}
	}
	top, _ := slice("table")
	avo.LEAQ(wordAt(top, first), top)
	rows, length := slice("rows")
	names, _ := slice("names")
	loop("words", length, 1, func(i reg.GPVirtual) {
		left, row := avo.GP64(), avo.GP64()
		avo.MOVQ(wordAt(rows, i), left)
		avo.TESTQ(left, left)
		avo.JZ(operand.LabelRef("nextWord"))
		avo.Label("rows")
		avo.TZCNTQ(left, row)
		avo.MOVWQZX(operand.Mem{Base: names, Index: row, Scale: 2}, row)
		avo.IMULQ(width, row)
		for j, four := range words {
			if having {
				avo.VPAND(wordAt(top, row).Offset(32*j), four, four)
			} else {
				avo.VPOR(wordAt(top, row).Offset(32*j), four, four)
			}
		}
		avo.BLSRQ(left, left)
		avo.JNZ(operand.LabelRef("rows"))
		avo.Label("nextWord")
		avo.ADDQ(operand.U32(2*64), names)
	})
	empty := avo.GP64()
	avo.XORQ(empty, empty)
	for j, four := range words {
		kept, marks := op(avo.VPSRLVQ, each(255), op(avo.VPMAXSD, excess, each(0))), avo.GP64()
		if having {
			kept = op(and, kept, four)
		} else {
			kept = without(kept, four)
		}
		avo.VMOVDQU(kept, wordAt(dst, first).Offset(32*j))
		avo.VMOVMSKPD(op(avo.VPCMPEQQ, kept, each(0)), marks.As32())
		avo.SHLQ(operand.U8(4*j), marks)
		avo.ORQ(marks, empty)
		avo.VPADDQ(wide(8, func(int) int { return 256 }), excess, excess)
	}
	avo.XORQ(operand.U32(0xFFFF), empty)
	avo.SHLXQ(first, empty, empty)
	avo.ORQ(empty, found)
	avo.ADDQ(operand.U8(16), first)
	avo.CMPQ(first, width)
	avo.JL(operand.LabelRef("batches"))
	avo.Store(found, avo.ReturnIndex(0))
	avo.VZEROUPPER()
	avo.RET()
}

func transfer() {
	avo.TEXT("transferBMI2", avo.NOSPLIT, "func(dst []uint64, word uint64, masks [][2]uint64)")
	dst, count := slice("dst")
	masks, _ := slice("masks")
	word := argument("word")
	loop("words", count, 1, func(i reg.GPVirtual) {
		taken := avo.GP64()
		avo.PEXTQ(operand.Mem{Base: masks}, word, taken)
		avo.PDEPQ(operand.Mem{Base: masks, Disp: 8}, taken, taken)
		avo.MOVQ(taken, wordAt(dst, i))
		avo.ADDQ(operand.U8(16), masks)
	})
	avo.RET()
}

// ranks compares 16 numbers at a time with each of the others.
func ranks() {
	avo.TEXT("rankAVX2", avo.NOSPLIT, "func(ranks *[64]int64, numbers []int64)")
	to := argument("ranks")
	numbers, count := slice("numbers")
	loop("batches", count, 16, func(first reg.GPVirtual) {
		var batch, lower [4]reg.VecVirtual
		for i := range batch {
			batch[i], lower[i] = load(wordAt(numbers, first).Offset(32*i)), zero()
		}
		loop("others", count, 1, func(j reg.GPVirtual) {
			other := avo.YMM()
			avo.VPBROADCASTQ(wordAt(numbers, j), other)
			for i := range batch {
				avo.VPSUBQ(op(avo.VPCMPGTQ, batch[i], other), lower[i], lower[i])
			}
		})
		for i := range lower {
			avo.VMOVDQU(lower[i], wordAt(to, first).Offset(32*i))
		}
	})
	avo.VZEROUPPER()
	avo.RET()
}
