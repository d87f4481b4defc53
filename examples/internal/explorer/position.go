package explorer

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
)

// A position is all that the page shows without a search.
type position struct {
	Title   string
	Turn    string // the role to move, or empty once the game is over
	Result  string // once it is
	History []played
	Moves   []option
	Board   *board // nil for a game without pictures
}

type played struct{ Role, Name string }

// An option is a legal move. At has its vertex or the two ends of its edge, if it is the
// only move that colours just that.
type option struct {
	Name string
	At   []int
}

type board struct {
	Places          [][2]float64
	Labels, Legend  []string
	Edges, Winning  []graph.Edge
	Strokes         []draw.Stroke
	Marks           []draw.Mark
	WinningVertices []int
}

func describe[P any](g game.Game[P], moves []game.Move) (shown position, err error) {
	info, p := g.Info(), g.Start()
	for _, m := range moves {
		shown.History = append(shown.History, played{info.Role(g.Turn(p)), game.FormatMove(g, m)})
		g.Play(p, p, m)
	}
	view, drawn := game.ViewOf(g, p)
	if drawn {
		picture, err := game.Picture(g, moves)
		if err != nil {
			return shown, err
		}
		places, err := picture.Positions()
		if err != nil {
			return shown, err
		}
		shown.Board = &board{
			places, picture.Labels, picture.Legend, slices.Collect(picture.Board.Edges()), picture.Winning,
			picture.Strokes, picture.Marks, picture.WinningVertices,
		}
	}
	if score, over := g.Outcome(p); over {
		shown.Result = verdict(info, score)
		return shown, nil
	}
	shown.Turn = info.Role(g.Turn(p))
	next, users := new(P), map[[2]int][]int{}
	for i, m := range g.Moves(nil, p) {
		o := option{Name: game.FormatMove(g, m)}
		if drawn {
			g.Play(next, p, m)
			after, _ := game.ViewOf(g, next)
			o.At = change(view, after)
		}
		if o.At != nil {
			at := [2]int{o.At[0], o.At[len(o.At)-1]}
			users[at] = append(users[at], i)
		}
		shown.Moves = append(shown.Moves, o)
	}
	for _, alike := range users {
		for i := 0; len(alike) > 1 && i < len(alike); i++ {
			shown.Moves[alike[i]].At = nil
		}
	}
	return shown, nil
}

// change returns the vertex or the edge that has gained a colour, if there is just one.
func change(before, after game.View) (at []int) {
	count := 0
	for v, colour := range after.Colours {
		if colour != 0 && (v >= len(before.Colours) || before.Colours[v] != colour) {
			at, count = []int{v}, count+1
		}
	}
	for colour, g := range after.Claimed {
		for e := range g.Edges() {
			if colour >= len(before.Claimed) || !before.Claimed[colour].Has(e.U, e.V) {
				at, count = []int{e.U, e.V}, count+1
			}
		}
	}
	if count != 1 || slices.Max(at) >= before.Board.Order() {
		return nil
	}
	return at
}
