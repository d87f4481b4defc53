// Package boardfile reads a file with one graph, in the forms that people save.
package boardfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// A Board is a graph with the file's own names for its vertices.
type Board struct {
	Graph *graph.Graph
	Names []string // nil if they are the numbers from 0

	// Listed is true if the file names vertices, and false if it only counts them.
	Listed bool
}

// Options say what a file may hold.
type Options struct {
	MaxOrder int

	// Order, unless it is 0, is the number of vertices. Labels are then the numbers below it.
	Order int
}

const forms = "the forms that are read are graph6, sparse6, an edge a line such as 0 1, " +
	"an adjacency list such as 1: 2 3, an adjacency matrix, DIMACS and DOT"

var (
	dotStart    = regexp.MustCompile(`(?is)^(?:\s|//[^\n]*|#[^\n]*|/\*.*?\*/)*(strict\s+)?(di)?graph\b[^{\n]*\s*\{`)
	dimacsLine  = regexp.MustCompile(`(?m)^\s*p\s+\w+\s+\d+\s+\d+\s*$`)
	listLine    = regexp.MustCompile(`^[^\s:,;{]+\s*:`)
	graph6Line  = regexp.MustCompile(`^(?:>>|[:;&]?[?-~]+$)`)
	errorCell   = regexp.MustCompile(`^#(?:N/A|[A-Z/0]+[!?])[,;\s]+\w`) // a spreadsheet's, which must not pass for a comment
	errNoGraph  = errors.New("the file has no graph")
	errTwoGraph = errors.New("the file has more than one graph; census solves each graph of a file")
)

// Read reads the text of a file.
func Read(ctx context.Context, text string, opt Options) (Board, error) {
	if strings.ContainsRune(text, 0) {
		return Board{}, errors.New("the file is not text, or is UTF-16 without a byte-order mark; " + forms)
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ").Replace(text)
	head, in := text[:min(len(text), 1<<16)], lines{ctx: ctx, rest: text}
	first, b := in.peek(), newBuilder(opt)
	var err error
	switch start := dotStart.FindStringSubmatch(head); {
	case first == "":
		return Board{}, errNoGraph
	case start != nil && start[2] != "":
		return Board{}, errors.New("the graph is directed; a board is written as graph { a -- b }")
	case start != nil:
		err = b.readDOT(text, start[1] != "")
	case dimacsLine.MatchString(head):
		err = b.readDIMACS(&in)
	case graph6Line.MatchString(first) && !(strings.Contains(first, "|") && isEdgeList(in)):
		return readGraph6(text, opt)
	case listLine.MatchString(first):
		err = b.readAdjacency(&in)
	case isMatrix(in):
		return readMatrix(&in, opt)
	default:
		err = b.readEdges(&in)
	}
	if ctx.Err() != nil {
		return Board{}, ctx.Err()
	}
	if err != nil {
		return Board{}, err
	}
	return b.board()
}

// isEdgeList tells "from|to" over edges from a line of graph6, which stands alone.
func isEdgeList(in lines) bool {
	in.next()
	return strings.ContainsAny(in.peek(), "0123456789")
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
		return Board{}, errTwoGraph
	case err != io.EOF:
		return Board{}, fmt.Errorf("more text follows the graph on line %d; %s", r.Line(), forms)
	}
	return counted(g, opt)
}

func counted(g *graph.Graph, opt Options) (Board, error) {
	if opt.Order != 0 && opt.Order != g.Order() {
		return Board{}, fmt.Errorf("the file has %d vertices, and n= says %d", g.Order(), opt.Order)
	}
	return Board{Graph: g}, nil
}

// lines yields the lines that have content, without comments and the space around them.
type lines struct {
	ctx    context.Context
	rest   string
	number int // of the last one
}

// next returns "" at the end, and once the context has ended.
func (l *lines) next() string {
	for l.rest != "" && (l.number%1024 != 0 || l.ctx.Err() == nil) {
		var line string
		line, l.rest, _ = strings.Cut(l.rest, "\n")
		l.number++
		if !strings.HasPrefix(line, "#") || !errorCell.MatchString(line) {
			line, _, _ = strings.Cut(line, "#")
		}
		if strings.Trim(line, ",; \t\"\x1a") != "" { // or it is a spreadsheet's empty row
			return strings.TrimSpace(line)
		}
	}
	return ""
}

func (l lines) peek() string { return l.next() }

func (l *lines) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}
