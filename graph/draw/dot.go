package draw

import (
	"fmt"
	"io"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"
)

// DOT writes the picture for Graphviz, with all positions fixed. A node's ID is
// its vertex, and an edge's class is "free", or "colour0" and so on. The band
// of a winning edge is a parallel edge of class "winning". The legend is a line
// of text under the title.
func (p Picture) DOT(w io.Writer) error { return p.render(w, (*scene).dot) }

func (s *scene) dot(w io.Writer) {
	pos := func(p r2.Vec) string { return fmt.Sprintf("%.1f,%.1f", p.X, s.size.Y-p.Y) }
	fmt.Fprintln(w, "graph {")
	fmt.Fprintf(w, "  graph [layout=nop2, outputorder=edgesfirst, pad=0.2, fontname=Helvetica, fontsize=13, labelloc=t, label=\"%s\"];\n", s.dotCaption())
	fmt.Fprintf(w, "  node [style=filled, fillcolor=white, fixedsize=true, height=%.2f, fontname=Helvetica, fontsize=13];\n", 2*vertexRadius/72)
	fmt.Fprintln(w, "  edge [fontname=Helvetica, fontsize=11];")
	for v, fill := range s.fills() {
		t := s.vertices[v]
		fmt.Fprintf(w, "  %d [label=\"%s\", pos=\"%s\", width=%.2f, fillcolor=\"#%s\"];\n",
			v, escapeDOT(t.words), pos(t.at), vertexWidth(t.words)/72, fill)
	}
	for _, r := range s.rings {
		if !r.pen.isBand() {
			fmt.Fprintf(w, "  %d [class=%s, color=\"#%s\", style=\"filled,%s\", penwidth=%g, xlabel=\"%s\"];\n",
				r.vertex, r.pen.name, r.pen.rgb, r.pen.pattern, r.pen.width, r.number.words)
		}
	}
	for i, t := range s.notes {
		fmt.Fprintf(w, "  note%d [shape=plain, fixedsize=false, fontsize=11, label=\"%s\", pos=\"%s\"];\n",
			i, escapeDOT(t.words), pos(t.at))
	}
	for _, l := range s.lines {
		a, b := s.ends(l.Edge)
		fmt.Fprintf(w, "  %d -- %d [class=%s, color=\"#%s\", style=%s, penwidth=%g, pos=\"%s %[7]s %s %[8]s\"",
			l.U, l.V, l.pen.name, l.pen.rgb, l.pen.pattern, l.pen.width, pos(a), pos(b))
		if l.number.words != "" {
			// Graphviz gives a label no background, so it stands beside the line.
			beside := r2.Scale(9/max(r2.Norm(r2.Sub(b, a)), 1), r2.Vec{X: a.Y - b.Y, Y: b.X - a.X})
			fmt.Fprintf(w, ", label=\"%s\", fontcolor=\"#%s\", lp=\"%s\"", l.number.words, l.pen.rgb, pos(r2.Add(l.number.at, beside)))
		}
		fmt.Fprintln(w, "];")
	}
	fmt.Fprintln(w, "}")
}

func (s *scene) dotCaption() string {
	var keys []string
	for _, k := range s.legend {
		style := string(k.pen.pattern)
		if k.pen.isBand() {
			style = map[pen]string{winningPen: "band", zonePen: "green", spentPen: "grey"}[k.pen]
		} else if k.pen.width > 4 {
			style = "thick " + style
		}
		keys = append(keys, style+": "+escapeDOT(k.words))
	}
	if title := escapeDOT(s.title.words); title == "" || len(keys) == 0 {
		return title + strings.Join(keys, ", ")
	}
	return escapeDOT(s.title.words) + `\n` + strings.Join(keys, ", ")
}

// escapeDOT covers '&' too, since Graphviz reads HTML entities in any label.
func escapeDOT(words string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;").Replace(words)
}
