//go:build tools && unix

package workbench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/graph"
)

func TestThePageSaysWhatIsGoingOn(t *testing.T) {
	cases(t, map[string]func(browser){
		"explore": func(b browser) {
			b.open("makerbreaker goal=cycle:4 n=6", "0-1 0-3 3-4 1-3 2-5 2-3 0-5",
				all(done, says("phrase", "threat"), says("legend", "zone")))
		},
		"rules": func(b browser) {
			b.open("makerbreaker goal=triangle n=5 moves=3 bias=1:2", "0-1", all(says("rules", "owning a triangle within 3 moves"),
				says("rules", "Maker claims 1 edge a turn and Breaker 2"), says("comment", "Breaker has 1 edge to claim")))
			b.open("positional file="+b.file("#times\nt1 t2 t3\n#blackturns\nt1 t3\n#positions\na b c\n#blackwins\na b\na c\n"), "",
				all(says("rules", "at most 3 turns"), says("status", "Black wins")))
		},
		"threats": func(b browser) {
			b.open("makerbreaker goal=triangle n=5 first=maker", "0-1 3-4 0-2 1-2 0-3",
				all(says("phrase", "double threat, 1-3 and 2-3"), shows("#board .threat", 2)))
		},
		"pairing": func(b browser) {
			b.open("makerbreaker sets=neighbourhoods board=grid:3x4 first=maker", "",
				all(says("phrase", "pairing {"), shows("#board .pair", 12), shows("#board .free", 17), rows(3, 4)))
		},
		"cut": func(b browser) {
			b.open("makerbreaker goal=connected n=5 bias=1:4", "",
				all(says("phrase", "starved of a cut"), shows("#board .argued", 4)))
		},
		"potential": func(b browser) {
			b.open("makerbreaker sets=[[1,2,3],[1,2,4],[1,3,4]] bias=2:3", "", says("sentence", "potential of Erdős and Selfridge"))
		},
		"degrees": func(b browser) {
			b.open("mindegree n=5 delta=2", "0-1 0-2", texts(".remark", "needs 0 needs 1 needs 1 needs 2 needs 2"))
		},
		"losing set": func(b browser) {
			b.open("misere goal=triangle n=5", "0-1 2-3 0-2 3-4 1-2",
				all(says("legend", "losing set"), "!"+says("legend", "winning")))
			if text := b.export("game.tex").expect(b.T, 200, "losing set").stdout; strings.Contains(text, "winning set") {
				b.Error("the export has a winning set")
			}
		},
		"score": func(b browser) {
			b.open("score measure=clique n=6", "0-3 0-1 0-4 0-2 0-5 3-4 1-3 3-5 1-4 4-5 1-5 2-4 2-3",
				all(done, says("rules", "First wants high"), says("status", "Second wins by 1"), says("moves", "win by 1, best")))
			b.then(b.click("#line"), 15,
				all(says("status", "Game over: Second wins by 1"), says("comment", "First's measure is 2, and Second's 3")))
		},
		"tie-break": func(b browser) {
			b.open("score measure=clique n=5 tiebreak=measure", "0-1 0-2 2-3 1-2",
				all(done, says("moves", "draw (First 3, Second 3), best"), texts(".value:not(.best)", "draw (First 2, Second 2)")))
		},
		"tic-tac-toe": func(b browser) {
			sets := b.file("{{nw,n,ne}, {w,c,e}, {sw,s,se}, {nw,w,sw}, {n,c,s}, {ne,e,se}, {nw,c,se}, {ne,c,sw}}")
			b.open("strong sets=@"+sets, "c n nw", all(done, rows(3, 3), shows("#board .threat", 1)))
			b.then(b.hover(`[aria-label="vertex ne"]`), 3, all(says("sets", "2 live sets through ne"), shows("#live .live", 2)))
		},
		"hex": func(b browser) {
			b.open("makerbreaker first=maker moves=8 sets=@"+b.file(hex(7)), "d4",
				all(rows(7, 19), shows("#board .free", 120), apart))
		},
		"qubic":  func(b browser) { b.open("strong sets=lines:4x4x4,4", "0 21", all(rows(16, 10), apart)) },
		"gomoku": func(b browser) { b.open("strong sets=lines:15x15,5", "112 113", all(rows(15, 15), apart)) },
		"names": func(b browser) {
			long := "a name that goes on and on for a long time"
			b.open("makerbreaker sets=@"+b.file(`[["<b>x</b>", "y", "z"], ["y", "z", "`+long+`"], ["z", "u", "v"]]`), "",
				all(done, says("board", long), says("moves", "<b>x</b>"), apart))
			b.then(b.hover(`[aria-label="vertex y"]`), 0, all(says("sets", "<b>x</b>"), shows("b", 0)))
		},
		"offers": func(b browser) {
			b.open("waiterclient goal=triangle n=9 bias=3", "", "document.querySelectorAll('button').length < 100")
			for i, edge := range []string{"0-1", "1-2", "2-3"} {
				b.then(b.click(`#board [data-spot="`+edge+`"]`), 0, shows("#board .picked", i+1))
			}
			b.then(b.click(`#board [data-spot="3-4"]`), 1, all(shows("#board .claimed.c2", 4), says("legend", "offered")))
			b.then(b.click(`#board [data-spot="1-2"]`), 2,
				all(texts("#history li", "1. Waiter 0-1,1-2,2-3,3-4 2. Client 1-2"), texts(".number", "1 1 1 2")))
		},
		"small offer": func(b browser) {
			b.open("clientwaiter goal=triangle n=4", "", done)
			b.then(b.click(`#board [data-spot="0-1"]`), 0, says("picked", "Play 0-1,"))
			b.then(b.click("#picked"), 1, shows("#board .claimed.c2", 1))
		},
		"builder": func(b browser) {
			b.open("builderpainter goal=path:4 moves=6", "0-1 red 1-2 blue",
				all(done, shows("#board .free", 5), shows("#moves button", 5), texts(".number", "1 3")))
			b.then(b.click(`#board [data-spot="3-4"]`), 5, shows("#board .free", 0))
		},
		"kayles": func(b browser) {
			b.open("nodekayles board=grid:3x5", "", all(done, rows(3, 5)))
			b.then(b.click("#vertex6"), 1, all(shows(".gone", 5), shows(".stone", 1), texts(".number", "1")))
			b.open("arckayles board=grid:3x5", "", done)
			b.then(b.click(`#board [data-spot="0-1"]`), 1, all(shows(".gone", 2), shows("#board .claimed", 1)))
		},
		"domination": func(b browser) {
			b.open("dominationgame board=P6", "", all(done, says("rules", "Dominator low")))
			b.then(b.click("#vertex1"), 1, all(shows(".gone", 3), says("moves", ", best")))
		},
		"own game": func(b browser) {
			AddGame(b.bench, catalogue.Kind{Name: "cover"}, func(w *catalogue.Words) (game.Game[covered], error) {
				board, err := w.Board()
				return cover{board}, err
			})
			board := b.file("1 2\n2 3\n3 4\n")
			b.open("cover board=@"+board, "",
				all(done, texts(".vertex text", "1 2 3 4"), shows("#board .free", 3), says("moves", "3-4")))
			b.then(b.click(`#board [data-spot="0-1"]`), 1, texts("#history li", "1. Max 1-2"))
			var out strings.Builder
			b.bench.Run(b.Context(), []string{"draw", "cover", "board=@" + board}, nil, &out, &out)
			if !strings.Contains(out.String(), ">4</text>") {
				b.Errorf("draw has no vertex 4: %s", &out)
			}
		},
	})
}

