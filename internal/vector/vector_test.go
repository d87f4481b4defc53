package vector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph/bitset"
)

func randomWords(rng *rand.Rand, count int) []uint64 {
	words, common := make([]uint64, count), rng.Uint64()&rng.Uint64()
	for i := range words {
		words[i] = rng.Uint64()&rng.Uint64() | common
	}
	return words
}

func TestSieveAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 1000 {
		width, height, having := 1+rng.IntN(32), 1+rng.IntN(300), round%2 == 0
		table, columns, rows := randomWords(rng, width*height+SieveSlack)[:width*height], 1+rng.IntN(64*width), bitset.New(height)
		var names []uint16
		for _, name := range rng.Perm(height) {
			names = append(names, uint16(name))
		}
		for range rng.IntN(16) {
			rows.Add(rng.IntN(height))
		}
		var want [32]uint64
		copy(want[:], bitset.Below(columns))
		for row := range rows.All {
			for i, word := range table[int(names[row])*width:][:width] {
				if !having {
					word = ^word
				}
				want[i] &= word
			}
		}
		for _, sieve := range []func(*[32]uint64, []uint64, int, int, []uint64, []uint16, bool) uint64{Sieve, sieve} {
			got := [32]uint64(randomWords(rng, 32))
			found := sieve(&got, table, width, columns, rows, names, having)
			for i := range want {
				if (found>>i&1 != 0) != (want[i] != 0) || want[i] != 0 && got[i] != want[i] || found>>32 != 0 {
					t.Fatalf("%d columns in %d words: %x with the words %b, want %x", columns, width, got, found, want)
				}
			}
		}
	}
}

// atEachWidth runs a test as the processor would, and again without AVX-512 if it has that.
func atEachWidth(t *testing.T, test func(*testing.T)) {
	test(t)
	if wide {
		wide = false
		defer func() { wide = true }()
		t.Run("AVX2", test)
	}
}

func TestTallyAgreesWithItsTwin(t *testing.T) { atEachWidth(t, testTally) }

func testTally(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for count := range 600 {
		var got, plain, want [64]int64
		words, among, weight := randomWords(rng, count), rng.Uint64()>>rng.IntN(64), rng.Int64N(1<<41)-1<<40
		for _, word := range words {
			for i := range want {
				want[i] += int64(word&among>>i&1) * weight
			}
		}
		Tally(&got, words, among, weight)
		tally(&plain, words, among, weight)
		for i := range (bitset.Set{^among}).All {
			got[i] = 0
		}
		if got != want || plain != want {
			t.Fatalf("%d words: %v, plainly %v, want %v", count, got, plain, want)
		}
	}
}

func TestSiftAgreesWithItsTwin(t *testing.T) { atEachWidth(t, testSift) }

func testSift(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for round := range 2000 {
		count, bit := round%70, rng.IntN(64)
		words, tested := randomWords(rng, count+SiftSlack)[:count], randomWords(rng, count+SiftSlack)[:count]
		var runs, wantRuns []Run
		var want []uint64
		for from := 0; from < count || len(runs) == 0; from = runs[len(runs)-1].To {
			to := from + rng.IntN(count-from+1)
			for _, wanted := range rng.Perm(2)[:1+rng.IntN(2)] {
				for i := from; i < to; i++ {
					if int(tested[i]>>bit&1) == wanted {
						want = append(want, words[i])
					}
				}
				runs, wantRuns = append(runs, Run{from, to, wanted, -1}), append(wantRuns, Run{from, to, wanted, len(want)})
			}
		}
		wantSome, wantAll := uint64(0), ^uint64(0)
		for _, word := range want {
			wantSome, wantAll = wantSome|word, wantAll&word
		}
		for _, room := range []int{count, count - 1} { // without all the slack, the plain twin runs
			store, runs := randomWords(rng, count+SiftSlack+1), slices.Clone(runs)
			guard := store[room+SiftSlack]
			got, some, all := Sift(store[:0:room+SiftSlack], words, tested, bit, runs)
			if !slices.Equal(got, want) || !slices.Equal(runs, wantRuns) || store[room+SiftSlack] != guard ||
				len(want) > 0 && (some != wantSome || all != wantAll) {
				t.Fatalf("%d words in room for %d: %x and %v, want %x and %v", count, room, got, runs, want, wantRuns)
			}
		}
	}
}

func TestTransposeAgreesWithItsTwin(t *testing.T) {
	rng, transposer, plain := rand.New(rand.NewPCG(4, 4)), Transposer{}, [64]uint64{}
	for range 1000 {
		words, among := randomWords(rng, rng.IntN(65)), rng.Uint64()>>rng.IntN(65)
		got := transposer.Transpose(words, among)
		transpose(&plain, words, among)
		for e := range (bitset.Set{among}).All {
			for i, word := range words {
				if got[e]>>i&1 != word>>e&1 || plain[e]>>i&1 != word>>e&1 {
					t.Fatalf("%x: column %d is %x, and plainly %x", words, e, got[e], plain[e])
				}
			}
		}
	}
}

func TestTransferAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 500 {
		masks, word := make([][2]uint64, rng.IntN(10)), rng.Uint64()
		got, plain, want := randomWords(rng, len(masks)), randomWords(rng, len(masks)), make([]uint64, len(masks))
		for i := range masks {
			size := rng.IntN(65)
			from, to := slices.Sorted(slices.Values(rng.Perm(64)[:size])), slices.Sorted(slices.Values(rng.Perm(64)[:size]))
			for j := range size {
				masks[i][0], masks[i][1], want[i] = masks[i][0]|1<<from[j], masks[i][1]|1<<to[j], want[i]|word>>from[j]&1<<to[j]
			}
		}
		Transfer(got, word, masks)
		transfer(plain, word, masks)
		if !slices.Equal(got, want) || !slices.Equal(plain, want) {
			t.Fatalf("%x by %x: %x, plainly %x, want %x", word, masks, got, plain, want)
		}
	}
}

func TestRankAgreesWithItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for round := range 650 {
		numbers := make([]int64, round%65, 64)
		for i := range numbers {
			numbers[i] = int64(rng.Uint64()) >> rng.IntN(64)
		}
		var got, plain [64]int64
		Rank(&got, numbers)
		rank(&plain, numbers)
		sorted := slices.Sorted(slices.Values(numbers))
		for i, x := range numbers {
			if want := int64(slices.Index(sorted, x)); got[i] != want || plain[i] != want {
				t.Fatalf("%v: number %d has the rank %d, and plainly %d", numbers, i, got[i], plain[i])
			}
		}
	}
}
