package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/internal/contract"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// ErrContract is wrapped by the error for a game, goal or measure that is seen to break its
// contract. The error names the contract and shows where. See [Options.Unchecked].
var ErrContract = errors.New("a contract is broken")

// newWatch returns a watch over the declarations that a solver will believe, or nil.
func (b *base[P]) newWatch() (*contract.Watch, error) {
	opt := b.opt
	if opt.Unchecked || opt.Algorithm == Minimax {
		return nil, nil
	}
	return contract.NewWatch(b.game, func(a *contract.Abilities[P]) {
		if b.parts != nil {
			a.Kept = b.parts.Kept
		} else {
			a.Splitter = nil
		}
		if a.Symmetry != nil || opt.Without&Symmetry != 0 && opt.Without&Candidates != 0 {
			a.Shaper = nil
		}
		omit(&a.Symmetry, opt.Without&Symmetry)
		omit(&a.Values, opt.Without&ValueKeys)
		omit(&a.Selector, opt.Without&Candidates)
		omit(&a.Bounder, opt.Without&Bounds)
	})
}

func omit[A any](ability *A, unwanted Ability) {
	if unwanted != 0 {
		*ability = *new(A)
	}
}

// openWatch makes the check that precedes the first search.
func (b *base[P]) openWatch(ctx context.Context) (err error) {
	if b.watch == nil {
		b.watch, err = b.newWatch()
		b.opt.Unchecked = b.watch == nil // so that later questions do not look again
	}
	if err != nil {
		return err
	}
	return b.noteBreach(b.watch.Open(ctx))
}

// noteBreach passes on the error of a check. After a breach the solver answers nothing more, as
// its table may hold false results.
func (b *base[P]) noteBreach(err error) error {
	if !errors.As(err, new(*contract.Breach)) {
		return err
	}
	b.broken = fmt.Errorf("solve: %w: %w", ErrContract, err)
	return b.broken
}

func (b *base[P]) investigate(ctx context.Context) error {
	return b.noteBreach(b.watch.Investigate(ctx))
}

// blame replaces the error for answers that contradict each other by the contract whose breach
// explains them, if one can be found.
func blame[P any](ctx context.Context, s Solver[P], err error) error {
	watched, ok := find[interface{ investigate(context.Context) error }](s)
	if ok && errors.Is(err, search.ErrContradiction) {
		if breach := watched.investigate(ctx); errors.Is(breach, ErrContract) {
			return breach
		}
	}
	return err
}