// rows is the condition that the vertices stand in so many rows and columns.
func rows(down, across int) string {
	const distinct = "new Set([...document.querySelectorAll('.vertex text')].map(t => Math.round(t.getAttribute('%s')))).size == %d"
	return all(fmt.Sprintf(distinct, "y", down), fmt.Sprintf(distinct, "x", across))
}

// apart is the condition that no two vertices overlap, and that each holds its name.
const apart = `[...document.querySelectorAll('.disc')].map(d => [d.getBBox(), d.nextSibling.getBBox()])
	.every(([a, text], i, boxes) =>
	text.width < a.width && boxes.slice(0, i).every(([b]) =>
		a.x > b.x + b.width || b.x > a.x + a.width || a.y > b.y + b.height || b.y > a.y + a.height))`

// hex returns the shortest paths from the top of a board of Hex to its bottom.
func hex(side int) string {
	var sets strings.Builder
	var extend func(path string, row, column int)
	extend = func(path string, row, column int) {
		path += fmt.Sprintf("%c%d ", 'a'+column, row)
		if row == side {
			sets.WriteString(path + "\n")
			return
		}
		for next := max(column-1, 0); next <= column; next++ {
			extend(path, row+1, next)
		}
	}
	for column := range side {
		extend("", 1, column)
	}
	return sets.String()
}

// cover is a game with a shape and nothing else. The players colour the edges of a board, and the last to move wins.
type cover struct{ board *graph.Graph }

type covered struct{ edges, count int }

func (cover) Info() game.Info                      { return game.Info{} }
func (cover) Start() *covered                      { return new(covered) }
func (cover) Turn(p *covered) game.Player          { return game.Player(p.count % 2) }
func (cover) Encode(dst []byte, p *covered) []byte { return fmt.Append(dst, *p) }
func (cover) Play(dst, src *covered, m game.Move)  { *dst = covered{src.edges | 1<<m, src.count + 1} }

func (g cover) Outcome(p *covered) (int, bool) { return 2*(p.count%2) - 1, p.count == g.board.Size() }

func (g cover) Moves(dst []game.Move, p *covered) []game.Move {
	for e := range g.board.Edges() {
		if p.edges>>e.Index()&1 == 0 {
			dst = append(dst, game.Move(e.Index()))
		}
	}
	return dst
}

// Shape leaves the board out, and gives each vertex a colour of its own in its place.
func (g cover) Shape(dst *game.Shape, p *covered) {
	dst.Reset(g.board.Order(), 1)
	for e := range g.board.Edges() {
		dst.Colours[e.U], dst.Colours[e.V] = e.U, e.V
		if p.edges>>e.Index()&1 != 0 {
			dst.Layers[0].Add(e.U, e.V)
		}
	}
}

func (cover) Touch(dst *game.Site, _ *covered, m game.Move) {
	dst.Edges = append(dst.Edges, graph.EdgeAt(int(m)))
}
