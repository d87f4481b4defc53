// Package deficit keys small graphs whose vertices each need some more edges, and many of the graphs that one more edge
// makes of them at a time.
//
// It puts the vertices in an order that seldom depends on their names. Different graphs never get the same form,
// and isomorphic graphs nearly always do, which is all that a table asks.
package deficit

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/wordhash"
)

const (
	// MaxOrder is the largest number of vertices, and MaxNeed the most edges that one may need.
	MaxOrder, MaxNeed = 16, 15

	// Elsewhere stands for an end of an edge that is not in the graph.
	Elsewhere = MaxOrder
)

// A Graph has the neighbours and the need of each of at most MaxOrder vertices. A form leaves out those that
// need nothing, with their edges, and those that still need the Full number, which have no edges.
type Graph struct {
	Rows  []uint64
	Needs []int
	Full  int
}

// An Edge joins two vertices that need one. Either end or both may be Elsewhere.
type Edge [2]uint8

// A Form is a graph with its vertices in order. Vector code relies on its layout.
type Form struct {
	edges [2]uint64 // a bit for each two positions, by the index of that edge
	needs uint64    // four bits for each position

	// Unless the graph is Tangled, its symmetries only exchange twins. Twins then has the positions whose vertex in
	// the Order is a twin of the next, which is a higher one.
	Twins, Tangled uint32
	Order          [MaxOrder]uint8
}

// Forms gives each edge the form of the graph that has it too.
func (g *Graph) Forms(dst []Form, edges []Edge) {
	if fast && len(edges) > 0 && len(g.Rows) <= MaxOrder {
		formsAVX2(dst[:len(edges)], edges, g.Rows, g.Needs[:len(g.Rows)], g.Full)
		return
	}
	for i, e := range edges {
		g.form(&dst[i], e)
	}
}

// Empty reports whether the form has no vertex.
func (f *Form) Empty() bool { return f.needs == 0 }

// Key stands for the form and a tag of 14 bits. On up to 12 vertices it is just those, and otherwise a hash.
func (f *Form) Key(tag uint64) game.Key {
	if f.needs>>48 != 0 {
		return wordhash.Of([]uint64{f.edges[0], f.edges[1], f.needs}, tag<<16)
	}
	return game.Key{f.edges[0], f.edges[1] | f.needs<<2 | tag<<50}
}

type numbers = [MaxOrder]uint8

// salt is added to the number of a vertex to set it apart, and maxTries bounds the vertices that are.
const salt, maxTries = 0x5B, 10

// scatter mixes the bits of a byte. Its tables are random, and the generator of the vector code has them too.
func scatter(b uint8) uint8 {
	const low = "\x6B\xD2\x19\xA7\x3C\xF0\x85\x4E\xB3\x28\xE9\x57\x9A\x01\xC4\x7D"
	const high = "\x93\x2E\xC8\x75\xE1\x0A\x5F\xB6\x47\xFD\x80\x34\x69\xDB\x1C\xA2"
	return low[b&15] ^ high[b>>4]
}

// form is the plain twin of the vector code. Each vertex gets a digest of 12 bits from what is within two steps of it,
// and the vertices are sorted by those. While that leaves a tie between any but twins, one of them is set apart.
func (g *Graph) form(f *Form, e Edge) {
	rows, needs, absent := g.with(e)
	var own numbers
	for v, row := range rows {
		own[v] = scatter(needs[v]<<4 | uint8(bits.OnesCount16(row)))
	}
	for f.Tangled = 0; ; f.Tangled++ {
		near := mix(&own, &rows)
		own = mix(&near, &rows)
		var sorted [MaxOrder]uint16
		for v := range sorted {
			sorted[v] = (uint16(own[v])<<8|uint16(near[v])|-(absent>>v&1))&^15 | uint16(v)
		}
		slices.Sort(sorted[:])
		tangle := f.arrange(&sorted, &rows, &needs)
		if tangle < 0 || f.Tangled == maxTries {
			break
		}
		own[f.Order[tangle]] += salt
	}
	f.pack(&rows, &needs)
}

// with returns the graph with an edge added. The vertices that are left out are absent, and have no edges or need.
func (g *Graph) with(e Edge) (rows [MaxOrder]uint16, needs numbers, absent uint16) {
	absent = ^uint16(0)
	for v, row := range g.Rows {
		need := g.Needs[v]
		for i, end := range e {
			if int(end) == v {
				row, need = row|1<<e[1-i], need-1
			}
		}
		if need != 0 && need != g.Full {
			rows[v], needs[v], absent = uint16(row), uint8(need), absent&^(1<<v)
		}
	}
	for v := range rows {
		rows[v] &^= absent
	}
	return rows, needs, absent
}

// mix gives each vertex a number from its own and those of its neighbours.
func mix(own *numbers, rows *[MaxOrder]uint16) (mixed numbers) {
	for v, row := range rows {
		sum := 2 * own[v]
		for ; row != 0; row &= row - 1 {
			sum += own[bits.TrailingZeros16(row)&15]
		}
		mixed[v] = scatter(sum) + own[v]
	}
	return mixed
}

// arrange notes an order and its ties. It returns the first position that is tied with a vertex which is not its twin, or -1.
func (f *Form) arrange(sorted, rows *[MaxOrder]uint16, needs *numbers) (tangle int) {
	f.Twins, tangle = 0, -1
	for at := MaxOrder - 1; at >= 0; at-- {
		u := sorted[at] & 15
		f.Order[at] = uint8(u)
		if at == MaxOrder-1 || sorted[at]>>4 != sorted[at+1]>>4 {
			continue
		}
		if v := sorted[at+1] & 15; needs[u] != needs[v] || (rows[u]^rows[v])&^(1<<u|1<<v) != 0 {
			tangle = at
		} else if needs[u] != 0 {
			f.Twins |= 1 << at
		}
	}
	return tangle
}

func (f *Form) pack(rows *[MaxOrder]uint16, needs *numbers) {
	var place numbers
	var earlier uint16
	f.edges, f.needs = [2]uint64{}, 0
	for at, v := range f.Order {
		f.needs |= uint64(needs[v&15]) << (4 * at)
		for row := rows[v&15] & earlier; row != 0; row &= row - 1 {
			index := at*(at-1)/2 + int(place[bits.TrailingZeros16(row)&15])
			f.edges[index>>6&1] |= 1 << (index & 63)
		}
		place[v&15], earlier = uint8(at), earlier|1<<v
	}
}
