// Package explain turns the winner's strategy into a tree that a person can read.
//
// It verifies a certificate, and reads the tree from that, lemmas and all. Replies that are alike share a
// branch, and a position that is explained elsewhere is referred to. Where a game has a reduction, the
// tree speaks in reduced states, and [States] lists those.
package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/proof"
)

// Options steer an explanation. The zero value is a good choice.
type Options struct {
	// Depth is the number of levels after which the tree is cut. Zero means as many as fit
	// in 200 lines.
	Depth int

	// Memory bounds the bytes that are used beside those of the solver. Zero means 256 MiB.
	Memory int64

	// Certificate names a file with a certificate of the game. Without one, the solver
	// writes it to a temporary file in [os.TempDir].
	Certificate string

	// Moves, unless it is 0, asks how Max wins a [game.Limiter] within so many moves. No certificate of the game
	// says that, so the tree then rests on the solver alone.
	Moves int

	// Progress is called now and then with the number of positions proved or verified.
	Progress func(positions int)
}

func (o *Options) memory() int64 { return cmp.Or(o.Memory, 256<<20) }

// ErrMemory is the error for a tree or a list that does not fit in Options.Memory.
var ErrMemory = errors.New("the explanation is too long for the limit on the memory")

// A Tree is an explanation.
type Tree struct {
	// Title states the game and its result.
	Title string

	// Score is that result.
	Score int

	// Strategies has one branch for the winner, or one for each side of a draw or a score.
	Strategies []*Branch

	// Legend has a sentence for each kind of argument or state that the branches name.
	Legend []string

	// Cut is the depth at which branches were cut off, or 0 if the tree is whole.
	Cut int
}

// A Branch is a line of a tree: some replies of the opponent, the prover's answer, and
// either the reason why that is enough or a branch for each further reply.
type Branch struct {
	Text     string
	Label    int // by which other branches refer to the position at the end of this one, or 0
	Branches []*Branch

	back   *Branch  // that the text ends by referring to
	note   string   // on that reference
	legend []string // that the text needs
}

// Of explains the game of a solver, which nothing else may use meanwhile. The certificate stays on disk.
func Of[P any](ctx context.Context, s solve.Solver[P], opt Options) (_ *Tree, err error) {
	defer search.Recover(&err)
	r, err := newReading(ctx, s)
	if err != nil {
		return nil, err
	}
	open := r.open
	if opt.Moves > 0 {
		open = r.within
	} else if opt.Certificate == "" {
		file, err := os.CreateTemp("", "graphgames-*.proof")
		if err != nil {
			return nil, fmt.Errorf("there is no temporary file for the certificate: %w", err)
		}
		remove := func() { os.Remove(file.Name()) }
		defer remove()
		defer context.AfterFunc(ctx, remove)() // a program that is told to stop may not wait for a slow goal
		err = proof.Certify(ctx, file, s, proof.Options{Memory: opt.memory(), Progress: opt.Progress})
		if err := cmp.Or(err, file.Close()); err != nil {
			return nil, err
		}
		opt.Certificate = file.Name()
	}
	claim, root, err := open(s, opt)
	if r.mapped != nil {
		defer r.mapped.Close()
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	var roots []*step[P]
	for prover := game.Max; prover <= game.Min; prover++ {
		if worst := 2*int(prover) - 1; r.info.Scored || claim.Score != worst {
			roots = append(roots, root(&side[P]{r, prover, claim.Score}))
		}
	}
	tree := grow(r, roots, opt)
	if err := cmp.Or(ctx.Err(), r.err); err != nil {
		return nil, err
	}
	claim.Assumes = nil // what the game declares, which the solver has trusted too
	claim.Score, _ = r.info.Split(claim.Score)
	tree.Title, tree.Score = strings.TrimPrefix(claim.String(), ": "), roots[0].score
	return tree, nil
}
