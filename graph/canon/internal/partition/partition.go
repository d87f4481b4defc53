// Package partition refines ordered partitions of the vertices of a graph.
//
// Every choice made here depends on positions in the partition and never on the
// names of vertices, so refinement commutes with relabelling. Those choices fix
// the canonical form: to change one is to break every stored form.
package partition

import "math/bits"

// A Partition lays the vertices out on the positions 0 to N-1 in cells. A cell
// is known by its first position.
type Partition struct {
	Open  uint64     // the positions of the cells with several vertices
	loose uint64     // the vertices in those cells
	trace uint64     // a digest of the splits since the last Single
	queue uint64     // the positions of the cells that may still split others
	Cell  [64]uint64 // the vertices of the cell at a position; stale inside a cell
}

func first(set uint64) int { return bits.TrailingZeros64(set) & 63 }

// several is 1 if a set that is not empty has several members, and otherwise 0.
func several(set uint64) uint64 {
	rest := set & (set - 1)
	return (rest | -rest) >> 63
}

// Split cuts each cell into its vertices outside the mask, then those inside.
//
// If the cell is not waiting in the queue, the other cells are already uniform
// towards it, so being uniform towards one half implies the other. Only the
// smaller half is queued.
func (p *Partition) Split(mask uint64) {
	if mask&p.loose == 0 {
		return
	}
	for open := p.Open; open != 0; open &= open - 1 {
		at := first(open)
		cell := p.Cell[at]
		in, out := cell&mask, cell&^mask
		if min(in, out) == 0 {
			continue
		}
		size := bits.OnesCount64(out)
		next := (at + size) & 63
		p.Cell[at], p.Cell[next] = out, in
		here, there := open&-open, uint64(1)<<next
		manyOut, manyIn := -several(out), -several(in)
		p.Open = p.Open&^here | here&manyOut | there&manyIn
		p.loose &^= out&^manyOut | in&^manyIn
		outSmaller := uint64((size - bits.OnesCount64(in) - 1) >> 63)
		p.queue |= there ^ (here|there)&outSmaller&-(^p.queue>>at&1)
		p.trace = p.trace*0x9E3779B97F4A7C15 + there
	}
}

// Refine splits cells until, in each layer, any two vertices of a cell have
// equally many neighbours in every cell. The neighbours of all vertices are
// counted at once, in six words that hold one binary digit of each count.
func (p *Partition) Refine(g *Graph) {
	for p.queue != 0 && p.Open != 0 {
		cell := p.Cell[first(p.queue)]
		p.queue &= p.queue - 1
		p.trace++
		for l := range g.Layers {
			rows := &g.Layers[l]
			d0 := rows[first(cell)]
			if cell&(cell-1) == 0 {
				p.Split(d0)
				continue
			}
			var d1, d2, d3, d4, d5 uint64
			for rest := cell & (cell - 1); rest != 0; rest &= rest - 1 {
				carry := rows[first(rest)]
				d0, carry = d0^carry, d0&carry
				d1, carry = d1^carry, d1&carry
				d2, carry = d2^carry, d2&carry
				d3, carry = d3^carry, d3&carry
				d4, d5 = d4^carry, d5|d4&carry
			}
			if d3|d4|d5 != 0 {
				p.Split(d5)
				p.Split(d4)
				p.Split(d3)
			}
			p.Split(d2)
			p.Split(d1)
			p.Split(d0)
		}
	}
}

// Single makes p the refinement of from in which vertex v, of the open cell at
// the given position, stands alone. It returns a number that is the same for
// vertices that an automorphism of from exchanges.
func (p *Partition) Single(g *Graph, from *Partition, at, v int) (trace uint64) {
	if p != from {
		copy(p.Cell[:g.N], from.Cell[:g.N])
	}
	at &= 63
	alone := uint64(1) << (v & 63)
	rest := p.Cell[at] &^ alone
	p.Cell[at], p.Cell[(at+1)&63] = alone, rest
	p.Open = from.Open&^(1<<at) | several(rest)<<at<<1
	p.loose = from.loose &^ alone &^ (rest &^ -several(rest))
	p.queue, p.trace = 1<<at, 0
	p.Refine(g)
	return p.trace
}

// Target returns the position of the first of the smallest open cells.
func (p *Partition) Target() int {
	best, least := 0, 65
	for open := p.Open; open != 0; open &= open - 1 {
		if size := bits.OnesCount64(p.Cell[first(open)]); size < least {
			best, least = first(open), size
		}
	}
	return best
}

// SeparateTwins breaks the cell at a position into single vertices if they are
// twins, so that every order of them is as good as any other. No other cell can
// tell twins apart, so nothing needs refining afterwards.
func (p *Partition) SeparateTwins(g *Graph, at int) bool {
	cell := p.Cell[at&63]
	for l := range g.Layers {
		rows := &g.Layers[l]
		var self uint64 // twins in a clique have the same rows once loops are added
		if rows[first(cell)]&cell != 0 {
			self = cell
		}
		want := rows[first(cell)] | self
		for rest := cell; rest != 0; rest &= rest - 1 {
			if rows[first(rest)]|self&rest&-rest != want {
				return false
			}
		}
	}
	p.Open &^= 1 << (at & 63)
	p.loose &^= cell
	for ; cell != 0; cell &= cell - 1 {
		p.Cell[at&63] = cell & -cell
		at++
	}
	return true
}
