package game_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
)

// painting is a game of four moves on K3, in which edge 1-2 starts with colour 1.
// Move 3c+i gives edge i the colour c, or none if c is 2, and move 9 is a pass.
type painting struct{}

type canvas struct {
	colours [3]int
	played  int
}

func (painting) Info() game.Info               { return game.Info{Roles: [2]string{"Ann", "Bob"}} }
func (painting) Start() *canvas                { return &canvas{colours: [3]int{2, 2, 1}} }
func (painting) Turn(p *canvas) game.Player    { return game.Player(p.played % 2) }
func (painting) Outcome(p *canvas) (int, bool) { return 0, p.played == 4 }

func (painting) Encode(dst []byte, p *canvas) []byte { return fmt.Append(dst, *p) }

func (painting) Moves(dst []game.Move, _ *canvas) []game.Move {
	return append(dst, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
}

func (painting) Play(dst, src *canvas, m game.Move) {
	*dst = *src
	dst.played++
	if m < 9 {
		dst.colours[m%3] = int(m / 3)
	}
}

func (painting) View(p *canvas) game.View {
	board, _ := graph.Complete(3)
	v := game.View{Board: board, Claimed: []*graph.Graph{board.Complement(), board.Complement()}}
	for i, colour := range p.colours {
		if e := graph.EdgeAt(i); colour < 2 {
			v.Claimed[colour].Add(e.U, e.V)
		}
	}
	if p.played == 4 {
		v.Winning = []graph.Edge{{U: 0, V: 1}}
	}
	return v
}

func ExamplePicture() {
	picture, err := game.Picture(painting{}, []game.Move{0, 4})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range picture.Strokes {
		fmt.Println(s.Number, s.Edge, picture.Legend[s.Colour])
	}
	// picture.SVG(os.Stdout) would write it out.

	// Output:
	// 0 1-2 Bob
	// 1 0-1 Ann
	// 2 0-2 Bob
}

func TestPictureFollowsTheViews(t *testing.T) {
	stroke := func(edge, colour, number int) draw.Stroke {
		return draw.Stroke{Edge: graph.EdgeAt(edge), Colour: colour, Number: number}
	}
	for name, c := range map[string]struct {
		moves   []game.Move
		strokes []draw.Stroke
		legend  bool
	}{
		"the start":          {nil, []draw.Stroke{stroke(2, 1, 0)}, false},
		"passes count":       {[]game.Move{9, 3, 1, 9}, []draw.Stroke{stroke(2, 1, 0), stroke(0, 1, 2), stroke(1, 0, 3)}, true},
		"a change of colour": {[]game.Move{0, 3, 2}, []draw.Stroke{stroke(0, 1, 2), stroke(2, 0, 3)}, true},
		"erased and redrawn": {[]game.Move{0, 6, 0, 8}, []draw.Stroke{stroke(0, 0, 3)}, false},
		"the other's colour": {[]game.Move{0, 4, 3}, []draw.Stroke{stroke(2, 1, 0), stroke(1, 1, 2), stroke(0, 1, 3)}, false},
	} {
		p, err := game.Picture(painting{}, c.moves)
		if err != nil || !slices.Equal(p.Strokes, c.strokes) || (p.Legend != nil) != c.legend || (len(p.Winning) == 1) != (len(c.moves) == 4) {
			t.Errorf("%s: got %+v, %v", name, p, err)
		}
	}
}

type emptyView struct{ painting }

func (emptyView) View(*canvas) game.View { return game.View{} }

func TestPictureErrors(t *testing.T) {
	for _, moves := range [][]game.Move{{10}, {9, 9, 9, 9, 9}} {
		if _, err := game.Picture(painting{}, moves); !errors.Is(err, game.ErrIllegal) {
			t.Errorf("%v: got %v", moves, err)
		}
	}
	for want, g := range map[string]game.Game[canvas]{"no View": struct{ game.Game[canvas] }{painting{}}, "nil": emptyView{}} {
		if _, err := game.Picture(g, []game.Move{0}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
