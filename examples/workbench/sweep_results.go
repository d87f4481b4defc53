package workbench

import (
	"cmp"
	"context"
	"fmt"
	"reflect"

	"github.com/graphgames/graphgames/examples/internal/sweep"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
)

// A kept result is a line of the file of -results. In version 1 it has the game's name, and
// neither the fingerprint nor the solver.
type kept struct {
	Words       string `json:"words"`
	Fingerprint string `json:"fingerprint"`
	Solver      string `json:"solver"`
	report
	Fastest bool `json:"fastest,omitempty"`
	Least   *int `json:"least,omitempty"` // the score of -atleast
}

// A claim is what the file says of a game, by any solver. All results of the game must agree with it.
type claim struct {
	line  int
	value string
	moves *int
}

func (c claim) contradicts(r report) bool {
	return c.line != 0 && (c.value != r.word() || c.moves != nil && r.Moves != nil && *c.moves != *r.Moves)
}

// recall opens the file of -results, if that is given, and settles the jobs that it answers.
func (s *sweeper) recall(ctx context.Context) (err error) {
	if s.results == "" {
		return nil
	}
	s.claims = map[*sweepJob]claim{}
	var unfit, firstUnfit int
	// Another sweep may hold the lock on the file, and a game of the user's may be slow.
	s.file, err = await(ctx, grace, func() (*sweep.Results[kept], error) {
		return sweep.Open(s.results, func(line int, k kept) error {
			job := s.jobOf(ctx, k)
			if job == nil || !reflect.DeepEqual(k.Least, s.atLeast) {
				return ctx.Err()
			}
			fits, err := s.fits(ctx, job, k)
			if err != nil || !fits {
				unfit, firstUnfit = unfit+1, cmp.Or(firstUnfit, line)
				return err
			}
			return s.take(job, line, k)
		})
	})
	if err == nil && unfit > 0 {
		s.warn("note: passing over %s of %s, such as line %d, whose game behaves otherwise now",
			plural(unfit, "result"), s.results, firstUnfit)
	}
	return err
}

// jobOf returns the job with the words of a result, or nil.
func (s *sweeper) jobOf(ctx context.Context, k kept) *sweepJob {
	if k.Fingerprint == "" { // version 1 spelt some words otherwise, with a file's comments
		k.Words = s.Catalogue.Upgrade(ctx, k.Words)
	}
	return s.jobs[s.lexicon.Find(k.Words)]
}

// fits reports whether a result is of the game that a job's words make today.
func (s *sweeper) fits(ctx context.Context, job *sweepJob, k kept) (bool, error) {
	words, err := s.wordsOf(ctx, job)
	if err != nil {
		return false, err
	}
	g, err := s.build(words, nil)
	switch {
	case err != nil:
		return false, err
	case k.Fingerprint != "":
		return k.Fingerprint == g.fingerprint(), nil
	}
	return k.Game == g.info().Name && g.bearsOut(k), nil
}

func (b *bound[P]) fingerprint() string { return fmt.Sprintf("%x", game.Fingerprint(b.game)) }

// bearsOut reports whether the line of best play in a result leads to its value. That stands in
// for the checksum and the fingerprint that version 1 lacks.
func (b *bound[P]) bearsOut(k kept) bool {
	var moves []game.Move
	for _, name := range k.Line {
		m, err := game.ParseMove(b.game, name)
		if err != nil {
			return false
		}
		moves = append(moves, m)
	}
	end, err := game.Replay(b.game, moves)
	if err != nil {
		return false
	}
	score, over := b.game.Outcome(end)
	want := b.newReport(solve.Result{Solved: true, Score: score, Line: moves})
	hasLength := k.Moves != nil && *k.Moves >= 0 && *k.Moves <= len(moves)
	return over && reflect.DeepEqual(k.value, want.value) && k.First == want.First && k.Best == want.Best &&
		(k.Fastest && score > 0 && hasLength || (!k.Fastest || score <= 0) && k.Moves == nil)
}

// take holds a result against the others of its game, and settles the job if it answers what is asked.
func (s *sweeper) take(job *sweepJob, line int, k kept) error {
	c := s.claims[job]
	if c.contradicts(k.report) {
		return fmt.Errorf("lines %d and %d of %s contradict each other; delete both, and their case is solved again",
			c.line, line, s.results)
	}
	if c.moves == nil {
		s.claims[job] = claim{line, k.word(), k.Moves}
	}
	if !s.fastest {
		k.Moves = nil
	}
	if s.grundy && k.Grundy == nil {
		return nil
	} else if !s.grundy {
		k.Grundy = nil
	}
	if !s.certify {
		k.Certificate = nil
	}
	if cmp.Or(k.Solver, "dfs") == s.solver && (k.Fastest || !s.fastest) && (k.Certificate != nil || !s.certify) {
		k.Game = ""
		s.settle(job, k.report)
	}
	return nil
}

// keep adds a result to the file, and returns it unless the file contradicts it.
func (s *sweeper) keep(ctx context.Context, job *sweepJob, g runner, r report) (report, error) {
	err := awaitError(ctx, func() error {
		return s.file.Add(kept{s.lexicon.Text(job.words), g.fingerprint(), s.solver, r, s.fastest, s.atLeast})
	})
	if c := s.claims[job]; c.contradicts(r) {
		return report{value: value{Winner: unknown}},
			fmt.Errorf("the result %q contradicts line %d of %s", r.verdict(), c.line, s.results)
	}
	return r, err
}
