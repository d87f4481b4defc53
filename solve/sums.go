package solve

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/sums"
)

// A PartTable keeps the Grundy values of the parts of a [game.Splitter] from one solver to the next, as
// on the boards of a census. It is safe for concurrent use.
type PartTable struct{ store sums.Store }

// NewPartTable returns a table that starts small, and grows to at most the given bytes.
func NewPartTable(memory int64) *PartTable { return &PartTable{sums.NewStore(memory, true)} }

// Parts is the section of a [PartTable] for one set of rules. The zero value is no table.
type Parts struct{ store sums.Store }

// For returns the section for the rules with a name. The games that use it may differ only in their
// boards and starts. All sections share the table's memory.
func (t *PartTable) For(rules string) Parts { return Parts{t.store.For(rules)} }

// summing is the depth-first solver for a game whose positions fall apart.
type summing[P any] struct {
	base[P]
	*sums.Search[P]
	fork     *search.Game[P]
	progress counter
}

// summed reports whether the options let a solver split positions.
func summed(opt Options) bool {
	return opt.Algorithm == DFS && opt.Without&Sums == 0 && opt.Exchange == nil && !opt.Fastest
}

func newSumming[P any](g *search.Game[P], splitter game.Splitter[P], opt Options) (Solver[P], error) {
	if info := g.Original.Info(); !info.Impartial || info.Scored {
		return nil, fmt.Errorf("solve: %w: Split: Info must set Impartial, and not Scored", ErrContract)
	}
	store := opt.Parts.store
	if opt.Parts == (Parts{}) {
		store = sums.NewStore(opt.Memory, false)
	}
	s := &summing[P]{Search: sums.New(g.Game, splitter, store), fork: g}
	s.Visit, s.parts = s.progress.visit, s.Search
	s.init(g.Original, opt, &s.progress, store.Size)
	return s, nil
}

// Decide implements [Solver].
func (s *summing[P]) Decide(ctx context.Context, p *P, _ int) (game.Bounds, error) {
	return s.decide(ctx, p, func() (game.Bounds, error) {
		if score, over := s.fork.Outcome(p); over {
			return game.Exactly(score), search.CheckScore(score, s.fork.Scores)
		}
		s.Log = s.log
		lost, err := s.Equals(p, 0)
		if lost == (s.fork.Turn(p) == game.Max) {
			return game.Exactly(-1), err
		}
		return game.Exactly(1), err
	})
}

// Grundy returns the Grundy value of p.
func (s *summing[P]) Grundy(ctx context.Context, p *P) (value int, err error) {
	_, err = s.decide(ctx, p, func() (_ game.Bounds, err error) {
		s.Log = s.log
		value, err = s.Value(p)
		return game.Bounds{}, err
	})
	return value, err
}

// Ask lends the search to the writer of a certificate.
func (s *summing[P]) Ask(ctx context.Context, questions func(*sums.Search[P]) error) error {
	_, err := s.decide(ctx, s.game.Start(), func() (game.Bounds, error) {
		s.Log = nil
		return game.Bounds{}, questions(s.Search)
	})
	return err
}

// OpenCheckpoint implements [Checkpointer].
func (s *summing[P]) OpenCheckpoint(ctx context.Context, path string, every time.Duration) (Checkpoint[P], error) {
	return s.resume(ctx, s.fork, path, every, func(p *P, f *checkpoint.Fact) error {
		s.Restore(p, f)
		return nil
	})
}

// ErrPartisan is the error for Options.Grundy in a game that has no Grundy values.
var ErrPartisan = errors.New("solve: only an impartial game, with no draws or scores, has a Grundy value")

// grundy returns the Grundy value of p. A solver that does not know such values leaves them to an atlas,
// for which [New] has kept half of the memory.
func grundy[P any](ctx context.Context, s Solver[P], p *P, opt Options) (int, error) {
	if summer, ok := find[*summing[P]](s); ok {
		return summer.Grundy(ctx, p)
	}
	atlas, ok := find[*Atlas[P]](s)
	if !ok {
		own := optionsOf(s)
		var err error
		atlas, err = NewAtlas(s.Game(), Options{
			Memory: max(opt.Memory/2, 1), Without: opt.Without | own.Without,
			Progress: opt.Progress, Unchecked: opt.Unchecked,
		})
		if err != nil {
			return 0, err
		}
	}
	v, err := atlas.Value(ctx, p)
	return v.Grundy, err
}
