package game

import (
	"cmp"
	"errors"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
)

// Picture draws the position after the given moves from the start of a game that
// is a [Viewer] or a [Shaper]. It checks each move.
//
// The moves that colour an edge or a vertex are numbered from 1, and each shows the number
// of the move that last gave it its colour. Edges coloured from the start have
// none. The legend is the view's, or else names the roles if the colours are the
// players' own.
func Picture[P any](g Game[P], moves []Move) (draw.Picture, error) {
	p := g.Start()
	view, ok := ViewOf(g, p)
	if !ok {
		return draw.Picture{}, errors.New("game: the game has no View or Shape method, so it cannot be drawn")
	}
	a := artist{numbers: map[draw.Stroke]int{}, marks: map[draw.Mark]int{}}
	for i := 0; ; i++ {
		if view.Board == nil || slices.Contains(view.Claimed, nil) {
			return draw.Picture{}, errors.New("game: View left the board or one of the colours nil")
		}
		if i == len(moves) {
			break
		}
		if err := checkLegal(g, p, moves[i], i); err != nil {
			return draw.Picture{}, err
		}
		if i == 0 {
			a.remember(view)
		}
		mover := g.Turn(p)
		g.Play(p, p, moves[i])
		view, _ = ViewOf(g, p)
		if !slices.Contains(view.Claimed, nil) {
			a.compare(view, mover)
		}
	}
	picture := draw.Picture{Board: view.Board.Clone(), Strokes: a.strokes(view), Winning: slices.Clone(view.Winning)}
	picture.Labels, picture.WinningVertices = slices.Clone(view.Names), slices.Clone(view.WinningVertices)
	for v, colour := range view.Colours {
		if mark := (draw.Mark{Vertex: v, Colour: colour - 1}); colour > 0 {
			mark.Number = a.marks[mark]
			picture.Marks = append(picture.Marks, mark)
		}
	}
	_, builtIn := g.(Describer)
	if view.Legend != nil {
		picture.Legend = slices.Clone(view.Legend)
	} else if len(view.Claimed) == 2 && builtIn || len(view.Claimed) <= 2 && a.usedOwn == [2]bool{true, true} && !a.usedOther {
		picture.Legend = []string{g.Info().Role(Max), g.Info().Role(Min)}
	}
	return picture, nil
}

// An artist follows a game from view to view.
type artist struct {
	before    []graph.Graph
	numbers   map[draw.Stroke]int // by edge and colour
	colours   []int
	marks     map[draw.Mark]int // by vertex and colour
	count     int               // of the moves that coloured an edge
	usedOwn   [2]bool           // whether a player has used the colour with that player's number
	usedOther bool
}

func (a *artist) remember(v View) {
	a.colours = append(a.colours[:0], v.Colours...)
	for len(a.before) < len(v.Claimed) {
		a.before = append(a.before, graph.Graph{})
	}
	a.before = a.before[:len(v.Claimed)]
	for colour, g := range v.Claimed {
		a.before[colour].Set(g)
	}
}

// compare numbers the edges that a move has coloured.
func (a *artist) compare(v View, mover Player) {
	number := a.count + 1
	for colour, g := range v.Claimed {
		for e := range g.Edges() {
			if colour < len(a.before) && a.before[colour].Has(e.U, e.V) {
				continue
			}
			a.numbers[draw.Stroke{Edge: e, Colour: colour}], a.count = number, number
			a.use(colour, mover)
		}
	}
	for vertex, colour := range v.Colours {
		if colour > 0 && (vertex >= len(a.colours) || a.colours[vertex] != colour) {
			a.marks[draw.Mark{Vertex: vertex, Colour: colour - 1}], a.count = number, number
			a.use(colour-1, mover)
		}
	}
	a.remember(v)
}

func (a *artist) use(colour int, mover Player) {
	if colour == int(mover) && colour < 2 {
		a.usedOwn[colour] = true
	} else {
		a.usedOther = true
	}
}

// strokes returns the coloured edges of a view in the order of their numbers.
func (a *artist) strokes(v View) (strokes []draw.Stroke) {
	for colour, g := range v.Claimed {
		for e := range g.Edges() {
			s := draw.Stroke{Edge: e, Colour: colour}
			s.Number = a.numbers[s]
			strokes = append(strokes, s)
		}
	}
	slices.SortStableFunc(strokes, func(s, t draw.Stroke) int { return cmp.Compare(s.Number, t.Number) })
	return strokes
}
