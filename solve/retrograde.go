package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// A Value is all that retrograde analysis knows about a position.
type Value struct {
	// Score is the outcome of best play.
	Score int

	// Distance is the number of moves to the end of best play, when a player whom
	// the score favours hurries, and any other delays.
	Distance int

	// Grundy is the Grundy value of a position of an impartial game, which is 0 if
	// the player to move loses and once the game is over. In other games it is -1.
	Grundy int
}

// An Atlas is the [Retrograde] solver. It backs values up from the ends of the
// game through every position, with no cut-off, and merges only isomorphic
// positions. It is not safe for concurrent use.
type Atlas[P any] struct {
	base      base[P]
	progress  counter
	fork      *search.Game[P]
	table     *table.Table
	impartial bool
	frames    search.Stack[atlasFrame[P]]
}

type atlasFrame[P any] struct {
	plainFrame[P]
	grundies []int
}

// NewAtlas returns an atlas of g that is filled as it is asked. It uses the options
// Memory, Without and Progress.
func NewAtlas[P any](g game.Game[P], opt Options) (*Atlas[P], error) {
	opt.Algorithm = Retrograde
	s, err := New(g, opt)
	if err != nil {
		return nil, err
	}
	return s.(*Atlas[P]), nil
}

func newAtlas[P any](g *search.Game[P], opt Options) *Atlas[P] {
	a := &Atlas[P]{fork: g, table: table.New(opt.Memory, 1, false), impartial: g.Original.Info().Impartial}
	a.base.init(g.Original, opt, &a.progress, a.table.Size)
	return a
}

// Value analyses p and all that can follow it, unless that has been done.
func (a *Atlas[P]) Value(ctx context.Context, p *P) (v Value, err error) {
	_, err = a.base.decide(ctx, p, func() (_ game.Bounds, err error) {
		v, err = a.value(p, 0)
		return game.Bounds{}, err
	})
	return v, err
}

// Game implements [Solver].
func (a *Atlas[P]) Game() game.Game[P] { return a.base.game }

// Decide implements [Solver].
func (a *Atlas[P]) Decide(ctx context.Context, p *P, _ int) (game.Bounds, error) {
	v, err := a.Value(ctx, p)
	if err != nil {
		return a.fork.Scores, err
	}
	return game.Exactly(v.Score), nil
}

// Stats implements [Solver].
func (a *Atlas[P]) Stats() Stats { return a.base.Stats() }

// Options implements [Configured]. An atlas gains nothing from short wins.
func (a *Atlas[P]) Options() Options {
	opt := a.base.opt
	opt.Without |= ShortWins
	return opt
}

func (a *Atlas[P]) value(p *P, depth int) (Value, error) {
	if err := a.progress.visit(); err != nil {
		return Value{}, err
	}
	best := Value{Grundy: -1}
	if a.impartial {
		best.Grundy = 0
	}
	if score, over := a.fork.Outcome(p); over {
		best.Score = score
		return best, search.CheckScore(score, a.fork.Scores)
	}
	key, before := a.fork.SymmetryKey(p), a.progress.nodes
	var extra [1]uint64
	if e, ok := a.table.Get(key, extra[:]); ok {
		return Value{int(e.Low), int(extra[0] >> 32), int(int32(extra[0]))}, nil
	}
	f, turn := a.frames.At(depth), a.fork.Turn(p)
	f.moves, f.grundies = a.fork.Moves(f.moves[:0], p), f.grundies[:0]
	if err := search.CheckMoves(f.moves, depth); err != nil {
		return Value{}, err
	}
	for i, m := range f.moves {
		a.fork.Play(&f.child, p, m)
		v, err := a.value(&f.child, depth+1)
		if err != nil {
			return Value{}, err
		}
		if losesAtOnce := v.Distance == 0 && turn.Prefers(0, v.Score); !losesAtOnce {
			f.grundies = append(f.grundies, v.Grundy)
		}
		winning := turn.Prefers(v.Score, 0)
		if i == 0 || turn.Prefers(v.Score, best.Score) || v.Score == best.Score && winning == (v.Distance+1 < best.Distance) {
			best.Score, best.Distance = v.Score, v.Distance+1
		}
	}
	for a.impartial && slices.Contains(f.grundies, best.Grundy) {
		best.Grundy++
	}
	a.table.Put(key, table.Entry{
		Low: int16(best.Score), Work: effort(a.progress.nodes - before),
	}, []uint64{uint64(best.Distance)<<32 | uint64(uint32(best.Grundy))})
	return best, nil
}

// Walk calls visit with one position of each class that play can reach, finished
// ones included, until visit returns false. The position is only lent. The list
// of the classes seen may take as much memory again as the table; a game with more
// of them is an error.
func (a *Atlas[P]) Walk(ctx context.Context, visit func(p *P, v Value) bool) error {
	const bytesPerClass = 48
	seen := map[game.Key]struct{}{}
	var walk func(p *P) (more bool, err error)
	walk = func(p *P) (bool, error) {
		key := a.fork.SymmetryKey(p)
		if _, ok := seen[key]; ok {
			return true, nil
		}
		seen[key] = struct{}{}
		if int64(len(seen))*bytesPerClass > a.base.opt.Memory {
			return false, fmt.Errorf("solve: the game has too many positions to list in %d bytes", a.base.opt.Memory)
		}
		v, err := a.Value(ctx, p)
		if err != nil || !visit(p, v) {
			return false, err
		}
		if v.Distance == 0 {
			return true, nil
		}
		child := new(P)
		for _, m := range a.fork.Moves(nil, p) {
			a.fork.Play(child, p, m)
			if more, err := walk(child); !more {
				return false, err
			}
		}
		return true, nil
	}
	_, err := walk(a.fork.Start())
	return err
}
