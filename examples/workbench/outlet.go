package workbench

import (
	"context"
	"io"
	"slices"
	"sync"
)

// An outlet is standard output or standard error. A write to it waits for a reader that has
// stalled only until the run is over, by a signal or by -timeout. It is safe for concurrent use.
type outlet struct {
	to  io.Writer
	run context.Context

	mu      sync.Mutex
	stalled error // once a write has been left behind
}

func (o *outlet) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.stalled != nil {
		return 0, o.stalled
	}
	p = slices.Clone(p) // as a write that is left behind outlives this call
	n, err := await(o.run, grace, func() (int, error) { return o.to.Write(p) })
	if err != nil && err == o.run.Err() {
		o.stalled = context.Cause(o.run)
		return 0, o.stalled
	}
	return n, err
}
