package nats

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	client "github.com/nats-io/nats.go"
)

// How long a worker waits for a server that does not listen yet, and how long each side waits
// for the other to answer. A machine that starts many workers at once can be that slow.
const (
	timeToStart  = 10 * time.Second
	timeToAnswer = 30 * time.Second
)

// join returns a connection that can carry the messages of a solver. Later errors go to a function.
func join(ctx context.Context, url, token string, later func(error)) (*client.Conn, error) {
	if strings.Contains(url, "@") {
		return nil, errors.New("nats: the URL has a password or token, which others could read in a list of processes")
	}
	options := []client.Option{
		client.Name("graphgames"), client.Token(token), client.NoEcho(), client.Timeout(timeToAnswer),
		client.MaxReconnects(-1), client.ReconnectWait(250 * time.Millisecond), client.ReconnectBufSize(maxUnsentBytes),
		client.IgnoreAuthErrorAbort(), client.IgnoreDiscoveredServers(), client.FlusherTimeout(5 * time.Second),
		client.PingInterval(10 * time.Second), client.SyncQueueLen(maxPending),
		client.ErrorHandler(func(_ *client.Conn, _ *client.Subscription, err error) { later(err) }),
		client.ClosedHandler(func(conn *client.Conn) { later(conn.LastError()) }),
	}
	for deadline := time.Now().Add(timeToStart); ; {
		conn, err := dial(ctx, url, options)
		switch {
		case err == nil || err == ctx.Err():
			return conn, err
		case !errors.Is(err, client.ErrNoServers) || time.Now().After(deadline):
			return nil, fmt.Errorf("nats: cannot join %s: %w", url, err)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(200 * time.Millisecond):
		}
	}
}

// dial makes one attempt. The client takes no context, so the attempt may be left to end by itself.
func dial(ctx context.Context, url string, options []client.Option) (*client.Conn, error) {
	type attempt struct {
		conn *client.Conn
		err  error
	}
	done := make(chan attempt)
	go func() {
		conn, err := client.Connect(url, options...)
		if err == nil {
			err = probe(conn)
		}
		if err != nil {
			conn.Close()
			conn = nil
		}
		select {
		case done <- attempt{conn, err}:
		case <-ctx.Done():
			conn.Close()
		}
	}()
	select {
	case a := <-done:
		return a.conn, a.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// probe tries a topic that nobody uses. A server reports a missing permission only after the
// call that needed it, but before it answers the flush.
func probe(conn *client.Conn) error {
	if limit := conn.MaxPayload(); limit < maxMessage {
		return fmt.Errorf("the server's max_payload is %d bytes, and must be at least %d", limit, maxMessage)
	}
	subject := fmt.Sprintf("%s%x", subjects, rand.Uint64())
	s, err := conn.SubscribeSync(subject)
	if err != nil {
		return err
	}
	err = cmp.Or(conn.Publish(subject, nil), s.Unsubscribe(), conn.FlushTimeout(timeToAnswer))
	err = cmp.Or(conn.LastError(), err)
	if errors.Is(err, client.ErrPermissionViolation) {
		return fmt.Errorf("a worker must be allowed to publish and subscribe to %s*: %w", subjects, err)
	}
	return err
}
