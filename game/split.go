package game

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// A Splitter is an impartial game whose positions fall apart into independent parts, as a graph
// does into components. By the theorem of Sprague and Grundy, the Grundy value of a position is the
// exclusive or of those of its parts. Solvers then search each kind of part once.
//
// A part is itself a position, in which only some of the moves are left. Its turn does not matter.
// Here a move that loses at once counts as no move, and a position that is over has the value 0.
type Splitter[P any] interface {
	// Split appends the parts of p, which is not over, to dst. Each move of p that does not lose at once is a move
	// of exactly one part, and leaves the others as they are. A piece without moves is left out. Split may
	// reuse the storage of the positions between the length of dst and its capacity.
	Split(dst []P, p *P) []P

	// Part describes a part as Shape does a position, and starts with dst.Reset. Parts whose shapes
	// are relabellings of each other must have the same Grundy value, even on different boards. The
	// less the shape says, the more parts are merged, so it should have only the part's own vertices.
	Part(dst *Shape, part *P)
}

// Induce makes s the subgraph that some vertices induce, as one layer without colours. The graph has
// at most 64 vertices, and bit v of the set stands for vertex v. They are numbered anew, in order.
func (s *Shape) Induce(g *graph.Graph, set uint64) {
	s.Reset(bits.OnesCount64(set), 1)
	from, rows := g.Words(), s.Layers[0].Words()
	for i := range rows {
		v := bits.TrailingZeros64(set) & 63
		set &= set - 1
		for later := from[v] & set; later != 0; later &= later - 1 {
			j := i + 1 + bits.OnesCount64(set&(later&-later-1))
			rows[i], rows[j] = rows[i]|1<<(j&63), rows[j]|1<<(i&63)
		}
	}
}
