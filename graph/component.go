package graph

import "math/bits"

// Component returns the component of the least vertex of a set, in the subgraph that the set
// induces. The graph has at most 64 vertices, and bit v of a set stands for vertex v.
func (g *Graph) Component(set uint64) uint64 {
	unseen := set & (set - 1)
	for layer := set & -set; layer != 0 && unseen != 0; unseen &^= layer {
		var near uint64
		for ; layer != 0; layer &= layer - 1 {
			near |= g.words[bits.TrailingZeros64(layer)]
		}
		layer = near & unseen
	}
	return set &^ unseen
}
