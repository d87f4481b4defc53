//go:build !amd64 || purego

package partition

import (
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
)

type smallLayers struct{ plain [MaxLayers]narrow.Matrix }

// Load makes g a copy of some layers on g.N vertices, with colours that are nil or one for each. Only
// vector code finds the canonical order as well.
func (g *Graph) Load(colours []int, layers []*graph.Graph, _ *[64]uint8) (ordered bool) {
	g.loadPlain(colours, layers)
	return false
}

func (p *Partition) placeNarrow(g *Graph, colours []int, _ *[64]uint8) {
	p.placeNarrowPlain(g, colours)
}

// Pack is [narrow.Matrix.Pack] for a layer of a small graph that has been sorted. The nibbles start with the low four bits
// of each colour in the same order, if there are colours.
func (g *Graph) Pack(layer int, order *[narrow.MaxOrder]uint8) (low, high, nibbles uint64) {
	return g.packPlain(layer, order)
}
