package vector

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomWords(rng *rand.Rand, count int) []uint64 {
	words, common := make([]uint64, count), rng.Uint64()&rng.Uint64()
	for i := range words {
		words[i] = rng.Uint64()&rng.Uint64() | common
	}
	return words
}

func TestUniteAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		width, height := 1+rng.IntN(16), 1+rng.IntN(300)
		table, got, plain, want := randomWords(rng, width*height), randomWords(rng, width), make([]uint64, width), make([]uint64, width)
		var rows, names []uint16
		for _, name := range rng.Perm(height) {
			names = append(names, uint16(name))
		}
		for _, row := range rng.Perm(height)[:rng.IntN(min(height, 8))] {
			rows = append(rows, uint16(row))
			for i := range want {
				want[i] |= table[int(names[row])*width+i]
			}
		}
		Unite(got, table, rows, names)
		unite(plain, table, rows, names)
		if !slices.Equal(got, want) || !slices.Equal(plain, want) {
			t.Fatalf("rows %v of width %d: %x, plainly %x, want %x", rows, width, got, plain, want)
		}
	}
}

func TestTallyAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var got, plain, want [64]int64
	for count := range 600 {
		words, among, weight := randomWords(rng, count), rng.Uint64(), rng.Int64N(1<<41)-1<<40
		for _, word := range words {
			for i := range want {
				want[i] += int64(word&among>>i&1) * weight
			}
		}
		Tally(&got, words, among, weight)
		tally(&plain, words, among, weight)
		if got != want || plain != want {
			t.Fatalf("%d words: %v, plainly %v, want %v", count, got, plain, want)
		}
	}
}

func TestSiftAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for round := range 2000 {
		count, bit, wanted := round%70, rng.IntN(64), rng.Uint64N(2)
		words, tested, store := randomWords(rng, count), randomWords(rng, count), randomWords(rng, count+8)
		want, plain := slices.Clone(store[:2]), make([]uint64, count)
		for i, word := range words {
			if tested[i]>>bit&1 == wanted {
				want = append(want, word)
			}
		}
		room := len(want) + 1 + rng.IntN(5)
		guard := store[room]
		got := Sift(store[:2:room], words, tested, bit, wanted)
		plain = plain[:sift(plain, words, tested, 1<<bit, wanted<<bit)]
		if !slices.Equal(got, want) || !slices.Equal(plain, want[2:]) || store[room] != guard {
			t.Fatalf("%d words: %x, plainly %x, want %x", count, got, plain, want)
		}
	}
}
