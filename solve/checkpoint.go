package solve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// ErrCheckpoint is wrapped by the error for a checkpoint file that cannot be
// read, is refused, or cannot be written.
var ErrCheckpoint = checkpoint.Err

// openCheckpoint opens the checkpoint that opt names for a search of p. Failing that it opens the
// one that s was made with, if the search can have one. It returns nil if there is none.
func openCheckpoint[P any](ctx context.Context, s Solver[P], p *P, opt Options) (Checkpoint[P], error) {
	wanted := opt.Checkpoint != ""
	if !wanted {
		opt = optionsOf(s)
	}
	if opt.Checkpoint == "" {
		return nil, nil
	}
	keeper, ok := find[Checkpointer[P]](s)
	var unfit error
	switch g := s.Game(); {
	case !ok:
		unfit = fmt.Errorf("solve: only the algorithms %s and %s keep checkpoints; a solver that wraps one must embed it "+
			"or have the method Unwrap", DFS, DFPN)
	case g.Info().Name == "":
		unfit = errors.New("solve: a checkpoint needs a name for the game: set Name in its Info, or in its goal")
	case !bytes.Equal(g.Encode(nil, p), g.Encode(nil, g.Start())):
		unfit = errors.New("solve: a checkpoint is kept only for a search from the start of the game")
	default:
		return keeper.OpenCheckpoint(ctx, opt.Checkpoint, opt.CheckpointEvery)
	}
	if !wanted {
		return nil, nil
	}
	return nil, unfit
}

// routeOf spells out a path.
func routeOf(path *search.Path) (r Route) {
	var steps []*search.Path
	for ; path != nil; path = path.Before {
		steps = append(steps, path)
	}
	for _, step := range slices.Backward(steps) {
		if step.Limit == 0 {
			r.Moves = append(r.Moves, step.Move)
		} else {
			r.Limit, r.LimitAt = step.Limit, len(r.Moves)
		}
	}
	return r
}

// A logFile is the checkpoint of a solver of this package.
type logFile[P any] struct {
	solver  *base[P]
	log     *checkpoint.Log
	located *P
}

func (f *logFile[P]) Locate(p *P, route func() Route) {
	f.located = p
	f.log.SetRoot(sync.OnceValue(func() checkpoint.Place { return checkpoint.Place(route()) }))
}

func (f *logFile[P]) Close() error {
	f.solver.file = nil
	if breach := f.solver.broken; errors.Is(breach, ErrContract) && f.solver.own.nodes > 0 {
		return errors.Join(breach, f.log.SetAside())
	}
	return f.log.Save()
}

// logFor returns the log for a search of p, or nil if what that proves cannot be saved.
func (f *logFile[P]) logFor(p *P) *checkpoint.Log {
	if f == nil || f.located != p {
		return nil
	}
	return f.log
}

// resume opens a checkpoint, and passes each of its facts to learn with its position.
func (b *base[P]) resume(ctx context.Context, g *search.Game[P], path string, every time.Duration,
	learn func(*P, *checkpoint.Fact) error) (_ Checkpoint[P], err error) {
	defer search.Recover(&err)
	g.SetContext(ctx)
	g.LabelAll()
	if start := g.Start(); !g.Over(start) {
		g.Key(start) // from which the game can derive what it knows of all later positions
	}
	var cache checkpoint.Cache
	if b.link != nil {
		cache = b.link
	}
	replayer := checkpoint.Replayer[P]{Game: g}
	log, err := checkpoint.Open(ctx, path, checkpoint.Identify(b.game), every, cache, func(f *checkpoint.Fact) error {
		place := f.Place
		if f.OfPart() && b.parts == nil {
			return nil
		} else if f.OfPart() {
			place = checkpoint.Place{Moves: f.Moves[:f.LimitAt]}
		}
		p, err := replayer.Reach(place)
		if err == nil {
			err = learn(p, f)
		}
		if err != nil {
			return fmt.Errorf("the file does not fit the rules of this game: %w", err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	b.file = &logFile[P]{solver: b, log: log}
	return b.file, nil
}

// OpenCheckpoint implements [Checkpointer].
func (s *dfs[P]) OpenCheckpoint(ctx context.Context, path string, every time.Duration) (Checkpoint[P], error) {
	first := s.workers[0]
	return s.resume(ctx, first.Game, path, every, first.table.restore)
}

// OpenCheckpoint implements [Checkpointer].
func (s *dfpn[P]) OpenCheckpoint(ctx context.Context, path string, every time.Duration) (Checkpoint[P], error) {
	table := transpositions[P]{game: s.fork, entries: s.table}
	return s.resume(ctx, s.fork, path, every, table.restore)
}

// restore adds a fact of a checkpoint about p.
func (t *transpositions[P]) restore(p *P, f *checkpoint.Fact) error {
	key, v := t.game.Key(p), verdict{f.Bounds, slices.Clone(t.all)}
	for i, word := range f.Zone[:min(len(f.Zone), len(v.zone))] {
		v.zone[i] &= word
	}
	if t.game.Zoner == nil {
		t.probe(p, key, &v, 0)
	}
	return t.store(p, key, &v, f.Work, nil)
}
