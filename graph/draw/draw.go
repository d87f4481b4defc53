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

	// Sets, unless it is nil, makes the vertices the points of a hypergraph with these sets.
	// If Board has no edges, the points are laid out by their names and their sets.
	Sets [][]int

	// Losing is true if the band marks what has lost the game, as a triangle does in Sim.
	Losing bool

	// Zone is drawn in pale green, and Spent in grey.
	Zone, Spent Band

	// Notes are written on edges and vertices, where a number would stand.
	Notes []Note

	// Remarks is empty, or has a few words for each vertex. They stand outside it.
	Remarks []string
}

// A Spot is an edge, or a vertex if U is V.
type Spot struct{ U, V int }

// A Band marks some spots. Its name is for the legend.
type Band struct {
	Name  string
	Spots []Spot
}

// A Note is a short text on a spot.
type Note struct {
	Spot Spot
	Text string
}

// Decisive returns the band of Winning and WinningVertices.
func (p Picture) Decisive() Band {
	band := Band{Name: "winning set"}
	if p.Losing {
		band.Name = "losing set"
	}
	for _, e := range p.Winning {
		band.Spots = append(band.Spots, Spot(e))
	}
	for _, v := range p.WinningVertices {
		band.Spots = append(band.Spots, Spot{v, v})
	}
	return band
}

// A Mark is a coloured vertex. It gets a ring in the line of a [Stroke] of that colour,
// with the number beside it.
type Mark struct{ Vertex, Colour, Number int }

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
	Auto   Layout = iota // rows and columns for what is on a grid, Spring where it halves the crossings, else Circle
	Circle               // clockwise from the top
	Spring               // distances close to those in the graph, for up to 256 vertices
)

func (p Picture) check() error {
	if p.Board == nil {
		return errors.New("draw: the picture has no board")
	}
	n := p.Board.Order()
	switch {
	case len(p.Labels) != 0 && len(p.Labels) != n:
		return fmt.Errorf("draw: %d labels for %d vertices", len(p.Labels), n)
	case len(p.Remarks) != 0 && len(p.Remarks) != n:
		return fmt.Errorf("draw: %d remarks for %d vertices", len(p.Remarks), n)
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
	for _, m := range p.Marks {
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
	vertices := slices.Concat(slices.Concat(p.Sets...), p.WinningVertices)
	for _, s := range slices.Concat(p.Zone.Spots, p.Spent.Spots) {
		vertices = append(vertices, s.U, s.V)
	}
	for _, note := range p.Notes {
		vertices = append(vertices, note.Spot.U, note.Spot.V)
	}
	if i := slices.IndexFunc(vertices, func(v int) bool { return v < 0 || v >= n }); i >= 0 {
		return fmt.Errorf("draw: a set, band or note has vertex %d, and there are %d vertices", vertices[i], n)
	}
	return nil
}

func checkEdge(e graph.Edge, n int) error {
	if e.Index() < 0 || max(e.U, e.V) >= n {
		return fmt.Errorf("draw: %v does not join two of the %d vertices", e, n)
	}
	return nil
}
