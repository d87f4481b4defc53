package formats

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
)

// entries yields lines such as "1: 2 3" and "a: ['b', 'c']".
func (f file) entries(yield func(row, error) bool) {
	for r, err := range f.lines {
		if err == nil {
			err = onLine(r.line, r.splitEntry())
		}
		if !yield(r, err) || err != nil {
			return
		}
	}
}

func (r *row) splitEntry() (err error) {
	start := entryLine().FindString(r.text)
	head, _ := cells(strings.TrimSuffix(start, ":"))
	if len(head) != 1 {
		return fmt.Errorf("%.60q is not a vertex, a colon and its neighbours; %s", r.text, forms)
	}
	r.head = &head[0]
	p := parser{rest: strings.Trim(r.text[len(start):], " \t,;")}
	if !opensList(p.rest) {
		r.cells, err = words(p.rest)
		return err
	}
	r.cells = p.list()
	if p.err != nil || p.rest != "" {
		return fmt.Errorf("%.60q does not have one list of neighbours", r.text)
	}
	return nil
}

// headed takes the first cell of each row for its head, as in the adjacency lists of networkx.
func headed(all rows) rows {
	return func(yield func(row, error) bool) {
		for r, err := range all {
			if err == nil {
				r.head, r.cells = &r.cells[0], r.cells[1:]
			}
			if !yield(r, err) {
				return
			}
		}
	}
}

// readAdjacency reads a list of neighbours for each vertex.
func (b *builder) readAdjacency(all rows) error {
	seen := map[int]bool{}
	for r, err := range all {
		if err != nil {
			return err
		}
		if r.head == nil {
			return r.errorf("%.60q is not a vertex, a colon and its neighbours", r.text)
		}
		for _, t := range append([]token{*r.head}, r.cells...) {
			if t.kind != exact && !isLabel(t) || t.hasSpace() || b.mixes(*r.head, t) {
				return r.errorf("%.40q is not a vertex like the others; %s", t.text, forms)
			}
		}
		v, err := b.vertex(*r.head, r.line)
		if err == nil && seen[v] {
			err = fmt.Errorf("vertex %s has a second list, as if %w", r.head.text, errTwoGraph)
		}
		seen[v] = true
		for i := 0; err == nil && i < len(r.cells); i++ {
			err = b.edge(*r.head, r.cells[i], r.line)
		}
		if err != nil {
			return onLine(r.line, err)
		}
	}
	return b.checkTwins()
}

// bits returns the entries of a row as '0' and '1', or "" if it has others.
func bits(r row) string {
	if len(r.cells) == 1 && strings.Trim(r.cells[0].text, "01") == "" {
		return r.cells[0].text
	}
	entries := make([]byte, len(r.cells))
	for i, entry := range r.cells {
		x, err := strconv.ParseFloat(entry.text, 64)
		if err != nil || x != 0 && x != 1 {
			return ""
		}
		entries[i] = '0' + byte(x)
	}
	return string(entries)
}

// isMatrix leaves two columns with a 1 to the edge lists, where K2 reads the same.
func isMatrix(all rows) bool {
	top, second := bits(first(all)), first(after(all, 1))
	return len(top) > 2 || top == "00" && bits(second) == "00" || top == "0" && second.line == 0
}

func readMatrix(all rows, opt Options) (Board, error) {
	n, v := len(bits(first(all))), 0
	if n > opt.MaxOrder {
		return Board{}, fmt.Errorf("%d vertices are over the limit of %d", n, opt.MaxOrder)
	}
	g, err := graph.New(n)
	if err != nil {
		return Board{}, err
	}
	last := 0
	for r, err := range all {
		entries := bits(r)
		switch {
		case err != nil:
			return Board{}, err
		case v == n:
			return Board{}, r.errorf("text follows the last row of the matrix, as if %w", errTwoGraph)
		case len(entries) != n || entries[v] != '0':
			return Board{}, r.errorf("%.60q is not row %d of an adjacency matrix of %d vertices, with 0 on the diagonal; %s",
				r.text, v+1, n, forms)
		}
		for u := range n {
			if u < v && g.Has(u, v) != (entries[u] == '1') {
				return Board{}, r.errorf("the matrix is not symmetric: column %d of this row differs from its mirror image",
					u+1)
			}
			if entries[u] == '1' {
				g.Add(u, v)
			}
		}
		v, last = v+1, r.line
	}
	if v < n {
		return Board{}, onLine(last, fmt.Errorf("the file ends after %d rows of an adjacency matrix of %d vertices; %s",
			v, n, forms))
	}
	return counted(g, "an adjacency matrix", opt)
}
