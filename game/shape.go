package game

import "github.com/graphgames/graphgames/graph"

// A Shaper says what its positions are. From that the library derives a symmetry key and
// one move of each orbit, unless the game is a [SymmetryKeyer]; a picture, unless it is a
// [Viewer]; and relabellings for gametest and for certificates.
//
// Let a relabelling of the vertices take the shape of one position to that of another,
// with the same player to move. Then both must have the same outcome. And it must take
// the site of each legal move in the one to that of a legal move in the other, after
// which the two are again relabellings of each other.
type Shaper[P any] interface {
	// Shape describes p, which may be over. It starts with dst.Reset.
	Shape(dst *Shape, p *P)

	// Touch describes the legal move m in p. It gets dst empty.
	Touch(dst *Site, p *P, m Move)
}

// A Shape is a position as coloured vertices, layers of edges and a few numbers. It need
// not say whose turn it is. Symmetry is used on up to 64 vertices and 7 layers.
type Shape struct {
	// Colours has a number for each vertex that is not negative. In a picture 0 is
	// unclaimed, and 1 looks like the first layer, 2 like the second, and so on.
	Colours []int

	// Layers has the edges of each colour. They may overlap.
	Layers []graph.Graph

	// Counters has all else that the rest of the game depends on, such as moves left.
	Counters []int

	// Board, unless it is nil, has edges that never change. Symmetries keep it, and
	// pictures show it faintly. It is only read, so it can be the game's own.
	Board *graph.Graph

	// Names, unless it is nil, names the vertices in pictures. It is only read, too.
	Names []string
}

// Reset makes s the shape with n uncoloured vertices and some layers without edges,
// reusing its storage.
func (s *Shape) Reset(n, layers int) {
	*s = Shape{Colours: append(s.Colours[:0], make([]int, n)...), Layers: s.Layers[:cap(s.Layers)], Counters: s.Counters[:0]}
	s.Layers = append(s.Layers, make([]graph.Graph, max(layers-len(s.Layers), 0))...)[:layers]
	for i := range s.Layers {
		s.Layers[i].Reset(n)
	}
}

// A Site is where a move is made. Moves with equal sites must be alike.
type Site struct {
	Vertices []int        // in an order that matters, as for the tail and head of an arc
	Edges    []graph.Edge // in any order
	Kind     int          // what else sets the move apart, such as the colour that it gives
}
