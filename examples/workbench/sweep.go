package workbench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/examples/internal/sweep"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/internal/lazy"
	"github.com/graphgames/graphgames/solve"
)

// A sweeper is one run of the command sweep.
type sweeper struct {
	*app
	grid    *sweep.Grid
	lexicon sweep.Lexicon
	cases   []*sweepJob // those with the same words share a job
	jobs    map[sweep.Phrase]*sweepJob
	printed int // how many cases, with -json

	file   *sweep.Results[kept] // nil without -results
	claims map[*sweepJob]claim
}

// A sweepJob is a game on its way to the table. There may be 100,000, so it holds little.
type sweepJob struct {
	words, name sweep.Phrase
	first, last int32 // of its cases
	size        int   // by which the small ones go first
	noGame      string
	notation    *notation
	cell        string // empty until the game has been tried
	report      []byte // as JSON without the name, while that is still to be printed
}

func (a *app) sweep(ctx context.Context, args []string) (err error) {
	s := &sweeper{app: a, jobs: map[sweep.Phrase]*sweepJob{}}
	s.grid, err = sweep.NewGrid(args)
	if err != nil {
		return badUsage(err)
	}
	if err := s.prepare(ctx); err != nil {
		return err
	}
	a.noteUncertified()
	if err := s.recall(ctx); err != nil {
		return err
	}
	s.jobs = nil // to make room
	failure := s.solveAll(ctx)
	a.status.Clear()
	cells, open := make([]string, len(s.cases)), 0
	for i, job := range s.cases {
		if job.noGame == "" && (job.cell == "" || job.cell == unknown) {
			job.cell, open = unknown, open+1
		}
		cells[i] = job.cell
	}
	s.printReady()
	if !a.json {
		err = sweep.Write(a.stdout, a.format, s.grid, cells)
	}
	if err := cmp.Or(failure, err, ctx.Err()); err != nil || open == 0 {
		return err
	}
	return unknownf("%s timed out", plural(open, "case"))
}

// A noteSet is a writer that keeps each message once.
type noteSet map[string]bool

func (n noteSet) Write(p []byte) (int, error) {
	n[string(p)] = true
	return len(p), nil
}

// readTo reads the words of a case, and sends any notes on them to a writer.
func (s *sweeper) readTo(ctx context.Context, notes io.Writer, words []string) (*catalogue.Words, error) {
	quiet := *s.app
	quiet.stderr = notes
	return quiet.read(ctx, words, s.searchOrder(words))
}

// wordsOf reads a job's words again. They depend on no file, so they are what they were at the start.
func (s *sweeper) wordsOf(ctx context.Context, job *sweepJob) (*catalogue.Words, error) {
	return s.readTo(ctx, io.Discard, strings.Fields(s.lexicon.Text(job.words)))
}

// prepare makes the game of each case once, so that a fault in the words shows before any search.
func (s *sweeper) prepare(ctx context.Context) error {
	notes, listsSets := noteSet{}, false
	var blank, firstBlank int
	var whyBlank error
	for i := range s.grid.Len() {
		c := s.grid.Case(i)
		var r runner
		words, noGame := s.readTo(ctx, notes, c.Words)
		if noGame == nil {
			r, noGame = s.buildSearchable(ctx, words, c.Words)
		}
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case noGame == nil:
			s.addCase(c, words, r.info().Name)
			s.cases[i].notation = r.notation()
			listsSets = listsSets || r.listsSets()
		case s.isMistyped(noGame):
			return noGame
		default:
			s.cases, blank = append(s.cases, &sweepJob{noGame: noGame.Error()}), blank+1
			if blank == 1 {
				firstBlank, whyBlank = i, noGame
			}
		}
	}
	if blank == len(s.cases) {
		return whyBlank
	}
	io.WriteString(s.stderr, strings.Join(slices.Sorted(maps.Keys(notes)), ""))
	if blank > 0 {
		s.warn("note: no game in %s, such as %s: %v", plural(blank, "case"), s.typed(firstBlank), whyBlank)
	}
	s.shareMemory(listsSets)
	return nil
}

func (s *sweeper) typed(i int) string { return strings.Join(s.grid.Case(i).Words, " ") }

func (s *sweeper) addCase(c sweep.Case, words *catalogue.Words, name string) {
	key, at := s.lexicon.Add(strings.Join(words.Strings(), " ")), int32(len(s.cases))
	if s.jobs[key] == nil {
		s.jobs[key] = &sweepJob{words: key, name: s.lexicon.Add(name), first: at, size: sizeOf(c, words)}
	}
	s.jobs[key].last, s.cases = at, append(s.cases, s.jobs[key])
}

