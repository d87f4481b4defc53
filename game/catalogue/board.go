package catalogue

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/internal/naming"
)

// HasBoard reports whether the words give a board, or a hypergraph in its place.
func (w *Words) HasBoard() bool {
	needsBoard, _ := w.onNeighbourhoods()
	return w.board != nil || w.onPoints() && !needsBoard
}

// Board returns the board of n= or board=, or else the complete graph on the vertices
// of start= or claimed=. The caller must not change it.
func (w *Words) Board() (*graph.Graph, error) {
	if w.board != nil {
		return w.board, nil
	}
	for _, t := range w.owned {
		if !t.listed {
			return graph.Complete(t.graph.Order())
		}
	}
	return nil, fmt.Errorf("%s needs a board: n=N for the complete graph, or board=GRAPH", w.entry.Name)
}

// Names returns the names of the board's vertices, or nil if they are the numbers from 0.
func (w *Words) Names() []string { return w.names }

// Claimed returns the two graphs of claimed=, or that of start= and nil, on the vertices
// of the board. Without those keys both are nil.
func (w *Words) Claimed() (graphs [2]*graph.Graph, err error) {
	for i, t := range w.owned {
		board, err := w.Board()
		if err != nil {
			return graphs, err
		}
		if n, order := board.Order(), t.graph.Order(); order > n || order < n && !t.listed {
			key, _, _ := w.sides()
			return graphs, fmt.Errorf("%s=: the graph has %d vertices, and the board has %d", key, order, n)
		}
		graphs[i], _ = graph.New(board.Order(), slices.Collect(t.graph.Edges())...)
	}
	return graphs, nil
}

// graphWord returns the value of a key about the board, with every graph as graph6.
func (w *Words) graphWord(key string) string {
	board, errBoard := w.Board()
	owned, errOwned := w.Claimed()
	if errBoard != nil || errOwned != nil {
		return w.values[key]
	}
	format := func(g *graph.Graph) string {
		if g.Order() == 1 {
			return "K1" // as "@" is refused
		}
		return graph6.Format(g)
	}
	n := board.Order()
	switch complete := n > 0 && board.Size() == n*(n-1)/2; {
	case key == "n" && complete:
		return strconv.Itoa(n)
	case key == "board" && !complete:
		return format(board)
	case key == "start" && w.Has(key):
		return format(owned[0])
	case key == "claimed" && w.Has(key):
		return format(owned[0]) + "," + format(owned[1])
	case key == "names":
		return namesWord(w.names)
	}
	return ""
}

// namesWord returns the value of names=. If a name needs it, all are escaped as in a URL's path.
func namesWord(names []string) string {
	escaped, plain := make([]string, len(names)), true
	for i, name := range names {
		escaped[i] = url.PathEscape(name)
		plain = plain && escaped[i] == name && !strings.HasPrefix(name, inline)
	}
	if plain {
		return strings.Join(names, ",")
	}
	return inline + strings.Join(escaped, ",")
}

// typedNames reads names=, and returns nil if it was not given.
func (w *Words) typedNames() (names []string, err error) {
	if !w.Has("names") {
		return nil, nil
	}
	text, escaped := strings.CutPrefix(w.values["names"], inline)
	names = strings.Split(text, ",")
	for i := 0; escaped && err == nil && i < len(names); i++ {
		names[i], err = url.PathUnescape(names[i])
	}
	return names, w.blame("names", cmp.Or(err, naming.Check(names)))
}
