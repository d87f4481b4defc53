package explain

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/internal/tex"
)

// walk passes each branch to visit, and then those below it.
func walk(branches []*Branch, depth int, visit func(b *Branch, depth int)) {
	for _, b := range branches {
		visit(b, depth)
		walk(b.Branches, depth+1, visit)
	}
}

// line returns the text of a branch, with its label before it.
func (b *Branch) line() string {
	if b.Label > 0 {
		return fmt.Sprintf("(%d) %s", b.Label, b.Text)
	}
	return b.Text
}

// footer returns the paragraphs below the branches.
func (t *Tree) footer() []string {
	if t.Cut == 0 {
		return t.Legend
	}
	return append(slices.Clip(t.Legend), fmt.Sprintf("The tree is cut at depth %d, so this is only a part of the proof.", t.Cut))
}

// Text writes the tree with a line for each branch, indented by its depth.
func (t *Tree) Text(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", t.Title)
	walk(t.Strategies, 0, func(b *Branch, depth int) { fmt.Fprintf(out, "%s%s\n", strings.Repeat("  ", depth), b.line()) })
	for _, paragraph := range t.footer() {
		fmt.Fprintf(out, "\n%s\n", paragraph)
	}
	return out.Flush()
}

// LaTeX writes the tree as paragraphs to \input, which need no package.
func (t *Tree) LaTeX(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "\\begin{flushleft}\n\\textbf{%s}\\par\\medskip\n", tex.Escape(t.Title))
	walk(t.Strategies, 0, func(b *Branch, depth int) {
		fmt.Fprintf(out, "{\\leftskip=%dem\\hspace*{-2em}%s\\par}\n", min(depth, 20)+2, tex.Escape(b.line()))
	})
	for _, paragraph := range t.footer() {
		fmt.Fprintf(out, "\\medskip %s\\par\n", tex.Escape(paragraph))
	}
	fmt.Fprintln(out, `\end{flushleft}`)
	return out.Flush()
}
