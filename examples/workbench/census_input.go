package workbench

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/graphgames/graphgames/examples/internal/pipe"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// A boardSource returns the job of the next line, with its board and words or else its error. At
// the end it returns io.EOF.
type boardSource func() (*censusJob, error)

// boards returns the boards of standard input, or those of the program that is calling through a pipe.
// It also returns the game on a sample board, or nil.
func (a *app) boards(ctx context.Context, spec *catalogue.Words, args []string) (boardSource, *catalogue.Words) {
	if a.caller != nil {
		return a.callersBoards(ctx, args)
	}
	boards := graph6.NewReader(a.input(ctx))
	boards.MaxOrder = a.searchOrder(args)
	sample, _ := graph.Complete(4)
	return func() (*censusJob, error) {
		board, err := boards.Read()
		if bad, ok := errors.AsType[*graph6.LineError](err); ok {
			return &censusJob{line: bad.Line, text: bad.Text, err: bad.Err}, nil
		}
		if err != nil {
			return nil, err
		}
		return &censusJob{line: boards.Line(), board: board, words: spec.On(board)}, nil
	}, spec.On(sample)
}

// readBoards sends every line to inOrder, and those with a board to waiting too.
func readBoards(ctx context.Context, next boardSource, inOrder, waiting chan<- *censusJob) error {
	for ctx.Err() == nil {
		job, err := next()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		job.done = make(chan struct{})
		select {
		case inOrder <- job:
		case <-ctx.Done():
			return ctx.Err()
		}
		if job.err == nil {
			waiting <- job
		} else {
			close(job.done)
		}
	}
	return ctx.Err()
}

// callersBoards is [app.boards] for a caller, which gives each board as words to add to the game's.
// The sample is its first board, since the other words may use the names of the vertices.
func (a *app) callersBoards(ctx context.Context, args []string) (boardSource, *catalogue.Words) {
	feed := &boardFeed{app: *a, args: args}
	feed.Workbench = new(*a.Workbench) // whose catalogue changes with the labels
	job, err := feed.next(ctx)
	var sample *catalogue.Words
	if err == nil && job.err == nil {
		sample = job.words
	}
	taken := false
	return func() (*censusJob, error) {
		if taken {
			job.awaitWritten(ctx)
			job, err = feed.next(ctx)
		}
		taken = true
		return job, err
	}, sample
}

// A boardFeed reads the boards that a caller sends.
type boardFeed struct {
	app
	args  []string
	batch []pipe.Board
	count int
}

func (f *boardFeed) next(ctx context.Context) (_ *censusJob, err error) {
	if len(f.batch) == 0 {
		f.batch, err = f.caller.Boards(ctx)
	}
	if err == nil && f.batch[0].Relabelled {
		f.Catalogue, err = f.caller.catalogue()
	}
	if err != nil {
		return nil, err
	}
	words := slices.Concat(f.args, f.batch[0].Words)
	f.batch, f.count = f.batch[1:], f.count+1
	job := &censusJob{line: f.count, typed: words}
	// A caller with goals gets each result before it is asked for the next board. So it knows which board
	// a question is about, and no search runs down its -timeout while the caller is busy with a result.
	if len(f.caller.Goals) > 0 {
		job.written = make(chan struct{})
	}
	job.words, job.err = f.read(ctx, words, f.searchOrder(words))
	if job.err == nil {
		job.board, job.err = job.words.Board()
	}
	return job, nil
}

func (job *censusJob) awaitWritten(ctx context.Context) {
	if job.written != nil {
		select {
		case <-job.written:
		case <-ctx.Done():
		}
	}
}
