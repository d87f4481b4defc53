// Package nats carries the messages of a cluster over NATS, and runs a server for it.
// docs/clusters.md says how to use them.
package nats

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"time"

	client "github.com/nats-io/nats.go"
)

const (
	subjects = "graphgames."

	// The bounds on what waits to be taken in, and to be sent while the server is away.
	maxPending, maxPendingBytes = 1 << 14, 8 << 20
	maxUnsentBytes              = 1 << 20

	// patience is how long Connect waits for a server that is still starting.
	patience = 10 * time.Second
)

// An Exchange is a solve.Exchange over one connection. It connects again whenever the server
// comes back, and drops what it cannot send or keep. It is safe for concurrent use.
type Exchange struct {
	conn   *client.Conn
	worker uint64
	outbox chan *client.Msg
	sent   chan struct{} // closed once the outbox is

	mu     sync.Mutex
	topics map[string]*client.Subscription
	closed bool
}

// Connect connects to the server at a URL such as nats://127.0.0.1:4222. The token may be empty.
func Connect(ctx context.Context, url, token string) (*Exchange, error) {
	if strings.Contains(url, "@") {
		return nil, errors.New("nats: the URL has a password or token, which others could read in a list of processes")
	}
	options := []client.Option{
		client.Name("graphgames"), client.Token(token), client.NoEcho(), client.Timeout(500 * time.Millisecond),
		client.MaxReconnects(-1), client.ReconnectWait(250 * time.Millisecond), client.ReconnectBufSize(maxUnsentBytes),
		client.IgnoreAuthErrorAbort(), client.IgnoreDiscoveredServers(), client.FlusherTimeout(5 * time.Second),
		client.PingInterval(10 * time.Second), client.SyncQueueLen(maxPending),
		client.ErrorHandler(func(*client.Conn, *client.Subscription, error) {}), // a slow consumer loses messages, which is allowed
	}
	for deadline := time.Now().Add(patience); ; {
		conn, err := client.Connect(url, options...)
		if err == nil {
			e := &Exchange{conn: conn, worker: rand.Uint64(), outbox: make(chan *client.Msg, 64), sent: make(chan struct{}), topics: map[string]*client.Subscription{}}
			go e.publish()
			return e, nil
		}
		if !errors.Is(err, client.ErrNoServers) || time.Now().After(deadline) {
			return nil, fmt.Errorf("nats: cannot join %s: %w", url, err)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(200 * time.Millisecond):
		}
	}
}

// Worker returns a random number that stays the same.
func (e *Exchange) Worker() uint64 { return e.worker }

// Send queues a message, or drops it if the queue is full.
func (e *Exchange) Send(topic string, message []byte) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed && len(e.outbox) < cap(e.outbox) {
		e.outbox <- &client.Msg{Subject: subjects + topic, Data: append([]byte(nil), message...)}
	}
}

// publish does the writing, which waits for a server that hangs.
func (e *Exchange) publish() {
	defer close(e.sent)
	for m := range e.outbox {
		e.conn.PublishMsg(m)
	}
	e.conn.FlushTimeout(time.Second)
}

// Receive returns a message that has arrived. Its first call for a topic subscribes to it.
func (e *Exchange) Receive(topic string) []byte {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := e.topics[topic]
	if s == nil {
		subscribed, err := e.conn.SubscribeSync(subjects + topic)
		if err == nil {
			subscribed.SetPendingLimits(maxPending, maxPendingBytes)
			e.topics[topic] = subscribed
		}
		return nil
	}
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

// Close sends what is queued, for at most a third of a second, and ends the connection.
func (e *Exchange) Close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return
	}
	e.closed = true
	close(e.outbox)
	select {
	case <-e.sent:
		e.conn.Close()
	case <-time.After(time.Second / 3):
		go e.conn.Close()
	}
}
