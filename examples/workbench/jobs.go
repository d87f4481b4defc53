package workbench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/proof"
	"github.com/graphgames/graphgames/solve/shard"
)

// split stores the words of the game as the label of the plan, from which work
// and merge build the game again.
func (a *app) split(ctx context.Context, args []string) error {
	if a.dir == "" || a.parts == 0 {
		return usagef("split needs -dir DIR and -parts N")
	}
	if err := onGame(runner.split)(a, ctx, args); err != nil {
		return err
	}
	plan, err := shard.ReadPlan(a.dir)
	switch {
	case err != nil:
		return err
	case a.json:
		writeJSON(a.stdout, struct {
			Game      string `json:"game"`
			Jobs      int    `json:"jobs"`
			Positions int    `json:"positions"`
		}{plan.Game, plan.Jobs, plan.Positions})
	default:
		a.printf("%s in %s, numbered 0 to %d\n", plural(plan.Positions, "position"), plural(plan.Jobs, "job"), plan.Jobs-1)
	}
	return nil
}

// A repeat of a split keeps the label that it had, however the words were put.
func (b *bound[P]) split(ctx context.Context) error {
	label := strings.Join(b.words.Strings(), " ")
	if plan, err := shard.ReadPlan(b.dir); err == nil && plan.Game == b.info().Name {
		label = plan.Label
	}
	return awaitError(ctx, func() error { return shard.Split(ctx, b.dir, b.game, b.parts, label) })
}

func (b *bound[P]) work(ctx context.Context, job int) (solve.Stats, error) {
	return await(ctx, grace, func() (solve.Stats, error) {
		return shard.Work(ctx, b.dir, b.game, job, shard.Options{Solve: b.solveOptions(), Certify: b.certify})
	})
}

// plannedGame returns the game that was split into -dir.
func (a *app) plannedGame(ctx context.Context) (runner, error) {
	if a.dir == "" {
		return nil, usagef("-dir must name the directory that split wrote")
	}
	plan, err := shard.ReadPlan(a.dir)
	if errors.Is(err, shard.ErrUsage) {
		return nil, usagef("%w; run split first", err)
	}
	if err != nil {
		return nil, err
	}
	g, err := a.searchable(ctx, strings.Fields(a.Catalogue.Upgrade(ctx, plan.Label)))
	if err != nil && ctx.Err() == nil {
		return nil, usagef("the jobs in %s are for %q, and were not split by this program: %w", a.dir, plan.Game, err)
	}
	return g, err
}

func (a *app) work(ctx context.Context, args []string) error {
	if len(args) != 1 {
		return usagef("work takes one job number, from 0 to one less than the -parts of split")
	}
	job, err := strconv.Atoi(args[0])
	if err != nil {
		return usagef("the job %q is not a whole number", args[0])
	}
	g, err := a.plannedGame(ctx)
	if err != nil {
		return err
	}
	stats, err := g.work(ctx, job)
	switch {
	case err != nil:
		return fmt.Errorf("job %d: %w", job, a.explainEnd(err))
	case a.json:
		writeJSON(a.stdout, struct {
			Job     int     `json:"job"`
			Nodes   int64   `json:"nodes"`
			Seconds float64 `json:"seconds"`
		}{job, stats.Nodes, seconds(stats.Elapsed)})
	default:
		a.printf("job %d is done: %s in %.3f s\n", job, plural(stats.Nodes, "node"), stats.Elapsed.Seconds())
	}
	return nil
}

func (a *app) merge(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return usagef("merge reads the game from -dir, and takes no argument such as %q", args[0])
	}
	g, err := a.plannedGame(ctx)
	if err != nil {
		return err
	}
	if err := a.checkFiles(); err != nil {
		return err
	}
	return g.merge(ctx)
}

func (b *bound[P]) merge(ctx context.Context) error {
	a, g := b.app, b.game
	res, err := shard.Merge(ctx, a.dir, g)
	if err != nil && exitCode(err) != exitUnknown {
		return err
	}
	for _, ignored := range res.Ignored {
		a.warn("ignored: %v", ignored)
	}
	r := b.newReport(res.Result)
	r.Game, r.Needed = g.Info().Name, res.Needed
	a.printReport(r)
	switch {
	case err != nil:
		return err
	case !res.Solved:
		// The list is in the form that sbatch --array takes.
		return unknownf("jobs still needed: %s", strings.ReplaceAll(strings.Trim(fmt.Sprint(res.Needed), "[]"), " ", ","))
	case a.proof == "":
		return nil
	}
	return a.writeProof(ctx, func(w io.Writer) error {
		err := shard.Certify(ctx, w, a.dir, g, a.solveOptions())
		if !errors.Is(err, shard.ErrUsage) {
			return err
		}
		// A strategy certificate has no parts, so it is proved here from the start.
		solver, err := solve.New(g, a.solveOptions())
		if err != nil {
			return err
		}
		return proof.Certify(ctx, w, solver, b.proofOptions())
	})
}
