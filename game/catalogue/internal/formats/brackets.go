package formats

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

// Lists in brackets are read as JSON, Python, NumPy, Sage, GAP and Mathematica print them.
//
//	file   = one list a line | a list of lists | a list of entries
//	entry  = label ":" list
//	list   = "[" items "]" | "{" items "}" | "(" items ")" | "frozenset(" list ")"
//	items  = labels, all between commas or all between spaces
//	label  = word | "string" | 'string' | "(" items ")" | "{}"
//
// A tuple, such as a vertex (0, 1) of a grid in networkx, is the name 0_1. The label {} is
// what networkx prints for an edge without attributes.

const (
	openers   = "[{("
	closers   = "]})"
	frozenset = "frozenset("
)

var stringPattern = lazy.Regexp(`^(?:"(?:[^"\\\n]|\\.)*"|'[^'\\\n]*')`)

// A parser keeps its first error, after which it sees no more text.
type parser struct {
	rest string
	line int
	err  error
}

func opensList(text string) bool {
	return strings.HasPrefix(text, frozenset) || text != "" && strings.IndexByte(openers, text[0]) >= 0
}

// lists yields the lists of a file, or the entries of its dictionary.
func (f file) lists(yield func(row, error) bool) {
	p := &parser{rest: f.text, line: 1}
	stopped := false
	emit := func(r row) {
		p.err = cmp.Or(p.err, f.ctx.Err())
		if p.err != nil || !yield(r, nil) {
			p.rest, stopped = "", p.err == nil
		}
	}
	p.skip()
	if p.isOuter() {
		p.items(func() { emit(p.row()) })
		p.accept(";")
		p.skip()
		if p.rest != "" {
			p.fail("%.40q follows the list of lists; a file has one, and a point such as \"0,1\" needs double quotes",
				p.lineAhead())
		}
	}
	for p.rest != "" {
		r := p.row()
		end := p.line
		p.skip()
		p.accept(",")
		p.skip()
		if p.rest != "" && p.line == end {
			p.fail("%.40q follows a list on its line; put [ ] round them all if each is a set or an edge, "+
				"and double quotes round each if it is a point", p.lineAhead())
		}
		emit(r)
	}
	if p.err != nil && !stopped {
		yield(row{}, p.err)
	}
}

// isOuter reports whether the list ahead holds lists or entries, and not labels.
func (p parser) isOuter() bool {
	if strings.HasPrefix(p.rest, frozenset) {
		return false
	}
	p.rest = p.rest[min(1, len(p.rest)):]
	p.skip()
	return opensList(p.rest) || p.isEntry()
}

// row reads a list or an entry.
func (p *parser) row() row {
	r := row{line: p.line, text: p.rest}
	if !opensList(p.rest) || p.rest[0] == '(' && p.isEntry() {
		head := p.label()
		p.skip()
		if !p.accept(":") {
			p.fail("%.40q stands where a list in brackets belongs", head.text)
		}
		p.skip()
		r.head = &head
	}
	r.cells = p.list()
	r.text = r.text[:len(r.text)-len(p.rest)]
	return r
}

// isEntry reports whether a label and a colon come next.
func (p parser) isEntry() bool {
	p.label()
	p.skip()
	return p.accept(":")
}

func (p *parser) list() (labels []token) {
	wrapped := p.accept(frozenset)
	p.items(func() {
		labels = append(labels, p.label())
		if len(labels) > math.MaxUint16 {
			p.fail("the list is over the limit of %d labels", math.MaxUint16)
		}
	})
	if wrapped {
		p.expect(")")
	}
	return labels
}

// items reads a pair of brackets, and calls item for each item between them.
func (p *parser) items(item func()) {
	kind := strings.IndexAny(openers, p.rest[:min(1, len(p.rest))])
	if kind < 0 {
		p.fail("%.40q stands where a list in brackets belongs", p.lineAhead())
		return
	}
	p.rest = p.rest[1:]
	closer, commas, spaces := closers[kind:kind+1], false, false
	for p.skip(); p.rest != "" && !strings.HasPrefix(p.rest, closer); p.skip() {
		isList := opensList(p.rest)
		item()
		end := p.line
		p.skip()
		switch {
		case p.rest == "" || strings.HasPrefix(p.rest, closer):
		case !spaces && p.accept(","):
			commas = true
		case !commas && (isList || p.line == end) && p.rest[0] != ',':
			spaces = true
		default:
			p.fail("a comma or a bracket is missing or misplaced before %.40q; a name with spaces needs double quotes",
				p.lineAhead())
		}
	}
	p.expect(closer)
}

func (p *parser) label() token {
	switch {
	case p.accept("{}"):
		return token{text: "{}"}
	case strings.HasPrefix(p.rest, "("):
		return p.tuple()
	}
	return p.word()
}

func (p *parser) tuple() token {
	var parts []string
	p.items(func() {
		part := p.word()
		if err := part.check(); err != nil {
			p.fail("%w", err)
		}
		parts = append(parts, part.name())
	})
	return token{strings.Join(parts, "_"), exact}
}

// word reads a bare word or a string.
func (p *parser) word() token {
	end := strings.IndexAny(p.rest, openers+closers+",:\" \t\n")
	if end < 0 {
		end = len(p.rest)
	}
	if text := p.rest[:end]; end > 0 && text[0] != '\'' {
		p.rest = p.rest[end:]
		return token{text: text}
	}
	literal := stringPattern().FindString(p.rest)
	if literal == "" {
		p.fail("%.40q stands where a label belongs; a name with brackets needs double quotes", p.lineAhead())
		return token{}
	}
	p.rest = p.rest[len(literal):]
	text := literal[1 : len(literal)-1]
	if strings.Contains(text, `\`) && json.Unmarshal([]byte(literal), &text) != nil {
		p.fail("%.40q has an escape that JSON lacks", text)
	}
	return token{text, exact}
}

// skip passes space and comments.
func (p *parser) skip() {
	for {
		p.rest = strings.TrimLeft(p.rest, " \t")
		switch {
		case p.accept("\n"):
			p.line++
		case strings.HasPrefix(p.rest, "#"), strings.HasPrefix(p.rest, "%"), strings.HasPrefix(p.rest, "//"):
			p.rest = p.rest[len(p.lineAhead()):]
		default:
			return
		}
	}
}

func (p *parser) lineAhead() string {
	line, _, _ := strings.Cut(p.rest, "\n")
	return line
}

func (p *parser) accept(text string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, text)
	return found
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail("a closing %s is missing", text)
	}
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = onLine(p.line, fmt.Errorf(format, args...))
	}
	p.rest = ""
}
