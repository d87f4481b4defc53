package draw

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

var formats = map[string]func(Picture, io.Writer) error{"svg": Picture.SVG, "tikz": Picture.TikZ, "dot": Picture.DOT}

// hostile has everything that one of the formats treats as markup.
const hostile = "</text>&amp;\"];\\N\\input{x}$a_b^c%#~|?`--''\\"

func must(g *graph.Graph, err error) *graph.Graph {
	if err != nil {
		panic(err)
	}
	return g
}

// sample numbers the first edges of a board in the given number of colours.
func sample(board *graph.Graph, edges, colours int) Picture {
	p := Picture{Board: board, Title: "A game", Legend: []string{"Maker", "Breaker", "c", "d", "e", "f"}[:colours]}
	for i, e := range slices.Collect(board.Edges())[:edges] {
		p.Strokes = append(p.Strokes, Stroke{e, i % colours, i + 1})
		if i%colours == 0 && i < 8 {
			p.Winning = append(p.Winning, e)
		}
	}
	return p
}

func hostilePicture() Picture {
	p := sample(must(graph.Complete(4)), 6, 6)
	p.Title, p.Legend[0] = hostile, hostile
	p.Labels = []string{hostile, "two\n\nlines", "\x00\x1b", ""}
	return p
}

func grid(sides ...int) *graph.Graph { return must(graph.Grid(sides...)) }

