package workbench

import (
	"context"
	"errors"
	"strconv"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
)

func (o *options) setAtLeast(text string) error {
	score, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("a score is a whole number")
	}
	o.atLeast = &score
	return nil
}

// checkAtLeast refuses the flags that need the exact result.
func (o *options) checkAtLeast() error {
	if o.atLeast != nil && (o.fastest || o.grundy || o.each || o.certify || o.proof != "" || o.checkpoint != "") {
		return errors.New("-atleast finds no exact result, so it does not go with -fastest, -grundy, -each, -certify, -proof or -checkpoint")
	}
	return nil
}

// ask puts the question of the flags to a solver: the exact result, or only that of -atleast.
func (b *bound[P]) ask(ctx context.Context, solver solve.Solver[P], opt solve.Options) (report, error) {
	if b.atLeast == nil {
		res, err := solve.With(ctx, solver, b.game.Start(), opt)
		return b.newReport(res), err
	}
	reached, err := b.reaches(ctx, solver, opt)
	r := b.newReport(solve.Result{Stats: solver.Stats()})
	if err == nil {
		r.value = value{AtLeast: &reached}
	}
	return r, err
}

func (b *bound[P]) reaches(ctx context.Context, solver solve.Solver[P], opt solve.Options) (bool, error) {
	info, least := b.info(), *b.atLeast
	if !info.Scored { // where a search for the winner looks for short wins first, which is faster
		res, err := solve.With(ctx, solver, b.game.Start(), opt)
		return res.Score >= least, err
	}
	inRange := func(score int) int { return min(max(score, -game.MaxScore), game.MaxScore+1) }
	least = inRange(inRange(least) * max(info.TieBreak, 1))
	bounds, err := solver.Decide(ctx, b.game.Start(), least)
	return bounds.Low >= least, err
}
