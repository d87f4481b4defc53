package main

import (
	"math/bits"

	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the twins of the functions in internal/vector. A register holds four words there.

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

func unite() {
	avo.TEXT("uniteAVX2", avo.NOSPLIT, "func(dst, table []uint64, rows, names []uint16)")
	dst, width := slice("dst")
	table, _ := slice("table")
	rows, count := slice("rows")
	names, _ := slice("names")
	loop("columns", width, 4, func(column reg.GPVirtual) {
		union, top := zero(), avo.GP64()
		avo.LEAQ(operand.Mem{Base: table, Index: column, Scale: 8}, top)
		loop("rows", count, 1, func(i reg.GPVirtual) {
			row := avo.GP64()
			avo.MOVWQZX(operand.Mem{Base: rows, Index: i, Scale: 2}, row)
			avo.MOVWQZX(operand.Mem{Base: names, Index: row, Scale: 2}, row)
			avo.IMULQ(width, row)
			avo.VPOR(operand.Mem{Base: top, Index: row, Scale: 8}, union, union)
		})
		avo.VMOVDQU(union, operand.Mem{Base: dst, Index: column, Scale: 8})
	})
	avo.VZEROUPPER()
	avo.RET()
}

// count spreads the bits of each word over 64 bytes, and adds those up.
func count() {
	avo.TEXT("countAVX2", avo.NOSPLIT, "func(counts *[64]uint8, words []uint64)")
	words, length := slice("words")
	bit := load(constant(func(at int) int { return 1 << (at % 8) }))
	var sums, spread [2]reg.VecVirtual
	for half := range sums {
		sums[half], spread[half] = zero(), load(constant(func(at int) int { return 4*half + at/8 }))
	}
	loop("words", length, 1, func(i reg.GPVirtual) {
		word := avo.YMM()
		avo.VPBROADCASTQ(operand.Mem{Base: words, Index: i, Scale: 8}, word)
		for half, sum := range sums {
			avo.VPSUBB(op(avo.VPCMPEQB, op(and, lookUp(word, spread[half]), bit), bit), sum, sum)
		}
	})
	counts := argument("counts")
	for half, sum := range sums {
		avo.VMOVDQU(sum, operand.Mem{Base: counts, Disp: 32 * half})
	}
	avo.VZEROUPPER()
	avo.RET()
}

// sift looks up, by which of four words stay, the order that brings those to the front.
func sift() {
	avo.TEXT("siftAVX2", avo.NOSPLIT, "func(dst, words, tested []uint64, bit, want uint64) int")
	orders := avo.GLOBL("orders", avo.RODATA|avo.NOPTR)
	for staying := range uint(16) {
		for place, rest := 0, staying; place < 4; place, rest = place+1, rest&(rest-1) {
			word := uint64(bits.TrailingZeros(rest) & 3)
			avo.DATA(32*int(staying)+8*place, operand.U64(2*word|(2*word+1)<<32))
		}
	}
	table, kept, bit, want := avo.GP64(), avo.GP64(), avo.YMM(), avo.YMM()
	avo.LEAQ(orders, table)
	avo.XORQ(kept, kept)
	for i, v := range []reg.VecVirtual{bit, want} {
		avo.VMOVQ(argument([]string{"bit", "want"}[i]), v.AsX())
		avo.VPBROADCASTQ(v.AsX(), v)
	}
	dst, _ := slice("dst")
	words, length := slice("words")
	tested, _ := slice("tested")
	loop("words", length, 4, func(i reg.GPVirtual) {
		staying, number, front := avo.GP64(), avo.GP64(), avo.YMM()
		avo.VMOVMSKPD(op(avo.VPCMPEQQ, op(and, bit, operand.Mem{Base: tested, Index: i, Scale: 8}), want), staying.As32())
		avo.POPCNTQ(staying, number)
		avo.SHLQ(operand.U8(5), staying)
		avo.VPERMD(operand.Mem{Base: words, Index: i, Scale: 8}, load(operand.Mem{Base: table, Index: staying, Scale: 1}), front)
		avo.VMOVDQU(front, operand.Mem{Base: dst, Index: kept, Scale: 8})
		avo.ADDQ(number, kept)
	})
	avo.Store(kept, avo.ReturnIndex(0))
	avo.VZEROUPPER()
	avo.RET()
}
