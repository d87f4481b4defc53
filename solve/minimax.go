package solve

import (
	"context"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// minimax is the reference solver. It shares nothing with the others that could
// make a value wrong: no ability, no cut-off, no hash and no table.
type minimax[P any] struct {
	base[P]
	progress counter
	scores   game.Bounds
	memo     map[string]int
	bytes    int64 // a generous estimate of the memo's size
	frames   search.Stack[plainFrame[P]]
}

// A plainFrame is the storage for trying every move of a position.
type plainFrame[P any] struct {
	child    P
	moves    []game.Move
	encoding []byte
}

func newMinimax[P any](g game.Game[P], opt Options) *minimax[P] {
	s := &minimax[P]{scores: g.Info().Scores(), memo: map[string]int{}}
	opt.Without = ^Ability(0)
	s.init(g, opt, &s.progress, func() (int64, int64) { return int64(len(s.memo)), s.bytes })
	return s
}

func (s *minimax[P]) Decide(ctx context.Context, p *P, _ int) (game.Bounds, error) {
	return s.decide(ctx, p, func() (game.Bounds, error) {
		score, err := s.value(p, 0)
		return game.Exactly(score), err
	})
}

func (s *minimax[P]) value(p *P, depth int) (int, error) {
	if err := s.progress.visit(); err != nil {
		return 0, err
	}
	if score, over := s.game.Outcome(p); over {
		return score, search.CheckScore(score, s.scores)
	}
	f := s.frames.At(depth)
	f.encoding = s.game.Encode(f.encoding[:0], p)
	if score, ok := s.memo[string(f.encoding)]; ok {
		return score, nil
	}
	f.moves = s.game.Moves(f.moves[:0], p)
	if err := search.CheckMoves(f.moves, depth); err != nil {
		return 0, err
	}
	best, turn := 0, s.game.Turn(p)
	for i, m := range f.moves {
		s.game.Play(&f.child, p, m)
		score, err := s.value(&f.child, depth+1)
		if err != nil {
			return 0, err
		}
		if i == 0 || turn.Prefers(score, best) {
			best = score
		}
	}
	cost := int64(80 + 2*len(f.encoding))
	s.bytes += cost
	if s.bytes > s.opt.Memory {
		clear(s.memo)
		s.bytes = cost
	}
	s.memo[string(f.encoding)] = best
	return best, nil
}
