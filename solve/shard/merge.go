package shard

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/prover"
)

// A Result is what the jobs have found.
type Result struct {
	// Result has the winner and the score if it is Solved, and otherwise the winner
	// "unknown". Line has only a best first move. Stats has the nodes and the time
	// of all the jobs together.
	solve.Result

	// Needed lists, in ascending order, the jobs that the result still depends on.
	// Some of them may make others needless. It is empty if the game is solved.
	Needed []int

	// Ignored says of each damaged or foreign result file why it was not used.
	Ignored []error
}

// Merge combines the results in dir, which must hold a split of g. It does no
// search and changes no file. It never guesses: unless the sound results decide
// the game, it names the jobs that are needed, and that is no error.
func Merge[P any](ctx context.Context, dir string, g game.Game[P]) (Result, error) {
	r := Result{Result: solve.Result{Winner: "unknown"}}
	p, err := readPlanOf(dir, g)
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return r, report(ctx, err)
	}
	s := p.newSurvey(dir)
	for _, err := range s.ignored {
		r.Ignored = append(r.Ignored, fmt.Errorf("shard: %w", err))
	}
	for _, done := range s.results {
		if done != nil {
			r.Stats.Nodes += done.Nodes
			r.Stats.Elapsed += done.Elapsed
		}
	}
	if s.open(0) {
		r.Needed = p.needed(s)
		return r, nil
	}
	r.Solved, r.Score = true, s.bounds[0].Low
	r.Winner = g.Info().Winner(r.Score)
	for _, c := range p.Nodes[0].Children {
		if b := s.bounds[c.Node]; p.Nodes[0].Turn == game.Max && b.Low == r.Score || p.Nodes[0].Turn == game.Min && b.High == r.Score {
			r.Line = []game.Move{c.Move}
			break
		}
	}
	return r, nil
}

func (p *plan) needed(s *survey) (jobs []int) {
	for _, leaf := range p.leaves() {
		if s.open(leaf) {
			jobs = append(jobs, p.Nodes[leaf].Job)
		}
	}
	slices.Sort(jobs)
	return slices.Compact(jobs)
}

// Certify joins the partial certificates in dir into one for package check, and
// writes it to w. It is an error if [Merge] would not solve the game.
//
// It proves the first moves itself, and whatever the parts lack, with the solver
// that opt chooses. That is little if the jobs ran with [Options.Certify]. A part
// that is missing, damaged or foreign costs the search of its job again. The proof
// takes a third as much memory again as the solver. After an error, what was written is no certificate.
func Certify[P any](ctx context.Context, w io.Writer, dir string, g game.Game[P], opt solve.Options) error {
	_, err := certify(ctx, w, dir, g, opt)
	return report(ctx, err)
}

// certify also returns the effort of its own solver.
func certify[P any](ctx context.Context, w io.Writer, dir string, g game.Game[P], opt solve.Options) (none solve.Stats, err error) {
	if w == nil {
		return none, fmt.Errorf("%w: the writer is nil", ErrUsage)
	}
	p, err := readPlanOf(dir, g)
	if err != nil {
		return none, err
	}
	solver, err := newSolver(g, opt)
	if err != nil {
		return none, fmt.Errorf("%w: %w", ErrUsage, err)
	}
	s := p.newSurvey(dir)
	proving := prover.Options{Memory: proofMemory(opt)}
	proving.Known, err = knownScores(g, p, s)
	if err != nil {
		return none, err
	}
	for job := range p.Jobs {
		proving.Parts = append(proving.Parts, jobPath(dir, job, "proof"))
	}
	builder, err := prover.New(solver, proving)
	if err != nil {
		return none, fmt.Errorf("%w: %w", ErrUsage, err)
	}
	if s.open(0) {
		return none, fmt.Errorf("there is no certificate while the result is unknown; the jobs %v are needed", p.needed(s))
	}
	err = builder.Certify(ctx, w)
	return solver.Stats(), err
}

// proofMemory is what a certificate takes beside the solver's table.
func proofMemory(opt solve.Options) int64 { return max(cmp.Or(opt.Memory, solve.DefaultMemory)/3, 1) }

// knownScores returns what a survey knows of the positions of a plan.
func knownScores[P any](g game.Game[P], p *plan, s *survey) (known []prover.Fact, err error) {
	for i := range p.Nodes {
		if _, err := positionOf(g, p, i); err != nil {
			return nil, err
		}
		known = append(known, prover.Fact{Path: p.path(i), Bounds: s.bounds[i]})
	}
	return known, nil
}
