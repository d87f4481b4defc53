//go:build tools

package draw

import (
	"cmp"
	"encoding/xml"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
)

var keep = flag.String("keep", "", "leave the rendered pictures in this directory")

// TestProgramsAcceptThePictures needs rsvg-convert, dot, and pdflatex with TikZ.
func TestProgramsAcceptThePictures(t *testing.T) {
	dir := cmp.Or(*keep, t.TempDir())
	run := func(input string, args ...string) string {
		t.Helper()
		var complaints strings.Builder
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(input), &complaints
		out, err := cmd.Output()
		if err != nil || complaints.Len() > 0 {
			t.Fatalf("%v: %v\n%s%s", args, err, out, &complaints)
		}
		return string(out)
	}
	document := "\\documentclass{article}\n\\usepackage{tikz}\n\\pagestyle{empty}\n\\begin{document}\n"
	for _, c := range []struct {
		name    string
		picture Picture
	}{
		{"complete", sample(must(graph.Complete(8)), 20, 2)},
		{"hostile", hostilePicture()},
		{"annotated", annotated()},
		{"grid", sample(grid(4, 5), 20, 3)},
		{"forest", sample(must(graph.Random(16, 0.1, 3)), 5, 1)},
		{"petersen", sample(graph.Petersen(), 9, 2)},
		{"empty", Picture{Board: new(graph.Graph)}},
		{"large", sample(must(graph.Cycle(300)), 100, 2)},
	} {
		run(rendered(t, c.picture, "svg"), "rsvg-convert", "-w", "600", "-o", c.name+"-svg.png")
		run(rendered(t, c.picture, "dot"), "dot", "-Tpng", "-Gsize=6,6", "-o", c.name+"-dot.png")
		document += "\\noindent" + rendered(t, c.picture, "tikz") + "\\newpage\n"
	}
	// Every character of the common scripts, and some of the others.
	for start := rune(0xa0); start < 0x20000; start += 64 {
		if start < 0x500 || start >= 0x1e00 && start < 0x2300 || start%0x1000 == 0x620 {
			var title strings.Builder
			for r := range rune(64) {
				title.WriteRune(start + r)
			}
			document += rendered(t, Picture{Board: new(graph.Graph), Title: title.String()}, "tikz") + "\n"
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "tikz.tex"), []byte(document+"\\end{document}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	// In draft mode no font is generated, which would be reported as a complaint.
	run("", "pdflatex", "-draftmode", "-interaction=nonstopmode", "-halt-on-error", "tikz.tex")

	var drawn struct {
		Texts []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal([]byte(run(rendered(t, hostilePicture(), "dot"), "dot", "-Tsvg")), &drawn); err != nil {
		t.Fatal(err)
	}
	// Graphviz's own SVG writer passes on whatever looks like an entity.
	if !slices.Contains(drawn.Texts, hostile) && !slices.Contains(drawn.Texts, strings.ReplaceAll(hostile, "&amp;", "&")) {
		t.Errorf("Graphviz draws %q, without the label %q", drawn.Texts, hostile)
	}
}
