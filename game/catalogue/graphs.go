package catalogue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game/catalogue/internal/formats"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/internal/lazy"
	"github.com/graphgames/graphgames/internal/naming"
)

// A typed is a graph as someone wrote it.
type typed struct {
	graph  *graph.Graph
	listed bool // as edges, which leave open how many vertices follow the last one named
}

func (c *Catalogue) maxOrder() int { return min(cmp.Or(c.MaxOrder, graph.MaxOrder), graph.MaxOrder) }

func (c *Catalogue) checkOrder(n int) error {
	if n > c.maxOrder() {
		return fmt.Errorf("%d vertices are over the limit of %d", n, c.maxOrder())
	}
	return nil
}

// readGraphs reads n=, board=, names=, start= and claimed=.
func (w *Words) readGraphs(ctx context.Context) error {
	if err := w.readBoard(ctx); err != nil {
		return err
	}
	return w.readOwned(ctx)
}

// readBoard reads n=, board= and names=.
func (w *Words) readBoard(ctx context.Context) error {
	n, err := w.Number("n", 0)
	if err := cmp.Or(err, w.blame("n", w.catalogue.checkOrder(n))); err != nil {
		return err
	}
	switch text := strings.TrimSpace(w.values["board"]); {
	case len(text) > 1 && text[0] == '@':
		var b formats.Board
		b, err = w.readGraphFile(ctx, text, n)
		w.board, w.names = b.Graph, b.Names
	case w.Has("n") && w.Has("board"):
		return errors.New("n= and board= both give the board; use one of them")
	case w.Has("n"):
		w.board, err = graph.Complete(n)
	case w.Has("board"):
		err = w.readTypedBoard(ctx, text)
	}
	if err != nil {
		return w.blame("board", err)
	}
	if !w.Has("names") {
		return nil
	}
	w.names, err = w.typedNames()
	if err == nil && (w.board == nil || len(w.names) != w.board.Order()) {
		err = w.blame("names", errors.New("n= or board= must give a board with one vertex for each name"))
	}
	return err
}

func (w *Words) readGraphFile(ctx context.Context, value string, order int) (formats.Board, error) {
	text, err := w.catalogue.readFile(ctx, value)
	if err != nil {
		return formats.Board{}, err
	}
	b, err := formats.ReadBoard(ctx, text, formats.Options{MaxOrder: w.catalogue.maxOrder(), Order: order})
	if err == nil {
		w.noteFile(value, "%s on %s, as %s", count(b.Graph.Size(), "edge", "edges"), count(b.Graph.Order(), "vertex", "vertices"), b.Form)
	}
	return b, err
}

func (w *Words) readTypedBoard(ctx context.Context, text string) error {
	t, err := w.readGraph(ctx, text)
	w.board = t.graph
	var isolated []string
	for v := 0; err == nil && t.listed && v < t.graph.Order(); v++ {
		if t.graph.Degree(v) == 0 {
			isolated = append(isolated, strconv.Itoa(v))
		}
	}
	if isolated != nil {
		w.notes = append(w.notes, "vertices count from 0, so this board has an isolated vertex "+shorten(strings.Join(isolated, ", ")))
	}
	return err
}

func (w *Words) readOwned(ctx context.Context) error {
	key, sides, err := w.sides()
	for _, side := range sides {
		t, failed := typed{graph: new(graph.Graph), listed: true}, error(nil)
		if side != "" {
			t, failed = w.readGraph(ctx, strings.TrimSpace(side))
		}
		w.owned, err = append(w.owned, t), cmp.Or(err, failed)
	}
	return w.blame(key, err)
}

// sides returns the value of start=, or the two halves of claimed=.
func (w *Words) sides() (key string, sides []string, err error) {
	switch {
	case w.Has("start"):
		return "start", []string{w.values["start"]}, nil
	case !w.Has("claimed"):
		return "", nil, nil
	case strings.Count(w.values["claimed"], ",") != 1:
		return "claimed", nil, errors.New("two graphs or lists are needed, with one comma between them; join the items of a list with +, as in claimed=0-1+1-2,0-2")
	}
	return "claimed", strings.Split(w.values["claimed"], ","), nil
}

