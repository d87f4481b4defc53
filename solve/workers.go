package solve

import (
	"cmp"
	"context"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/cluster"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// dfs is the depth-first solver. All its workers search the same root, and share the
// table and their claims.
type dfs[P any] struct {
	base[P]
	workers []*worker[P] // the first runs on the caller's goroutine
	claims  *claims.Table
	solo    int64 // the nodes of a search that is not worth starting goroutines for
}

const (
	attackShare = 2 // one part in so many of the memory is for best-first searches

	soloNodes = 4096
	soloDepth = 4000 // a search this deep hardly branches: each goroutine would hold the same long line
)

func newDFS[P any](g *search.Game[P], opt Options) (Solver[P], error) {
	archive, own := opt.Memory/8, opt
	if opt.Exchange != nil {
		own.Memory -= archive
	}
	if g.Attacks != nil {
		own.Memory -= opt.Memory / attackShare
	}
	table := newTranspositions(g, own)
	first := newWorker(g, &table, opt)
	s := &dfs[P]{workers: []*worker[P]{first}, solo: soloNodes}
	s.init(g.Original, opt, &first.progress, first.table.size)
	if opt.Exchange == nil {
		return s, nil
	}
	id, err := identity(g.Original, opt.Without)
	if err != nil {
		return nil, err
	}
	s.claims = new(claims.Table)
	s.link = cluster.NewLink(opt.Exchange, id, g.Scores, len(table.all), s.claims, archive, func(f cluster.Fact) {
		if gained, err := table.learn(f); err != nil {
			s.contradicted.Store(true)
		} else if gained {
			s.claims.Decided(f.Key)
		}
	})
	first.post = s.link.NewPost()
	first.claims.Dice.Seed(opt.Exchange.Worker(), 0)
	return s, nil
}

// newWorker returns a worker for a fork, with a way of its own into a table.
func newWorker[P any](g *search.Game[P], table *transpositions[P], opt Options) *worker[P] {
	w := &worker[P]{Game: g, table: table.through(g)}
	if g.Relaxed != nil {
		w.relaxed = table.through(g.Relaxed)
	}
	if g.Attacks != nil {
		w.attack = &attack[P]{worker: w, room: opt.Memory / attackShare / int64(opt.Threads)}
	}
	return w
}

func (s *dfs[P]) Decide(ctx context.Context, p *P, score int) (game.Bounds, error) {
	return s.decide(ctx, p, func() (game.Bounds, error) {
		first := s.workers[0]
		if s.opt.Threads > 1 {
			first.progress.budget = first.progress.nodes + s.solo
		}
		b, err := s.run(ctx, first, p, score, s.link != nil)
		first.progress.budget = 0
		if err != errBudget {
			return b, err
		}
		// The search starts again, and the table has the work so far.
		if len(first.frames) > soloDepth {
			return s.run(ctx, first, p, score, s.link != nil)
		}
		if err := s.addWorkers(); err != nil {
			return b, err
		}
		return claims.Race(ctx, len(s.workers), func(ctx context.Context, i int) (game.Bounds, error) {
			return s.run(ctx, s.workers[i], p, score, true)
		})
	})
}

// run has one worker search p, alone or sharing its claims.
func (s *dfs[P]) run(ctx context.Context, w *worker[P], p *P, score int, shared bool) (_ game.Bounds, err error) {
	defer search.Recover(&err)
	w.begin(ctx, score, nil)
	if shared {
		w.claims.Join(s.claims)
	}
	w.log = s.log
	before := w.progress.nodes
	v, err := w.decide(p, true)
	if w.progress.nodes > before+1 {
		w.post.Exchange(&w.claims, w.progress.nodes) // this may be the last
	}
	if err != nil {
		return w.Scores, err
	}
	return v.Bounds, nil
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
		w := newWorker(g, &s.workers[0].table, s.opt)
		w.claims.Dice.Seed(s.workers[0].claims.Dice.Uint64(), 0)
		w.post, w.progress.total = s.link.NewPost(), &s.others
		s.workers = append(s.workers, w)
	}
	return nil
}

// Zone implements [ZoneFinder].
func (s *dfs[P]) Zone(ctx context.Context, p *P) ([]game.Move, error) {
	w := s.workers[0]
	if w.Zoner == nil {
		return nil, nil
	}
	// All threads decide p, and then the first reads the zone from the table.
	_, err := s.Decide(ctx, p, 1)
	if err == nil {
		_, err = s.run(ctx, w, p, 1, false)
	}
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(w.Moves(nil, p), func(m game.Move) bool { return !w.frames.At(0).zone.Has(int(m)) }), nil
}

// Thread implements [Adviser].
func (s *dfs[P]) Thread(thread int) game.Game[P] {
	if s.broken != nil || thread < 0 || thread >= s.opt.Threads || thread > 0 && s.addWorkers() != nil {
		return nil
	}
	return s.workers[thread].Game.Game
}

// Advise implements [Adviser].
func (s *dfs[P]) Advise(ctx context.Context, thread int, p *P, q Question) (_ game.Bounds, err error) {
	defer search.Recover(&err)
	w := s.workers[thread]
	post, poll := w.post, w.progress.poll
	defer func() { w.post, w.progress.poll, w.recalling = post, poll, false }()
	w.post, w.progress.poll, w.recalling = nil, nil, q.Recall
	w.begin(ctx, q.Score, nil)
	var v *verdict
	if q.Relaxed {
		v, err = w.aside(p, true)
	} else {
		v, err = w.decide(p, q.Short)
	}
	if err := cmp.Or(err, s.contradiction()); err != nil {
		return w.Scores, err
	}
	return v.Bounds, nil
}
