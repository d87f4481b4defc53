package formats

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/internal/lazy"
)

var (
	dashed     = lazy.Regexp(`^([^\s<-]+)(?:--?|<->|\s+(?:--?|<->)\s+)([^\s>;-]+);?$`)
	columnName = lazy.Regexp(`(?i)^(?:source|target|from|to|src|dst|start|end|head|tail|(?:node|vertex)[ _]?[12ab])$`)

	// firstGap finds an empty cell among the first two, after which another column would pass for an end.
	firstGap = lazy.Regexp(`^(?:(?:"[^"]*"|[^,;|\t"]*)[,;|\t] *)?(?:"")?[,;|\t]`)
)

// isHeader reports whether the first two cells name the ends of an edge.
func isHeader(cells []token) bool {
	return len(cells) >= 2 && columnName().MatchString(cells[0].text) && columnName().MatchString(cells[1].text)
}

// withoutData drops what networkx and Sage write after an edge that has no attributes.
func withoutData(cells []token) []token {
	if len(cells) == 3 && (cells[2].text == "{}" || cells[2].text == "None") {
		return cells[:2]
	}
	return cells
}

// readPairs reads edges in brackets.
func (b *builder) readPairs(all rows) error {
	for r, err := range all {
		if err != nil {
			return err
		}
		edge := withoutData(r.cells)
		if len(edge) != 2 || r.head != nil {
			return r.errorf("%.60q %w", r.text, errNoEdge)
		}
		if err := b.edge(edge[0], edge[1], r.line); err != nil {
			return onLine(r.line, err)
		}
	}
	return nil
}

// ends returns the labels of a line of an edge list.
func ends(r row) []token {
	if len(r.cells) != 2 && !strings.ContainsAny(r.text, `",|`) {
		if m := dashed().FindStringSubmatch(r.text); m != nil {
			return []token{{text: m[1]}, {text: m[2]}}
		}
	}
	return withoutData(r.cells)
}

var (
	errNoEdge = errors.New("is not an edge: two labels and nothing else; " + forms)
	errMixed  = errors.New("mixes words and numbers, and the labels of a file are one or the other")
)

// isLabel refuses what is more likely a weight or a broken number than a name.
func isLabel(t token) bool {
	return t.isNumber() || strings.ContainsFunc(t.text, func(r rune) bool { return unicode.IsLetter(r) || r > unicode.MaxASCII })
}

func isEdge(r row) bool {
	return len(r.cells) == 2 && !slices.ContainsFunc(r.cells, func(t token) bool { return !isLabel(t) || t.check() != nil })
}

// mixes reports whether some labels, with those so far, have both words and numbers.
func (b *builder) mixes(cells ...token) bool {
	numeric := cells[0].isNumber()
	return len(b.all) > 0 && b.all[0].first.isNumber() != numeric ||
		slices.ContainsFunc(cells, func(t token) bool { return t.isNumber() != numeric })
}

// readEdges reads an edge a line. Unless the header is known to be gone, the other lines decide what the first is.
func (b *builder) readEdges(all rows, headless bool) error {
	var top row
	for r, err := range all {
		if err != nil {
			return err
		}
		if len(top.cells) > 2 && isHeader(top.cells) && len(r.cells) > 2 {
			r.cells = r.cells[:2] // the other columns have attributes
		}
		r.cells = ends(r)
		switch {
		case top.line == 0 && !headless:
			top = r
			continue
		case !isEdge(r) && !isEdge(top) && !isHeader(top.cells) && !headless && len(b.all) == 0:
			return top.errorf("%.60q %w", top.text, whyNoEdge(top))
		case !isEdge(r) || len(top.cells) > 2 && firstGap().MatchString(r.text):
			return r.errorf("%.60q %w", r.text, whyNoEdge(r))
		case !headless && !strings.ContainsAny(top.text, separators) && slices.ContainsFunc(r.cells, token.hasSpace):
			return r.errorf("%.60q has spaces within a label, and line %d has them between labels; put such a label in double quotes",
				r.text, top.line)
		case b.mixes(r.cells...):
			return r.errorf("%.60q %w", r.text, errMixed)
		case len(b.all) == 0 && r.cells[0].isNumber() && slices.Equal(r.cells, top.cells):
			return r.errorf("%.60q repeats line %d, and a board has no parallel edges; if that line is a header or a count, remove it",
				r.text, top.line)
		}
		if err := b.edge(r.cells[0], r.cells[1], r.line); err != nil {
			return onLine(r.line, err)
		}
	}
	if !headless {
		if err := b.firstLine(top); err != nil {
			return top.errorf("%.60q %w", top.text, err)
		}
	}
	return b.checkTwins()
}

