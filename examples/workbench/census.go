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
	words *catalogue.Words // of the game on that board
	typed []string         // those words as a caller gave them

	written chan struct{} // unless it is nil, closed once the answer has gone out
	done    chan struct{} // closed once the fields below are set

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
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ctx = withPool(ctx)
	boards, sample := a.boards(ctx, spec, args)
	r, err := a.tryWords(ctx, sample, args)
	if err != nil {
		return err
	}
	a.shareMemory(r == nil || r.listsSets())
	a.noteUncertified()
	a.keepParts(a.tables - a.mem/8)
	tally := newTally(a.mem / 8)
	opt := a.solveOptions()
	opt.Threads, opt.Memory, opt.Progress = 1, max((a.tables-a.mem/8)/int64(a.threads), 1), nil

	inOrder, waiting := make(chan *censusJob, censusWindow), make(chan *censusJob, censusWindow)
	var readErr error
	running.Go(func() {
		defer close(inOrder)
		defer close(waiting)
		readErr = readBoards(ctx, boards, inOrder, waiting)
	})
	for range a.threads {
		running.Go(func() {
			var labeller canon.Workspace
			for job := range waiting {
				a.solveBoard(ctx, opt, job)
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

// tryWords makes the game on a sample board, and returns an error only if that would be the same on
// any board. Otherwise the game may be nil.
func (a *app) tryWords(ctx context.Context, sample *catalogue.Words, args []string) (runner, error) {
	if sample == nil {
		return nil, nil
	}
	r, err := a.buildSearchable(ctx, sample, args)
	switch {
	case errors.As(err, new(*catalogue.WordError)), errors.Is(err, errNotFastest), errors.Is(err, errPartisan):
		return nil, err
	case r == nil:
		return nil, nil
	}
	return r, a.checkOnly(r.info())
}

func (a *app) solveBoard(ctx context.Context, opt solve.Options, job *censusJob) {
	var g runner
	job.report, g, job.err = a.solveCase(ctx, job.words, job.typed, opt)
	if g != nil && job.report.Winner != unknown {
		job.info, job.invariant, job.report.Notation = g.info(), g.invariant(), g.notation()
	}
	job.report.Board = graph6.Format(job.board)
	if a.caller == nil {
		job.report.First, job.report.Line = "", nil
	} else {
		job.report.Number = job.line
	}
}

// solveCase solves one game of many. One that times out is unknown, and no error.
func (a *app) solveCase(ctx context.Context, words *catalogue.Words, typed []string, opt solve.Options) (r report, g runner, err error) {
	r.Winner = unknown
	if err := ctx.Err(); err != nil {
		return r, nil, err
	}
	ctx, cancel := a.timed(ctx)
	defer cancel()
	g, err = await(ctx, grace, func() (runner, error) { return a.build(words, typed) })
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
			if job.written != nil {
				a.flush() // whose error shows again at the next
				close(job.written)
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
				Board  string `json:"board"`
				Error  string `json:"error"`
				Number int    `json:"number"`
			}{cmp.Or(job.report.Board, job.text), job.err.Error(), job.line})
		}
		a.flush()
		a.warn("line %d: %v", job.line, job.err)
		return nil
	}
	w, err := wanted.place(job)
	switch {
	case w == nil && a.caller != nil: // who can now let go of that board
		a.printf("{\"skipped\":%d}\n", job.line)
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
	if r.Grundy != nil {
		fmt.Fprintf(w, "\t%d", *r.Grundy)
	}
	for _, e := range r.Each {
		fmt.Fprintf(w, "\t%s=%s", e.Move, e.word())
	}
	fmt.Fprintln(w)
}
