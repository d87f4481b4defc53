package shard

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/atomicfile"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/prover"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// Options steer a job.
type Options struct {
	// Solve chooses the solver, as in [solve.New]. A checkpoint is an error.
	Solve solve.Options

	// Certify asks for a partial certificate as well, for [Certify]. The game must be
	// one that package proof covers.
	Certify bool
}

// Work does one job of the split of g in dir, and returns the effort of this call.
// Jobs count from 0.
//
// It saves after each position, and a repeat goes on from there. It replaces a
// damaged or foreign result. It looks at the results of the other jobs before each
// position and now and then during it, and drops a position that no longer matters.
func Work[P any](ctx context.Context, dir string, g game.Game[P], job int, opt Options) (solve.Stats, error) {
	w := &worker[P]{dir: dir, job: job}
	if err := w.prepare(g, opt); err != nil {
		return solve.Stats{}, report(ctx, err)
	}
	err := w.solveAll(ctx)
	if err == nil && w.prover != nil {
		err = w.proveAll(ctx)
	}
	return w.solver.Stats(), report(ctx, err)
}

func newSolver[P any](g game.Game[P], opt solve.Options) (solve.Solver[P], error) {
	if opt.Checkpoint != "" {
		return nil, errors.New("jobs keep no checkpoint; they save after each position")
	}
	return solve.New(g, opt)
}

type worker[P any] struct {
	oracle *search.Oracle[P]
	solver solve.Solver[P]
	survey *survey
	prover *prover.Prover[P] // nil unless a proof is wanted
	plan   *plan
	dir    string
	job    int
}

func (w *worker[P]) prepare(g game.Game[P], opt Options) (err error) {
	w.plan, err = readPlanOf(w.dir, g)
	if err != nil {
		return err
	}
	if w.job < 0 || w.job >= w.plan.Jobs {
		return fmt.Errorf("%w: there is no job %d; the jobs are 0 to %d", ErrUsage, w.job, w.plan.Jobs-1)
	}
	w.solver, err = newSolver(g, opt.Solve)
	if err == nil {
		w.oracle, err = search.NewOracle(w.solver, g, search.Ability(opt.Solve.Without))
	}
	if err == nil && opt.Certify {
		w.prover, err = prover.New(w.solver, prover.Options{Memory: proofMemory(opt.Solve), Parts: []string{jobPath(w.dir, w.job, "proof")}})
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUsage, err)
	}
	w.survey = w.plan.newSurvey(w.dir)
	return nil
}

// solveAll solves the job's open leaves.
func (w *worker[P]) solveAll(ctx context.Context) error {
	leaves := slices.DeleteFunc(w.plan.leaves(), func(i int) bool { return w.plan.Nodes[i].Job != w.job })
	for {
		if err := ctx.Err(); err != nil {
			return err
		}
		s := w.survey
		s.refresh()
		next := slices.IndexFunc(leaves, s.open)
		if next < 0 && s.results[w.job] != nil {
			return nil
		}
		before, found := w.solver.Stats(), []fact(nil)
		if next >= 0 {
			b, err := w.solveLeaf(ctx, leaves[next])
			if err != nil {
				return err
			}
			found = append(found, fact{leaves[next], b.Low, b.High})
		}
		if err := w.save(found, before); err != nil {
			return err
		}
	}
}

// save adds facts, and the effort since before, to the job's result. It reads the
// file afresh, as another run of the same job may have added to it.
func (w *worker[P]) save(found []fact, before solve.Stats) error {
	r, err := w.plan.readResult(w.dir, w.job)
	if err != nil {
		r = &result{Plan: w.plan.id, Job: w.job, Facts: []fact{}}
	}
	for _, f := range found {
		i := slices.IndexFunc(r.Facts, func(old fact) bool { return old.Node == f.Node })
		if i < 0 {
			r.Facts = append(r.Facts, f)
			continue
		}
		both := f.bounds().Meet(r.Facts[i].bounds())
		if both.Low > both.High {
			return fmt.Errorf("two runs of job %d disagree about position %d", w.job, f.Node)
		}
		r.Facts[i].Low, r.Facts[i].High = both.Low, both.High
	}
	now := w.solver.Stats()
	r.Fingerprint = w.plan.Fingerprint
	r.Nodes, r.Elapsed = r.Nodes+now.Nodes-before.Nodes, r.Elapsed+now.Elapsed-before.Elapsed
	if err := writeRecord(jobPath(w.dir, w.job, "result"), "result", r); err != nil {
		return err
	}
	// A result that cannot be read back would be worked on for ever.
	w.survey.results[w.job], err = w.plan.readResult(w.dir, w.job)
	return err
}

var errNeedless = errors.New("the position no longer matters")

// solveLeaf narrows the bounds of a leaf until it is not open.
func (w *worker[P]) solveLeaf(ctx context.Context, leaf int) (game.Bounds, error) {
	p, err := positionOf(w.oracle.Original, w.plan, leaf)
	if err != nil {
		return game.Bounds{}, err
	}
	known, window := w.survey.bounds[leaf], w.survey.windows[leaf]
	searching, cancel := context.WithCancelCause(ctx)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		w.watch(searching, leaf, cancel)
	}()
	b, _, err := w.oracle.Narrow(searching, search.Node[P]{Position: p}, known, window)
	cancel(nil)
	<-watched
	if errors.Is(err, context.Canceled) && context.Cause(searching) == errNeedless {
		return b, nil
	}
	return b, err
}

// watch cancels the search once other jobs have closed the leaf. It looks ever
// less often, to spare a shared file system.
func (w *worker[P]) watch(searching context.Context, leaf int, cancel context.CancelCauseFunc) {
	for pause := 500 * time.Millisecond; ; pause = min(2*pause, 5*time.Minute) {
		select {
		case <-searching.Done():
			return
		case <-time.After(pause):
		}
		w.survey.refresh()
		if !w.survey.open(leaf) {
			cancel(errNeedless)
		}
	}
}

// proveAll writes the partial certificate for the job's facts.
func (w *worker[P]) proveAll(ctx context.Context) error {
	var facts []prover.Fact
	widest, start := w.oracle.Scores, w.survey.bounds[0]
	for _, f := range w.survey.results[w.job].Facts {
		// A certificate bounds every position by the score of the start, so a bound
		// that is weaker than that can be is of no use, and a stronger one no better.
		b := widest
		if f.Low >= start.Low {
			b.Low = min(f.Low, start.High)
		}
		if f.High <= start.High {
			b.High = max(f.High, start.Low)
		}
		if _, err := positionOf(w.oracle.Original, w.plan, f.Node); err != nil {
			return err
		}
		facts = append(facts, prover.Fact{Path: w.plan.path(f.Node), Bounds: b})
	}
	return atomicfile.Write(jobPath(w.dir, w.job, "proof"), func(out io.Writer) error { return w.prover.WritePart(ctx, out, facts) })
}
