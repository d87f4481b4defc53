package boardfile

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/encoding/dot"
	"gonum.org/v1/gonum/graph/multi"

	"github.com/graphgames/graphgames/graph"
)

func items(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;[]\"", r) })
}

// readAdjacency reads lines such as "1: 2 3".
func (b *builder) readAdjacency(in *lines) error {
	seen := map[int]bool{}
	for line := in.next(); line != ""; line = in.next() {
		head, neighbours, ok := strings.Cut(line, ":")
		head = strings.Trim(head, " \t\"")
		if !ok || !isLabel(head) {
			return in.errorf("%.60q is not a vertex, a colon and its neighbours; %s", line, forms)
		}
		v, err := b.vertex(head)
		if err == nil && seen[v] {
			err = fmt.Errorf("vertex %s has a second list, as if %w", head, errTwoGraph)
		}
		seen[v] = true
		for _, other := range items(neighbours) {
			if !isLabel(other) || isNumber(other) != isNumber(b.labels[0]) {
				err = cmp.Or(err, fmt.Errorf("%.40q is not a vertex like the others; %s", other, forms))
			}
			if err == nil {
				err = b.edge(head, other, in.number)
			}
		}
		if err != nil {
			return in.errorf("%w", err)
		}
	}
	return nil
}

// readDIMACS reads "p edge N M" and then lines such as "e 1 2".
func (b *builder) readDIMACS(in *lines) error {
	n, m := -1, 0
	for line := in.next(); line != ""; line = in.next() {
		var err error
		switch f := strings.Fields(line); {
		case line[0] == 'c':
		case n < 0 && dimacsLine.MatchString(line):
			n, _ = strconv.Atoi(f[2])
			m, _ = strconv.Atoi(f[3])
			if b.Order != 0 && b.Order != n {
				return in.errorf("the file has %d vertices, and n= says %d", n, b.Order)
			}
			if n > b.MaxOrder {
				return in.errorf("%d vertices are over the limit of %d", n, b.MaxOrder)
			}
			b.Order = 0
			for v := range n {
				b.vertex(strconv.Itoa(v + 1))
			}
		case n >= 0 && len(f) == 3 && f[0] == "e":
			err = b.edge(f[1], f[2], in.number)
			if len(b.labels) > n {
				err = fmt.Errorf("the vertices of this DIMACS file are 1 to %d", n)
			}
		default:
			err = fmt.Errorf("%.60q is no line of DIMACS: c, then p edge N M, then e U V", line)
		}
		if err != nil {
			return in.errorf("%w", err)
		}
	}
	if m != len(b.arcs) && m != b.size() && m != 2*b.size() {
		return fmt.Errorf("the p line promises %d edges, and the file has %d", m, b.size())
	}
	return nil
}

// row returns a line's entries as '0' and '1', or "" if it has others.
func row(line string) string {
	entries := items(line)
	if len(entries) == 1 && strings.Trim(entries[0], "01") == "" {
		return entries[0]
	}
	bits := make([]byte, len(entries))
	for i, entry := range entries {
		x, err := strconv.ParseFloat(entry, 64)
		if err != nil || x != 0 && x != 1 {
			return ""
		}
		bits[i] = '0' + byte(x)
	}
	return string(bits)
}

// isMatrix leaves two columns with a 1 to the edge lists, where K2 reads the same.
func isMatrix(in lines) bool {
	first := row(in.next())
	return len(first) > 2 || first == "00" && row(in.next()) == "00" || first == "0" && in.next() == ""
}

func readMatrix(in *lines, opt Options) (Board, error) {
	n := len(row(in.peek()))
	if n > opt.MaxOrder {
		return Board{}, fmt.Errorf("%d vertices are over the limit of %d", n, opt.MaxOrder)
	}
	g, err := graph.New(n)
	if err != nil {
		return Board{}, err
	}
	for v := range n {
		line := in.next()
		bits := row(line)
		if len(bits) != n || bits[v] != '0' {
			return Board{}, cmp.Or(in.ctx.Err(), in.errorf("%.60q is not row %d of an adjacency matrix of %d vertices, with 0 on the diagonal; %s", line, v+1, n, forms))
		}
		for u := range n {
			if u < v && g.Has(u, v) != (bits[u] == '1') {
				return Board{}, in.errorf("the matrix is not symmetric: column %d of this row differs from its mirror image", u+1)
			}
			if bits[u] == '1' {
				g.Add(u, v)
			}
		}
	}
	if in.next() != "" {
		return Board{}, in.errorf("text follows the last row of the matrix, as if %w", errTwoGraph)
	}
	return counted(g, opt)
}

// A dotGraph passes what gonum reads on to a builder.
type dotGraph struct {
	*multi.UndirectedGraph
	builder *builder
	strict  bool // whether the file says that repeated edges are one
	err     error
}

type dotNode struct {
	gonum.Node
	name string
}

func (n *dotNode) SetDOTID(id string) { n.name = id }

func (g *dotGraph) NewNode() gonum.Node { return &dotNode{Node: g.UndirectedGraph.NewNode()} }

func (g *dotGraph) AddNode(n gonum.Node) {
	g.UndirectedGraph.AddNode(n)
	_, err := g.builder.vertex(n.(*dotNode).name)
	g.err = cmp.Or(g.err, err)
}

func (g *dotGraph) SetLine(l gonum.Line) {
	from, to := l.From().(*dotNode).name, l.To().(*dotNode).name
	switch {
	case g.err != nil:
	case !g.HasEdgeBetween(l.From().ID(), l.To().ID()):
		g.UndirectedGraph.SetLine(l)
		g.err = g.builder.edge(from, to, 0)
	case !g.strict:
		g.err = fmt.Errorf("the edge %s -- %s is repeated, and a board has no parallel edges; \"strict graph\" merges them", from, to)
	}
}

// maxDOT bounds a DOT file, which is parsed whole before its vertices can be counted.
const maxDOT = 1 << 20

func (b *builder) readDOT(text string, strict bool) error {
	if len(text) > maxDOT {
		return errors.New("the DOT file is over the limit of 1 MB")
	}
	g := &dotGraph{UndirectedGraph: multi.NewUndirectedGraph(), builder: b, strict: strict}
	if err := dot.UnmarshalMulti([]byte(text), g); err != nil {
		return fmt.Errorf("the file is not valid DOT: %.300s", err)
	}
	return g.err
}
