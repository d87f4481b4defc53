package strategy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
)

const maxDepth = 100_000

// A claimant is a player who claims to force a score, with the line of play under examination.
type claimant[P any] struct {
	game   game.Game[P]
	prover game.Player
	score  int
	line   []game.Move
}

func (c *claimant[P]) suits(score int) bool {
	return c.prover == game.Max && score >= c.score || c.prover == game.Min && score <= c.score
}

// legal returns the moves of a position that is not over, in ascending order.
func (c *claimant[P]) legal(ctx context.Context, p *P) ([]game.Move, error) {
	moves := c.game.Moves(nil, p)
	slices.Sort(moves)
	switch {
	case len(moves) == 0:
		return nil, errors.New("the game is not over, and has no move")
	case len(c.line) == maxDepth:
		return nil, errors.New("the line does not end")
	}
	return moves, ctx.Err()
}

// follow verifies the position after each of the moves, in the storage of next. After an error
// the line leads to where that arose.
func (c *claimant[P]) follow(moves []game.Move, next, p *P, verify func(*P) error) error {
	for _, m := range moves {
		c.game.Play(next, p, m)
		c.line = append(c.line, m)
		if err := verify(next); err != nil {
			return err
		}
		c.line = c.line[:len(c.line)-1]
	}
	return nil
}

// locate adds the line to an error.
func (c *claimant[P]) locate(err error) error {
	if err == nil || errors.Is(err, ErrAssumes) {
		return err
	}
	return fmt.Errorf("for %s, after the moves %v: %w", c.game.Info().Role(c.prover), c.moves(), err)
}

func (c *claimant[P]) moves() (names []string) {
	for _, m := range c.line[:min(len(c.line), 200)] {
		names = append(names, game.FormatMove(c.game, m))
	}
	return names
}
