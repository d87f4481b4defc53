//go:build !purego

package partition

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
	"golang.org/x/sys/cpu"
)

// randomGraph has rubbish in the rows past its last vertex, as a workspace does that is used again.
func randomGraph(rng *rand.Rand) (g *Graph, colours []int) {
	g = &Graph{N: 1 + rng.IntN(narrow.MaxOrder), Layers: make([][64]uint64, 1+rng.IntN(1+rng.IntN(MaxLayers)))}
	for l := range g.Layers {
		rows, density := &g.Layers[l], rng.Float64()*1.2-0.1
		for v := range rows {
			for u := 0; u < v && v < g.N; u++ {
				if rng.Float64() < density {
					rows[u], rows[v] = rows[u]|1<<v, rows[v]|1<<u
				}
			}
			if v >= g.N {
				rows[v] = rng.Uint64()
			}
		}
	}
	if top := []int{0, 2, 16, 1 << 40}[rng.IntN(4)]; top > 0 {
		for range g.N {
			colours = append(colours, rng.IntN(top))
		}
	}
	return g, colours
}

func TestVectorCodeAgreesWithPlainGo(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("this processor lacks AVX2")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		g, colours := randomGraph(rng)
		var plain, vector Partition
		plain.placeNarrowPlain(g, colours)
		ranks := g.ranks
		g.ranks = plane{}
		vector.placeNarrow(g, colours)
		for at := range vector.Cell {
			if plain.queue>>at&1 == 0 {
				vector.Cell[at] = plain.Cell[at] // no cell begins there
			}
		}
		if vector != plain || !slices.Equal(ranks[:g.N], g.ranks[:g.N]) {
			t.Fatalf("%d vertices and %d layers: the ranks are %v, want %v", g.N, len(g.Layers), g.ranks[:g.N], ranks[:g.N])
		}
		var order [narrow.MaxOrder]uint8
		for at := range order {
			order[at] = uint8(rng.IntN(64))
		}
		for at, v := range rng.Perm(g.N) {
			order[at] = uint8(v)
		}
		for l := range g.Layers {
			low, high := g.Pack(l, &order)
			if wantLow, wantHigh := g.small.plain[l].Pack(&order, g.N); low != wantLow || high != wantHigh {
				t.Fatalf("%d vertices: packed as %x %x, want %x %x", g.N, high, low, wantHigh, wantLow)
			}
		}
	}
}
