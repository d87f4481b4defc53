package workbench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/examples/internal/sweep"
	"github.com/graphgames/graphgames/game/catalogue"
)

// A sweepJob is one case on its way to the table.
type sweepJob struct {
	sweep.Case
	words  *catalogue.Words
	name   string // of the game
	size   int    // by which the small ones go first
	noGame error
	report *report // nil until the case has been tried
}

// A kept result is a line of the file of -results.
type kept struct {
	Words string `json:"words"` // which identify the case, whatever the game calls itself
	report
	Fastest bool `json:"fastest,omitempty"`
	Least   *int `json:"least,omitempty"` // the score of -atleast
}

func (a *app) sweep(ctx context.Context, args []string) error {
	axes, cases, err := sweep.Cases(args)
	if err != nil {
		return badUsage(err)
	}
	jobs, err := a.prepare(ctx, axes, cases)
	if err != nil {
		return err
	}
	a.noteUncertified()
	keep := func(kept) error { return nil }
	if a.results != "" {
		file, known, err := sweep.Open[kept](a.results)
		if err != nil {
			return err
		}
		defer file.Close()
		a.recall(jobs, known)
		keep = file.Add
	}
	printed := 0
	print := func(all bool) {
		for ; a.json && printed < len(jobs) && (all || jobs[printed].report != nil || jobs[printed].noGame != nil); printed++ {
			a.printCase(axes, jobs[printed])
		}
	}
	failure := a.solveCases(ctx, jobs, keep, func() error { print(false); return a.flush() })
	a.status.Clear()
	print(true)
	var cells []string
	open := 0
	for _, job := range jobs {
		cells = append(cells, job.cell())
		if job.noGame == nil && job.result().Winner == unknown {
			open++
		}
	}
	if !a.json {
		err = sweep.Write(a.stdout, a.format, axes, cases, cells)
	}
	if err := cmp.Or(failure, err, ctx.Err()); err != nil || open == 0 {
		return err
	}
	return unknownf("%s timed out", plural(open, "case"))
}

// prepare makes the game of each case once, so that a fault in the words shows before any search.
func (a *app) prepare(ctx context.Context, axes []sweep.Axis, cases []sweep.Case) (jobs []*sweepJob, err error) {
	quiet := *a
	quiet.stderr = new(strings.Builder)
	var blank []*sweepJob
	listsSets := false
	for _, c := range cases {
		job := &sweepJob{Case: c}
		var r runner
		job.words, job.noGame = quiet.read(ctx, c.Words, a.searchOrder(c.Words))
		if job.noGame == nil {
			r, job.noGame = a.buildSearchable(ctx, job.words, c.Words)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		jobs = append(jobs, job)
		if job.noGame == nil {
			job.name, job.size = r.info().Name, sizeOf(job)
			listsSets = listsSets || r.listsSets()
			continue
		}
		// A number may be out of range, but any other word that is wrong is mistyped.
		var fault *catalogue.WordError
		if errors.As(job.noGame, &fault) && !slices.ContainsFunc(axes, func(x sweep.Axis) bool { return x.Key == fault.Key && isNumber(fault.Value) }) {
			return nil, job.noGame
		}
		blank = append(blank, job)
	}
	if len(blank) == len(jobs) {
		return nil, blank[0].noGame
	}
	notes := strings.SplitAfter(fmt.Sprint(quiet.stderr), "\n")
	fmt.Fprint(a.stderr, strings.Join(slices.Compact(slices.Sorted(slices.Values(notes))), ""))
	if len(blank) > 0 {
		a.warn("note: no game in %s, such as %s: %v", plural(len(blank), "case"), strings.Join(blank[0].Words, " "), blank[0].noGame)
	}
	a.shareMemory(listsSets)
	return jobs, nil
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// sizeOf guesses at the cost of a case: by the edges of its board, and then by its numbers.
func sizeOf(job *sweepJob) (size int) {
	if job.words.HasBoard() {
		if board, err := job.words.Board(); err == nil {
			size = board.Size() << 16
		}
	}
	for _, value := range job.Values {
		number, _ := strconv.Atoi(value[strings.LastIndex(value, ":")+1:])
		size += number
	}
	return size
}

func (a *app) recall(jobs []*sweepJob, known []kept) {
	solved := map[string]*report{}
	for _, k := range known {
		if !a.fastest {
			k.Moves = nil
		}
		if !a.certify {
			k.Certificate = nil
		}
		sameQuestion := (k.Fastest || !a.fastest) && reflect.DeepEqual(k.Least, a.atLeast)
		if sameQuestion && (k.Certificate != nil || !a.certify) && k.outcome() != "" && k.Winner != unknown {
			solved[k.Words] = &k.report
		}
	}
	for _, job := range jobs {
		if job.noGame == nil {
			job.report = solved[job.key()]
		}
	}
}

// solveCases solves what is still open, and calls progress after each case, one call at a time.
func (a *app) solveCases(ctx context.Context, jobs []*sweepJob, keep func(kept) error, progress func() error) (failure error) {
	open := slices.DeleteFunc(slices.Clone(jobs), func(job *sweepJob) bool { return job.report != nil || job.noGame != nil })
	slices.SortStableFunc(open, func(x, y *sweepJob) int { return cmp.Compare(x.size, y.size) })
	waiting := make(chan *sweepJob, len(open))
	for _, job := range open {
		waiting <- job
	}
	close(waiting)
	workers, opt := max(min(a.threads, len(open)), 1), a.solveOptions()
	opt.Threads, opt.Memory, opt.Progress = a.threads/workers, max(a.tables/int64(workers), 1), nil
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
				r, _, err := a.solveCase(ctx, job.words, opt)
				r.Game = job.name
				if err == nil && r.Winner != unknown {
					err = keep(kept{job.key(), r, a.fastest, a.atLeast})
				}
				mu.Lock()
				job.report, left = &r, left-1
				if err := cmp.Or(err, progress()); err != nil && ctx.Err() == nil {
					failure = fmt.Errorf("%s: %w", strings.Join(job.Words, " "), err)
					cancel()
				}
				a.status.Show(plural(left, "case") + " left")
				mu.Unlock()
			}
		})
	}
	running.Wait()
	return failure
}

func (job *sweepJob) key() string { return strings.Join(job.words.Strings(), " ") }

func (job *sweepJob) result() report {
	switch {
	case job.noGame != nil:
		return report{}
	case job.report == nil:
		return report{Game: job.name, value: value{Winner: unknown}}
	}
	return *job.report
}

func (job *sweepJob) cell() string {
	r := job.result()
	text := r.word()
	if r.Moves != nil {
		text = fmt.Sprintf("%s in %d", r.Winner, *r.Moves)
	}
	if r.Certificate != nil {
		text += fmt.Sprintf(" (%v)", r.Certificate)
	}
	return text
}

func (a *app) printCase(axes []sweep.Axis, job *sweepJob) {
	line := struct {
		Case map[string]json.RawMessage `json:"case"`
		report
		NoGame string `json:"no_game,omitempty"`
	}{Case: map[string]json.RawMessage{}, report: job.result()}
	for i, text := range job.Values {
		line.Case[axes[i].Key], _ = json.Marshal(text)
		if number, err := strconv.Atoi(text); err == nil {
			line.Case[axes[i].Key], _ = json.Marshal(number)
		}
	}
	if job.noGame != nil {
		line.NoGame = job.noGame.Error()
	}
	writeJSON(a.stdout, line)
}
