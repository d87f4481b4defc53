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
	// As many rows as fit a word have their columns moved at once.
	rows, n := f.result.Words(), g.Order()
	for first := 0; first < n; {
		var packed, firstColumn, moved uint64
		end := first
		for at := 0; end < n && at+n <= 64; at, end = at+n, end+1 {
			packed, firstColumn = packed|g.Words()[end]<<(at&63), firstColumn|1<<(at&63)
		}
		for _, label := range f.labels {
			moved, packed = moved|packed&firstColumn<<(label&63), packed>>1
		}
		for ; first < end; first, moved = first+1, moved>>(n&63) {
			rows[f.labels[first]] = moved & (^uint64(0) >> ((64 - n) & 63))
		}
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
