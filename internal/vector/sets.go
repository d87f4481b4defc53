package vector

import "math/bits"

// This file works on lists of sets, which come as a word for each.

// SiftSlack is the number of words that Sift may read and write past the end of a list.
const SiftSlack = 8

// Tally adds a weight to scores[i] for each word that has the bit i, if that is among some bits. It may do so for other bits too.
func Tally(scores *[64]int64, words []uint64, among uint64, weight int64) {
	if !fast {
		tally(scores, words, among, weight)
		return
	}
	for len(words) > 0 {
		batch := min(len(words), 60)
		if wide {
			batch = min(len(words), 255)
			tallyAVX512(scores, words[:batch], bits.Len64(among), weight)
		} else {
			tallyAVX2(scores, words[:batch], bits.Len64(among), weight)
		}
		words = words[batch:]
	}
}

// tally adds words eight at a time in carry-save form, so that it looks at single
// bits only where a count passes a multiple of eight.
func tally(scores *[64]int64, words []uint64, among uint64, weight int64) {
	add := func(word uint64, weight int64) {
		for word &= among; word != 0; word &= word - 1 {
			scores[bits.TrailingZeros64(word)&63] += weight
		}
	}
	sum := func(a, b, c uint64) (carry, digit uint64) { return a&b | (a^b)&c, a ^ b ^ c }
	var ones, twos, fours uint64
	for ; len(words) >= 8; words = words[8:] {
		var a, b, c, d uint64
		a, ones = sum(ones, words[0], words[1])
		b, ones = sum(ones, words[2], words[3])
		c, twos = sum(twos, a, b)
		a, ones = sum(ones, words[4], words[5])
		b, ones = sum(ones, words[6], words[7])
		d, twos = sum(twos, a, b)
		a, fours = sum(fours, c, d)
		add(a, 8*weight)
	}
	add(fours, 4*weight)
	add(twos, 2*weight)
	add(ones, weight)
	for _, word := range words {
		add(word, weight)
	}
}

// A Run is a range of words for Sift. Vector code relies on its layout.
type Run struct {
	From, To int
	Want     int // 0 or 1
	End      int // set by Sift: the words that it has kept up to here
}

// Sift goes through some runs of words, which must lie within them. It keeps those for which a bit of the tested
// word with the same index is as the run wants, and returns them with their union and intersection. Those two mean
// nothing if none is kept. Dst needs room for all that are kept, and SiftSlack more.
func Sift(dst, words, tested []uint64, bit int, runs []Run) (kept []uint64, some, all uint64) {
	if len(runs) == 0 {
		return dst[:0], 0, 0
	}
	switch {
	case !fast || min(cap(dst), cap(words), cap(tested)) < len(words)+SiftSlack:
		some, all = sift(dst[:cap(dst)], words, tested, 1<<(bit&63), runs)
	case wide:
		some, all = siftAVX512(dst, words, tested, 1<<(bit&63), runs)
	default:
		some, all = siftAVX2(dst, words, tested, 1<<(bit&63), runs)
	}
	return dst[:runs[len(runs)-1].End], some, all
}

// sift writes every word and steps past those that stay, which spares the processor a branch that it could not predict.
func sift(dst, words, tested []uint64, bit uint64, runs []Run) (some, all uint64) {
	kept := 0
	for r, run := range runs {
		want, tested := -uint64(run.Want)&bit, tested[run.From:run.To]
		for i, word := range words[run.From:run.To] {
			dst[kept] = word
			if tested[i]&bit == want {
				kept++
			}
		}
		runs[r].End = kept
	}
	return Span(dst[:kept])
}

// Span returns the union and the intersection of some words.
func Span(words []uint64) (some, all uint64) {
	all = ^all
	for ; len(words) >= 4; words = words[4:] {
		some, all = some|(words[0]|words[1]|words[2]|words[3]), all&(words[0]&words[1]&words[2]&words[3])
	}
	for _, word := range words {
		some, all = some|word, all&word
	}
	return some, all
}

// A Transposer turns up to 64 words into their columns. The zero value is ready for use.
type Transposer struct{ words, columns [64]uint64 }

// Transpose returns columns, which are valid until the next call. Bit i of column e says whether words[i] has e,
// for at least the columns among some, and the bits for which there are words.
func (t *Transposer) Transpose(words []uint64, among uint64) *[64]uint64 {
	if fast {
		transposeAVX2(&t.columns, &t.words, copy(t.words[:], words), bits.Len64(among))
	} else {
		transpose(&t.columns, words, among)
	}
	return &t.columns
}

// transpose takes many words as a matrix, whose corners are exchanged at every scale.
func transpose(dst *[64]uint64, words []uint64, among uint64) {
	if len(words) < 24 {
		clear(dst[:])
		for i, word := range words {
			for word &= among; word != 0; word &= word - 1 {
				dst[bits.TrailingZeros64(word)&63] |= 1 << (i & 63)
			}
		}
		return
	}
	copy(dst[:], words)
	for span, mask := 32, uint64(1<<32-1); span > 0; span, mask = span/2, mask^mask<<(span/2) {
		for i := 0; i < 64; i = (i + span + 1) &^ span {
			swap := (dst[i&63]>>(span&63) ^ dst[(i+span)&63]) & mask
			dst[i&63] ^= swap << (span & 63)
			dst[(i+span)&63] ^= swap
		}
	}
}
