package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/graphgames/graphgames/examples/internal/words"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve"
)

// censusWindow is the most boards that are read but not yet written. It lets the
// other workers go on for a while past one hard board.
const censusWindow = 2048

// A censusJob is one line of the input on its way to the output.
type censusJob struct {
	line  int
	board *graph.Graph
	done  chan struct{} // closed once the fields below are set

	report report
	class  boardClass
	err    error // why the line is bad
}

func (a *app) census(ctx context.Context, args []string) error {
	spec, err := a.spec(args)
	if err != nil {
		return err
	}
	if spec.HasBoard() {
		return usagef("census reads its boards from standard input, so it takes neither n= nor board=")
	}
	tally := newTally(spec.FixesVertices(), a.mem/8)
	opt := a.solveOptions()
	opt.Threads, opt.Memory, opt.Progress = 1, max((a.tables-a.mem/8)/int64(a.threads), 1), nil

	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	inOrder, waiting := make(chan *censusJob, censusWindow), make(chan *censusJob, censusWindow)
	var readErr error
	running.Go(func() {
		defer close(inOrder)
		defer close(waiting)
		readErr = readBoards(ctx, a.input(ctx), inOrder, waiting)
	})
	for range a.threads {
		running.Go(func() {
			var labeller canon.Workspace
			for job := range waiting {
				a.solveBoard(ctx, spec, opt, job)
				job.class = classify(&labeller, job.board)
				close(job.done)
			}
		})
	}
	if err := a.writeCensus(ctx, inOrder, tally); err != nil {
		return err
	}
	err = ctx.Err()
	if err == nil {
		err = readErr // inOrder is closed, so the reader has finished
	}
	summary := tally.summary(err == nil)
	a.printSummary(summary)
	switch {
	case err != nil:
		return inputError(err)
	case summary.Bad > 0:
		return usagef("the input has %s", plural(summary.Bad, "bad line"))
	case summary.Winners[unknown] > 0:
		return unknownf("%s timed out", plural(summary.Winners[unknown], "board"))
	}
	return nil
}

// readBoards sends every line to inOrder, and those with a board to waiting too.
func readBoards(ctx context.Context, r io.Reader, inOrder, waiting chan<- *censusJob) error {
	for boards := graph6.NewReader(r); ctx.Err() == nil; {
		board, err := boards.Read()
		job := &censusJob{line: boards.Line(), done: make(chan struct{})}
		var bad *graph6.LineError
		switch {
		case err == io.EOF:
			return nil
		case errors.As(err, &bad):
			job.line, job.err = bad.Line, bad.Err
		case err != nil:
			return err
		case board.Order() > rules.MaxSearchOrder: // refused here, so that it takes no room in the window
			job.err = fmt.Errorf("%d vertices are over the search's limit of %d", board.Order(), rules.MaxSearchOrder)
		default:
			job.board = board
		}
		select {
		case inOrder <- job:
		case <-ctx.Done():
			return ctx.Err()
		}
		if job.board != nil {
			waiting <- job
		} else {
			close(job.done)
		}
	}
	return ctx.Err()
}

func (a *app) solveBoard(ctx context.Context, spec *words.Spec, opt solve.Options, job *censusJob) {
	job.err = ctx.Err()
	if job.err != nil {
		return
	}
	g, err := spec.On(job.board)
	job.err = err
	if err != nil {
		return
	}
	ctx, cancel := a.timed(ctx)
	defer cancel()
	res, err := solve.Solve(ctx, g, opt)
	job.err = err
	if errors.Is(err, context.DeadlineExceeded) {
		job.err = nil
	}
	job.report = a.newReport(g, res)
	job.report.Board, job.report.First, job.report.Line = graph6.Format(job.board), "", nil
}

// writeCensus writes the results in the order of the input, until that ends or
// ctx does. Its error is a write error.
func (a *app) writeCensus(ctx context.Context, inOrder <-chan *censusJob, t *tally) error {
	tick := time.NewTicker(100 * time.Millisecond)
	defer tick.Stop()
	var job *censusJob
	for ctx.Err() == nil {
		next, done := inOrder, (<-chan struct{})(nil)
		if job != nil {
			next, done = nil, job.done
		}
		select {
		case <-ctx.Done():
		case <-tick.C:
			if err := a.flush(); err != nil {
				return err
			}
			a.status.Show(fmt.Sprintf("%v  %s", time.Since(t.start).Round(time.Second), plural(t.boards, "board")))
		case job = <-next:
			if job == nil {
				return a.flush()
			}
		case <-done:
			if !errors.Is(job.err, context.Canceled) {
				a.printBoard(job)
				t.add(job)
			}
			job = nil
		}
	}
	return a.flush()
}

func (a *app) printBoard(job *censusJob) {
	if a.stdout.Available() < 512 {
		a.flush() // between lines, so that a run that is killed leaves whole ones
	}
	switch r := job.report; {
	case job.err != nil:
		a.flush()
		a.warn("line %d: %v", job.line, job.err)
	case a.json:
		writeJSON(a.stdout, r)
	default:
		a.printf("%s\t%s", r.Board, r.word())
		if r.Moves != nil {
			a.printf("\t%d", *r.Moves)
		} else if a.fastest {
			a.printf("\t-")
		}
		for _, e := range r.Each {
			a.printf("\t%s=%s", e.Move, e.word())
		}
		a.printf("\n")
	}
}
