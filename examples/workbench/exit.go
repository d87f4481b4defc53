package workbench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/graphgames/graphgames/solve/shard"
)

// The exit codes.
const (
	exitSolved  = 0
	exitFailed  = 1
	exitUsage   = 2
	exitUnknown = 3
)

// An exitError chooses the exit code, which is otherwise exitFailed.
type exitError struct {
	code int
	error
}

func (e exitError) Unwrap() error { return e.error }

func exitCode(err error) int {
	var e exitError
	switch {
	case err == nil:
		return exitSolved
	case errors.As(err, &e):
		return e.code
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return exitUnknown
	case errors.Is(err, shard.ErrUsage):
		return exitUsage
	}
	return exitFailed
}

func badUsage(err error) error { return exitError{exitUsage, err} }

func usagef(format string, args ...any) error { return badUsage(fmt.Errorf(format, args...)) }

func unknownf(format string, args ...any) error {
	return exitError{exitUnknown, fmt.Errorf(format, args...)}
}

// explainEnd puts the end of a context in the user's terms, and returns any other
// error as it is.
func (a *app) explainEnd(err error) error {
	switch {
	case errors.As(err, new(exitError)):
	case errors.Is(err, context.DeadlineExceeded):
		return unknownf("timed out after %v", a.timeout)
	case errors.Is(err, context.Canceled):
		return unknownf("interrupted")
	}
	return err
}

// timedRun applies -timeout to all of a command, and to the writing of its output.
func timedRun(run action) action {
	return func(a *app, ctx context.Context, args []string) error {
		if a.timeout != 0 {
			end := a.endOutlets
			time.AfterFunc(a.timeout, func() { end(context.DeadlineExceeded) })
		}
		ctx, cancel := a.timed(ctx)
		defer cancel()
		return run(a, ctx, args)
	}
}

// timed applies -timeout to one search of many.
func (a *app) timed(ctx context.Context) (context.Context, context.CancelFunc) {
	if a.timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, a.timeout)
}

// inputError is the error for standard input that cannot be read to its end.
func inputError(err error) error {
	if exitCode(err) == exitUnknown {
		return err
	}
	return usagef("cannot read the input: %w", err)
}
