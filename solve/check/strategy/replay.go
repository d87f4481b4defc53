package strategy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// A replay verifies a strategy in full, merging only positions with the same encoding. The file's
// proof merely guides the prover's choice of moves, so a false shape can only make a replay fail.
type replay[P any] struct {
	claimant[P]
	ctx context.Context

	// winning guesses whether the prover can force the score from a position that is not over.
	winning func(p *P) bool

	won      map[string]struct{} // the encodings of the positions replayed
	room     int64               // the bytes left for them
	encoding []byte
	progress func()
}

var errReplayMemory = fmt.Errorf("%w: a replay in full is over the memory limit", ErrAssumes)

func (r *replay[P]) isWon(p *P) bool {
	if score, over := r.game.Outcome(p); over {
		return r.suits(score)
	}
	r.encoding = r.game.Encode(r.encoding[:0], p)
	_, won := r.won[string(r.encoding)]
	return won
}

// position verifies that the prover can force the score from p.
func (r *replay[P]) position(p *P) error {
	if r.isWon(p) {
		return nil
	}
	if score, over := r.game.Outcome(p); over {
		return fmt.Errorf("the game ends with the score %d, so something that it declares is false", score)
	}
	moves, err := r.legal(r.ctx, p)
	if err != nil {
		return err
	}
	next := new(P)
	if r.game.Turn(p) == r.prover {
		i := r.choose(moves, next, p)
		if i < 0 {
			return errors.New("the strategy has no move here, so something that the game declares is false")
		}
		moves = moves[i : i+1]
	}
	if err := r.follow(moves, next, p, r.position); err != nil {
		return err
	}
	code := string(r.game.Encode(nil, p))
	r.won[code], r.room = struct{}{}, r.room-entrySize(code)
	if r.room < 0 {
		return errReplayMemory
	}
	r.progress()
	return nil
}

// choose returns the index of a move that needs no more proof, or else of one that the file
// proves up to relabelling, or else -1.
func (r *replay[P]) choose(moves []game.Move, next, p *P) int {
	i := slices.IndexFunc(moves, func(m game.Move) bool {
		r.game.Play(next, p, m)
		return r.isWon(next)
	})
	if i >= 0 {
		return i
	}
	return slices.IndexFunc(moves, func(m game.Move) bool {
		r.game.Play(next, p, m)
		_, over := r.game.Outcome(next)
		return !over && r.winning(next)
	})
}
