package live

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph/bitset"
)

func listOf(points int, sets [][]int) *List {
	empty := bitset.New(points)
	raw, l := NewList(len(empty)), NewList(len(empty))
	for _, members := range sets {
		set := bitset.New(points)
		for _, point := range members {
			set.Add(point)
		}
		raw.Append(set)
	}
	l.Filter(raw, empty, empty, points)
	return l
}

// find runs a search, and checks any pairing that it gives.
func find(t *testing.T, finder *Pairing, points int, sets [][]int, first bool) bool {
	t.Helper()
	if !finder.Find(listOf(points, sets), bitset.New(points), first, 1<<16) {
		return false
	}
	pairs, used := finder.Pairs(), bitset.New(points)
	for i, pair := range pairs {
		if used.Has(pair[0]) || used.Has(pair[1]) || pair[0] == pair[1] && (i > 0 || !first) {
			t.Fatalf("the pairs %v are not disjoint", pairs)
		}
		used.Add(pair[0])
		used.Add(pair[1])
	}
	for _, set := range sets {
		if !slices.ContainsFunc(pairs, func(p [2]int) bool { return slices.Contains(set, p[0]) && slices.Contains(set, p[1]) }) {
			t.Fatalf("%v leaves the set %v", pairs, set)
		}
	}
	return true
}

// pairable tries every pairing. The used points are bits.
func pairable(sets [][]int, used uint64, first bool) bool {
	if len(sets) == 0 {
		return true
	}
	for i, a := range sets[0] {
		for _, b := range sets[0][i:] {
			if used>>a&1 != 0 || used>>b&1 != 0 || a == b && !first {
				continue
			}
			rest := slices.DeleteFunc(slices.Clone(sets), func(s []int) bool { return slices.Contains(s, a) && slices.Contains(s, b) })
			if pairable(rest, used|1<<a|1<<b, first && a != b) {
				return true
			}
		}
	}
	return false
}

// One finder serves all lists, so each search starts from a pairing of some other.
func TestSmallListsArePairedExactlyIfTheyCanBe(t *testing.T) {
	var finder Pairing
	rng, found := rand.New(rand.NewPCG(1, 1)), 0
	for round := range 1000 {
		points, sets, first := 6+rng.IntN(7), make([][]int, rng.IntN(12)), round%2 == 0
		for i := range sets {
			sets[i] = rng.Perm(points)[:max(rng.IntN(6), 1+rng.IntN(3))]
		}
		want := pairable(sets, 0, first)
		if find(t, &finder, points, sets, first) != want {
			t.Fatalf("%v with first=%v: the search does not say %v", sets, first, want)
		}
		if want {
			found++
		}
	}
	if found < 200 || found > 800 {
		t.Errorf("%d of 1000 lists were paired", found)
	}
}

// The squares of a grid are paired by the bricks of a wall, with next to no point to spare.
func TestTheSquaresOfAGridArePaired(t *testing.T) {
	for side := 3; side <= 20; side++ {
		var squares [][]int
		for corner := range side * (side - 1) {
			if corner%side != side-1 {
				squares = append(squares, []int{corner, corner + 1, corner + side, corner + side + 1})
			}
		}
		if !find(t, new(Pairing), side*side, squares, side%2 == 0) {
			t.Errorf("no pairing on the side %d", side)
		}
	}
}
