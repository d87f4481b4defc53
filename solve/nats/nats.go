// Package nats carries the messages of a cluster over NATS, and runs a server for it.
// docs/clusters.md says how to use them.
package nats

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"runtime"
	"slices"
	"sync"
	"time"

	client "github.com/nats-io/nats.go"
)

const (
	subjects = "graphgames."

	// maxMessage is the size that a solver may send.
	maxMessage = 64_000

	// The bounds on what waits to be taken in, and to be sent while the server is away.
	maxPending, maxPendingBytes = 1 << 14, 8 << 20
	maxUnsentBytes              = 1 << 20
)

// An Exchange is a solve.Exchange over one connection. It connects again whenever the server
// comes back, and drops what it cannot send or keep. It is safe for concurrent use.
type Exchange struct {
	conn    *client.Conn
	worker  uint64
	calls   chan func()   // to the connection, any of which may wait for a server that hangs
	ended   chan struct{} // closed once the calls and the connection are
	refused chan error

	mu      sync.Mutex
	topics  map[string]*client.Subscription // nil while the subscription is on its way
	refusal error
	closed  bool
}

// Connect connects to the server at a URL such as nats://127.0.0.1:4222. The token may be empty.
// It waits 10 s for a server to start, and 30 s for one to answer. It is an error if the server
// would not carry the messages of a solver.
func Connect(ctx context.Context, url, token string) (*Exchange, error) {
	e := &Exchange{
		worker: rand.Uint64(), calls: make(chan func(), 64), ended: make(chan struct{}), refused: make(chan error, 1),
		topics: map[string]*client.Subscription{},
	}
	var err error
	e.conn, err = join(ctx, url, token, e.noteError)
	if err != nil {
		return nil, err
	}
	go func() {
		defer close(e.ended)
		for call := range e.calls {
			call()
		}
		e.conn.FlushTimeout(time.Second)
		e.conn.Close()
	}()
	return e, nil
}

// Refused delivers the first error with which the server turns this worker or its messages away
// after [Connect], as it may when its settings change. The worker then searches alone.
// The channel is closed by [Exchange.Close].
func (e *Exchange) Refused() <-chan error { return e.refused }

// noteError passes over the errors of a slow worker or a broken line, as messages may be lost.
func (e *Exchange) noteError(err error) {
	if err == nil || errors.Is(err, client.ErrSlowConsumer) || errors.Is(err, client.ErrReconnectBufExceeded) ||
		errors.As(err, new(*net.OpError)) {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed && e.refusal == nil {
		e.refusal = fmt.Errorf("the hub refuses this worker: %w", err)
		e.refused <- e.refusal
	}
}

// Worker returns a random number that stays the same.
func (e *Exchange) Worker() uint64 { return e.worker }

// queue reports whether there was room for a call. The caller holds the lock.
func (e *Exchange) queue(call func()) bool {
	room := !e.closed && len(e.calls) < cap(e.calls)
	if room {
		e.calls <- call
	}
	return room
}

// Send queues a message, or drops it if the queue is full.
func (e *Exchange) Send(topic string, message []byte) {
	message = slices.Clone(message)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.queue(func() { e.noteError(e.conn.Publish(subjects+topic, message)) })
}

// Receive returns a message that has arrived. Its first call for a topic subscribes to it.
func (e *Exchange) Receive(topic string) []byte {
	s := e.subscription(topic)
	if waiting, _, _ := s.Pending(); waiting <= 0 {
		// The search leaves the goroutines of the connection little chance to run.
		runtime.Gosched()
		return nil
	}
	m, err := s.NextMsg(time.Millisecond)
	if err != nil {
		return nil
	}
	return m.Data
}

// subscription returns nil until the topic is subscribed to.
func (e *Exchange) subscription(topic string) *client.Subscription {
	e.mu.Lock()
	defer e.mu.Unlock()
	s, asked := e.topics[topic]
	if !asked && e.queue(func() { e.subscribe(topic) }) {
		e.topics[topic] = nil
	}
	return s
}

func (e *Exchange) subscribe(topic string) {
	s, err := e.conn.SubscribeSync(subjects + topic)
	if err != nil {
		e.noteError(err)
		return
	}
	s.SetPendingLimits(maxPending, maxPendingBytes)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.topics[topic] = s
}

// Close sends what is queued, for at most a third of a second, and ends the connection.
func (e *Exchange) Close() {
	e.mu.Lock()
	if !e.closed {
		e.closed = true
		close(e.calls)
		close(e.refused)
	}
	e.mu.Unlock()
	select {
	case <-e.ended:
	case <-time.After(time.Second / 3):
		go e.conn.Close()
	}
}
