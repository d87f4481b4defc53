package solve

import (
	"context"
	"errors"
	"sync"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// dfs is the depth-first solver. All its workers search the same root, and share the
// table and their claims.
type dfs[P any] struct {
	base[P]
	workers []*worker[P] // the first runs on the caller's goroutine
	claims  *claims.Table
}

const (
	soloNodes = 4096 // a search this small is not worth starting goroutines for
	soloDepth = 4000 // nor one that hardly branches: each would hold the same long line
)

var errOvertaken = errors.New("another worker has decided a position on this line")

func newDFS[P any](g *search.Game[P], opt Options) *dfs[P] {
	first := &worker[P]{Game: g, table: newTranspositions(g, opt)}
	s := &dfs[P]{workers: []*worker[P]{first}}
	s.init(g.Original, opt, &first.progress, first.table.size)
	s.resumable = &first.table
	return s
}

func (s *dfs[P]) Decide(ctx context.Context, p *P, score int) (game.Bounds, error) {
	return s.decide(ctx, p, func() (game.Bounds, error) {
		first := s.workers[0]
		if s.opt.Threads > 1 {
			first.progress.budget = first.progress.nodes + soloNodes
		}
		b, err := s.run(ctx, first, p, score, nil)
		first.progress.budget = 0
		if err != errBudget {
			return b, err
		}
		// The search starts again, and the table has the work so far.
		if len(first.frames) > soloDepth {
			return s.run(ctx, first, p, score, nil)
		}
		return s.runAll(ctx, p, score)
	})
}

func (s *dfs[P]) run(ctx context.Context, w *worker[P], p *P, score int, shared *claims.Table) (_ game.Bounds, err error) {
	defer search.Recover(&err)
	w.SetContext(ctx)
	w.claims.Join(shared)
	w.progress.ctx, w.log, w.target, w.path = ctx, s.log, score, w.path[:0]
	v := w.search(p, false)
	return v.Bounds, w.err
}

// runAll has every worker search p. The first to end, for any reason, ends the search.
func (s *dfs[P]) runAll(ctx context.Context, p *P, score int) (result game.Bounds, failure error) {
	if err := s.addWorkers(); err != nil {
		return result, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var once sync.Once
	work := func(w *worker[P]) {
		b, err := s.run(ctx, w, p, score, s.claims)
		once.Do(func() { result, failure = b, err })
		cancel()
	}
	var others sync.WaitGroup
	for _, w := range s.workers[1:] {
		others.Go(func() { work(w) })
	}
	work(s.workers[0])
	others.Wait()
	return result, failure
}

func (s *dfs[P]) addWorkers() error {
	if s.claims == nil {
		s.claims = new(claims.Table)
	}
	for len(s.workers) < s.opt.Threads {
		g, err := search.NewGame(s.game, search.Ability(s.opt.Without))
		if err != nil {
			return err
		}
		w := &worker[P]{Game: g, table: s.workers[0].table}
		w.table.game, w.progress.total = g, &s.others
		s.workers = append(s.workers, w)
	}
	return nil
}
