package solve

import (
	"context"

	"github.com/graphgames/graphgames/solve/internal/bestfirst"
)

// Eager has all the threads of a depth-first solver join in at once, however small the search.
func Eager[P any](s Solver[P]) Solver[P] {
	s.(*dfs[P]).solo = 1
	return s
}

// NarrowWin reports whether Maker wins p within a limit by his first few candidates alone.
func NarrowWin[P any](ctx context.Context, s Solver[P], p *P, limit, width int) (bool, error) {
	w := s.(*dfs[P]).workers[0]
	w.begin(ctx, 1, nil)
	v, err := w.searchLimited(p, limit, width)
	return err == nil && v.Low > 0, err
}

// BestFirst reports whether a best-first search alone wins p, and how many positions it proves on the way.
func BestFirst[P any](ctx context.Context, s Solver[P], p *P, target int) (won bool, proved int64) {
	w := s.(*dfs[P]).workers[0]
	w.begin(ctx, target, nil)
	w.attack.begin(p)
	outcome, _ := w.attack.tree.Search(w.attack)
	return outcome == bestfirst.Won, w.attack.tree.Wins
}
