package draw

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// Lengths are in the pixels of SVG, with y pointing down.
const (
	vertexRadius = 13.0
	charWidth    = 8.0 // a generous average
	rowHeight    = 26.0
	sampleLength = 34.0 // of a line in the legend
)

const (
	maxFreeEdges    = 64 * 63 / 2
	maxPlacedLabels = 400 // beyond this, numbers are not moved out of each other's way
)

// boardSide leaves room for n vertices on a circle, within what TeX can measure.
func boardSide(n int) float64 { return min(max(360, 16*float64(n)), 20000) }

// fittingSide enlarges a board, up to twice, until a number fits between any two vertices.
func fittingSide(points []r2.Vec) float64 {
	side := boardSide(len(points))
	if len(points) > maxSpringOrder {
		return side
	}
	closest := 1.0
	for v, p := range points {
		for _, q := range points[:v] {
			closest = min(closest, r2.Norm(r2.Sub(p, q)))
		}
	}
	return min(max(side, 5*vertexRadius/closest), 2*side)
}

// A scene is a picture with everything in place. All formats draw the same one.
type scene struct {
	size     r2.Vec
	title    text
	vertices []text
	lines    []line // from the bottom layer up
	rings    []ring // likewise
	legend   []key
}

type text struct {
	at    r2.Vec // the centre
	words string
}

type line struct {
	graph.Edge
	pen    pen
	number text
}

// A ring goes round a vertex.
type ring struct {
	vertex int
	pen    pen
	number text
}

// ringGap is the room between a vertex and the middle of its ring.
const ringGap = 4.0

// A key is an entry of the legend: a sample of the pen from at, then the words.
type key struct {
	at    r2.Vec
	pen   pen
	words string
}

// render writes the picture in one format.
func (p Picture) render(w io.Writer, format func(*scene, io.Writer)) error {
	if err := p.check(); err != nil {
		return err
	}
	s := p.frame()
	s.addLines(p)
	s.addRings(p)
	buffered := bufio.NewWriter(w)
	format(s, buffered)
	if err := buffered.Flush(); err != nil {
		return fmt.Errorf("draw: %w", err)
	}
	return nil
}

// frame places the title, the vertices and the legend.
func (p Picture) frame() *scene {
	s := &scene{title: text{words: plain(p.Title)}}
	places, _ := p.Positions() // the picture is checked
	var points []r2.Vec
	for _, at := range places {
		points = append(points, r2.Vec{X: at[0], Y: at[1]})
	}
	side, margin := fittingSide(points), 2*vertexRadius
	for v := range points {
		points[v] = r2.Scale(side, points[v])
		label := strconv.Itoa(v)
		if len(p.Labels) > 0 {
			label = plain(p.Labels[v])
		}
		s.vertices = append(s.vertices, text{words: label})
		margin = max(margin, vertexWidth(label)/2+vertexRadius*float64(1+min(len(p.Marks), 1)))
	}
	legendWidth := 0.0
	addKey := func(pen pen, words string) {
		if words != "" {
			s.legend = append(s.legend, key{r2.Vec{X: legendWidth}, pen, words})
			legendWidth += sampleLength + textWidth(words) + 3*charWidth
		}
	}
	for colour, name := range p.Legend {
		addKey(colourPens[colour], plain(name))
	}
	if len(p.Winning)+len(p.WinningVertices) > 0 {
		addKey(winningPen, "winning set")
	}

	low, high := extent(points)
	s.size.X = math.Ceil(max(high.X-low.X+2*margin, textWidth(s.title.words)+margin, legendWidth+margin))
	if s.title.words != "" {
		s.title.at = r2.Vec{X: s.size.X / 2, Y: 0.7 * rowHeight}
		s.size.Y += rowHeight
	}
	shift := r2.Vec{X: (s.size.X - low.X - high.X) / 2, Y: s.size.Y + 2*vertexRadius - low.Y}
	for v := range points {
		s.vertices[v].at = r2.Add(points[v], shift)
	}
	s.size.Y = math.Ceil(s.size.Y + high.Y - low.Y + 4*vertexRadius)
	for i := range s.legend {
		s.legend[i].at = r2.Vec{X: s.legend[i].at.X + (s.size.X-legendWidth)/2 + charWidth, Y: s.size.Y + 0.3*rowHeight}
	}
	if len(s.legend) > 0 {
		s.size.Y += rowHeight
	}
	return s
}

