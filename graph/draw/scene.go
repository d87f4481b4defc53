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

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// Lengths are in the pixels of SVG, with y pointing down.
const (
	vertexRadius = 13.0
	charWidth    = 8.0 // of a digit or a small letter
	rowHeight    = 26.0
	sampleLength = 34.0 // of a line in the legend
	minSide      = 360.0
	maxSide      = 20000.0 // which TeX can still measure
)

const (
	maxFreeEdges    = 64 * 63 / 2
	maxPlacedLabels = 400 // beyond this, numbers are not moved out of each other's way
)

// A scene is a picture with everything in place. All formats draw the same one.
type scene struct {
	size     r2.Vec
	title    text
	vertices []text
	lines    []line // from the bottom layer up
	rings    []ring // likewise
	notes    []text
	legend   []key
	taken    []text // the vertices, and what is written on edges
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
	s, err := p.scene()
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(w)
	format(s, buffered)
	if err := buffered.Flush(); err != nil {
		return fmt.Errorf("draw: %w", err)
	}
	return nil
}

func (p Picture) scene() (*scene, error) {
	plan, err := p.Plan()
	if err != nil {
		return nil, err
	}
	s := p.frame(plan)
	s.addLines(p, plan)
	s.addRings(p)
	s.addNotes(p)
	return s, nil
}

// A shading is a band with its pen.
type shading struct {
	Band
	pen pen
}

// shadings returns the bands from the bottom layer up.
func (p Picture) shadings() []shading {
	return []shading{{p.Spent, spentPen}, {p.Zone, zonePen}, {p.Decisive(), winningPen}}
}

// frame places the title, the vertices and the legend.
func (p Picture) frame(plan Plan) *scene {
	s := &scene{title: text{words: plain(p.Title)}}
	var points []r2.Vec
	margin, remark := 2*vertexRadius, r2.Vec{}
	for v := range plan.Places {
		points, s.vertices = append(points, r2.Scale(plan.Side, plan.at(v))), append(s.vertices, text{words: p.label(v)})
		margin = max(margin, vertexWidth(p.label(v))/2+vertexRadius*float64(1+min(len(p.Marks)+len(p.Notes), 1)))
	}
	for _, words := range p.Remarks {
		remark = r2.Vec{X: max(remark.X, textWidth(words)), Y: vertexRadius}
	}
	margin += remark.X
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
	for _, b := range p.shadings() {
		if len(b.Spots) > 0 {
			addKey(b.pen, plain(b.Name))
		}
	}

	low, high := extent(points)
	s.size.X = math.Ceil(max(high.X-low.X+2*margin, textWidth(s.title.words)+margin, legendWidth+margin))
	if s.title.words != "" {
		s.title.at = r2.Vec{X: s.size.X / 2, Y: 0.7 * rowHeight}
		s.size.Y += rowHeight
	}
	shift := r2.Vec{X: (s.size.X - low.X - high.X) / 2, Y: s.size.Y + 2*vertexRadius + remark.Y - low.Y}
	for v := range points {
		s.vertices[v].at = r2.Add(points[v], shift)
	}
	s.size.Y = math.Ceil(s.size.Y + high.Y - low.Y + 4*vertexRadius + 2*remark.Y)
	for i := range s.legend {
		s.legend[i].at = r2.Vec{X: s.legend[i].at.X + (s.size.X-legendWidth)/2 + charWidth, Y: s.size.Y + 0.3*rowHeight}
	}
	if len(s.legend) > 0 {
		s.size.Y += rowHeight
	}
	return s
}

func (s *scene) addLines(p Picture, plan Plan) {
	edges, covered := make([]graph.Edge, len(p.Strokes)), map[int]bool{}
	for i, stroke := range p.Strokes {
		edges[i], covered[stroke.Edge.Index()] = stroke.Edge, true
	}
	for _, b := range p.shadings() {
		for _, spot := range b.Spots {
			if spot.U != spot.V {
				s.lines = append(s.lines, line{Edge: graph.Edge(spot), pen: b.pen})
			}
		}
	}
	for _, e := range plan.Trace(p.WinningVertices) {
		s.lines = append(s.lines, line{Edge: e, pen: winningPen})
	}
	for _, e := range plan.Guides {
		if !covered[e.Index()] {
			s.lines = append(s.lines, line{Edge: e, pen: freePen})
		}
	}
	s.taken = slices.Clone(s.vertices)
	for _, stroke := range p.Strokes {
		l := line{Edge: stroke.Edge, pen: colourPens[stroke.Colour]}
		if stroke.Number != 0 {
			l.number = s.write(Spot(stroke.Edge), strconv.Itoa(stroke.Number), edges)
		}
		s.lines = append(s.lines, l)
	}
}

