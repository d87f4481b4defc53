package game

import (
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/naming"
)

// An Introducer states its rules for a reader.
type Introducer interface {
	// Introduce says in a sentence or two how the game is played and won, with any limit on it.
	Introduce() string
}

// A Commentator adds to a picture what it cannot show.
type Commentator[P any] interface {
	// Comment returns a sentence about p, such as how many moves are left, or nothing.
	Comment(p *P) string
}

// A Viewer is a game whose positions can be drawn as coloured edges.
type Viewer[P any] interface {
	// View shows p. The result may share storage with p and the game, so it is
	// not to be changed, and is valid until p changes.
	View(p *P) View
}

// A View is a position as coloured edges and vertices on a board.
type View struct {
	// Board has every edge of the game, claimed or free.
	Board *graph.Graph

	// Claimed has the edges of each colour, one graph for each. The built-in games
	// have one for each player, or only one if the players share a graph. Pictures
	// show the first three as solid blue, dashed red and dotted green.
	Claimed []*graph.Graph

	// Legend names the colours in a picture, if they are not the players' own.
	Legend []string

	// Winning has the edges that decided a finished game, if they are known.
	Winning []graph.Edge

	// Colours, unless it is nil, has a number for each vertex: 0 if it is unclaimed, and
	// otherwise one more than its colour. WinningVertices is to it what Winning is to Claimed.
	Colours         []int
	WinningVertices []int

	// Names names the vertices. Without it they are numbered from 0.
	Names []string

	// Goals has what the edges of each colour are tested for, and on a hypergraph Sets has the winning sets of
	// each. A colour that is not tested has a zero entry, or none. Losing is true if to complete one loses.
	Goals  []goal.Goal
	Sets   [][][]int
	Losing bool

	// Left, if it is positive, is the number of edges or points that the first colour may still gain.
	Left int

	// Spent is true if the one colour marks the vertices that are out of play. A picture greys
	// those, and shows each move in the colour of its player.
	Spent bool
}

// ViewOf shows p by the game's View or, failing that, by its Shape. The board then has the edges that
// legal moves touch, too. It reports false if the game has neither.
func ViewOf[P any](g Game[P], p *P) (View, bool) {
	if viewer, ok := g.(Viewer[P]); ok {
		return viewer.View(p), true
	}
	shaper, ok := g.(Shaper[P])
	if !ok {
		return View{}, false
	}
	var s Shape
	shaper.Shape(&s, p)
	v := View{Colours: s.Colours, Names: s.Names}
	var edges []graph.Edge
	if _, over := g.Outcome(p); !over {
		for _, m := range g.Moves(nil, p) {
			var touched Site
			shaper.Touch(&touched, p, m)
			edges = append(edges, touched.Edges...)
		}
	}
	for i := range s.Layers {
		v.Claimed = append(v.Claimed, &s.Layers[i])
	}
	v.Board, _ = graph.New(len(s.Colours))
	for _, layer := range append(slices.Clip(v.Claimed), s.Board) {
		if layer != nil {
			edges = slices.AppendSeq(edges, layer.Edges())
		}
	}
	for _, e := range edges {
		if v.Board != nil {
			v.Board.Add(e.U, e.V)
		}
	}
	return v, true
}

// Locate returns a function that says where in a picture of p a legal move is made. It goes by the first of these
// that the game has: Edge, Touch, a move's name that is a vertex's, and the one spot that the move colours.
func Locate[P any](g Game[P], p *P) func(Move) []draw.Spot {
	mover, _ := g.(EdgeMover)
	shaper, _ := g.(Shaper[P])
	notation, _ := g.(Notation)
	d, _ := Outline(g)
	return func(m Move) []draw.Spot {
		if mover != nil {
			if e, ok := mover.Edge(m); ok {
				return []draw.Spot{spotOf(e)}
			}
		}
		if shaper != nil {
			var site Site
			shaper.Touch(&site, p, m)
			return site.spots(d.Sets != nil)
		}
		view, ok := ViewOf(g, p)
		if !ok {
			return nil
		}
		for v := 0; notation != nil && v < len(view.Colours); v++ {
			if naming.Name(view.Names, v) == notation.FormatMove(m) {
				return []draw.Spot{{U: v, V: v}}
			}
		}
		next := new(P)
		g.Play(next, p, m)
		after, _ := ViewOf(g, next)
		if gained := after.paints().without(view.paints()); len(gained) == 1 {
			return []draw.Spot{gained[0].spot}
		}
		return nil
	}
}

func spotOf(e graph.Edge) draw.Spot { return draw.Spot{U: min(e.U, e.V), V: max(e.U, e.V)} }

// spots returns the vertices and edges of a site. On a hypergraph, the edge with index i stands for point i.
func (s Site) spots(onPoints bool) (spots []draw.Spot) {
	for _, v := range s.Vertices {
		spots = append(spots, draw.Spot{U: v, V: v})
	}
	for _, e := range s.Edges {
		if onPoints {
			e = graph.Edge{U: e.Index(), V: e.Index()}
		}
		spots = append(spots, spotOf(e))
	}
	return spots
}

// A paint is a colour on an edge or a vertex.
type paint struct {
	spot   draw.Spot
	colour int
}

type paints []paint

func (v View) paints() (all paints) {
	for colour, g := range v.Claimed {
		if g != nil {
			for e := range g.Edges() {
				all = append(all, paint{draw.Spot(e), colour})
			}
		}
	}
	for vertex, colour := range v.Colours {
		if colour > 0 {
			all = append(all, paint{draw.Spot{U: vertex, V: vertex}, colour - 1})
		}
	}
	return all
}

func (all paints) without(others paints) paints {
	known := map[paint]bool{}
	for _, p := range others {
		known[p] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(p paint) bool { return known[p] })
}