func whyNoEdge(r row) error {
	if strings.Contains(r.text, "->") || strings.Contains(r.text, "→") {
		return errors.New("is a directed edge, and a board has none; write it as a -- b")
	}
	for _, t := range r.cells {
		if err := t.check(); err != nil && len(r.cells) == 2 {
			return fmt.Errorf("is not an edge: %w", err)
		}
	}
	return errNoEdge
}

const settle = `if it is an edge, put the line "source,target" above it; if not, remove it`

// firstLine adds the first line if it is an edge, and drops it if it is a header. A line
// that could be either is an error.
func (b *builder) firstLine(top row) error {
	cells := top.cells
	switch {
	case len(cells) == 1 && cells[0].isNumber() && len(b.all) > 0:
		if cells[0].name() == strconv.Itoa(max(b.Order, len(b.all))) {
			return nil
		}
		return fmt.Errorf("is not an edge, nor the number of vertices named, %d; for isolated vertices, remove it and give n=",
			len(b.all))
	case len(cells) > 2 && isHeader(cells) && len(b.all) > 0:
		return nil
	case len(cells) != 2 || !isLabel(cells[0]) || !isLabel(cells[1]):
		return whyNoEdge(top)
	}
	u, v := cells[0], cells[1]
	numbered, strange := len(b.all) > 0 && b.all[0].first.isNumber(), !b.has(u.name()) && !b.has(v.name())
	switch {
	case u.isNumber() != v.isNumber() || len(b.all) > 0 && !numbered && u.isNumber():
		return fmt.Errorf("%w; if it is a title or a count, remove it", errMixed)
	case u.isNumber():
		n, _ := strconv.Atoi(u.name())
		m, _ := strconv.Atoi(v.name())
		if b.Order != 0 && n == b.Order && b.counts(n, m) {
			return nil
		}
		cutShort := strange && b.fit(n) && m > 1 && len(b.arcs) > 2 && len(b.all) != 2*b.size()
		if b.counts(n, m) || b.counts(m, n) && !b.has(u.name()) || cutShort {
			return fmt.Errorf("could be an edge or a count of the vertices and edges: %s", settle)
		}
	case numbered || strange && isHeader(cells):
		if len(b.all) == 0 {
			return errors.New("is a header, and no edge follows")
		}
		return nil
	case strange:
		return fmt.Errorf("could be an edge or a header: %s", settle)
	}
	if err := b.edge(u, v, top.line); err != nil {
		return fmt.Errorf("is refused: %w", err)
	}
	if b.looksLikePairs() {
		return errors.New(`could be one edge or two: write an edge a line, or put the line "source,target" above it`)
	}
	return nil
}

// looksLikePairs reports whether every label could itself be an edge, as a-b and "a b" could,
// but node-1 and node-2 could not.
func (b *builder) looksLikePairs() bool {
	starts := map[string]bool{}
	for _, l := range b.all {
		cut := strings.IndexAny(l.name, " -")
		if cut < 0 || l.first.kind != bare {
			return false
		}
		starts[l.name[:cut]] = true
	}
	return len(starts) > 1
}

// fit reports whether the labels could be the numbers of n things, counted from 0 or 1.
func (l *labels) fit(n int) bool {
	return len(l.all) <= n && !slices.ContainsFunc(l.all, func(l label) bool {
		v, err := strconv.Atoi(l.name)
		return err != nil || v > n
	})
}

// counts reports whether the edges so far could be m edges on n vertices.
func (b *builder) counts(n, m int) bool {
	return m > 0 && len(b.all) <= n && (m == len(b.arcs) || m == b.size())
}
