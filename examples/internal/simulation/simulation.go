// Package simulation runs the real search on many workers in one process, in lock step and
// on a clock of its own, so that the outcome depends on no machine.
package simulation

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
)

// A Network says what a cluster is like. The unit of time is one node of the search.
type Network struct {
	Workers int
	Delay   float64 // of a message
	Fact    float64 // the time to take in one fact
	Message float64 // and to send or take in one message
	Loss    float64 // the share of messages that a worker does not get
	Memory  int64   // of each worker

	// Garble, unless it is nil, may change a copy of each message on its way to a worker.
	Garble func(message []byte) []byte

	// Start and Stop, unless they are nil, say when each worker joins, and when it dies.
	Start, Stop func(worker int) float64

	// Options, unless it is nil, may change the options of each worker.
	Options func(worker int, opt *solve.Options)
}

// An Outcome is how a simulation ended.
type Outcome struct {
	solve.Result         // of the first worker to finish
	Time         float64 // at which it did
	Nodes        int64   // of all workers
}

type letter struct {
	due  float64
	data []byte
}

// A worker is the exchange of one solver, which runs as a coroutine.
type worker struct {
	*Network
	all      *[]*worker
	number   int
	rng      *rand.Rand
	stats    func() solve.Stats
	inbox    []letter
	overhead float64 // the time not spent on nodes and facts
	now      float64
	pause    func(struct{}) bool
	resume   func() (struct{}, bool)
	cancel   func()
	result   solve.Result
	err      error
}

func (w *worker) Worker() uint64 { return uint64(w.number + 1) }

func (w *worker) Send(_ string, message []byte) {
	w.overhead += w.Message
	data := slices.Clone(message)
	for _, other := range *w.all {
		if other != w && w.rng.Float64() >= w.Loss && (w.Start == nil || w.Start(other.number) <= w.now) {
			l := letter{w.now + w.Delay, data}
			if w.Garble != nil {
				l.data = w.Garble(slices.Clone(data))
			}
			other.inbox = append(other.inbox, l)
		}
	}
}

// Receive lets the workers that are behind catch up, whenever this one has searched on.
func (w *worker) Receive(string) []byte {
	if len(w.inbox) == 0 || w.inbox[0].due > w.now {
		s := w.stats()
		w.now = float64(s.Nodes) + w.Fact*float64(s.Received) + w.overhead
		if !w.pause(struct{}{}) {
			w.cancel()
		}
	}
	if len(w.inbox) == 0 || w.inbox[0].due > w.now {
		return nil
	}
	data := w.inbox[0].data
	w.inbox, w.overhead = w.inbox[1:], w.overhead+w.Message
	return data
}

// Run solves a game on a network, until one worker has the result or all have stopped.
func Run[P any](ctx context.Context, g game.Game[P], n Network) (o Outcome, err error) {
	var all, running []*worker
	for i := range n.Workers {
		w := &worker{Network: &n, all: &all, number: i, rng: rand.New(rand.NewPCG(uint64(i), 0))}
		opt := solve.Options{Threads: 1, Memory: n.Memory, Exchange: w}
		if n.Options != nil {
			n.Options(i, &opt)
		}
		if n.Start != nil {
			w.overhead, w.now = n.Start(i), n.Start(i)
		}
		s, err := solve.New(g, opt)
		if err != nil {
			return o, err
		}
		ctx, cancel := context.WithCancel(ctx)
		resume, stop := iter.Pull(func(pause func(struct{}) bool) {
			w.pause = pause
			w.result, w.err = solve.With(ctx, s, g.Start(), opt)
		})
		defer stop()
		w.stats, w.resume, w.cancel, all = s.Stats, resume, cancel, append(all, w)
	}
	for running = slices.Clone(all); len(running) > 0 && !o.Solved; {
		w := slices.MinFunc(running, func(a, b *worker) int { return cmp.Compare(a.now, b.now) })
		if n.Stop != nil && w.now >= n.Stop(w.number) {
			w.cancel()
		}
		if _, more := w.resume(); !more {
			o.Result, o.Time, err = w.result, w.now, w.err
			running = slices.DeleteFunc(running, func(other *worker) bool { return other == w })
		}
	}
	for _, w := range all {
		o.Nodes += w.stats().Nodes
	}
	return o, err
}
