package vector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// eachGraph gives a test random graphs of every order.
func eachGraph(test func(rng *rand.Rand, g *graph.Graph, rows []uint64)) {
	rng := rand.New(rand.NewPCG(7, 7))
	for round := range 1000 {
		g, _ := graph.Random(round%[]int{17, 65, 17}[round%3], rng.Float64(), rng.Uint64())
		test(rng, g, g.Words())
	}
}

func TestWalkAndSumAgreeWithTheirTwins(t *testing.T) {
	eachGraph(func(rng *rand.Rand, g *graph.Graph, rows []uint64) {
		var terms, sums, plainSums, wantSums [64]int64
		n := g.Order()
		for v := range terms {
			terms[v] = int64(rng.Uint64())
		}
		ends, plain, want := slices.Clone(rows), make([]uint64, n), make([]uint64, n)
		for v := range n {
			for u := range g.Neighbours(v) {
				want[v], wantSums[v] = want[v]|rows[u], wantSums[v]+terms[u]
			}
		}
		Walk(ends, ends, rows)
		walk(plain, rows, rows)
		if !slices.Equal(ends, want) || !slices.Equal(plain, want) {
			t.Fatalf("%v: the walks end at %x, plainly %x, want %x", g, ends, plain, want)
		}
		Sum(&sums, &terms, rows)
		sum(&plainSums, &terms, rows)
		if !slices.Equal(sums[:n], wantSums[:n]) || plainSums != wantSums {
			t.Fatalf("%v: the sums are %v, plainly %v, want %v", g, sums[:n], plainSums, wantSums)
		}
	})
}

func TestLackingAndInduceAgreeWithTheirTwins(t *testing.T) {
	eachGraph(func(rng *rand.Rand, g *graph.Graph, rows []uint64) {
		degree, among, wantTouching := g.Degree(0)+rng.IntN(2), uint64(0), 0
		var kept, wantSpare []int
		for v := range g.Order() {
			if g.Degree(v) < degree {
				kept, wantSpare, among = append(kept, v), append(wantSpare, degree-g.Degree(v)), among|1<<v
			}
		}
		if Lacking(rows, degree) != among || lacking(rows, degree) != among {
			t.Fatalf("%v: %b lack the degree %d, plainly %b", g, Lacking(rows, degree), degree, lacking(rows, degree))
		}
		want := make([]uint64, len(kept))
		for e := range g.Edges() {
			i, j := slices.Index(kept, e.U), slices.Index(kept, e.V)
			if max(i, j) >= 0 {
				wantTouching += 2
			}
			if min(i, j) >= 0 {
				want[i], want[j] = want[i]|1<<j, want[j]|1<<i
			}
		}
		for _, induce := range []func([]uint64, []int, []uint64, uint64, int) int{Induce, induce} {
			inner, spare := randomWords(rng, len(kept)), make([]int, len(kept))
			if induce(inner, spare, rows, among, degree) != wantTouching || !slices.Equal(inner, want) || !slices.Equal(spare, wantSpare) {
				t.Fatalf("%v on %v: the rows %x lack %v, want %x and %v", g, kept, inner, spare, want, wantSpare)
			}
		}
	})
}

func TestRenameAgreesWithItsTwin(t *testing.T) {
	eachGraph(func(rng *rand.Rand, g *graph.Graph, _ []uint64) {
		n := g.Order()
		to, from := make([]uint16, n), slices.Repeat([]uint16{999}, 64)[:n]
		for v, name := range rng.Perm(n) {
			to[v], from[name] = uint16(name), uint16(v)
		}
		edges, want := bitset.New(n*(n-1)/2), bitset.New(n*(n-1)/2)
		for e := range g.Edges() {
			edges.Add(e.Index())
			want.Add(graph.Edge{U: int(min(to[e.U], to[e.V])), V: int(max(to[e.U], to[e.V]))}.Index())
		}
		got, plain := randomWords(rng, len(edges)), randomWords(rng, len(edges))
		Rename(got, edges, to, from)
		rename(plain, edges, to)
		if !slices.Equal(got, want) || !slices.Equal(plain, want) {
			t.Fatalf("%v by %v: %x, plainly %x, want %x", g, to, got, plain, want)
		}
	})
}
