// Package symmetry labels sets of points under the symmetries of a game: as the layers of a
// graph, or as a colouring of the points of a hypergraph.
package symmetry

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry/pointgroup"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/internal/vector"
)

// A Group has the symmetries of a game.
type Group struct {
	Board *board.Board

	// Fixed has the vertices of a graph that every symmetry keeps in place.
	Fixed uint64

	// OfPoints returns the symmetries of a hypergraph.
	OfPoints func() *pointgroup.Group
}

// Colours gives each fixed vertex of a graph a colour of its own. It is nil if there is none.
func (g Group) Colours() []int {
	if g.Fixed == 0 {
		return nil
	}
	colours := make([]int, g.Board.Graph.Order())
	for v := range (bitset.Set{g.Fixed}).All {
		colours[v] = 1 + bits.OnesCount64(g.Fixed&(1<<v-1))
	}
	return colours
}

// Random returns a random symmetry of the board.
func (g Group) Random(rng *rand.Rand) *Renaming {
	if g.Board.Hyper != nil {
		return &Renaming{to: g.OfPoints().Random(rng)}
	}
	var w canon.Workspace
	w.Label(g.Colours(), g.Board.Graph)
	generators, r := w.Generators(), &Renaming{vertices: true}
	for v := range g.Board.Graph.Order() {
		r.to = append(r.to, uint16(v))
	}
	for range len(r.to) * len(generators) {
		if step := rng.IntN(len(generators) + 1); step < len(generators) {
			for v, image := range r.to {
				r.to[v] = uint16(generators[step][image])
			}
		}
	}
	return r
}

// A Labeller labels up to three layers of points at a time. It is for one goroutine.
type Labeller struct {
	group Group
	rough bool

	Canon   canon.Workspace // on a graph
	colours []int
	layers  [3]graph.Graph
	ranks   []int

	points       *pointgroup.Labeller // on a hypergraph, once it is needed
	pointColours []byte
}

// NewLabeller returns a labeller for a group.
func NewLabeller(g Group) *Labeller { return &Labeller{group: g, colours: g.Colours()} }

// NewRoughLabeller returns one that labels graphs by [canon.Workspace.LabelRoughly].
func NewRoughLabeller(g Group) *Labeller {
	return &Labeller{group: g, colours: g.Colours(), rough: true}
}

// Label labels some sets of points.
func (l *Labeller) Label(layers ...bitset.Set) {
	b := l.group.Board
	if b.Graph != nil {
		var graphs [len(l.layers)]*graph.Graph
		for i, layer := range layers {
			graphs[i] = b.Draw(&l.layers[i], layer)
		}
		l.LabelGraphs(graphs[:len(layers)]...)
		return
	}
	if l.points == nil {
		l.points, l.pointColours = pointgroup.NewLabeller(l.group.OfPoints()), make([]byte, b.Points)
	}
	clear(l.pointColours)
	for i, layer := range layers {
		for point := range layer.All {
			l.pointColours[point] |= 1 << i
		}
	}
	l.points.Label(l.pointColours)
}

// LabelGraphs is Label for sets that are at hand as graphs.
func (l *Labeller) LabelGraphs(layers ...*graph.Graph) {
	// Neither can fail: the order is checked, and no colour is negative.
	if l.rough {
		l.Canon.LabelRoughly(l.colours, layers...)
	} else {
		l.Canon.Label(l.colours, layers...)
	}
}

// Key stands for the form of the layers together with a tag. The form is canonical unless the labeller is rough.
func (l *Labeller) Key(tag uint64) game.Key {
	if l.points != nil {
		return l.points.Key(tag)
	}
	return l.Canon.Key(tag)
}

// Thin keeps at least one point of each orbit in a union of orbits, and usually only one.
func (l *Labeller) Thin(points bitset.Set) {
	switch b := l.group.Board; {
	case l.points != nil:
		for point := range points.All {
			if !l.points.Leads(point) {
				points.Remove(point)
			}
		}
	case !l.Canon.Rigid():
		l.Canon.Thin(b.Draw(&l.layers[0], points))
		b.Read(points, &l.layers[0])
	}
}

