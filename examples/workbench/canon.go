package workbench

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
)

func (a *app) canon(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return usagef("canon reads standard input, and takes no argument such as %q", args[0])
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	graphs := graph6.NewReader(bufio.NewReaderSize(flushing{a, a.input(ctx)}, 1<<16))
	graphs.MaxOrder = canon.MaxOrder
	var labeller formFinder
	var g graph.Graph
	for bad := 0; ; {
		err := graphs.ReadInto(&g)
		if err == nil {
			a.printForm(&g, labeller.form(&g))
			continue
		}
		var line *graph6.LineError
		switch {
		case errors.As(err, &line):
			bad++
			a.warn("line %d: %v", line.Line, line.Err)
		case err == io.EOF && bad > 0:
			return usagef("the input has %s", plural(bad, "bad line"))
		case err == io.EOF:
			return nil
		default:
			return inputError(err)
		}
	}
}

// A formFinder finds canonical forms in storage of its own.
type formFinder struct {
	canon  canon.Workspace
	labels []int
	result graph.Graph
}

func (f *formFinder) form(g *graph.Graph) *graph.Graph {
	f.canon.Label(nil, g) // the reader has checked the order
	f.labels = f.canon.Labelling(f.labels[:0])
	f.result.Reset(g.Order())
	// This takes no branch that depends on the edges.
	var images [canon.MaxOrder]uint64
	for v, label := range f.labels {
		images[v&63] = 1 << (label & 63)
	}
	rows := f.result.Words()
	for v, row := range g.Words() {
		var image uint64
		for _, bit := range images[:len(rows)] {
			image, row = image|bit&-(row&1), row>>1
		}
		rows[f.labels[v]] = image
	}
	return &f.result
}

func (a *app) printForm(g, form *graph.Graph) {
	if !a.json {
		a.stdout.Write(append(graph6.Append(a.stdout.AvailableBuffer(), form), '\n'))
		return
	}
	writeJSON(a.stdout, struct {
		Graph     string `json:"graph"`
		Canonical string `json:"canonical"`
	}{graph6.Format(g), graph6.Format(form)})
}

// flushing sends the output on before each wait for input, so that another
// program can ask one line at a time.
type flushing struct {
	app *app
	src io.Reader
}

func (f flushing) Read(p []byte) (int, error) {
	if err := f.app.flush(); err != nil {
		return 0, err
	}
	return f.src.Read(p)
}
