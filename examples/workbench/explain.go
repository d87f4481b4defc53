package workbench

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/internal/tex"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/explain"
)

func (b *bound[P]) explain(ctx context.Context) error {
	if b.deficiency > 0 && (b.depth > 0 || b.proof != "" || b.each || b.fastest) {
		return usagef("-deficiency lists states in place of a tree, so it takes no -depth, -proof, -each or -fastest")
	}
	if b.proof != "" && b.fastest {
		return usagef("a certificate proves the winner only; for the fastest win, explain one of the game with moves=")
	}
	// The solver has the same share of the memory as for solve -proof, unless its work is done already.
	opt := b.solveOptions()
	opt.Memory = b.tables - b.tables/4
	if b.proof != "" {
		opt.Memory = b.tables / 4
	}
	asked := explain.Options{Depth: b.depth, Memory: max(b.tables-opt.Memory, 1), Certificate: b.proof, Progress: b.showPositions}
	solver, err := solve.New(b.game, opt)
	if err != nil {
		return err
	}
	var r report
	if b.each || b.fastest {
		res, err := await(ctx, grace, func() (solve.Result, error) { return solve.With(ctx, solver, b.game.Start(), opt) })
		if err == nil && res.Moves > 0 && slices.Contains(b.words.Kind().Keys, "moves") {
			solver, err = b.solverWithin(ctx, res.Moves, opt)
		} else {
			asked.Moves = res.Moves
		}
		if err != nil {
			return err
		}
		r = b.newReport(res)
	}
	tree, err := await(ctx, grace, func() (*explain.Tree, error) {
		if b.deficiency > 0 {
			return explain.States(ctx, solver, b.deficiency, asked)
		}
		return explain.Of(ctx, solver, asked)
	})
	switch {
	case errors.Is(err, explain.ErrNoStates):
		return badUsage(err)
	case errors.Is(err, explain.ErrMemory):
		return fmt.Errorf("%w; raise -mem, or lower -depth or -deficiency", err)
	case err != nil && b.proof != "" && ctx.Err() == nil:
		return fmt.Errorf("%s: %w", b.proof, err)
	case err != nil:
		return err
	}
	b.status.Clear()
	r.value = valueOf(b.info(), tree.Score)
	result := r.verdict()
	if b.deficiency > 0 {
		result = fmt.Sprint("the states up to deficiency ", b.deficiency)
	}
	tree.Title = strings.Join(b.typed, " ") + ": " + result
	write, line := tree.Text, func(e moveValue) string { return e.String() }
	if b.format == "latex" {
		write, line = tree.LaTeX, func(e moveValue) string { return `\noindent ` + tex.Escape(e.String()) + `\par` }
	}
	err = write(b.stdout)
	if len(r.Each) > 0 {
		b.printf("\n")
	}
	for _, e := range r.Each {
		b.printf("%s\n", line(e))
	}
	return err
}

// solverWithin returns a solver for the same game with a move limit.
func (b *bound[P]) solverWithin(ctx context.Context, moves int, opt solve.Options) (solve.Solver[P], error) {
	words := slices.DeleteFunc(b.words.Strings(), func(word string) bool { return strings.HasPrefix(word, "moves=") })
	r, err := b.stored(ctx, fmt.Sprintf("%s moves=%d", strings.Join(words, " "), moves))
	if err != nil {
		return nil, err
	}
	return solve.New(r.(*bound[P]).game, opt)
}
