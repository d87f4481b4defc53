package explain

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/graphgames/graphgames/internal/tex"
)

// lines passes each branch to line, with its label before it.
func lines(branches []*Branch, depth int, line func(depth int, text string)) {
	for _, b := range branches {
		if b.Label > 0 {
			line(depth, fmt.Sprintf("(%d) %s", b.Label, b.Text))
		} else {
			line(depth, b.Text)
		}
		lines(b.Branches, depth+1, line)
	}
}

func (t *Tree) footer() string {
	return fmt.Sprintf("The tree is cut at depth %d, so this is only a part of the proof.", t.Cut)
}

// Text writes the tree with a line for each branch, indented by its depth.
func (t *Tree) Text(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", t.Title)
	lines(t.Strategies, 0, func(depth int, text string) { fmt.Fprintf(out, "%s%s\n", strings.Repeat("  ", depth), text) })
	if t.Cut > 0 {
		fmt.Fprintf(out, "\n%s\n", t.footer())
	}
	return out.Flush()
}

// LaTeX writes the tree as paragraphs to \input, which need no package.
func (t *Tree) LaTeX(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "\\begin{flushleft}\n\\textbf{%s}\\par\\medskip\n", tex.Escape(t.Title))
	lines(t.Strategies, 0, func(depth int, text string) {
		fmt.Fprintf(out, "{\\leftskip=%dem\\hspace*{-2em}%s\\par}\n", min(depth, 20)+2, tex.Escape(text))
	})
	if t.Cut > 0 {
		fmt.Fprintf(out, "\\medskip %s\n", t.footer())
	}
	fmt.Fprintln(out, `\end{flushleft}`)
	return out.Flush()
}
