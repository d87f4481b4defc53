// Package vector has the loops over many words that searches spend most time in. On amd64 they use AVX2
// where the processor has it. Each has a plain twin here, which the build tag purego selects.
package vector

import "math/bits"

// Unite makes dst the union of some rows of a table, whose rows are as long as dst. Row r stands at
// the place names[r]. Nothing checks that those lie within the table. Multiples of four words go fastest.
func Unite(dst, table []uint64, rows, names []uint16) {
	if fast && len(dst)%4 == 0 {
		uniteAVX2(dst, table, rows, names)
	} else {
		unite(dst, table, rows, names)
	}
}

func unite(dst, table []uint64, rows, names []uint16) {
	for column := range dst {
		var union uint64
		for _, row := range rows {
			union |= table[int(names[row])*len(dst)+column]
		}
		dst[column] = union
	}
}

// Tally adds a weight to scores[i] for each word that has the bit i, if that is among some bits.
func Tally(scores *[64]int64, words []uint64, among uint64, weight int64) {
	if !fast {
		tally(scores, words, among, weight)
		return
	}
	var counts [64]uint8
	for len(words) > 0 {
		batch := min(len(words), 255)
		countAVX2(&counts, words[:batch])
		for rest := among; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) & 63
			scores[i] += int64(counts[i]) * weight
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

// Sift appends the words for which a bit of the tested word with the same index is as wanted, 0 or 1.
// Dst must have room for one more than those, and goes fastest with four more.
func Sift(dst, words, tested []uint64, bit int, want uint64) []uint64 {
	mask, kept, room := uint64(1)<<(bit&63), len(dst), dst[:cap(dst)]
	tested, want = tested[:len(words)], -want&mask
	for fast && len(words) >= 4 && len(room)-kept >= 4 {
		batch := min(len(words), len(room)-kept) &^ 3
		kept += siftAVX2(room[kept:], words[:batch], tested, mask, want)
		words, tested = words[batch:], tested[batch:]
	}
	return room[:kept+sift(room[kept:], words, tested, mask, want)]
}

// sift writes every word and steps past those that stay, which spares the processor a branch that it
// could not predict. It returns their number.
func sift(dst, words, tested []uint64, bit, want uint64) (kept int) {
	for i, word := range words {
		dst[kept] = word
		if tested[i]&bit == want {
			kept++
		}
	}
	return kept
}
