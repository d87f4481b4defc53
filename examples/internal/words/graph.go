package words

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// A typed is a graph as someone wrote it.
type typed struct {
	graph  *graph.Graph
	listed bool // as edges, which leave open how many vertices follow the last one named
	notes  []string
}

// withOrder returns the graph as part of a board of n vertices.
func (t typed) withOrder(n int) (*graph.Graph, error) {
	if order := t.graph.Order(); order > n || order < n && !t.listed {
		return nil, fmt.Errorf("the graph has %d vertices, and the board has %d", order, n)
	}
	g, err := graph.New(n)
	if err != nil {
		return nil, err
	}
	for e := range t.graph.Edges() {
		g.Add(e.U, e.V)
	}
	return g, nil
}

var (
	namePattern = regexp.MustCompile(`(?i)^([kcp])_?\{?(\d+)(?:,(\d+))?\}?$`)
	edgePattern = regexp.MustCompile(`^(\d+)-(\d+)$`)
)

// readGraph reads a name, an edge list, @FILE, graph6 or sparse6.
//
// The forms cannot be confused. No digit is a byte of graph6 or sparse6,
// "petersen" is too short for the order that its first letter would give, and
// graph6 that starts with '@' ends there. That leaves "@" itself, which is both
// K1 and a file name that went missing, and is refused.
func readGraph(text string) (typed, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "@":
		return typed{}, errors.New(`"@" is ambiguous: write K1 for the graph with one vertex, or @FILE for a file`)
	case strings.HasPrefix(text, "@"):
		return readFile(text[1:])
	case strings.EqualFold(text, "petersen"):
		return typed{graph: graph.Petersen()}, nil
	case namePattern.MatchString(text):
		g, err := named(namePattern.FindStringSubmatch(strings.ToLower(text)))
		return typed{graph: g}, err
	case text != "" && text[0] >= '0' && text[0] <= '9':
		return readEdgeList(text)
	}
	g, err := graph6.Parse(text)
	if err != nil {
		return typed{}, fmt.Errorf("%w (a graph is graph6, sparse6, K8, K4,4, C7, P5, petersen, edges such as 0-1,1-2, or @FILE)", err)
	}
	return typed{graph: g}, nil
}

func named(match []string) (*graph.Graph, error) {
	n, err := number(match[2], 0)
	switch {
	case err != nil:
		return nil, err
	case match[3] != "" && match[1] != "k":
		return nil, errors.New("only a complete bipartite graph, such as K4,4, has two sizes")
	case match[3] != "":
		m, err := number(match[3], 0)
		if err != nil {
			return nil, err
		}
		return graph.CompleteBipartite(n, m)
	case match[1] == "c":
		return graph.Cycle(n)
	case match[1] == "p":
		return graph.Path(n)
	}
	return graph.Complete(n)
}

func readEdgeList(text string) (typed, error) {
	var edges []graph.Edge
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",+; \t\r\n", r) }) {
		match := edgePattern.FindStringSubmatch(item)
		if match == nil {
			return typed{}, fmt.Errorf("%q is not an edge such as 0-1", shorten(item))
		}
		e, err := edge(match[1], match[2])
		if err != nil {
			return typed{}, err
		}
		edges = append(edges, e)
	}
	return fromEdges(edges)
}

func edge(u, v string) (e graph.Edge, err error) {
	e.U, err = number(u, 0)
	if err == nil {
		e.V, err = number(v, 0)
	}
	switch {
	case err != nil:
		return e, err
	case e.U == e.V:
		return e, fmt.Errorf("edge %v is a loop", e)
	case e.Index() < 0:
		return e, fmt.Errorf("edge %v is over the limit of %d vertices", e, graph.MaxOrder)
	}
	return e, nil
}

func fromEdges(edges []graph.Edge) (typed, error) {
	n := 0
	for _, e := range edges {
		n = max(n, e.U+1, e.V+1)
	}
	g, err := graph.New(n, edges...)
	return typed{graph: g, listed: true}, err
}

// readPair reads the value of claimed=. An empty side has no edges.
func readPair(text string) ([]typed, error) {
	sides := strings.Split(text, ",")
	if len(sides) != 2 {
		return nil, errors.New("two graphs are needed, with one comma between them; join the edges of a list with +, as in claimed=0-1+1-2,0-2")
	}
	pair := make([]typed, 2)
	for i, side := range sides {
		var err error
		if side == "" {
			pair[i], err = fromEdges(nil)
		} else {
			pair[i], err = readGraph(side)
		}
		if err != nil {
			return nil, err
		}
	}
	return pair, nil
}
