package partition

import (
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
)

// MaxLayers is the largest number of layers in a Graph.
const MaxLayers = 8

// A Graph is several graphs, its layers, on the same N ≤ 64 vertices.
type Graph struct {
	N          int
	Layers     [][64]uint64
	ColourBits int    // the union of the bits of the colours; Colours counts only if there are any
	Ties       uint64 // in an order that Load has found, the positions whose vertex has the digest of the next
	Colours    [64]int

	small smallLayers // the layers again, after Sort, if N ≤ narrow.MaxOrder

	// Scratch space for Sort.
	major, minor plane // the high 7 bits of the digests, and the low 8
	ranks        plane
	wide         [64]uint64
}

func (g *Graph) loadPlain(colours []int, layers []*graph.Graph) {
	for l, layer := range layers {
		copy(g.Layers[l][:], layer.Words())
	}
	union := 0
	for v, colour := range colours {
		g.Colours[v&63], union = colour, union|colour
	}
	g.ColourBits = union
}

func (g *Graph) packPlain(layer int, order *[narrow.MaxOrder]uint8) (low, high, nibbles uint64) {
	for at := g.N - 1; at >= 0 && g.ColourBits != 0; at-- {
		nibbles = nibbles<<4 | uint64(g.Colours[order[at&15]&63]&15)
	}
	low, high = g.small.plain[layer].Pack(order, g.N)
	return low, high, nibbles
}