// Renaming makes r the way to the labels of that form. A fixed vertex keeps its name.
func (l *Labeller) Renaming(r *Renaming) {
	if l.points != nil {
		r.vertices, r.from = false, append(r.from[:0], l.points.Sources()...)
		r.to = append(r.to[:0], r.from...)
		for label, point := range r.from {
			r.to[point] = uint16(label)
		}
		return
	}
	l.ranks = l.Canon.Labelling(l.ranks[:0])
	r.Order(l.group, nil, l.ranks)
}

// A Renaming is a permutation of the vertices of a graph or the points of a hypergraph, with its inverse.
type Renaming struct {
	to, from []uint16
	vertices bool
}

// Order makes r give the lowest names to some vertices, in the order of their ranks, and the rest
// to the others. Nil stands for all the vertices. A fixed vertex keeps its name.
func (r *Renaming) Order(g Group, vertices, ranks []int) {
	n := g.Board.Graph.Order()
	r.vertices, r.to, r.from = true, slices.Grow(r.to[:0], max(n, 16))[:n], slices.Grow(r.from[:0], max(n, 16))[:n]
	if vertices == nil && g.Fixed == 0 {
		for v, rank := range ranks {
			r.to[v], r.from[rank] = uint16(rank), uint16(v)
		}
		return
	}
	var ranked [canon.MaxOrder]uint8
	for i, rank := range ranks {
		ranked[rank] = uint8(i)
		if vertices != nil {
			ranked[rank] = uint8(vertices[i])
		}
	}
	unnamed := ^uint64(0) >> (64 - n)
	names := unnamed &^ g.Fixed
	name := func(v int) {
		to := v
		if g.Fixed>>v&1 == 0 {
			to, names = bits.TrailingZeros64(names), names&(names-1)
		}
		r.to[v], r.from[to], unnamed = uint16(to), uint16(v), unnamed&^(1<<v)
	}
	for _, v := range ranked[:len(ranks)] {
		name(int(v))
	}
	for unnamed != 0 {
		name(bits.TrailingZeros64(unnamed))
	}
}

// Names returns the new name of each vertex or point.
func (r *Renaming) Names() []uint16 { return r.to }

// Move returns the image of a move that claims a point.
func (r *Renaming) Move(m game.Move) game.Move {
	if !r.vertices {
		return game.Move(r.to[m])
	}
	return board.EdgeMove(int(r.to[board.Pairs[m][0]]), int(r.to[board.Pairs[m][1]]))
}

// Forward makes dst, which is not z, the image of a zone.
func (r *Renaming) Forward(dst, z game.Zone) { r.carry(dst, z, r.to, r.from) }

// Back is the inverse of Forward.
func (r *Renaming) Back(dst, z game.Zone) { r.carry(dst, z, r.from, r.to) }

func (r *Renaming) carry(dst, z game.Zone, to, from []uint16) {
	if r.vertices {
		vector.Rename(dst, z, to, from)
		return
	}
	dst.Clear()
	for point := range z.All {
		dst.Add(int(to[point]))
	}
}

// Automorphisms lists up to most symmetries of the graph last labelled, other than the identity, in the
// names that r gives. They are the shortest products of the generators.
func (l *Labeller) Automorphisms(r *Renaming, most int) (found game.Symmetries) {
	if l.points != nil {
		found.Partial = !l.points.Rigid()
		return found
	}
	type permutation [canon.MaxOrder]uint8
	n, group := len(r.to), make([]permutation, 1, most+1)
	for v := range n {
		group[0][v] = uint8(v)
	}
	generators := l.Canon.Generators()
	for i := 0; i < len(group) && !found.Partial; i++ {
		for _, g := range generators {
			var product permutation
			for v, image := range group[i][:n] {
				product[v] = uint8(r.to[g[r.from[image]]])
			}
			switch {
			case slices.Contains(group, product):
			case len(group) > most:
				found.Partial = true
			default:
				group = append(group, product)
			}
		}
	}
	pairs := board.Pairs[:l.group.Board.Moves]
	found.Images, found.Vertices = make([]uint16, 0, (len(group)-1)*len(pairs)), make([]uint8, 0, (len(group)-1)*n)
	for _, image := range group[1:] {
		found.Vertices = append(found.Vertices, image[:n]...)
		for _, e := range pairs {
			found.Images = append(found.Images, board.EdgeMoves[image[e[0]]][image[e[1]]])
		}
	}
	return found
}
