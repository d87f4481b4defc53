package bitset_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph/bitset"
)

func TestSetsAgreeWithLists(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{1, 63, 64, 65, 128, 129, 2016} {
		a, b, all := bitset.New(n), bitset.New(n), slices.Collect(bitset.Below(n).All)
		inA, inB := map[int]bool{}, map[int]bool{}
		for range n {
			i, j := rng.IntN(n), rng.IntN(n)
			a.Add(i)
			b.Add(j)
			b.Remove(i)
			inA[i], inB[j] = true, true
			inB[i] = false
		}
		expect := func(name string, s bitset.Set, member func(int) bool) {
			want := slices.DeleteFunc(slices.Clone(all), func(i int) bool { return !member(i) })
			if got := slices.Collect(s.All); !slices.Equal(got, want) || s.Size() != len(want) || s.Empty() != (len(want) == 0) ||
				len(want) > 0 && (s.First() != want[0] || !s.Has(want[0])) {
				t.Errorf("%s on %d numbers: got %v, want %v", name, n, got, want)
			}
		}
		s := bitset.New(n)
		expect("Or", s.Or(a, b), func(i int) bool { return inA[i] || inB[i] })
		expect("AndNot", s.AndNot(a, b), func(i int) bool { return inA[i] && !inB[i] })
		expect("Set", s.Set(b), func(i int) bool { return inB[i] })
		expect("Clear", s.Clear(), func(int) bool { return false })
		expect("And", s.And(a, b), func(i int) bool { return inA[i] && inB[i] })
		if len(all) != n || !s.Within(a) || a.Within(bitset.New(n)) {
			t.Errorf("on %d numbers: Below has %d, or Within is wrong", n, len(all))
		}
	}
}
