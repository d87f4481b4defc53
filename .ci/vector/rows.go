package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has the twins of the functions in internal/vector/rows.go.

func wordAt(start, index reg.Register) operand.Mem {
	return operand.Mem{Base: start, Index: index, Scale: 8}
}

// walk keeps all the sets in one register, and shifts one vertex after another into their lowest bits.
func walk() {
	avo.TEXT("walkAVX2", avo.NOSPLIT, "func(dst, ends, rows []uint64)")
	rows, n := slice("rows")
	ends, _ := slice("ends")
	sets, unions, one := narrow(loadWords(ends, n)), zero(), load(wide(2, func(int) int { return 1 }))
	loop("vertices", n, 1, func(v reg.GPVirtual) {
		row := avo.YMM()
		avo.VPBROADCASTW(wordAt(rows, v), row)
		avo.VPOR(op(avo.VPMULLW, row, op(and, sets, one)), unions, unions)
		avo.VPSRLW(operand.U8(1), sets, sets)
	})
	stored := avo.AllocLocal(128)
	low, high := op(avo.VPUNPCKLWD, unions, zero()), op(avo.VPUNPCKHWD, unions, zero())
	for i, half := range []value{low, high} {
		avo.VMOVDQU(op(avo.VPUNPCKLDQ, half, zero()), stored.Offset(64*i))
		avo.VMOVDQU(op(avo.VPUNPCKHDQ, half, zero()), stored.Offset(64*i+32))
	}
	dst, _ := slice("dst")
	four, word := avo.YMM(), avo.GP64()
	for v := 0; v < 16; v += 4 {
		avo.CMPQ(n, operand.U8(v+4))
		avo.JL(operand.LabelRef("rest"))
		avo.VMOVDQU(stored.Offset(8*v), four)
		avo.VMOVDQU(four, operand.Mem{Base: dst, Disp: 8 * v})
	}
	avo.Label("rest")
	avo.TESTQ(operand.U32(3), n)
	avo.JZ(operand.LabelRef("done"))
	avo.DECQ(n)
	avo.MOVQ(stored.Idx(n, 8), word)
	avo.MOVQ(word, wordAt(dst, n))
	avo.JMP(operand.LabelRef("rest"))
	avo.Label("done")
	avo.VZEROUPPER()
	avo.RET()
}

// lacking shifts the carry of one comparison after another into its result.
func lacking() {
	avo.TEXT("lackingPOPCNT", avo.NOSPLIT, "func(rows []uint64, degree int) uint64")
	rows, v := slice("rows")
	degree, among, size := argument("degree"), avo.GP64(), avo.GP64()
	avo.XORQ(among, among)
	avo.Label("vertices")
	avo.POPCNTQ(wordAt(rows, v).Offset(-8), size)
	avo.CMPQ(size, degree)
	avo.ADCQ(among, among)
	avo.DECQ(v)
	avo.JNZ(operand.LabelRef("vertices"))
	avo.Store(among, avo.ReturnIndex(0))
	avo.RET()
}

func induce() {
	avo.TEXT("induceBMI2", avo.NOSPLIT, "func(inner []uint64, spare []int, rows []uint64, among uint64, degree int) int")
	inner, count := slice("inner")
	spare, _ := slice("spare")
	rows, _ := slice("rows")
	among, left, degree, touching := argument("among"), argument("among"), argument("degree"), avo.GP64()
	avo.XORQ(touching, touching)
	loop("vertices", count, 1, func(i reg.GPVirtual) {
		row, size, lacks := avo.GP64(), avo.GP64(), avo.GP64()
		avo.TZCNTQ(left, row)
		avo.BLSRQ(left, left)
		avo.MOVQ(wordAt(rows, row), row)
		avo.POPCNTQ(row, size)
		avo.PEXTQ(among, row, row)
		avo.MOVQ(row, wordAt(inner, i))
		avo.MOVQ(degree, lacks)
		avo.SUBQ(size, lacks)
		avo.MOVQ(lacks, wordAt(spare, i))
		avo.POPCNTQ(row, row)
		avo.LEAQ(operand.Mem{Base: touching, Index: size, Scale: 2}, touching)
		avo.SUBQ(row, touching)
	})
	avo.Store(touching, avo.ReturnIndex(0))
	avo.RET()
}