func (s *scene) addRings(p Picture) {
	for _, b := range p.shadings() {
		for _, spot := range b.Spots {
			if spot.U == spot.V {
				s.rings = append(s.rings, ring{vertex: spot.U, pen: b.pen})
			}
		}
	}
	for _, m := range p.Marks {
		r := ring{vertex: m.Vertex, pen: colourPens[m.Colour]}
		if m.Number != 0 {
			r.number = s.write(Spot{m.Vertex, m.Vertex}, strconv.Itoa(m.Number), nil)
		}
		s.rings = append(s.rings, r)
	}
}

func (s *scene) addNotes(p Picture) {
	var edges []graph.Edge
	for _, l := range s.lines {
		edges = append(edges, l.Edge)
	}
	for _, note := range p.Notes {
		s.notes = append(s.notes, s.write(note.Spot, plain(note.Text), edges))
	}
	for v, words := range p.Remarks {
		vertex := s.vertices[v]
		out := r2.Sub(vertex.at, r2.Scale(0.5, s.size))
		out = r2.Scale(1/max(r2.Norm(out), 1), out)
		away := r2.Vec{X: out.X * (vertexWidth(vertex.words) + textWidth(words) + charWidth) / 2, Y: out.Y * 2.2 * vertexRadius}
		if words != "" {
			s.notes = append(s.notes, text{r2.Add(vertex.at, away), plain(words)})
		}
	}
}

// write places some words at the corner of a vertex, or on an edge and clear of some others.
func (s *scene) write(spot Spot, words string, edges []graph.Edge) text {
	if v := s.vertices[spot.U]; spot.U == spot.V {
		return text{r2.Add(v.at, r2.Vec{X: vertexWidth(v.words)/2 + 1.5*ringGap, Y: -vertexRadius - ringGap}), words}
	}
	s.taken = append(s.taken, text{s.clearPoint(graph.Edge(spot), edges), words})
	return s.taken[len(s.taken)-1]
}

// fills returns the colour within each vertex: a tint of its mark, or else that of its top band, or white.
func (s *scene) fills() []string {
	fills := slices.Repeat([]string{"FFFFFF"}, len(s.vertices))
	for _, r := range s.rings {
		fills[r.vertex] = r.pen.tint()
	}
	return fills
}

// numbers returns the numbers of the edges and vertices, and the notes, each with its pen.
func (s *scene) numbers() (numbered []line) {
	numbered = slices.Clone(s.lines)
	for _, r := range s.rings {
		numbered = append(numbered, line{pen: r.pen, number: r.number})
	}
	for _, note := range s.notes {
		numbered = append(numbered, line{pen: notePen, number: note})
	}
	return slices.DeleteFunc(numbered, func(l line) bool { return l.number.words == "" })
}

// clearPoint returns the point of e that is furthest from other text and other edges, so
// that what is written there can belong to it alone.
func (s *scene) clearPoint(e graph.Edge, edges []graph.Edge) r2.Vec {
	a, b := s.ends(e)
	best, most := between(a, b, 0.4), math.Inf(-1)
	if len(edges) > maxPlacedLabels {
		return best
	}
	for step := 4; step <= 36; step++ {
		t := float64(step) / 40
		spot, room := between(a, b, t), 20.0
		for _, other := range s.taken {
			room = min(room, r2.Norm(r2.Sub(spot, other.at))-vertexRadius)
		}
		for _, other := range edges {
			if c, d := s.ends(other); other.Index() != e.Index() {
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
	for _, p := range append([]pen{freePen, notePen, spentPen, zonePen, winningPen}, colourPens...) {
		if slices.ContainsFunc(s.lines, func(l line) bool { return l.pen == p }) || p == notePen && len(s.notes) > 0 ||
			slices.ContainsFunc(s.rings, func(r ring) bool { return r.pen == p }) ||
			slices.ContainsFunc(s.legend, func(k key) bool { return k.pen == p }) {
			pens = append(pens, p)
		}
	}
	return pens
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

// textWidth allows for capitals, for the broadest letters, and for scripts whose characters are square.
func textWidth(words string) (width float64) {
	for _, r := range words {
		switch {
		case r >= 0x2E80 || strings.ContainsRune("mwMW@%", r):
			width += 1.7 * charWidth
		case unicode.IsUpper(r):
			width += 1.3 * charWidth
		default:
			width += charWidth
		}
	}
	return width
}

func vertexWidth(label string) float64 { return max(2*vertexRadius, textWidth(label)+charWidth) }
