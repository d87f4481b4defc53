package workbench

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/check/strategy"
)

func (a *app) verify(ctx context.Context, args []string) error {
	if len(args) != 1 {
		return usagef("verify takes one file, a certificate that solve -proof or merge -proof wrote")
	}
	if a.lean && a.json {
		return usagef("-lean and -json are two forms of the output; give one")
	}
	f, err := await(ctx, grace, func() (*os.File, error) { return os.Open(args[0]) })
	if err != nil {
		return cmp.Or(ctx.Err(), badUsage(err))
	}
	defer f.Close()
	v, err := await(ctx, grace, func() (verified, error) { return a.verifyFile(ctx, f) })
	switch {
	case errors.Is(err, check.ErrSize):
		err = fmt.Errorf("%w; -max-size raises it", err)
	case errors.Is(err, check.ErrSteps):
		err = fmt.Errorf("%w; -max-steps raises it", err)
	case errors.Is(err, check.ErrMemory):
		err = fmt.Errorf("%w; -mem raises it", err)
	case a.json && exitCode(err) == exitUnknown:
		writeJSON(a.stdout, value{Winner: unknown})
	}
	a.status.Clear()
	switch {
	case err != nil:
		return fmt.Errorf("%s is not verified: %w", args[0], a.explainEnd(err))
	case a.lean:
		return a.printLean(ctx, v)
	case a.json:
		writeJSON(a.stdout, struct {
			Game string `json:"game"`
			value
			Grundy    *int     `json:"grundy,omitempty"`
			Positions int      `json:"positions"`
			Assumes   []string `json:"assumes,omitempty"`
		}{v.Game, v.value, v.Grundy, v.Positions, v.Assumes})
	default:
		if v.value.Score != nil {
			v.Claim.Score = *v.value.Score
		}
		a.printf("verified: %v%s\n", v.Claim, v.value.tieBreak())
	}
	return nil
}

// A verified claim comes with its score taken apart.
type verified struct {
	check.Claim
	value value
	roots [2]check.Reference // only for -lean
}

func (a *app) verifyFile(ctx context.Context, f io.Reader) (verified, error) {
	in := bufio.NewReader(f)
	if head, _ := in.Peek(len(strategy.Magic)); string(head) != strategy.Magic {
		opt := check.Options{
			MaxSize: cmp.Or(a.maxSize, math.MaxInt64), MaxSteps: int64(a.maxSteps),
			Memory: a.mem, Threads: cmp.Or(a.threads, runtime.GOMAXPROCS(0)), Progress: a.showPositions,
		}
		lent := a.lend(&opt)
		if a.lean {
			return a.readProof(ctx, in, opt)
		}
		claim, err := check.Verify(ctx, in, opt)
		if err == nil {
			err = a.discharge(ctx, &claim, lent)
		}
		v := valueOf(game.Info{Scored: claim.Scored, TieBreak: claim.TieBreak}, claim.Score)
		v.Winner = claim.Winner
		return verified{Claim: claim, value: v}, err
	}
	c, err := strategy.Open(in)
	if err != nil {
		return verified{}, err
	}
	r, err := a.stored(ctx, cmp.Or(c.Words, c.Game))
	if err != nil {
		return verified{}, fmt.Errorf("it is of %.200q, which this program cannot make: %v", c.Game, a.explainEnd(err))
	}
	claim, err := r.verify(ctx, c)
	return verified{Claim: claim, value: valueOf(r.info(), claim.Score)}, err
}

// stored returns the game of words that a file holds, which may name no other file.
func (a *app) stored(ctx context.Context, words string) (runner, error) {
	c, args := *a.Catalogue, strings.Fields(a.Catalogue.Upgrade(ctx, words))
	c.MaxOrder = a.searchOrder(args)
	c.Open = func(string) (io.ReadCloser, error) { return nil, errors.New("stored words may name no file") }
	w, err := c.Read(ctx, args)
	if err != nil {
		return nil, err
	}
	return a.build(w, args)
}

func (b *bound[P]) verify(ctx context.Context, c *strategy.Certificate) (check.Claim, error) {
	claim, err := strategy.Verify(ctx, c, b.game, strategy.Options{Memory: b.mem, Assume: b.assume, Progress: b.showPositions})
	if errors.Is(err, strategy.ErrAssumes) {
		err = fmt.Errorf("%w; -mem raises the limit, and -assume grants the declarations", err)
	}
	return claim, err
}
