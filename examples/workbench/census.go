package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/census"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve"
)

// censusWindow is the most boards that are read but not yet written. It lets the
// other workers go on for a while past one hard board.
const censusWindow = 2048

// A censusJob is one line of the input on its way to the output.
type censusJob struct {
	line  int
	text  string // of a line that is no board
	board *graph.Graph
	done  chan struct{} // closed once the fields below are set

	report    report
	info      game.Info
	class     census.Class
	invariant bool  // whether the value is that of the whole class
	err       error // why the line is bad
}

func (a *app) census(ctx context.Context, args []string) error {
	spec, err := a.read(ctx, args, a.searchOrder(args))
	if err != nil {
		return err
	}
	if spec.HasBoard() || spec.Kind().NoBoard {
		return usagef("census reads its boards from standard input, so it takes neither n= nor board=, nor a game without a board")
	}
	// A fault in the words shows on any board.
	sample, _ := graph.Complete(4)
	r, err := a.buildSearchable(ctx, spec.On(sample), args)
	if isFaultOfWords(err) {
		return err
	}
	if r != nil {
		if err := a.checkOnly(r.info()); err != nil {
			return err
		}
	}
	a.shareMemory(r == nil || r.listsSets())
	a.noteUncertified()
	tally := newTally(a.mem / 8)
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
		readErr = readBoards(ctx, a.input(ctx), a.searchOrder(args), inOrder, waiting)
	})
	for range a.threads {
		running.Go(func() {
			var labeller canon.Workspace
			for job := range waiting {
				a.solveBoard(ctx, spec, opt, job)
				job.class = census.Classify(&labeller, job.board)
				close(job.done)
			}
		})
	}
	wanted := &sieve{app: a}
	if err := cmp.Or(a.writeCensus(ctx, inOrder, wanted, tally), wanted.release()); err != nil {
		return err
	}
	err = ctx.Err()
	if err == nil {
		err = readErr // inOrder is closed, so the reader has finished
	}
	summary := tally.summary(err == nil, a.chance())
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
func readBoards(ctx context.Context, r io.Reader, maxOrder int, inOrder, waiting chan<- *censusJob) error {
	boards := graph6.NewReader(r)
	boards.MaxOrder = maxOrder
	for ctx.Err() == nil {
		board, err := boards.Read()
		job := &censusJob{line: boards.Line(), done: make(chan struct{})}
		var bad *graph6.LineError
		switch {
		case err == io.EOF:
			return nil
		case errors.As(err, &bad):
			job.line, job.text, job.err = bad.Line, bad.Text, bad.Err
		case err != nil:
			return err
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

// isFaultOfWords reports whether an error would be the same on any board.
func isFaultOfWords(err error) bool {
	return errors.As(err, new(*catalogue.WordError)) || errors.Is(err, errNotFastest)
}

func (a *app) solveBoard(ctx context.Context, spec *catalogue.Words, opt solve.Options, job *censusJob) {
	var g runner
	job.report, g, job.err = a.solveCase(ctx, spec.On(job.board), opt)
	if g != nil && job.report.Winner != unknown {
		job.info, job.invariant = g.info(), g.invariant()
	}
	job.report.Board, job.report.First, job.report.Line = graph6.Format(job.board), "", nil
}

// solveCase solves one game of many. One that times out is unknown, and no error.
func (a *app) solveCase(ctx context.Context, words *catalogue.Words, opt solve.Options) (r report, g runner, err error) {
	r.Winner = unknown
	if err := ctx.Err(); err != nil {
		return r, nil, err
	}
	ctx, cancel := a.timed(ctx)
	defer cancel()
	g, err = await(ctx, grace, func() (runner, error) { return a.build(words, nil) })
	if err == nil {
		r, err = g.report(ctx, opt)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return r, g, err
}

// writeCensus writes the results in the order of the input, until that ends or
// ctx does. Its error is a write error, a fault of -only, or a panic of the game.
func (a *app) writeCensus(ctx context.Context, inOrder <-chan *censusJob, wanted *sieve, t *tally) error {
	tick := time.NewTicker(100 * time.Millisecond)
	defer tick.Stop()
	var job *censusJob
	for ctx.Err() == nil {
		next, done := inOrder, (<-chan struct{})(nil)
		if job != nil {
			next, done = nil, job.done
		} else if len(inOrder) == 0 { // the input pauses, perhaps until this output is read
			if err := a.flush(); err != nil {
				return err
			}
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
			if errors.Is(job.err, solve.ErrPanic) || errors.Is(job.err, solve.ErrContract) { // as the next board would too
				return fmt.Errorf("line %d: %w", job.line, job.err)
			}
			if !errors.Is(job.err, context.Canceled) {
				if err := a.printBoard(job, wanted); err != nil {
					return err
				}
				t.add(job)
			}
			job = nil
		}
	}
	return a.flush()
}

func (a *app) printBoard(job *censusJob, wanted *sieve) error {
	if a.stdout.Available() < 512 {
		a.flush() // between lines, so that a run that is killed leaves whole ones
	}
	if job.err != nil {
		if a.json {
			writeJSON(a.stdout, struct {
				Board string `json:"board"`
				Error string `json:"error"`
			}{cmp.Or(job.report.Board, job.text), job.err.Error()})
		}
		a.flush()
		a.warn("line %d: %v", job.line, job.err)
		return nil
	}
	w, err := wanted.place(job)
	switch {
	case w == nil || err != nil:
	case a.json:
		writeJSON(w, job.report)
	default:
		a.writeColumns(w, job.report)
	}
	return err
}

func (a *app) writeColumns(w io.Writer, r report) {
	fmt.Fprintf(w, "%s\t%s", r.Board, r.word())
	if r.Moves != nil {
		fmt.Fprintf(w, "\t%d", *r.Moves)
	} else if a.fastest {
		fmt.Fprint(w, "\t-")
	}
	for _, e := range r.Each {
		fmt.Fprintf(w, "\t%s=%s", e.Move, e.word())
	}
	fmt.Fprintln(w)
}
