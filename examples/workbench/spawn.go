package workbench

import "context"

// A pool has goroutines that wait for more work, until its context ends. Growing the stack of a new
// one takes as long as solving a tiny board.
type pool struct {
	idle chan func()
	done <-chan struct{}
}

type poolKey struct{}

// withPool returns a context under which spawn reuses goroutines.
func withPool(ctx context.Context) context.Context {
	return context.WithValue(ctx, poolKey{}, &pool{make(chan func()), ctx.Done()})
}

// spawn does some work on another goroutine.
func spawn(ctx context.Context, work func()) {
	p, ok := ctx.Value(poolKey{}).(*pool)
	if !ok {
		go work()
		return
	}
	select {
	case p.idle <- work:
	default:
		go p.serve(work)
	}
}

func (p *pool) serve(work func()) {
	for {
		work()
		select {
		case work = <-p.idle:
		case <-p.done:
			return
		}
	}
}
