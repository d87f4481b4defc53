package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"
)

// checkWhole bounds a file that is parsed whole before its vertices can be counted.
func (f file) checkWhole(form string) error {
	if len(f.text) > 1<<20 {
		return fmt.Errorf("the file is %s, and over the limit of 1 MB for that", form)
	}
	return nil
}

// readDOT walks gonum's syntax tree. Its decoder is not used, as that drops known nodes from a group.
func (b *builder) readDOT(f file) error {
	if err := f.checkWhole("DOT"); err != nil {
		return err
	}
	tree, err := dot.ParseString(f.text + "\n")
	switch {
	case err != nil:
		return fmt.Errorf("the file is not valid DOT: %.300s", err)
	case len(tree.Graphs) > 1:
		return errTwoGraph
	case tree.Graphs[0].Directed:
		return fmt.Errorf("%w; write it as graph { a -- b }", errDirected)
	}
	w := dotWalk{builder: b, strict: tree.Graphs[0].Strict}
	w.statements(newSubgraph(), tree.Graphs[0].Stmts)
	return cmp.Or(w.err, b.checkUnbroken(f))
}

// dotBreak finds, outside quotes and comments, a word that DOT reads as two, such as 1a or a-1.
var dotBreak = lazy.Regexp(`"(?:[^"\\]|\\.)*"|//.*|#.*|(?s:/\*.*?\*/)|(\w+)(-\d+)|\b(\d+)([a-zA-Z_]\w*)`)

// checkUnbroken refuses a word whose two halves have become vertices.
func (b *builder) checkUnbroken(f file) error {
	for _, at := range dotBreak().FindAllStringIndex(f.text, -1) {
		m := dotBreak().FindStringSubmatch(f.text[at[0]:at[1]])
		if b.has(m[1]+m[3]) && b.has(m[2]+m[4]) {
			return onLine(f.lineAt(at[0]), fmt.Errorf("DOT reads %.40q as two nodes; put it in double quotes", m[0]))
		}
	}
	return nil
}

// A dotWalk keeps its first error.
type dotWalk struct {
	*builder
	strict bool // whether the file says that repeated edges are one
	err    error
}

// A subgraph keeps its nodes and its named subgraphs when its own name stands again.
type subgraph struct {
	nodes []token
	named map[token]*subgraph
}

func newSubgraph() *subgraph { return &subgraph{named: map[token]*subgraph{}} }

func (w *dotWalk) statements(in *subgraph, statements []ast.Stmt) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *ast.NodeStmt:
			w.nodes(in, s.Node)
		case *ast.Subgraph:
			w.nodes(in, s)
		case *ast.EdgeStmt:
			tails := w.nodes(in, s.From)
			for e := s.To; e != nil; e = e.To {
				heads := w.nodes(in, e.Vertex)
				w.join(tails, heads)
				tails = heads
			}
		}
	}
}

// nodes returns the nodes of one end of an edge, and adds them to the subgraph that they stand in.
func (w *dotWalk) nodes(in *subgraph, end ast.Vertex) (nodes []token) {
	switch end := end.(type) {
	case *ast.Node:
		nodes = []token{dotID(end.ID)}
		if w.err == nil {
			_, w.err = w.vertex(nodes[0], 0)
		}
	case *ast.Subgraph:
		name := dotID(end.ID)
		if in.named[name] == nil || end.ID == "" {
			in.named[name] = newSubgraph()
		}
		inner := in.named[name]
		w.statements(inner, end.Stmts)
		nodes = inner.nodes
	}
	for _, node := range nodes {
		if w.err == nil && !slices.Contains(in.nodes, node) {
			in.nodes = append(in.nodes, node)
		}
	}
	return nodes
}

func (w *dotWalk) join(tails, heads []token) {
	for _, from := range tails {
		for _, to := range heads {
			switch {
			case w.err != nil:
				return
			case !w.joined(from, to):
				w.err = w.singleEdge(from, to)
			case !w.strict:
				w.err = fmt.Errorf(`%w; "strict graph" merges them`, w.singleEdge(from, to))
			}
		}
	}
}

var dotEscapes = strings.NewReplacer(`\"`, `"`, "\\\n", "")

// dotID drops the quotes or angle brackets of a name, which are no part of it.
func dotID(id string) token {
	if strings.HasPrefix(id, `"`) || strings.HasPrefix(id, "<") {
		id = dotEscapes.Replace(id[1 : len(id)-1])
	}
	return token{id, exact}
}
