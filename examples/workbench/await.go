package workbench

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"github.com/graphgames/graphgames/solve"
)

// grace is how long work may go on after its context has ended.
const grace = 600 * time.Millisecond

// graceForSaving leaves time for a last checkpoint to reach a slow disk.
func (a *app) graceForSaving() time.Duration {
	if a.checkpoint != "" {
		return time.Minute
	}
	return grace
}

// await returns what work does, unless that goes on for too long after ctx has ended, as
// one call of a goal or a read of a pipe can. It is then left behind. A panic is an error.
func await[T any](ctx context.Context, grace time.Duration, work func() (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	done := make(chan outcome, 1)
	spawn(ctx, func() {
		var o outcome
		defer func() {
			if cause := recover(); cause != nil {
				o.err = fmt.Errorf("%w: %v\n%s", solve.ErrPanic, cause, debug.Stack())
			}
			done <- o
		}()
		o.value, o.err = work()
	})
	select {
	case o := <-done:
		return o.value, o.err
	case <-ctx.Done():
	}
	select {
	case o := <-done:
		return o.value, o.err
	case <-time.After(grace):
		return *new(T), ctx.Err()
	}
}

// awaitError is await for work that has no result.
func awaitError(ctx context.Context, work func() error) error {
	_, err := await(ctx, grace, func() (struct{}, error) { return struct{}{}, work() })
	return err
}

// awaitFile is await for the writing of a pipe or a device, whose reader may stall. The writing
// of any other file is never left behind, so that it can remove its temporary file.
func awaitFile(ctx context.Context, name string, write func() error) error {
	if info, err := os.Stat(name); err != nil || info.Mode().IsRegular() {
		return write()
	}
	return awaitError(ctx, write)
}
