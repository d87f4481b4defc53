// Package draw renders coloured, numbered edges as SVG, TikZ and DOT.
//
// Colours differ in line style too, so a picture survives printing in grey. All
// text is escaped. The function Picture of package game makes a [Picture] of a game.
package draw

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// A Picture is a board with some of its edges coloured. Only Board is required.
// Rendering does not change it, and gives the same bytes every time. Nothing is
// written for a picture that breaks the rules below.
type Picture struct {
	// Board gives the vertices. Its edges are drawn faintly where no stroke covers
	// them, unless it has more than K64, which would only be a grey disc.
	Board *graph.Graph

	// Strokes has the coloured edges.
	Strokes []Stroke

	// Winning has the edges to mark with a band.
	Winning []graph.Edge

	// Title is a line of plain text above the board.
	Title string

	// Labels names all the vertices. Without it they are numbered from 0.
	Labels []string

	// Legend names the colours, in order. An empty name is left out.
	Legend []string

	// Layout places the vertices.
	Layout Layout

	// Marks has the coloured vertices, and WinningVertices those to mark with a band.
	Marks           []Mark
	WinningVertices []int

	// Places, unless it is nil, takes the place of Layout: for each vertex, how far to
	// the right and how far down it stands, each from 0 to 1.
	Places [][2]float64
}

// A Mark is a coloured vertex. It gets a ring in the line of a [Stroke] of that colour,
// with the number beside it.
type Mark struct{ Vertex, Colour, Number int }

// Positions returns where the vertices stand, in the form of Places.
func (p Picture) Positions() ([][2]float64, error) {
	if err := p.check(); err != nil || p.Places != nil {
		return p.Places, err
	}
	var places [][2]float64
	for _, point := range place(p.Board, p.Layout) {
		places = append(places, [2]float64{point.X, point.Y})
	}
	return places, nil
}

// A Stroke is a coloured edge.
type Stroke struct {
	Edge graph.Edge

	// Colour is from 0 to 5: a solid blue, dashed red or dotted green line, and
	// then the same three patterns in thicker lines of other hues.
	Colour int

	// Number is written on the edge, unless it is 0.
	Number int
}

// A Layout is a way to place vertices.
type Layout int

// The layouts.
const (
	Auto   Layout = iota // rows and columns for a grid or torus, Spring where it halves the crossings, else Circle
	Circle               // clockwise from the top
	Spring               // distances close to those in the graph, for up to 256 vertices
)

// A pattern is a line style, by its name in DOT and TikZ.
type pattern string

const (
	solid  pattern = "solid"
	dashed pattern = "dashed"
	dotted pattern = "dotted"
)

// A pen draws lines.
type pen struct {
	name    string
	rgb     string
	width   float64
	pattern pattern
}

// The hues are from the palette of Okabe and Ito, which suits colour-blind readers.
var (
	colourPens = []pen{
		{"colour0", "0072B2", 2.6, solid},
		{"colour1", "D55E00", 2.2, dashed},
		{"colour2", "009E73", 2.6, dotted},
		{"colour3", "CC79A7", 5, solid},
		{"colour4", "000000", 4.6, dashed},
		{"colour5", "E69F00", 5, dotted},
	}
	freePen    = pen{"free", "CCCCCC", 0.8, solid}
	winningPen = pen{"winning", "F0E442", 11, solid}
)

func (p Picture) check() error {
	if p.Board == nil {
		return errors.New("draw: the picture has no board")
	}
	n := p.Board.Order()
	switch {
	case len(p.Labels) != 0 && len(p.Labels) != n:
		return fmt.Errorf("draw: %d labels for %d vertices", len(p.Labels), n)
	case len(p.Legend) > len(colourPens):
		return fmt.Errorf("draw: the legend has %d colours, over the limit of %d", len(p.Legend), len(colourPens))
	case p.Layout < Auto || p.Layout > Spring:
		return fmt.Errorf("draw: there is no layout %d", p.Layout)
	case p.Layout == Spring && n > maxSpringOrder:
		return fmt.Errorf("draw: %d vertices are over the spring layout's limit of %d", n, maxSpringOrder)
	}
	outside := func(at [2]float64) bool { return !(min(at[0], at[1]) >= 0 && max(at[0], at[1]) <= 1) }
	if p.Places != nil && (len(p.Places) != n || slices.ContainsFunc(p.Places, outside)) {
		return fmt.Errorf("draw: Places needs a point of the unit square for each of the %d vertices", n)
	}
	for _, m := range p.rings() {
		if m.Vertex < 0 || m.Vertex >= n || m.Colour < 0 || m.Colour >= len(colourPens) {
			return fmt.Errorf("draw: vertex %d has colour %d; there are %d vertices, and the colours are 0 to %d", m.Vertex, m.Colour, n, len(colourPens)-1)
		}
	}
	for _, s := range p.Strokes {
		if s.Colour < 0 || s.Colour >= len(colourPens) {
			return fmt.Errorf("draw: edge %v has colour %d; the colours are 0 to %d", s.Edge, s.Colour, len(colourPens)-1)
		}
		if err := checkEdge(s.Edge, n); err != nil {
			return err
		}
	}
	for _, e := range p.Winning {
		if err := checkEdge(e, n); err != nil {
			return err
		}
	}
	return nil
}

// rings returns a mark for each winning vertex, and then the marks.
func (p Picture) rings() (rings []Mark) {
	for _, v := range p.WinningVertices {
		rings = append(rings, Mark{Vertex: v})
	}
	return append(rings, p.Marks...)
}

func checkEdge(e graph.Edge, n int) error {
	if e.Index() < 0 || max(e.U, e.V) >= n {
		return fmt.Errorf("draw: %v does not join two of the %d vertices", e, n)
	}
	return nil
}