var edgePattern = lazy.Regexp(`^(\d+)-(\d+)$`)

// readGraph reads a name, an edge list, @FILE, graph6 or sparse6. Lists and files are in
// the names of the board.
//
// The forms cannot be confused. No digit, dash or inner colon is a byte of graph6 or sparse6,
// "petersen" is too short for the order that its first letter would give, and
// graph6 that starts with '@' ends there. That leaves "@" itself, which is both
// K1 and a file name that went missing, and is refused.
func (w *Words) readGraph(ctx context.Context, text string) (typed, error) {
	switch {
	case text == "@":
		return typed{}, errors.New(`"@" is ambiguous: write K1 for the graph with one vertex, or @FILE for a file`)
	case strings.HasPrefix(text, "@"):
		return w.readPart(ctx, text)
	case isGraphName(text):
		g, err := w.catalogue.named(text)
		return typed{graph: g}, err
	case w.names != nil && strings.Contains(text, "-"):
		ends, err := naming.ParseItems(text, w.names, 2, len(w.names), "vertex")
		if err != nil || len(ends)%2 != 0 {
			return typed{}, fmt.Errorf("the list %w", cmp.Or(err, errors.New("ends in half an edge")))
		}
		return w.catalogue.fromEnds(ends)
	case text != "" && text[0] >= '0' && text[0] <= '9':
		return w.catalogue.readEdgeList(text)
	}
	r := graph6.NewReader(strings.NewReader(text))
	r.MaxOrder = w.catalogue.MaxOrder
	if _, err := r.Read(); errors.Is(err, graph6.ErrTooLarge) {
		return typed{}, errors.Unwrap(err)
	}
	g, err := graph6.Parse(text)
	if err != nil {
		return typed{}, fmt.Errorf("%w (a graph is graph6, sparse6, %s, edges such as 0-1,1-2, or @FILE)", err, graphNames)
	}
	return typed{graph: g}, nil
}

// readPart reads a file with some edges of the board.
func (w *Words) readPart(ctx context.Context, value string) (typed, error) {
	b, err := w.readGraphFile(ctx, value, 0)
	if err != nil || !b.Listed {
		return typed{graph: b.Graph}, err
	}
	var ends []int
	for e := range b.Graph.Edges() {
		for _, v := range []int{e.U, e.V} {
			name := naming.Name(b.Names, v)
			at, err := strconv.Atoi(name)
			if w.names != nil {
				at, err = slices.Index(w.names, name), nil
			}
			if at < 0 || err != nil {
				return typed{}, fmt.Errorf("the board has no vertex %q", shorten(name))
			}
			ends = append(ends, at)
		}
	}
	return w.catalogue.fromEnds(ends)
}

func (c *Catalogue) readEdgeList(text string) (typed, error) {
	var ends []int
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",+; \t\r\n", r) }) {
		match := edgePattern().FindStringSubmatch(item)
		if match == nil {
			return typed{}, fmt.Errorf("%q is not an edge such as 0-1", shorten(item))
		}
		u, errU := number(match[1], 0)
		v, errV := number(match[2], 0)
		if err := cmp.Or(errU, errV); err != nil {
			return typed{}, err
		}
		ends = append(ends, u, v)
	}
	return c.fromEnds(ends)
}

// fromEnds returns the graph whose edges join each two vertices of a list.
func (c *Catalogue) fromEnds(ends []int) (typed, error) {
	n := slices.Max(append(ends, -1)) + 1
	if err := c.checkOrder(n); err != nil {
		return typed{}, err
	}
	var edges []graph.Edge
	for pair := range slices.Chunk(ends, 2) {
		edges = append(edges, graph.Edge{U: pair[0], V: pair[1]})
	}
	g, err := graph.New(n, edges...)
	return typed{graph: g, listed: true}, err
}
