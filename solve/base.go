package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/cluster"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/sums"
)

const progressEvery = 100 * time.Millisecond

// base is what the solvers of this package do around a search: checking the position,
// timing, reporting progress, keeping a checkpoint and catching a panic.
type base[P any] struct {
	game   game.Game[P]
	opt    Options
	size   func() (entries, bytes int64)
	file   *logFile[P]     // the open checkpoint, or nil
	log    *checkpoint.Log // of the current search, or nil
	link   *cluster.Link   // to other processes, or nil
	watch  *contract.Watch // over what an importer declared, or nil
	broken error           // a panic or a broken contract, after which nothing kept can be trusted

	parts        *sums.Search[P] // nil unless it searches the parts of positions
	contradicted atomic.Bool     // by a fact of another process

	own      *counter     // of the goroutine that calls Decide
	others   atomic.Int64 // the nodes of the other goroutines
	elapsed  time.Duration
	reported time.Duration // the elapsed time at the last report
	started  time.Time     // zero between searches
}

func (b *base[P]) init(g game.Game[P], opt Options, own *counter, size func() (entries, bytes int64)) {
	b.game, b.opt, b.own, b.size, own.poll = g, opt, own, size, b.poll
}

// Game implements [Solver].
func (b *base[P]) Game() game.Game[P] { return b.game }

// Options implements [Configured].
func (b *base[P]) Options() Options { return b.opt }

// Stats implements [Solver].
func (b *base[P]) Stats() Stats {
	s := Stats{Nodes: b.own.nodes + b.others.Load(), Elapsed: b.elapsed}
	if !b.started.IsZero() {
		s.Elapsed += time.Since(b.started)
	}
	s.Entries, s.Memory = b.size()
	if b.link != nil {
		s.Received, s.Dropped = b.link.Received.Load(), b.link.Dropped.Load()
	}
	return s
}

// decide runs a search of p.
func (b *base[P]) decide(ctx context.Context, p *P, run func() (game.Bounds, error)) (game.Bounds, error) {
	b.started = time.Now()
	bounds, err := b.guarded(ctx, p, run)
	err = cmp.Or(err, b.contradiction())
	b.elapsed += time.Since(b.started)
	b.started, b.log = time.Time{}, nil
	if errors.Is(err, search.ErrPanic) {
		b.broken = err
	}
	if err != nil {
		return game.Info{Scored: true}.Scores(), err
	}
	return bounds, nil
}

func (b *base[P]) guarded(ctx context.Context, p *P, run func() (game.Bounds, error)) (_ game.Bounds, err error) {
	defer search.Recover(&err)
	if err := cmp.Or(b.broken, checkPosition(b.game, p), ctx.Err()); err != nil {
		return game.Bounds{}, err
	}
	b.own.ctx, b.log = ctx, b.file.logFor(p)
	if err := b.openWatch(ctx); err != nil {
		return game.Bounds{}, err
	}
	return run()
}

func (b *base[P]) contradiction() error {
	if b.contradicted.Load() {
		return fmt.Errorf("%w; a fact from another process is at odds with this one's", search.ErrContradiction)
	}
	return nil
}

// poll does what falls due during a search.
func (b *base[P]) poll() error {
	if b.opt.Progress != nil {
		if now := b.elapsed + time.Since(b.started); now-b.reported >= progressEvery {
			b.reported = now
			b.opt.Progress(b.Stats())
		}
	}
	if b.watch != nil {
		if err := b.watch.KeepUp(b.own.ctx, b.elapsed+time.Since(b.started)); err != nil {
			return b.noteBreach(err)
		}
	}
	return cmp.Or(b.contradiction(), b.log.SaveIfDue())
}

// checkPosition refuses a position that is missing, or that g knows is not its own.
func checkPosition[P any](g game.Game[P], p *P) error {
	if p == nil {
		return errors.New("solve: the position is nil")
	}
	if v, ok := game.Ability[game.Validator[P]](g); ok {
		return v.Validate(p)
	}
	return nil
}
