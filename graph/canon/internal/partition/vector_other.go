//go:build !amd64 || purego

package partition

import "github.com/graphgames/graphgames/graph/canon/internal/narrow"

type smallLayers struct{ plain [MaxLayers]narrow.Matrix }

func (p *Partition) placeNarrow(g *Graph, colours []int) { p.placeNarrowPlain(g, colours) }

// Pack is [narrow.Matrix.Pack] for a layer of a small graph that has been sorted.
func (g *Graph) Pack(layer int, order *[narrow.MaxOrder]uint8) (low, high uint64) {
	return g.small.plain[layer].Pack(order, g.N)
}
