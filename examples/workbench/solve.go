package workbench

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/graphgames/graphgames/examples/internal/memory"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/proof"
)

func (a *app) solve(ctx context.Context, args []string) error {
	r, err := a.searchable(ctx, args)
	if exitCode(err) == exitUnknown {
		a.printReport(report{value: value{Winner: unknown}})
	}
	if err != nil {
		return err
	}
	if err := a.checkFiles(); err != nil {
		return err
	}
	return r.solve(ctx)
}

func (b *bound[P]) solve(ctx context.Context) error {
	if b.proof != "" && !b.exact && b.isAdded() {
		if err := b.test(ctx); err != nil {
			return err
		}
	}
	opt := b.solveOptions()
	leave, err := b.joinCluster(ctx, &opt)
	if err != nil {
		return err
	}
	defer leave()
	solver, err := solve.New(b.game, opt)
	if err != nil {
		return err
	}
	r, err := awaitReport(ctx, b.graceForSaving(), func() (report, error) { return b.ask(ctx, solver, opt) })
	if r.Winner != unknown || exitCode(err) == exitUnknown {
		r.Game, r.Notation = b.info().Name, b.notation()
		b.printReport(r)
	}
	if r.Dropped > 0 {
		b.warn("note: %s from the hub could not be used", plural(r.Dropped, "message"))
	}
	if err != nil || b.proof == "" {
		return err
	}
	if r.Moves != nil && *r.Moves > 0 {
		b.warn("the certificate proves the winner only; certify moves=%d and moves=%d for the fastest win", *r.Moves, *r.Moves-1)
	}
	return b.writeProof(ctx, func(w io.Writer) error { return proof.Certify(ctx, w, solver, b.proofOptions()) })
}

func (b *bound[P]) report(ctx context.Context, opt solve.Options) (report, error) {
	return awaitReport(ctx, grace, func() (report, error) {
		opt := b.withParts(opt)
		if b.certify {
			return b.certified(ctx, opt)
		}
		solver, err := solve.New(b.game, opt)
		if err != nil {
			return report{}, err
		}
		return b.ask(ctx, solver, opt)
	})
}

// awaitReport is await for a search. One that gives no result is reported as unknown.
func awaitReport(ctx context.Context, grace time.Duration, search func() (report, error)) (report, error) {
	r, err := await(ctx, grace, search)
	if r.outcome() == "" {
		r.Winner = unknown
	}
	return r, err
}

// solveOptions leaves a quarter of the memory to a certificate that is to follow.
func (a *app) solveOptions() solve.Options {
	opt := solve.Options{
		Algorithm: solve.Algorithm(a.solver), Threads: a.threads, Memory: a.tables,
		Each: a.each, Fastest: a.fastest, Grundy: a.grundy, Progress: a.showProgress, Unchecked: a.unchecked,
		Checkpoint: a.checkpoint, CheckpointEvery: a.checkpointEvery,
	}
	if a.proof != "" || a.certify {
		opt.Memory -= opt.Memory / 4
	}
	return opt
}

func (b *bound[P]) proofOptions() proof.Options {
	return proof.Options{Exact: b.exact, Grundy: b.grundy, Words: strings.Join(b.words.Strings(), " "), Memory: max(b.tables/4, 1), Progress: b.showPositions}
}

func (a *app) showProgress(s solve.Stats) {
	a.status.Show(fmt.Sprintf("%v  %d nodes  %.0f a second  table %d entries, %s of %s",
		s.Elapsed.Round(time.Second), s.Nodes, float64(s.Nodes)/max(s.Elapsed.Seconds(), 1e-3),
		s.Entries, memory.Format(s.Memory), memory.Format(a.tables)))
}

func (a *app) showPositions(count int) { a.status.Show("certificate: " + plural(count, "position")) }
