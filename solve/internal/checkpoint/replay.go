package checkpoint

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A Replayer finds the positions of facts. One fact mostly begins with the moves of
// the one before, so it keeps the positions along the last line.
type Replayer[P any] struct {
	Game *search.Game[P]

	last      Place
	positions search.Stack[P] // after each number of the last place's moves, from 0
	judge     game.Judge[P]
	moves     []game.Move
}

// Reach returns the position at a place, which is valid until the next call. It is an
// error if that is over.
func (r *Replayer[P]) Reach(at Place) (*P, error) {
	shared := 0
	if r.positions != nil && at.Limit == r.last.Limit && at.LimitAt == r.last.LimitAt {
		for shared < min(len(at.Moves), len(r.last.Moves)) && at.Moves[shared] == r.last.Moves[shared] {
			shared++
		}
	} else {
		r.judge, _ = game.Ability[game.Judge[P]](r.Game.Original)
		*r.positions.At(0) = *r.Game.Start()
		if err := r.arrive(at, 0); err != nil {
			return nil, err
		}
	}
	r.last = Place{append(r.last.Moves[:shared], at.Moves[shared:]...), at.Limit, at.LimitAt}
	for i := shared; i < len(at.Moves); i++ {
		if !r.step(r.positions.At(i+1), r.positions[i], at.Moves[i]) {
			return nil, fmt.Errorf("%w %s", game.ErrIllegal, game.FormatMove(r.Game.Original, at.Moves[i]))
		}
		if err := r.arrive(at, i+1); err != nil {
			return nil, err
		}
	}
	return r.positions[len(at.Moves)], nil
}

// step makes a move, or one in advance, if that is legal.
func (r *Replayer[P]) step(dst, src *P, m game.Move) bool {
	if m < 0 && r.Game.Advance != nil {
		return r.Game.Advance(dst, src, search.InAdvance(m))
	}
	if !r.legal(src, m) {
		return false
	}
	r.Game.Play(dst, src, m)
	return true
}

func (r *Replayer[P]) legal(p *P, m game.Move) bool {
	if r.judge != nil {
		return r.judge.Legal(p, m)
	}
	r.moves = r.Game.Moves(r.moves[:0], p)
	return slices.Contains(r.moves, m)
}

// arrive checks the position after some of the moves, and imposes a limit that is due.
func (r *Replayer[P]) arrive(at Place, played int) error {
	p := r.positions[played]
	switch {
	case r.Game.Over(p):
		return errors.New("a line goes on after the end")
	case at.Limit == 0 || played != at.LimitAt:
	case r.Game.Limiter == nil:
		return errors.New("a line has a move limit")
	default:
		r.Game.Limiter.Limit(p, p, at.Limit)
	}
	return nil
}
