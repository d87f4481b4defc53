package formats

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

// A problem is the line "p KIND N M" of DIMACS and PACE: N things numbered from 1, and M lines about them.
type problem struct {
	kind       string // "" if the file has no such line
	n, m, line int
}

var problemLine = lazy.Regexp(`^p\s+([a-zA-Z]\w+)\s+(\d{1,9})\s+(\d{1,9})$`)

// statements yields the lines of DIMACS or PACE that are no comments.
func (f file) statements(yield func(row, error) bool) {
	for r, err := range f.lines {
		if !strings.HasPrefix(r.text, "c") && !yield(r, err) {
			return
		}
	}
}

// body yields the statements below the p line, split at spaces.
func (f file) body() rows { return split(after(f.statements, 1), words) }

func (f file) problem() problem {
	r := first(f.statements)
	match := problemLine().FindStringSubmatch(r.text)
	if match == nil {
		return problem{}
	}
	n, _ := strconv.Atoi(match[2])
	m, _ := strconv.Atoi(match[3])
	return problem{match[1], n, m, r.line}
}

// declare adds the labels from 1 to N.
func (p problem) declare(l *labels) error {
	if p.n > l.most {
		return onLine(p.line, fmt.Errorf("%d %s are over the limit of %d", p.n, l.plural, l.most))
	}
	for v := range p.n {
		l.add(token{text: strconv.Itoa(v + 1)}, p.line)
	}
	return nil
}

// checkRange refuses a label that was not declared.
func (p problem) checkRange(l *labels, r row, cells []token) error {
	for _, t := range cells {
		if !l.has(t.name()) {
			return r.errorf("the p line makes the %s 1 to %d, and %.40q is not one", l.plural, p.n, t.text)
		}
	}
	return nil
}

// readDIMACS reads edges as "e 1 2", or as "1 2" in PACE. It passes over the weights of vertices.
func (b *builder) readDIMACS(f file) error {
	p := f.problem()
	if b.Order != 0 && b.Order != p.n {
		return onLine(p.line, fmt.Errorf("the file has %d vertices, and n= says %d", p.n, b.Order))
	}
	if p.kind == "hs" || p.kind == "htd" {
		return onLine(p.line, errors.New("the file is a hypergraph of PACE, for sets=@FILE"))
	}
	b.Order = 0
	if err := p.declare(&b.labels); err != nil {
		return err
	}
	for r, err := range f.body() {
		edge := r.cells
		switch {
		case err != nil:
			return err
		case len(edge) == 3 && edge[0].text == "n":
			continue
		case len(edge) == 3 && edge[0].text == "e":
			edge = edge[1:]
		case len(edge) != 2:
			return r.errorf("%.60q is no line of DIMACS: c, then p edge N M, then e U V", r.text)
		}
		if err := p.checkRange(&b.labels, r, edge); err != nil {
			return err
		}
		if err := b.edge(edge[0], edge[1], r.line); err != nil {
			return onLine(r.line, err)
		}
	}
	// A file that lists each edge in both directions may count it once or twice.
	if p.m != len(b.arcs) && p.m != b.size() {
		return onLine(p.line, fmt.Errorf("the p line promises %d edges, and the file has %d; correct it if none is missing",
			p.m, b.size()))
	}
	return nil
}

// readPACE reads "p hs N M" with a set a line, or "p htd N M", where each line begins with its own number.
func (s *setBuilder) readPACE(f file) error {
	p := f.problem()
	if p.kind != "hs" && p.kind != "htd" {
		return onLine(p.line, fmt.Errorf("this is DIMACS or PACE of the kind %.20q, and sets are of the kind hs or htd; "+
			"if the line is a set, %s", p.kind, inBraces))
	}
	if err := p.declare(&s.labels); err != nil {
		return err
	}
	for r, err := range f.body() {
		if err != nil {
			return err
		}
		if p.kind == "htd" {
			r.cells = r.cells[1:]
		}
		if err := p.checkRange(&s.labels, r, r.cells); err != nil {
			return err
		}
		if err := s.set(r); err != nil {
			return err
		}
	}
	if p.m != len(s.ends) {
		return onLine(p.line, fmt.Errorf("the p line promises %d sets, and the file has %d", p.m, len(s.ends)))
	}
	return nil
}
