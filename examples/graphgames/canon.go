package main

import (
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
	graphs := graph6.NewReader(flushing{a, a.input(ctx)})
	for bad := 0; ; {
		g, err := graphs.Read()
		if err == nil {
			err = a.printForm(g)
			if err != nil {
				err = &graph6.LineError{Line: graphs.Line(), Err: err}
			}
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
		case err != nil:
			return inputError(err)
		}
	}
}

func (a *app) printForm(g *graph.Graph) error {
	form, err := canon.Form(g)
	switch {
	case err != nil:
		return err
	case a.json:
		writeJSON(a.stdout, struct {
			Graph     string `json:"graph"`
			Canonical string `json:"canonical"`
		}{graph6.Format(g), graph6.Format(form)})
	default:
		a.printf("%s\n", graph6.Format(form))
	}
	return nil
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