func (s *scene) addLines(p Picture) {
	if p.Board.Size() <= maxFreeEdges {
		free := p.Board.Clone()
		for _, stroke := range p.Strokes {
			free.Remove(stroke.Edge.U, stroke.Edge.V)
		}
		for e := range free.Edges() {
			s.lines = append(s.lines, line{Edge: e, pen: freePen})
		}
	}
	for _, e := range p.Winning {
		s.lines = append(s.lines, line{Edge: e, pen: winningPen})
	}
	taken := slices.Clone(s.vertices)
	for i, stroke := range p.Strokes {
		l := line{Edge: stroke.Edge, pen: colourPens[stroke.Colour]}
		if stroke.Number != 0 {
			l.number = text{s.clearSpot(p.Strokes, i, taken), strconv.Itoa(stroke.Number)}
			taken = append(taken, l.number)
		}
		s.lines = append(s.lines, l)
	}
}

func (s *scene) addRings(p Picture) {
	for i, m := range p.rings() {
		r, v := ring{vertex: m.Vertex, pen: colourPens[m.Colour]}, s.vertices[m.Vertex]
		if i < len(p.WinningVertices) {
			r.pen = winningPen
		}
		if m.Number != 0 {
			r.number = text{r2.Add(v.at, r2.Vec{X: vertexWidth(v.words)/2 + 2*ringGap, Y: -vertexRadius}), strconv.Itoa(m.Number)}
		}
		s.rings = append(s.rings, r)
	}
}

// numbers returns the numbers of the edges and vertices, each with its pen.
func (s *scene) numbers() (numbered []line) {
	numbered = slices.Clone(s.lines)
	for _, r := range s.rings {
		numbered = append(numbered, line{pen: r.pen, number: r.number})
	}
	return slices.DeleteFunc(numbered, func(l line) bool { return l.number.words == "" })
}

// clearSpot returns the point of stroke i that is furthest from other text and
// other strokes, so that its number can belong to it alone.
func (s *scene) clearSpot(strokes []Stroke, i int, taken []text) r2.Vec {
	a, b := s.ends(strokes[i].Edge)
	best, most := between(a, b, 0.4), math.Inf(-1)
	if len(strokes) > maxPlacedLabels {
		return best
	}
	for step := 4; step <= 36; step++ {
		t := float64(step) / 40
		spot, room := between(a, b, t), 20.0
		for _, other := range taken {
			room = min(room, r2.Norm(r2.Sub(spot, other.at))-vertexRadius)
		}
		for j, other := range strokes {
			if c, d := s.ends(other.Edge); j != i {
				room = min(room, distance(spot, c, d))
			}
		}
		// The last term breaks ties, which symmetry makes common, beyond rounding.
		room -= 4*math.Abs(t-0.5) + t/100
		if room > most {
			best, most = spot, room
		}
	}
	return best
}

func (s *scene) ends(e graph.Edge) (a, b r2.Vec) { return s.vertices[e.U].at, s.vertices[e.V].at }

// pens returns each pen in use once.
func (s *scene) pens() (pens []pen) {
	for _, p := range append([]pen{freePen, winningPen}, colourPens...) {
		if slices.ContainsFunc(s.lines, func(l line) bool { return l.pen == p }) ||
			slices.ContainsFunc(s.rings, func(r ring) bool { return r.pen == p }) ||
			slices.ContainsFunc(s.legend, func(k key) bool { return k.pen == p }) {
			pens = append(pens, p)
		}
	}
	return pens
}

// dashes returns the lengths of a dash and a gap, for a pen that is not solid.
func (p pen) dashes() (on, off float64) {
	if p.pattern == dotted {
		return p.width, 1.4 * p.width
	}
	return 3.6 * p.width, 2.2 * p.width
}

// plain turns whatever is not visible text into spaces.
func plain(words string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, words)
}

func textWidth(words string) float64 { return charWidth * float64(utf8.RuneCountInString(words)) }

func vertexWidth(label string) float64 { return max(2*vertexRadius, textWidth(label)+charWidth) }
