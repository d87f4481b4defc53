// Package gametest checks a game against the contracts of package game.
//
// A solver only spot-checks what a game and its goal declare, and a false declaration that it
// misses gives a false answer. Call [Check] on a few small boards before you trust a result.
package gametest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/contract"
)

// Options says how hard [Check] tries. The zero value gives the defaults.
type Options struct {
	// Seed selects the random choices. The same seed gives the same check.
	Seed uint64

	// Games is the number of random games. The default is 16.
	Games int

	// Positions is how many further positions are searched by plain minimax for
	// each game, working back from its end. The default is 500.
	Positions int

	// MaxMoves is the length at which a game counts as endless. The default is 10,000.
	MaxMoves int
}

// Check plays random games and returns an error for the first broken contract
// that it meets. The error names the contract and shows the position, or for a
// goal the graph. A panic in the game becomes such an error too. If ctx ends,
// Check returns its error.
//
// It checks the methods of [game.Game], from several goroutines too, and each
// ability that g or its fork has. For a [game.Describer] that includes all that
// the goals and the measure declare. Keys, candidates, bounds, zones, limits, simpler
// positions and the solvers of package solve are compared with plain minimax, on
// positions late enough for that to be quick. They are skipped if Fork returns an
// error, since such a game is never searched.
//
// A nil error is evidence, not proof. It is strongest on small boards, where
// minimax reaches the opening. That an impartial game treats both players alike
// cannot be seen through the interface, and is not checked.
func Check[P any](ctx context.Context, g game.Game[P], opt Options) error {
	if g == nil {
		return errors.New("gametest: the game is nil")
	}
	if opt.Games < 0 || opt.Positions < 0 || opt.MaxMoves < 0 {
		return fmt.Errorf("gametest: an option is negative: %+v", opt)
	}
	opt.Games, opt.Positions, opt.MaxMoves = cmp.Or(opt.Games, 16), cmp.Or(opt.Positions, 500), cmp.Or(opt.MaxMoves, 10_000)
	c := &checker[P]{game: g, ctx: ctx, opt: opt}
	c.Game = contract.NewGame(&contract.Checker{Rand: rand.New(rand.NewPCG(opt.Seed, 0)), Thorough: true}, g)
	c.Vet = c.checkFacts
	err := c.Run(ctx, c.run)
	if errors.As(err, new(*contract.Breach)) {
		return fmt.Errorf("gametest: %w", err)
	}
	return err
}

// A checker holds the state of one call of Check. Its methods do not return
// errors: they end the check through Fail or [contract.Stop], as a panic in the game does.
type checker[P any] struct {
	*contract.Game[P] // has the positions, minimax, and the tests that solvers run too

	game game.Game[P]
	fork game.Game[P] // nil if the game cannot be searched
	ctx  context.Context
	opt  Options
	info game.Info

	described *rules.Game // the game that a Describer claims to be, or nil

	shuffled, unmerged int // positions that have been relabelled, and those whose value key changed by that

	spare *P          // a used position, to play into
	seen  []game.Move // a sample of the moves that were legal somewhere
}

type node[P any] = contract.Node[P]

func (c *checker[P]) run() {
	c.checkSignatures(c.game)
	c.checkOpening()
	if c.fork != nil {
		c.checkSignatures(c.fork)
	}
	c.checkDescription()
	// The rules go first, so that a fault in them is not blamed on an ability.
	lines := make([][]game.Move, c.opt.Games)
	for i := range lines {
		lines[i] = c.checkLine(i%2 == 1)
	}
	c.checkConcurrency(lines[len(lines)-1])
	if c.fork == nil {
		return
	}
	c.With(c.fork)
	inFork := contract.NewGame(c.Checker, c.fork).With(c.fork) // which makes its moves there too
	for _, line := range lines {
		start := inFork.Start()
		inFork.PlayTwins(start, start, line)
	}
	var roots []*node[P]
	for _, line := range lines {
		roots = append(roots, c.checkAbilities(line))
	}
	for range lines {
		c.require(inFork.Round(c.ctx))
	}
	c.checkSolvers(roots)
}

// require ends the check if a test of package contract has failed.
func (c *checker[P]) require(err error) {
	c.Poll()
	if err != nil {
		contract.Stop(err)
	}
}
