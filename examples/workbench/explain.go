package workbench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/internal/tex"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/explain"
)

func (b *bound[P]) explain(ctx context.Context) error {
	opt := b.solveOptions()
	opt.Memory /= 2
	solver, err := solve.New(b.game, opt)
	if err != nil {
		return err
	}
	res, err := await(ctx, grace, func() (solve.Result, error) { return solve.With(ctx, solver, b.game.Start(), opt) })
	if err != nil {
		return err
	}
	r := b.newReport(res)
	if res.Moves > 0 && slices.Contains(b.words.Kind().Keys, "moves") {
		solver, err = b.solverWithin(ctx, res.Moves, opt)
		if err != nil {
			return err
		}
	}
	tree, err := await(ctx, grace, func() (*explain.Tree, error) {
		return explain.Of(ctx, solver, explain.Options{Depth: b.depth, Memory: opt.Memory / 2})
	})
	if err != nil {
		return err
	}
	b.status.Clear()
	tree.Title = fmt.Sprintf("%s: %s", strings.Join(b.typed, " "), r.verdict())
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
