package workbench

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/graphgames/graphgames/examples/internal/lean"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
)

// leanShares divides -mem for -lean: the file, the positions and the solver's table each get one share.
const leanShares = 3

// readProof is verifyFile for -lean, which keeps the proof in memory to follow it.
func (a *app) readProof(ctx context.Context, in io.Reader, opt check.Options) (verified, error) {
	opt.MaxSize = min(opt.MaxSize, a.mem/leanShares)
	c, err := check.Read(ctx, in, opt)
	if errors.Is(err, check.ErrSize) && opt.MaxSize != a.maxSize {
		err = fmt.Errorf("-lean keeps the file, which is over %w", check.ErrMemory)
	}
	if err != nil {
		return verified{}, err
	}
	return verified{Claim: c.Claim, roots: c.Roots}, nil
}

// printLean prints a verified claim as a theorem.
func (a *app) printLean(ctx context.Context, v verified) error {
	c := &check.Certificate{Claim: v.Claim, Roots: v.roots}
	opt := solve.Options{Threads: 1, Memory: a.mem / leanShares} // With one thread a file always gives the same text.
	text, err := await(ctx, grace, func() ([]byte, error) { return lean.Export(ctx, c, opt) })
	switch {
	case errors.Is(err, lean.ErrNotCovered):
		return badUsage(err)
	case errors.Is(err, check.ErrMemory):
		return fmt.Errorf("%w; -mem raises it", err)
	case err != nil:
		return a.explainEnd(err)
	}
	a.printf("%s", text)
	return nil
}
