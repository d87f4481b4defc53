package draw

import (
	"fmt"
	"io"

	"github.com/graphgames/graphgames/internal/tex"
)

// TikZ writes the picture as a tikzpicture environment, which needs only
// \usepackage{tikz}. A character that the document's fonts lack is shown as its
// code, such as [U+4E2D].
func (p Picture) TikZ(w io.Writer) error { return p.render(w, (*scene).tikz) }

// texPoint is the size of a pixel in TeX's points.
const texPoint = 0.65

func (s *scene) tikz(w io.Writer) {
	fmt.Fprintf(w, "\\begin{tikzpicture}[x=%gpt, y=-%[1]gpt, font=\\footnotesize,\n", texPoint)
	fmt.Fprintf(w, "  vertex/.style={draw, fill=white, rounded corners=%.1fpt, minimum size=%.1fpt, inner sep=2pt},\n",
		vertexRadius*texPoint-0.1, 2*vertexRadius*texPoint)
	fmt.Fprintln(w, `  number/.style={draw=#1, fill=white, rounded corners=5pt, minimum size=10.4pt, inner sep=1pt, font=\scriptsize}]`)
	for _, p := range s.pens() {
		fmt.Fprintf(w, "\\definecolor{%s}{HTML}{%s}\n\\tikzset{%[1]s edge/.style={draw=%[1]s, line width=%.2[3]fpt", p.name, p.rgb, p.width*texPoint)
		if p.pattern != solid {
			on, off := p.dashes()
			fmt.Fprintf(w, ", dash pattern=on %.1fpt off %.1fpt", on*texPoint, off*texPoint)
		}
		fmt.Fprintln(w, "}}")
	}
	if t := s.title; t.words != "" {
		fmt.Fprintf(w, "\\node at (%.1f,%.1f) {%s};\n", t.at.X, t.at.Y, tex.Escape(t.words))
	}
	for v, t := range s.vertices {
		fmt.Fprintf(w, "\\coordinate (v%d) at (%.1f,%.1f);\n", v, t.at.X, t.at.Y)
	}
	for _, l := range s.lines {
		fmt.Fprintf(w, "\\draw[%s edge] (v%d) -- (v%d);\n", l.pen.name, l.U, l.V)
	}
	for _, r := range s.rings {
		fmt.Fprintf(w, "\\node[%s edge, rounded corners=%.1fpt, minimum height=%.1fpt, minimum width=%.1fpt] at (v%d) {};\n", r.pen.name,
			(vertexRadius+ringGap)*texPoint-0.1, 2*(vertexRadius+ringGap)*texPoint, (vertexWidth(s.vertices[r.vertex].words)+2*ringGap)*texPoint, r.vertex)
	}
	for v, fill := range s.fills() {
		style := "vertex"
		if fill != "FFFFFF" {
			fmt.Fprintf(w, "\\definecolor{tint}{HTML}{%s}\n", fill)
			style += ", fill=tint"
		}
		fmt.Fprintf(w, "\\node[%s] at (v%d) {%s};\n", style, v, tex.Escape(s.vertices[v].words))
	}
	for _, l := range s.numbers() {
		fmt.Fprintf(w, "\\node[number=%s] at (%.1f,%.1f) {%s};\n",
			l.pen.name, l.number.at.X, l.number.at.Y, tex.Escape(l.number.words))
	}
	for _, k := range s.legend {
		fmt.Fprintf(w, "\\draw[%s edge] (%.1f,%.1f) -- ++(%g,0) node[right] {\\strut %s};\n", k.pen.name, k.at.X, k.at.Y, sampleLength, tex.Escape(k.words))
	}
	fmt.Fprintln(w, `\end{tikzpicture}`)
}
