package claims

import (
	"context"
	"errors"
	"sync"
)

// The reasons for which a worker leaves a position to others.
var (
	ErrBusy      = errors.New("another worker is in the position")
	ErrOvertaken = errors.New("another worker has decided a position on this line")
)

// Race has several workers do the same work, the first of them on the caller's goroutine. Whichever
// ends first, for any reason, gives the result and stops the others. All have ended when Race returns.
func Race[T any](ctx context.Context, workers int, work func(ctx context.Context, worker int) (T, error)) (result T, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var once sync.Once
	run := func(worker int) {
		found, failure := work(ctx, worker)
		once.Do(func() { result, err = found, failure })
		cancel()
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { run(worker) })
	}
	run(0)
	others.Wait()
	return result, err
}
