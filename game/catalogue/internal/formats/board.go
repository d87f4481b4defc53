package formats

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/internal/lazy"
)

// A Board is a graph with the file's own names for its vertices.
type Board struct {
	Graph *graph.Graph
	Names []string // nil if they are the numbers from 0
	Form  string   // such as "an edge list"

	// Listed is true if the file names vertices, and false if it only counts them.
	Listed bool
}

// Options say what a file may hold.
type Options struct {
	MaxOrder int

	// Order, unless it is 0, is the number of vertices. Labels are then the numbers below it.
	Order int
}

const forms = "the forms that are read are graph6, sparse6, an edge a line such as 0 1, a list of pairs, " +
	"an adjacency list such as 1: 2 3, an adjacency matrix, DIMACS, DOT, GraphML and node-link JSON"

var (
	dotStart      = lazy.Regexp(`(?is)^(?:\s|//[^\n]*|#[^\n]*|/\*.*?\*/)*(?:strict\s+)?(?:di)?graph\b[^{\n]*\s*(?:\S+\s*)?\{`)
	xmlStart      = lazy.Regexp(`^\s*<(?:\?xml|!|graphml)`)
	nodeLinkStart = lazy.Regexp(`(?s)^\s*\{\s*".*\b(?:nodes|links|edges)"\s*:`)
	networkxStart = lazy.Regexp(`^#.*\n# GMT `)
	entryLine     = lazy.Regexp(`^(?:"[^"]*"|[^\s:,;{"]+)\s*:`)
	graph6Line    = lazy.Regexp(`^(?:>>|[:;&]?[?-~]+$)`)

	errNoGraph  = errors.New("the file has no graph")
	errTwoGraph = errors.New("the file has more than one graph; census solves each graph of a file")
	errDirected = errors.New("the graph is directed, and a board is not")
)

// ReadBoard reads the text of a file with one graph.
func ReadBoard(ctx context.Context, text string, opt Options) (Board, error) {
	f, err := newFile(ctx, text)
	if err != nil {
		return Board{}, fmt.Errorf("%w; %s", err, forms)
	}
	b, start := newBuilder(opt), first(f.lines).text
	table, framed := f.table()
	switch {
	case start == "":
		return Board{}, errNoGraph
	case dotStart().MatchString(f.head()):
		return b.board("DOT", b.readDOT(f))
	case xmlStart().MatchString(f.head()):
		return b.board("GraphML", b.readGraphML(f))
	case nodeLinkStart().MatchString(f.head()):
		return b.board("node-link JSON", b.readNodeLink(f))
	case f.problem().kind != "":
		return b.board("DIMACS", b.readDIMACS(f))
	case isGraph6(start):
		return readGraph6(f.text, opt)
	case opensList(start) && first(f.lists).head != nil:
		return b.board("an adjacency list", b.readAdjacency(f.lists))
	case opensList(start) && isMatrix(f.lists):
		return readMatrix(f.lists, opt)
	case opensList(start):
		return b.board("a list of pairs", b.readPairs(f.lists))
	case networkxStart().MatchString(f.head()):
		return b.board("an adjacency list", b.readAdjacency(headed(table)))
	case entryLine().MatchString(start):
		return b.board("an adjacency list", b.readAdjacency(f.entries))
	case isMatrix(table):
		return readMatrix(table, opt)
	}
	return b.board("an edge list", b.readEdges(table, framed))
}

// isGraph6 is true of damaged graph6 too, unless that could begin another form, as "[" and "from|to" do.
func isGraph6(line string) bool {
	if !graph6Line().MatchString(line) {
		return false
	}
	if len(line) > 60 || !opensList(line) && !strings.Contains(line, "|") {
		return true
	}
	_, err := graph6.Parse(line)
	return err == nil
}

func readGraph6(text string, opt Options) (Board, error) {
	r := graph6.NewReader(strings.NewReader(text))
	r.MaxOrder = opt.MaxOrder
	g, err := r.Read()
	if err == io.EOF {
		return Board{}, errNoGraph
	}
	if bad, ok := errors.AsType[*graph6.LineError](err); ok && !errors.Is(err, graph6.ErrTooLarge) {
		return Board{}, fmt.Errorf("line %d is no graph (%v); %s", bad.Line, bad.Err, forms)
	}
	if err != nil {
		return Board{}, err
	}
	switch _, err := r.Read(); {
	case err == nil:
		return Board{}, onLine(r.Line(), errTwoGraph)
	case err != io.EOF:
		return Board{}, fmt.Errorf("more text follows the graph on line %d; %s", r.Line(), forms)
	}
	return counted(g, "graph6 or sparse6", opt)
}

func counted(g *graph.Graph, form string, opt Options) (Board, error) {
	if opt.Order != 0 && opt.Order != g.Order() {
		return Board{}, fmt.Errorf("the file has %d vertices, and n= says %d", g.Order(), opt.Order)
	}
	return Board{Graph: g, Form: form}, nil
}