// isMistyped reports whether a word is wrong, other than by a number that is out of range.
func (s *sweeper) isMistyped(noGame error) bool {
	var fault *catalogue.WordError
	return errors.As(noGame, &fault) && !slices.ContainsFunc(s.grid.Axes, func(x sweep.Axis) bool {
		return x.Key == fault.Key && sized().MatchString(fault.Value)
	})
}

// sized matches a number, and the name of a board or a hypergraph with its numbers.
var sized = lazy.Regexp(`(?i)^(?:-?|[kcp]|(?:grid|torus|cube|petersen|random|lines|progressions):)\d[\dx,.]*$`)

// sizeOf guesses at the cost of a case: by the edges of its board, and then by its numbers.
func sizeOf(c sweep.Case, words *catalogue.Words) (size int) {
	if words.HasBoard() {
		if board, err := words.Board(); err == nil {
			size = board.Size() << 16
		}
	}
	for _, value := range c.Values {
		number, _ := strconv.Atoi(value[strings.LastIndex(value, ":")+1:])
		size += number
	}
	return size
}

// solveAll solves what is still open, and prints what it can after each job.
func (s *sweeper) solveAll(ctx context.Context) (failure error) {
	var open []*sweepJob
	for i, job := range s.cases {
		if !job.isReady() && int(job.first) == i {
			open = append(open, job)
		}
	}
	slices.SortStableFunc(open, func(x, y *sweepJob) int { return cmp.Compare(x.size, y.size) })
	waiting := make(chan *sweepJob, len(open))
	for _, job := range open {
		waiting <- job
	}
	close(waiting)
	s.keepParts(s.tables)
	workers, opt := max(min(s.threads, len(open)), 1), s.solveOptions()
	opt.Threads, opt.Memory, opt.Progress = s.threads/workers, max(s.tables/int64(workers), 1), nil
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var running sync.WaitGroup
	var mu sync.Mutex
	left := len(open)
	for range workers {
		running.Go(func() {
			for job := range waiting {
				if ctx.Err() != nil {
					return
				}
				r, err := s.solveJob(ctx, job, opt)
				mu.Lock()
				s.settle(job, r)
				s.printReady()
				if err := cmp.Or(err, s.flush()); err != nil && ctx.Err() == nil {
					failure = fmt.Errorf("%s: %w", s.typed(int(job.first)), err)
					cancel()
				}
				left--
				s.status.Show(plural(left, "case") + " left")
				mu.Unlock()
			}
		})
	}
	running.Wait()
	return failure
}

func (s *sweeper) solveJob(ctx context.Context, job *sweepJob, opt solve.Options) (report, error) {
	words, err := s.wordsOf(ctx, job)
	if err != nil {
		return report{value: value{Winner: unknown}}, err
	}
	r, g, err := s.solveCase(ctx, words, nil, opt)
	if err != nil || r.Winner == unknown || s.file == nil {
		return r, err
	}
	return s.keep(ctx, job, g, r)
}

func (job *sweepJob) isReady() bool { return job.cell != "" || job.noGame != "" }

// settle gives a job its result.
func (s *sweeper) settle(job *sweepJob, r report) {
	cell := r.word()
	if r.Moves != nil {
		cell = fmt.Sprintf("%s in %d", r.Winner, *r.Moves)
	}
	if r.Grundy != nil {
		cell = strconv.Itoa(*r.Grundy)
	}
	if r.Certificate != nil {
		cell += fmt.Sprintf(" (%v)", r.Certificate)
	}
	job.cell = cell
	if s.json {
		job.report, _ = json.Marshal(r)
	}
}

// printReady prints, with -json, the cases up to the first that has yet to be tried.
func (s *sweeper) printReady() {
	for ; s.json && s.printed < len(s.cases) && s.cases[s.printed].isReady(); s.printed++ {
		job := s.cases[s.printed]
		line := struct {
			Case map[string]json.RawMessage `json:"case"`
			report
			NoGame string `json:"no_game,omitempty"`
		}{Case: map[string]json.RawMessage{}, NoGame: job.noGame}
		if json.Unmarshal(job.report, &line.report) != nil {
			line.Winner = job.cell // unknown if it was never tried, and empty if it is no game
		}
		line.Game, line.Notation = s.lexicon.Text(job.name), job.notation
		for i, text := range s.grid.Case(s.printed).Values {
			key := s.grid.Axes[i].Key
			line.Case[key], _ = json.Marshal(text)
			if number, err := strconv.Atoi(text); err == nil {
				line.Case[key], _ = json.Marshal(number)
			}
		}
		writeJSON(s.stdout, line)
		if int(job.last) == s.printed {
			job.report = nil
		}
	}
}
