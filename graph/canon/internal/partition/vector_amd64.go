//go:build !purego

package partition

import (
	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
	"golang.org/x/sys/cpu"
)

//go:generate go -C ../../../.. run -modfile=.ci/tools.mod ./.ci/vector -out graph/canon/internal/partition/vector_amd64.s partition

// Only one form is filled in, by the code that the processor allows.
type smallLayers struct {
	vector [MaxLayers][32]uint8
	plain  [MaxLayers]narrow.Matrix
}

// sortAVX2 takes the low four bits of each colour, and returns the positions at which a cell begins.
//
//go:noescape
func sortAVX2(layers *[64]uint64, count, n int, colours uint64, rows *[32]uint8, ranks *[64]uint8, cells *[64]uint64) uint64

//go:noescape
func packAVX2(rows *[32]uint8, order *[16]uint8, n int) (low, high uint64)

func (p *Partition) placeNarrow(g *Graph, colours []int) {
	if !cpu.X86.HasAVX2 {
		p.placeNarrowPlain(g, colours)
		return
	}
	var nibbles uint64
	for v := len(colours) - 1; v >= 0; v-- {
		nibbles = nibbles<<4 | uint64(colours[v]&15)
	}
	p.begin(g.N, sortAVX2(&g.Layers[0], len(g.Layers), g.N, nibbles, &g.small.vector[0], (*[64]uint8)(&g.ranks), &p.Cell))
}

// Pack is [narrow.Matrix.Pack] for a layer of a small graph that has been sorted.
func (g *Graph) Pack(layer int, order *[narrow.MaxOrder]uint8) (low, high uint64) {
	if !cpu.X86.HasAVX2 {
		return g.small.plain[layer].Pack(order, g.N)
	}
	return packAVX2(&g.small.vector[layer], order, g.N)
}
