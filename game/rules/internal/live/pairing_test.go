package live

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph/bitset"
)

// Lists of every length and width are made from a hidden pairing, sometimes with a stray set.
func TestAPairingCoversItsList(t *testing.T) {
	rng, found := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 400 {
		points, sets := 20+rng.IntN(300), make([]bitset.Set, 1+rng.IntN(200))
		names, none := rng.Perm(points), bitset.New(points)
		raw, l := NewList(len(none)), NewList(len(none))
		for i := range sets {
			pair := 2 * rng.IntN(5)
			if i == 0 && round%3 == 0 {
				pair++
			}
			sets[i] = bitset.New(points)
			for _, point := range []int{names[pair], names[pair+1], rng.IntN(points)} {
				sets[i].Add(point)
			}
			raw.Append(sets[i])
		}
		l.Filter(raw, none, none, 3)
		var finder Pairing
		if !finder.Find(l, none, false) {
			continue
		}
		found++
		used := bitset.New(points)
		for _, pair := range finder.Pairs {
			used.Add(pair[0])
			used.Add(pair[1])
		}
		if used.Size() != 2*len(finder.Pairs) {
			t.Fatalf("round %d: the pairs %v are not disjoint", round, finder.Pairs)
		}
		for _, set := range sets {
			if !slices.ContainsFunc(finder.Pairs, func(p [2]int) bool { return set.Has(p[0]) && set.Has(p[1]) }) {
				t.Fatalf("round %d: %v leaves the set %x", round, finder.Pairs, set)
			}
		}
	}
	if found < 200 {
		t.Errorf("only %d of 400 lists were paired", found)
	}
}
