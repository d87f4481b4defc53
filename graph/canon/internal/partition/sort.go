package partition

import "github.com/graphgames/graphgames/graph/canon/internal/narrow"

// Sort makes p a refined partition of a loaded graph with at least one vertex, in which
// the vertices of a cell have the same colour. It appends to twins the cells that
// it separates early. No colour is negative.
//
// Most graphs need nothing but the first step, which has no branch that depends on
// the edges: each vertex gets a 15-bit digest of the colours and degrees of itself
// and the vertices near it, and the vertices are ranked by it.
func (p *Partition) Sort(g *Graph, order *[64]uint8, twins []uint64) []uint64 {
	var colours []int
	if g.ColourBits != 0 {
		colours = g.Colours[:g.N]
	}
	if g.N <= narrow.MaxOrder {
		p.placeNarrow(g, colours, order)
	} else {
		g.digestWide(colours)
		p.place(g)
	}
	for open := p.Open; open != 0 && colours != nil; open &= open - 1 {
		if !alike(p.Cell[first(open)], colours) {
			p.splitColours(colours)
			p.Refine(g)
			return twins
		}
	}
	// A single vertex can split a cell only if it is joined to part of it.
	var telling uint64
	for open := p.Open; open != 0; open &= open - 1 {
		cell := p.Cell[first(open)]
		if p.SeparateTwins(g, first(open)) {
			twins = append(twins, cell)
			continue
		}
		for l := range g.Layers {
			for rest := cell; rest != 0; rest &= rest - 1 {
				telling |= g.Layers[l][first(rest)] ^ g.Layers[l][first(cell)]
			}
		}
	}
	if p.Open != 0 {
		for p.queue = 0; telling != 0; telling &= telling - 1 {
			p.queue |= 1 << (g.ranks[first(telling)] & 63)
		}
		// Twins that were just separated are joined to a cell all alike, so the
		// first of them, at their common rank, splits it as they all would.
		p.Refine(g)
	}
	return twins
}

// placeNarrowPlain is the twin, in plain Go, of the vector code.
func (p *Partition) placeNarrowPlain(g *Graph, colours []int) {
	g.digestNarrow(colours)
	p.place(g)
}

// place ranks the digests, and puts each vertex in the cell whose position is its rank. Only ties need care.
func (p *Partition) place(g *Graph) {
	g.rank()
	var used uint64
	bit, ranks := uint64(1), g.ranks[:g.N]
	for _, at := range ranks {
		p.Cell[at&63], used, bit = bit, used|1<<(at&63), bit+bit
	}
	if used != bit-1 {
		bit = 1
		for _, at := range ranks {
			p.Cell[at&63] |= bit
			bit += bit
		}
	}
	p.begin(g.N, used)
}

// begin completes a partition of n vertices whose cells are filled in at the positions used.
func (p *Partition) begin(n int, used uint64) {
	// A cell has several vertices if no other follows it at once.
	all := ^uint64(0) >> ((64 - n) & 63)
	p.Open, p.loose, p.queue = used&(all&^used>>1), 0, used
	for open := p.Open; open != 0; open &= open - 1 {
		p.loose |= p.Cell[first(open)]
	}
}

func alike(cell uint64, colours []int) bool {
	for rest := cell; rest != 0; rest &= rest - 1 {
		if colours[first(rest)] != colours[first(cell)] {
			return false
		}
	}
	return true
}

// splitColours parts the vertices whose digests agree by chance.
func (p *Partition) splitColours(colours []int) {
	for digit := range 63 {
		var mask uint64
		for v, colour := range colours {
			mask |= uint64(colour) >> digit & 1 << v
		}
		p.Split(mask)
	}
}
