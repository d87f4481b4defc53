//go:build !purego

package partition

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
	"golang.org/x/sys/cpu"
)

// randomGraph returns few layers more often than many.
func randomGraph(rng *rand.Rand) (layers []*graph.Graph, colours []int) {
	n := 1 + rng.IntN(narrow.MaxOrder)
	for range 1 + rng.IntN(1+rng.IntN(MaxLayers)) {
		layer, _ := graph.Random(n, min(max(rng.Float64()*1.4-0.2, 0), 1), rng.Uint64())
		layers = append(layers, layer)
	}
	if top := []int{0, 2, 16, 1 << 30}[rng.IntN(4)]; top > 0 {
		for range n {
			colours = append(colours, rng.IntN(top)&^(rng.IntN(2)*255))
		}
	}
	return layers, colours
}

func TestVectorCodeAgreesWithPlainGo(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("this processor lacks AVX2")
	}
	// The graphs are used again, so they have rubbish past their last vertices.
	rng, g, twin, settled := rand.New(rand.NewPCG(1, 2)), new(Graph), new(Graph), 0
	var store [2][MaxLayers][64]uint64
	for range 20_000 {
		layers, colours := randomGraph(rng)
		g.N, g.Layers, twin.N, twin.Layers = layers[0].Order(), store[0][:len(layers)], layers[0].Order(), store[1][:len(layers)]
		var plain, vector Partition
		var leaf [64]uint8
		twin.loadPlain(colours, layers)
		plain.placeNarrowPlain(twin, colours)
		ordered := g.Load(colours, layers, &leaf)
		vector.placeNarrow(g, colours, &leaf)
		for at := range vector.Cell {
			if plain.queue>>at&1 == 0 {
				vector.Cell[at] = plain.Cell[at] // no cell begins there
			}
		}
		if vector != plain || !slices.Equal(twin.ranks[:g.N], g.ranks[:g.N]) || g.ColourBits != twin.ColourBits {
			t.Fatalf("%d vertices and %d layers: the ranks are %v, want %v", g.N, len(g.Layers), g.ranks[:g.N], twin.ranks[:g.N])
		}
		onlyTwins := g.ColourBits < 256
		for open := plain.Open; open != 0; open &= open - 1 {
			onlyTwins = onlyTwins && (colours == nil || alike(plain.Cell[first(open)], colours)) && plain.SeparateTwins(twin, first(open))
		}
		if ordered != onlyTwins || ordered && !slices.EqualFunc(plain.Cell[:g.N], leaf[:g.N], func(cell uint64, v uint8) bool { return cell == 1<<v }) {
			t.Fatalf("%v with the colours %v: the order %v is said to be final: %v", layers, colours, leaf[:g.N], ordered)
		}
		if ordered && g.Ties != 0 {
			settled++
		}
		var order [narrow.MaxOrder]uint8
		for at := range order {
			order[at] = uint8(rng.IntN(64))
		}
		for at, v := range rng.Perm(g.N) {
			order[at] = uint8(v)
		}
		for l := range g.Layers {
			low, high, nibbles := g.Pack(l, &order)
			wantLow, wantHigh, wantNibbles := twin.packPlain(l, &order)
			if low != wantLow || high != wantHigh || nibbles<<(64-4*g.N) != wantNibbles<<(64-4*g.N) {
				t.Fatalf("%d vertices: packed as %x %x %x, want %x %x %x", g.N, high, low, nibbles, wantHigh, wantLow, wantNibbles)
			}
		}
	}
	if settled < 100 {
		t.Errorf("only %d graphs had twins and no other ties", settled)
	}
}
