// Package proof writes certificates: files that prove who wins a game, which can be
// verified without trust in the search. docs/certificates.md describes them.
//
// The two papers' games and most families of package rules get a certificate that package
// check verifies by rules and lemmas of its own. A goal or measure of your own needs a
// name for that, and the certificate lists what it declares as assumptions.
//
// Every other game gets a strategy certificate, which package strategy verifies against
// the game's own rules.
package proof

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/prover"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// Options steer the writing of a certificate. The zero value is a good choice.
type Options struct {
	// Words is stored in a strategy certificate, for a program to make the game from.
	Words string

	// Memory bounds the bytes of the proved positions that are kept, by the writer and by
	// the checker of a strategy certificate. Zero means 256 MiB. What is forgotten is
	// proved again.
	Memory int64

	// Strategy asks for a strategy certificate whatever the game is.
	Strategy bool

	// Exact asks for a strategy certificate that relabels no position. It is larger, and
	// assumes nothing of the game's Shape.
	Exact bool

	// Grundy asks a certificate of a [game.Splitter] to prove the Grundy value, and not only the winner.
	Grundy bool

	// Progress is called now and then with the number of positions proved.
	Progress func(positions int)
}

// Write solves g and writes its certificate to w. The options choose the solver, and a
// quarter of their memory is for the proof. What does not fit is searched again. A checkpoint covers the search for the
// winner, which comes first, and not the proof. If ctx ends, Write returns its error.
// After any error, what was written is no certificate.
func Write[P any](ctx context.Context, w io.Writer, g game.Game[P], opt solve.Options) error {
	memory := cmp.Or(opt.Memory, solve.DefaultMemory)
	opt.Memory = memory - memory/4
	s, err := solve.New(g, opt)
	if err != nil {
		return err
	}
	if opt.Checkpoint != "" {
		if _, err := solve.With(ctx, s, g.Start(), opt); err != nil {
			return err
		}
	}
	return Certify(ctx, w, s, Options{Memory: max(memory/4, 1)})
}

// With is [Write] with a given solver, which saves time if that has solved
// the game already. Nothing else may use s meanwhile.
func With[P any](ctx context.Context, w io.Writer, s solve.Solver[P]) error {
	return Certify(ctx, w, s, Options{})
}

// Certify is [With] with options.
func Certify[P any](ctx context.Context, w io.Writer, s solve.Solver[P], opt Options) error {
	opt.Memory = cmp.Or(opt.Memory, 256<<20)
	err := write(ctx, w, s, opt)
	if err == nil || err == ctx.Err() {
		return err
	}
	return fmt.Errorf("proof: %w", err)
}

func write[P any](ctx context.Context, w io.Writer, s solve.Solver[P], opt Options) (err error) {
	defer search.Recover(&err)
	if w == nil || s == nil {
		return errors.New("the writer or the solver is nil")
	}
	if summer, ok := s.(summer[P]); ok && !opt.Strategy && !opt.Exact {
		return writeSums(ctx, w, summer, opt)
	}
	if opt.Strategy || opt.Exact || !prover.Covers(s.Game()) {
		oracle, err := search.NewOracle(s, s.Game(), 0)
		if err != nil {
			return err
		}
		return writeStrategy(ctx, w, oracle, opt)
	}
	p, err := prover.New(s, prover.Options{Memory: opt.Memory, Progress: opt.Progress})
	if err != nil {
		return err
	}
	return p.Certify(ctx, w)
}
