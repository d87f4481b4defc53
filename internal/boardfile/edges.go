package boardfile

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/internal/naming"
)

var (
	attributes = regexp.MustCompile(`[\s,;]*"?\{\}"?$`) // networkx's, when empty
	dashed     = regexp.MustCompile(`^([^\s-]+)(?:--?|\s+--?\s+)([^\s-]+)$`)
	columnName = regexp.MustCompile(`(?i)^(?:source|target|from|to|src|dst|start|end|head|tail|(?:node|vertex)[ _]?[12ab])$`)
)

// cells splits a line as spreadsheets, Python and networkx write an edge.
func cells(line string) []string {
	if strings.Contains(line, "{}") {
		line = attributes.ReplaceAllString(line, "")
	}
	line = strings.TrimRight(strings.TrimLeft(line, "([ "), ")],; \t")
	found := strings.Fields(line)
	if i := strings.IndexAny(line, ",;|\t\""); i >= 0 {
		r := csv.NewReader(strings.NewReader(line))
		r.Comma, r.TrimLeadingSpace, r.LazyQuotes = ' ', true, true
		if at := strings.IndexAny(line, ",;|\t"); at >= 0 {
			r.Comma = rune(line[at])
		}
		found, _ = r.Read() // lazy quotes leave nothing to refuse
	} else if len(found) != 2 {
		if m := dashed.FindStringSubmatch(line); m != nil {
			found = m[1:]
		}
	}
	for i, cell := range found {
		found[i] = strings.Trim(cell, " \t'\"")
	}
	return found
}

// isLabel refuses what is more likely a broken number, or several labels, than a name.
func isLabel(cell string) bool {
	return isNumber(cell) || strings.ContainsFunc(cell, unicode.IsLetter) && !strings.ContainsAny(cell, "#{}")
}

// readEdges reads an edge a line. What the first line is, the others decide.
func (b *builder) readEdges(in *lines) error {
	text := in.next()
	first, firstLine := cells(text), in.number
	numeric := len(first) == 2 && isNumber(first[0]) && isNumber(first[1])
	for line := in.next(); line != ""; line = in.next() {
		edge := cells(line)
		switch {
		case len(edge) != 2 || !isLabel(edge[0]) || !isLabel(edge[1]):
			if len(first) != 2 {
				line, in.number = text, firstLine
			}
			return in.errorf("%.60q is not an edge: two labels and nothing else; %s", line, forms)
		case isNumber(edge[0]) != isNumber(edge[1]) || len(b.labels) > 0 && isNumber(edge[0]) != isNumber(b.labels[0]):
			return in.errorf("%.60q mixes words and numbers, and the labels of a file are one or the other", line)
		case numeric && slices.Equal(edge, first) && len(b.arcs) == 0:
			return in.errorf("%.60q repeats line %d, and a board has no parallel edges; if that line is a header or a count, remove it", line, firstLine)
		}
		if err := b.edge(edge[0], edge[1], in.number); err != nil {
			return in.errorf("%w", err)
		}
	}
	if err := b.firstLine(first, firstLine); err != nil {
		return fmt.Errorf("line %d: %.60q %w", firstLine, text, err)
	}
	return nil
}

const settle = "if it is an edge, put the line \"source target\" above it; if not, remove it"

// firstLine adds the first line if it is an edge, and drops it if it is a header. A line
// that could be either is an error.
func (b *builder) firstLine(first []string, line int) error {
	known := func(label string) bool {
		label, _ = naming.Normal(label)
		_, ok := b.index[label]
		return ok
	}
	numbered := len(b.labels) > 0 && isNumber(b.labels[0])
	switch {
	case len(first) == 1 && isNumber(first[0]) && len(b.labels) > 0:
		if first[0] == strconv.Itoa(max(b.Order, len(b.labels))) {
			return nil
		}
		return fmt.Errorf("is not an edge, nor the number of vertices named, %d; for isolated vertices, remove it and give n=", len(b.labels))
	case len(first) != 2 || !isLabel(first[0]) || !isLabel(first[1]):
		return fmt.Errorf("is not an edge: two labels and nothing else; %s", forms)
	case isNumber(first[0]) != isNumber(first[1]) || len(b.labels) > 0 && !numbered && isNumber(first[0]):
		return fmt.Errorf("mixes words and numbers, and the labels of a file are one or the other; if it is a title or a count, remove it")
	case isNumber(first[0]):
		n, _ := strconv.Atoi(first[0])
		m, _ := strconv.Atoi(first[1])
		if b.Order != 0 && n == b.Order && b.counts(n, m) {
			return nil
		}
		if b.counts(n, m) || b.counts(m, n) && !known(strconv.Itoa(n)) || b.fits(n) && m > 1 && len(b.arcs) > 2 && !known(first[0]) && !known(first[1]) && !b.isMatching() {
			return fmt.Errorf("could be an edge or a count of the vertices and edges: %s", settle)
		}
	case numbered || !known(first[0]) && !known(first[1]) && columnName.MatchString(first[0]) && columnName.MatchString(first[1]):
		if len(b.labels) == 0 {
			return fmt.Errorf("is a header, and no edge follows")
		}
		return nil
	case !known(first[0]) && !known(first[1]):
		return fmt.Errorf("could be an edge or a header: %s", settle)
	}
	if err := b.edge(first[0], first[1], line); err != nil {
		return fmt.Errorf("is refused: %w", err)
	}
	return nil
}

// fits reports whether the labels so far could be those of n vertices.
func (b *builder) fits(n int) bool {
	return len(b.labels) <= n && !slices.ContainsFunc(b.labels, func(label string) bool {
		v, err := strconv.Atoi(label)
		return err != nil || v > n
	})
}

// counts reports whether the edges so far could be m edges on n vertices.
func (b *builder) counts(n, m int) bool {
	return m > 0 && len(b.labels) <= n && (m == len(b.arcs) || m == b.size())
}

func (b *builder) isMatching() bool { return len(b.labels) == 2*b.size() }
