package draw

import (
	"fmt"
	"html"
	"io"

	"gonum.org/v1/gonum/spatial/r2"
)

// SVG writes the picture as an SVG document with a white background.
func (p Picture) SVG(w io.Writer) error { return p.render(w, (*scene).svg) }

func (s *scene) svg(w io.Writer) {
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f" font-family="sans-serif" font-size="13" text-anchor="middle">`+"\n", s.size.X, s.size.Y)
	if s.title.words != "" {
		fmt.Fprintf(w, "<title>%s</title>\n", html.EscapeString(s.title.words))
	}
	fmt.Fprintln(w, `<rect width="100%" height="100%" fill="white"/>`)
	svgText(w, s.title, "")
	for _, l := range s.lines {
		a, b := s.ends(l.Edge)
		svgLine(w, a, b, l.pen)
	}
	for _, r := range s.rings {
		v := s.vertices[r.vertex]
		width, height := vertexWidth(v.words)+2*ringGap, 2*(vertexRadius+ringGap)
		fmt.Fprintf(w, `<rect class="%s" x="%.1f" y="%.1f" width="%.1f" height="%g" rx="%g" fill="none"`,
			r.pen.name, v.at.X-width/2, v.at.Y-height/2, width, height, height/2)
		svgPen(w, r.pen)
	}
	for i, fill := range s.fills() {
		v := s.vertices[i]
		svgBox(w, v.at, vertexWidth(v.words), 2*vertexRadius, fill, "000000")
	}
	for _, l := range s.numbers() {
		svgBox(w, l.number.at, max(16, 0.85*textWidth(l.number.words)+5), 16, "FFFFFF", l.pen.rgb)
		svgText(w, l.number, ` font-size="11"`)
	}
	for _, v := range s.vertices {
		svgText(w, v, ` font-weight="bold"`)
	}
	for _, k := range s.legend {
		svgLine(w, k.at, r2.Add(k.at, r2.Vec{X: sampleLength}), k.pen)
		svgText(w, text{r2.Add(k.at, r2.Vec{X: sampleLength + charWidth}), k.words}, ` text-anchor="start"`)
	}
	fmt.Fprintln(w, "</svg>")
}

func svgLine(w io.Writer, a, b r2.Vec, p pen) {
	fmt.Fprintf(w, `<line class="%s" x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f"`, p.name, a.X, a.Y, b.X, b.Y)
	svgPen(w, p)
}

// svgPen ends an element.
func svgPen(w io.Writer, p pen) {
	fmt.Fprintf(w, ` stroke="#%s" stroke-width="%g"`, p.rgb, p.width)
	if p.pattern != solid {
		on, off := p.dashes()
		fmt.Fprintf(w, ` stroke-dasharray="%.1f %.1f"`, on, off)
	}
	fmt.Fprintln(w, "/>")
}

func svgBox(w io.Writer, centre r2.Vec, width, height float64, fill, outline string) {
	fmt.Fprintf(w, `<rect x="%.1f" y="%.1f" width="%.1f" height="%g" rx="%g" fill="#%s" stroke="#%s"/>`+"\n",
		centre.X-width/2, centre.Y-height/2, width, height, height/2, fill, outline)
}

func svgText(w io.Writer, t text, attributes string) {
	if t.words != "" {
		fmt.Fprintf(w, `<text x="%.1f" y="%.1f" dy="0.35em"%s>%s</text>`+"\n", t.at.X, t.at.Y, attributes, html.EscapeString(t.words))
	}
}
