// Package vector has the loops over many words that searches spend most time in. On amd64 they use AVX2
// where the processor has it. Each has a plain twin here, which the build tag purego selects.
package vector

import "math/bits"

// Prefetch starts to bring two lines of 64 bytes into the cache, from that of a word on. They need not exist.
func Prefetch(word *uint64) { prefetch(word) }

// SieveSlack is the number of words that Sieve may read past the end of a table.
const SieveSlack = 15

// Sieve finds the columns in which some rows of a table of bits all have 1, with having, or else all have 0. A row has
// at most 32 words, and row r stands at the place names[r]. Nothing checks that those lie within the table.
// The result has a bit for each word of dst that has such a column; the other words may be stale.
func Sieve(dst *[32]uint64, table []uint64, width, columns int, rows []uint64, names []uint16, having bool) uint64 {
	switch {
	case !fast || cap(table) < len(table)+SieveSlack || width > len(dst):
		return sieve(dst, table, width, columns, rows, names, having)
	case having:
		return havingAVX2(dst, table, width, columns, rows, names)
	}
	return avoidingAVX2(dst, table, width, columns, rows, names)
}

func sieve(dst *[32]uint64, table []uint64, width, columns int, rows []uint64, names []uint16, having bool) (found uint64) {
	flip, kept := ^uint64(0), dst[:(columns+63)/64]
	if having {
		flip = 0
	}
	for w := range kept {
		kept[w] = ^uint64(0) >> max(64*(w+1)-columns, 0)
	}
	for i, left := range rows {
		for ; left != 0; left &= left - 1 {
			for w, word := range table[int(names[i<<6+bits.TrailingZeros64(left)])*width:][:len(kept)] {
				kept[w] &= word ^ flip
			}
		}
	}
	for w, word := range kept {
		found |= min(word, 1) << w
	}
	return found
}

// Transfers reports whether Transfer takes no longer for many bits than for one.
func Transfers() bool { return extracts }

// Transfer makes a word of dst for each two masks, which have equally many bits. The bits of a word under the
// first mask go, in order, to the places of the second.
func Transfer(dst []uint64, word uint64, masks [][2]uint64) {
	if extracts {
		transferBMI2(dst, word, masks[:len(dst)])
	} else {
		transfer(dst, word, masks)
	}
}

func transfer(dst []uint64, word uint64, masks [][2]uint64) {
	for i := range dst {
		var moved uint64
		for from, to := masks[i][0], masks[i][1]; from&word != 0; from, to = from&(from-1), to&(to-1) {
			moved |= to & -to & -min(word&from&-from, 1)
		}
		dst[i] = moved
	}
}

// Rank counts the lower ones for each of at most 64 numbers, which sorts them without a branch to mispredict.
// The rest of ranks is left with any contents.
func Rank(ranks *[64]int64, numbers []int64) {
	if fast && len(numbers) <= len(ranks) && cap(numbers) >= (len(numbers)+15)&^15 {
		rankAVX2(ranks, numbers)
	} else {
		rank(ranks, numbers)
	}
}

func rank(ranks *[64]int64, numbers []int64) {
	for i, x := range numbers {
		lower := int64(0)
		for _, y := range numbers {
			if y < x {
				lower++
			}
		}
		ranks[i] = lower
	}
}
