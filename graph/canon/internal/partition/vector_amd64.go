//go:build !purego

package partition

import (
	"unsafe"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
	"golang.org/x/sys/cpu"
)

//go:generate go -C ../../../.. run -modfile=.ci/tools.mod ./.ci/vector -out graph/canon/internal/partition/vector_amd64.s partition

// Either plain or the other fields are filled in, by the code that the processor allows.
type smallLayers struct {
	plain [MaxLayers]narrow.Matrix

	vector [MaxLayers][32]uint8
	shades [narrow.MaxOrder]uint8 // the low byte of each colour
}

// sortAVX2 copies the rows to layers and rows, and any colours to kept and shades. It finds the order and the
// ties of Load, and apart has those ties that are not between twins of one shade.
//
//go:noescape
func sortAVX2(from **uint64, layers *[64]uint64, count, n int, colours *int, kept *[64]int,
	rows *[32]uint8, order, shades *[16]uint8) (ties, apart uint64, colourBits int)

//go:noescape
func packAVX2(rows *[32]uint8, order, shades *[16]uint8, n int) (low, high, nibbles uint64)

// Load makes g a copy of some layers on g.N vertices, with colours that are nil or one for each. It reports
// whether it has found the canonical order as well, as it does for most small graphs: the vertices are then in
// order of their digests, and only twins are tied. Otherwise Sort must be called next, with the same order.
func (g *Graph) Load(colours []int, layers []*graph.Graph, order *[64]uint8) (ordered bool) {
	if !cpu.X86.HasAVX2 || g.N > narrow.MaxOrder || g.N == 0 {
		g.loadPlain(colours, layers)
		return false
	}
	var from [MaxLayers]*uint64
	for l, layer := range layers {
		from[l] = unsafe.SliceData(layer.Words())
	}
	var apart uint64
	g.Ties, apart, g.ColourBits = sortAVX2(&from[0], &g.Layers[0], len(layers), g.N, unsafe.SliceData(colours), &g.Colours,
		&g.small.vector[0], (*[16]uint8)(order[:]), &g.small.shades)
	return apart == 0 && uint(g.ColourBits) < 256
}

// placeNarrow turns the order and the ties that Load has found into cells.
func (p *Partition) placeNarrow(g *Graph, colours []int, order *[64]uint8) {
	if !cpu.X86.HasAVX2 {
		p.placeNarrowPlain(g, colours)
		return
	}
	var cell, start uint64
	for at, v := range order[:g.N] {
		tied := -(g.Ties << 1 >> (at & 63) & 1)
		cell, start = cell&tied|1<<(v&63), start&tied|uint64(at)&^tied
		p.Cell[start&63], g.ranks[v&63] = cell, uint8(start)
	}
	p.begin(g.N, (1<<g.N-1)&^(g.Ties<<1))
}

// Pack is [narrow.Matrix.Pack] for a layer of a small graph that has been sorted. The nibbles start with the low four bits
// of each colour in the same order, if there are colours.
func (g *Graph) Pack(layer int, order *[narrow.MaxOrder]uint8) (low, high, nibbles uint64) {
	if !cpu.X86.HasAVX2 {
		return g.packPlain(layer, order)
	}
	return packAVX2(&g.small.vector[layer], order, &g.small.shades, g.N)
}