func rendered(t *testing.T, p Picture, format string) string {
	t.Helper()
	var b bytes.Buffer
	if err := formats[format](p, &b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

type svgDocument struct {
	Lines []struct {
		Class string `xml:"class,attr"`
		Width string `xml:"stroke-width,attr"`
		Dash  string `xml:"stroke-dasharray,attr"`
	} `xml:"line"`
	Texts []string `xml:"text"`
}

func parseSVG(t *testing.T, p Picture) (doc svgDocument) {
	t.Helper()
	if err := xml.Unmarshal([]byte(rendered(t, p, "svg")), &doc); err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestEveryEdgeAndNumberIsDrawn(t *testing.T) {
	p := sample(must(graph.Complete(6)), 11, 2)
	doc := parseSVG(t, p)
	tikz, dotText := rendered(t, p, "tikz"), rendered(t, p, "dot")
	for class, want := range map[string]int{"free": 4, "colour0": 6, "colour1": 5, "winning": 4} {
		inSVG := 0
		for _, l := range doc.Lines[:len(doc.Lines)-3] { // the rest is the legend
			if l.Class == class {
				inSVG++
			}
		}
		got := [3]int{inSVG, strings.Count(tikz, "["+class+" edge] (v"), strings.Count(dotText, "class="+class)}
		if got != [3]int{want, want, want} {
			t.Errorf("%s: SVG, TikZ and DOT have %v edges, want %d", class, got, want)
		}
	}
	for i := range 11 {
		if n := strconv.Itoa(i + 1); doc.Texts[i+1] != n || !strings.Contains(tikz, ") {"+n+"};") || !strings.Contains(dotText, `label="`+n+`", fontcolor`) {
			t.Errorf("number %s is missing", n)
		}
	}
}

func TestColoursDifferInGrey(t *testing.T) {
	for i, p := range colourPens {
		for _, q := range colourPens[:i] {
			if p.pattern == q.pattern && p.width < 1.5*q.width {
				t.Errorf("%s and %s differ only in hue", p.name, q.name)
			}
		}
	}
	classes := map[string]string{}
	for _, l := range parseSVG(t, hostilePicture()).Lines {
		classes[l.Width+"/"+l.Dash] = l.Class
	}
	if len(classes) != len(colourPens)+1 {
		t.Errorf("the SVG has the line styles %v", classes)
	}
}

func TestTextIsEscaped(t *testing.T) {
	p := hostilePicture()
	p.Labels[3] = "\xff\uffff"
	count := 0
	for _, words := range parseSVG(t, p).Texts {
		if words == hostile {
			count++
		}
	}
	if count != 3 {
		t.Errorf("the SVG has the text %d times, want 3", count)
	}
	file, err := dot.ParseString(rendered(t, hostilePicture(), "dot"))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := len(file.Graphs[0].Stmts), 3+4+6+1; got != want {
		t.Errorf("the DOT has %d statements, want %d", got, want)
	}
	tikz := rendered(t, p, "tikz")
	if strings.Contains(tikz, `\input`) || strings.Contains(tikz, "\n\n") || strings.ContainsAny(tikz, "$^_~\x00") ||
		strings.Count(tikz, "%") != strings.Count(tikz, `\%`) || strings.Count(tikz, "{") != strings.Count(tikz, "}") {
		t.Errorf("markup got into the TikZ:\n%s", tikz)
	}
}

func TestTikZNeedsNoFont(t *testing.T) {
	tikz := rendered(t, Picture{Board: grid(3), Labels: []string{"α₁", "Zoë", "中"}}, "tikz")
	for _, want := range []string{`{\ensuremath{\alpha}\ensuremath{{}\sb1}}`, "{Zoë}", `\else[U+4E2D]`} {
		if !strings.Contains(tikz, want) {
			t.Errorf("%s is missing from %s", want, tikz)
		}
	}
}

func TestNumbersKeepApart(t *testing.T) {
	p := sample(must(graph.Complete(8)), 28, 2)
	s, _ := p.scene()
	texts := slices.Clone(s.vertices)
	for _, l := range s.lines[len(p.Winning):] {
		for _, other := range texts {
			if d := r2.Norm(r2.Sub(l.number.at, other.at)); d < 18 {
				t.Errorf("%s is %.1f from %s", l.number.words, d, other.words)
			}
		}
		texts = append(texts, l.number)
	}
}

func TestLayouts(t *testing.T) {
	for _, g := range []*graph.Graph{must(graph.Complete(8)), must(graph.Cycle(9)), must(graph.CompleteBipartite(4, 4))} {
		if !slices.Equal(place(g, Auto), circle(g.Order())) {
			t.Errorf("%v is not drawn on a circle", g)
		}
	}
	if g := must(grid(4, 4).Relabel(rand.New(rand.NewPCG(1, 1)).Perm(16))); clutter(g, place(g, Auto)) != 0 {
		t.Error("a shuffled grid is drawn with crossings")
	}
	boards := []*graph.Graph{
		new(graph.Graph), must(graph.New(1)), must(graph.New(5)), must(graph.Complete(2)),
		must(graph.CompleteBipartite(1, 12)), must(graph.Random(14, 0.1, 1)), must(graph.Complete(41)),
	}
	for _, g := range boards {
		points := place(g, Spring)
		for v, p := range points {
			if !(math.Abs(p.X-0.5) < 0.51 && math.Abs(p.Y-0.5) < 0.51) || slices.Contains(points[:v], p) {
				t.Errorf("%v: vertex %d is at %v", g, v, p)
			}
		}
	}
}

func TestGridsAreDrawnAsGrids(t *testing.T) {
	for v, p := range place(grid(3, 5), Auto) {
		if want := (r2.Vec{X: float64(v%5) / 4, Y: float64(v/5) / 4}); p != want {
			t.Errorf("vertex %d is at %v, want %v", v, p, want)
		}
	}
	for _, g := range []*graph.Graph{must(graph.Torus(4, 4)), must(graph.Torus(2, 7)), grid(4, 4, 4), grid(2, 2, 2, 2), grid(30, 30)} {
		points := asGrid(g)
		if points == nil {
			t.Fatalf("%v is not taken for a grid", g)
		}
		for e := range g.Edges() {
			for v, p := range points {
				if v != e.U && v != e.V && distance(p, points[e.U], points[e.V]) < 0.01 {
					t.Fatalf("on %d vertices, the edge %v runs through vertex %d", g.Order(), e, v)
				}
			}
		}
	}
}

func TestSameBytesEveryTime(t *testing.T) {
	p := sample(grid(2, 4), 6, 2)
	p.Layout = Spring
	for format := range formats {
		if first := rendered(t, p, format); first != rendered(t, p, format) {
			t.Errorf("%s differs between calls", format)
		}
	}
}

func TestLargeBoardOmitsFreeEdges(t *testing.T) {
	if got := len(parseSVG(t, Picture{Board: must(graph.Complete(300)), Strokes: []Stroke{{Edge: graph.Edge{U: 0, V: 299}}}}).Lines); got != 1 {
		t.Errorf("got %d lines, want 1", got)
	}
}

func TestBadPictures(t *testing.T) {
	k3 := must(graph.Complete(3))
	for want, p := range map[string]Picture{
		"no board":       {},
		"1 labels for 3": {Board: k3, Labels: []string{"a"}},
		"7 colours":      {Board: k3, Legend: make([]string, 7)},
		"no layout 9":    {Board: k3, Layout: 9},
		"limit of 256":   {Board: must(graph.New(257)), Layout: Spring},
		"has vertex 3":   {Board: k3, Sets: [][]int{{1, 3}}},
		"colour -1":      {Board: k3, Strokes: []Stroke{{graph.Edge{U: 0, V: 1}, -1, 0}}},
		"colour 6":       {Board: k3, Strokes: []Stroke{{graph.Edge{U: 0, V: 1}, 6, 0}}},
		"0-3 does not":   {Board: k3, Strokes: []Stroke{{Edge: graph.Edge{U: 0, V: 3}}}},
		"1-1 does not":   {Board: k3, Winning: []graph.Edge{{U: 1, V: 1}}},
	} {
		for name, format := range formats {
			var b bytes.Buffer
			if err := format(p, &b); err == nil || !strings.Contains(err.Error(), want) || b.Len() > 0 {
				t.Errorf("%s: got %v and %d bytes, want an error with %q", name, err, b.Len(), want)
			}
		}
	}
}

func TestWriteError(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	for name, format := range formats {
		if err := format(hostilePicture(), w); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
