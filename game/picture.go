package game

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
)

// Picture draws the position after the given moves from the start of a game that
// is a [Viewer] or a [Shaper]. It checks each move.
//
// The moves are numbered from 1. A coloured edge or vertex shows the number of the move that first
// coloured it, or of the last one that was made on it and changed its colour. What is coloured from the
// start has none. The legend is the view's, or else names the roles if the colours are the players' own.
func Picture[P any](g Game[P], moves []Move) (draw.Picture, error) {
	p := g.Start()
	start, ok := ViewOf(g, g.Start())
	if !ok {
		return draw.Picture{}, errors.New("game: the game has no View or Shape method, so it cannot be drawn")
	}
	view, a := start, artist{numbers: map[draw.Spot]int{}, shown: start.paints()}
	for i, m := range moves {
		if err := checkLegal(g, p, m, i); err != nil {
			return draw.Picture{}, err
		}
		mover, spots := g.Turn(p), Locate(g, p)(m)
		g.Play(p, p, m)
		view, _ = ViewOf(g, p)
		a.follow(view, i+1, mover, spots)
	}
	if start.Board == nil || view.Board == nil || slices.Contains(view.Claimed, nil) {
		return draw.Picture{}, errors.New("game: View left the board or one of the colours nil")
	}
	picture := view.backdrop()
	if _, viewed := g.(Viewer[P]); !viewed {
		for e := range start.Board.Edges() { // which a shape forgets once they are deleted or cannot be played
			picture.Board.Add(e.U, e.V)
		}
	}
	a.paint(&picture, view)
	_, builtIn := g.(Describer)
	ownColours := len(view.Claimed) == 2 && builtIn ||
		len(view.Claimed) <= 2 && a.usedOwn == [2]bool{true, true} && !a.usedOther
	if view.Spent || view.Legend == nil && ownColours {
		picture.Legend = []string{g.Info().Role(Max), g.Info().Role(Min)}
	}
	if _, over := g.Outcome(p); !over {
		picture.Remarks = view.missingDegrees()
	}
	return picture, nil
}

// backdrop returns the picture of a view without its colours.
func (v View) backdrop() draw.Picture {
	picture := draw.Picture{
		Board: v.Board.Clone(), Labels: slices.Clone(v.Names), Legend: slices.Clone(v.Legend),
		Winning: slices.Clone(v.Winning), WinningVertices: slices.Clone(v.WinningVertices), Losing: v.Losing,
	}
	if v.Sets != nil {
		picture.Sets = [][]int{}
	}
	for _, sets := range v.Sets {
		if !slices.EqualFunc(sets, picture.Sets, slices.Equal) {
			picture.Sets = append(picture.Sets, sets...)
		}
	}
	return picture
}

// missingDegrees says how many edges each vertex lacks in each colour whose goal is a minimum degree.
func (v View) missingDegrees() (remarks []string) {
	for vertex := range v.Board.Order() {
		var counts []string
		for colour, target := range v.Goals {
			if r := target.Reduction; r != nil && r.Degree > 0 {
				counts = append(counts, strconv.Itoa(max(r.Degree-v.Claimed[colour].Degree(vertex), 0)))
			}
		}
		if counts == nil {
			return nil
		}
		remarks = append(remarks, "needs "+strings.Join(counts, "/"))
	}
	return remarks
}

// An artist follows a game from view to view.
type artist struct {
	shown     paints // in the last view
	played    paints // the moves, in the colours of their players
	numbers   map[draw.Spot]int
	usedOwn   [2]bool // whether a player has used the colour with that player's number
	usedOther bool
}

// follow numbers what a move has coloured. The move was made on the given spots.
func (a *artist) follow(v View, number int, mover Player, spots []draw.Spot) {
	if v.Spent {
		for _, spot := range spots {
			a.played, a.numbers[spot] = append(a.played, paint{spot, int(mover)}), number
		}
		return
	}
	before, numbers := a.shown, map[draw.Spot]int{}
	a.shown = v.paints()
	for _, p := range a.shown {
		numbers[p.spot] = a.numbers[p.spot]
	}
	for _, p := range a.shown.without(before) {
		if numbers[p.spot] == 0 || slices.Contains(spots, p.spot) {
			numbers[p.spot] = number
		}
		if p.colour == int(mover) {
			a.usedOwn[mover] = true
		} else {
			a.usedOther = true
		}
	}
	a.numbers = numbers
}

// paint gives a picture the colours of the last view, with the edges in the order of their numbers.
func (a *artist) paint(picture *draw.Picture, v View) {
	all := v.paints()
	if v.Spent {
		picture.Spent.Name = strings.Join(v.Legend, ", ")
		for _, p := range all {
			picture.Spent.Spots = append(picture.Spent.Spots, p.spot)
		}
		all = a.played
	}
	for _, p := range all {
		if number := a.numbers[p.spot]; p.spot.U == p.spot.V {
			picture.Marks = append(picture.Marks, draw.Mark{Vertex: p.spot.U, Colour: p.colour, Number: number})
		} else {
			picture.Strokes = append(picture.Strokes, draw.Stroke{Edge: graph.Edge(p.spot), Colour: p.colour, Number: number})
		}
	}
	slices.SortStableFunc(picture.Strokes, func(s, t draw.Stroke) int { return cmp.Compare(s.Number, t.Number) })
}