// sum adds the term of one vertex after another to the sums of all its neighbours at once.
func sum() {
	avo.TEXT("sumAVX2", avo.NOSPLIT, "func(dst, terms *[64]int64, rows []uint64)")
	rows, n := slice("rows")
	terms, dst := argument("terms"), argument("dst")
	var sums, bits [4]reg.VecVirtual
	for i := range sums {
		sums[i], bits[i] = zero(), load(wide(8, func(j int) int { return 1 << (4*i + j) }))
	}
	loop("vertices", n, 1, func(v reg.GPVirtual) {
		row, term := avo.YMM(), avo.YMM()
		avo.VPBROADCASTQ(wordAt(rows, v), row)
		avo.VPBROADCASTQ(wordAt(terms, v), term)
		for i, four := range sums {
			avo.VPADDQ(op(and, term, op(avo.VPCMPEQQ, op(and, row, bits[i]), bits[i])), four, four)
		}
	})
	for i, four := range sums {
		avo.VMOVDQU(four, operand.Mem{Base: dst, Disp: 32 * i})
	}
	avo.VZEROUPPER()
	avo.RET()
}

// rename works out, for 32 edges at a time, the index of the edge that each comes from, and looks its bit up.
func rename() {
	avo.TEXT("renameAVX2", avo.NOSPLIT, "func(low, high uint64, sources *[16]uint16, n int) (newLow, newHigh uint64)")
	edges, words := avo.YMM(), load(operand.Mem{Base: argument("sources")})
	avo.VMOVQ(argument("low"), edges.AsX())
	avo.VPINSRQ(operand.U8(1), argument("high"), edges.AsX(), edges.AsX())
	edges = firstHalf(edges)
	sources := firstHalf(op(avo.VPACKUSWB, words, swapHalves(words)))
	var ends [2][128]int
	for v, m := 1, 0; v < 16; v++ {
		for u := range v {
			ends[0][m], ends[1][m], m = u, v, m+1
		}
	}
	n, results := argument("n"), [2]reg.GPVirtual{avo.GP64(), avo.GP64()}
	avo.XORQ(results[0], results[0])
	avo.XORQ(results[1], results[1])
	for batch, order := range []int{8, 11, 14, 16} { // the largest whose edges are then done
		u := lookUp(sources, constant(func(at int) int { return ends[0][32*batch+at] }))
		v := lookUp(sources, constant(func(at int) int { return ends[1][32*batch+at] }))
		index := op(avo.VPADDB, lookUp(table(func(v int) int { return v * (v - 1) / 2 }), op(avo.VPMAXUB, u, v)), op(avo.VPMINUB, u, v))
		which, bit, marks := avo.YMM(), lookUp(table(func(i int) int { return 1 << (i % 8) }), index), avo.GP64()
		avo.VPSRLW(operand.U8(3), index, which)
		avo.VPMOVMSKB(op(avo.VPCMPEQB, op(and, lookUp(edges, lowNibbles(which)), bit), bit), marks.As32())
		avo.SHLQ(operand.U8(batch%2*32), marks)
		avo.ORQ(marks, results[batch/2])
		avo.CMPQ(n, operand.U8(order))
		avo.JLE(operand.LabelRef("done"))
	}
	avo.Label("done")
	avo.Store(results[0], avo.ReturnIndex(0))
	avo.Store(results[1], avo.ReturnIndex(1))
	avo.VZEROUPPER()
	avo.RET()
}

func prefetch() {
	avo.TEXT("prefetch", avo.NOSPLIT, "func(word *uint64)")
	word := argument("word")
	for line := range 2 {
		avo.PREFETCHT0(operand.Mem{Base: word, Disp: 64 * line})
	}
	avo.RET()
}
