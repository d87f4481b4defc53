package main

import (
	avo "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file has those functions of sets.go again that gain from the masks of AVX-512.

// spread512 puts a word in all eight.
func spread512(word operand.Op) reg.VecVirtual {
	result := avo.ZMM()
	avo.VPBROADCASTQ(word, result)
	return result
}

func constant512(word int32) reg.VecVirtual {
	r := avo.GP64()
	avo.MOVQ(operand.I32(word), r)
	return spread512(r)
}

// tally512 has a byte for each bit, and counts a word by using it as a mask.
func tally512() {
	avo.TEXT("tallyAVX512", avo.NOSPLIT, "func(scores *[64]int64, words []uint64, points int, weight int64)")
	words, length := slice("words")
	sums, minusOne := [2]reg.VecVirtual{constant512(0), constant512(0)}, constant512(-1)
	count := func(word operand.Mem, sum reg.VecVirtual) {
		mask := avo.K()
		avo.KMOVQ(word, mask)
		avo.VPSUBB(minusOne, sum, mask, sum)
	}
	avo.BTRQ(operand.U8(0), length)
	avo.JCC(operand.LabelRef("even"))
	count(wordAt(words, length), sums[0])
	avo.Label("even")
	loop("words", length, 2, func(i reg.GPVirtual) {
		count(wordAt(words, i), sums[0])
		count(wordAt(words, i).Offset(8), sums[1])
	})
	counts := avo.AllocLocal(64)
	avo.VPADDB(sums[0], sums[1], sums[0])
	avo.VMOVDQU64(sums[0], counts)

	scores, weight := argument("scores"), spread512(argument("weight"))
	loop("scores", argument("points"), 8, func(i reg.GPVirtual) {
		eight := avo.ZMM()
		avo.VPMOVZXBQ(counts.Idx(i, 1), eight)
		avo.VPMULLQ(weight, eight, eight)
		avo.VPADDQ(wordAt(scores, i), eight, eight)
		avo.VMOVDQU64(eight, wordAt(scores, i))
	})
	avo.VZEROUPPER()
	avo.RET()
}

// sift512 compresses eight words at a time, and keeps their union and intersection on the way.
func sift512() {
	avo.TEXT("siftAVX512", avo.NOSPLIT, siftSignature)
	kept, bit, some, all := avo.GP64(), argument("bit"), constant512(0), constant512(-1)
	avo.XORQ(kept, kept)
	bits := spread512(bit)
	dst, _ := slice("dst")
	words, _ := slice("words")
	tested, _ := slice("tested")
	flip := avo.GP64() // all ones if the run wants the bit to be 0
	begin := func(want operand.Mem) {
		avo.MOVQ(want, flip)
		avo.DECQ(flip)
	}
	eachRun(8, kept, begin, func(i, rest reg.Register, last bool) {
		mask, staying, these := avo.K(), avo.GP64(), avo.ZMM()
		avo.VPTESTMQ(wordAt(tested, i), bits, mask)
		avo.KMOVB(mask, staying.As32())
		avo.XORB(flip.As8(), staying.As8())
		if last {
			avo.BZHIQ(rest, staying, staying)
		}
		avo.KMOVB(staying.As32(), mask)
		avo.POPCNTQ(staying, staying)
		avo.VMOVDQU64(wordAt(words, i), these)
		avo.VPORQ(these, some, mask, some)
		avo.VPANDQ(these, all, mask, all)
		avo.VPCOMPRESSQ(these, mask, these)
		avo.VMOVDQU64(these, wordAt(dst, kept))
		avo.ADDQ(staying, kept)
	})

	for i, v := range []reg.VecVirtual{some, all} {
		combine, upper, word := []func(...operand.Op){or, and}[i], avo.YMM(), avo.GP64()
		avo.VEXTRACTI64X4(operand.U8(1), v, upper)
		avo.VMOVQ(fold(combine, op(combine, v.AsY(), upper)).AsX(), word)
		avo.Store(word, avo.ReturnIndex(i))
	}
	avo.VZEROUPPER()
	avo.RET()
}
