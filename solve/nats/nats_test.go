package nats

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

func listen(t *testing.T, address, token string) *Hub {
	hub, err := Listen(address, token)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(hub.Close)
	return hub
}

func connect(t *testing.T, hub *Hub, token string) *Exchange {
	e, err := Connect(t.Context(), hub.URL(), token)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e
}

// deliver sends a message until it arrives, as any one may be lost.
func deliver(t *testing.T, from, to *Exchange, text string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		from.Send("game", []byte(text))
		for got := to.Receive("game"); got != nil; got = to.Receive("game") {
			if string(got) == text {
				return
			}
		}
		if from.Receive("game") != nil || to.Receive("other") != nil {
			t.Fatal("a message came back, or under another topic")
		}
	}
	t.Fatalf("%q never arrives", text)
}

func TestMessagesFlowAgainAfterARestart(t *testing.T) {
	hub := listen(t, "127.0.0.1:0", "secret")
	a, b := connect(t, hub, "secret"), connect(t, hub, "secret")
	deliver(t, a, b, "before")
	hub.Close()
	for range 1000 {
		a.Send("game", make([]byte, 1<<15)) // which must neither wait nor pile up
	}
	listen(t, strings.TrimPrefix(hub.URL(), "nats://"), "secret")
	deliver(t, a, b, "after")
	a.Close()
	if err := <-a.Refused(); err != nil {
		t.Errorf("a restart counts as a refusal: %v", err)
	}
}

func TestAHubIsClosedByDefault(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0"} {
		if _, err := Listen(address, ""); !errors.Is(err, ErrOpen) {
			t.Errorf("%s without a token: %v", address, err)
		}
	}
	hub := listen(t, "127.0.0.1:0", "secret")
	for _, token := range []string{"", "guess"} {
		if _, err := Connect(t.Context(), hub.URL(), token); err == nil || strings.Contains(err.Error(), "guess") {
			t.Errorf("with the token %q: %v", token, err)
		}
	}
	if _, err := Listen(strings.TrimPrefix(hub.URL(), "nats://"), ""); err == nil {
		t.Error("a second hub listens on the same port")
	}
}

func TestATokenIsTakenLetterForLetter(t *testing.T) {
	for _, token := range []string{"$2a$11$" + strings.Repeat("a", 53), `a "quoted" $token`, strings.Repeat("long", 100)} {
		hub := listen(t, "127.0.0.1:0", token)
		deliver(t, connect(t, hub, token), connect(t, hub, token), "hello")
		if _, err := Connect(t.Context(), hub.URL(), token[:len(token)-1]); err == nil {
			t.Errorf("a part of %q is accepted", token)
		}
	}
}

// delayed returns the URL of a relay to a hub that waits before it serves its one connection.
func delayed(t *testing.T, hub *Hub, delay time.Duration) string {
	relay, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { relay.Close() })
	go func() {
		worker, err := relay.Accept()
		if err != nil {
			return
		}
		defer worker.Close()
		select {
		case <-time.After(delay):
		case <-t.Context().Done():
			return
		}
		if far, err := net.Dial("tcp", strings.TrimPrefix(hub.URL(), "nats://")); err == nil {
			go io.Copy(far, worker)
			io.Copy(worker, far)
		}
	}()
	return "nats://" + relay.Addr().String()
}

func TestAWorkerWaitsForASlowHub(t *testing.T) {
	hub := listen(t, "127.0.0.1:0", "")
	e, err := Connect(t.Context(), delayed(t, hub, time.Second), "")
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	deliver(t, e, connect(t, hub, ""), "late")
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := Connect(ctx, delayed(t, hub, time.Hour), ""); err != context.DeadlineExceeded {
		t.Errorf("the wait ends with %v", err)
	}
}

// foreign starts a server that someone else has set up.
func foreign(t *testing.T, maxPayload int32, permissions *server.Permissions) *Hub {
	s, err := server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, NoLog: true, NoSigs: true, MaxPayload: maxPayload,
		NoAuthUser: "guest", Users: []*server.User{{Username: "guest", Password: "guest", Permissions: permissions}},
	})
	if err != nil {
		t.Fatal(err)
	}
	s.Start()
	hub := &Hub{server: s}
	t.Cleanup(hub.Close)
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server does not start")
	}
	hub.url = s.ClientURL()
	return hub
}

func TestAServerThatWouldCarryNothingIsAnError(t *testing.T) {
	none := &server.SubjectPermission{Deny: []string{"graphgames.>"}}
	for want, hub := range map[string]*Hub{
		"max_payload is 1024": foreign(t, 1024, nil),
		"for Publish":         foreign(t, 0, &server.Permissions{Publish: none}),
		"for Subscription":    foreign(t, 0, &server.Permissions{Subscribe: none}),
	} {
		if _, err := Connect(t.Context(), hub.URL(), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLaterRefusalsAreReported(t *testing.T) {
	expect := func(e *Exchange, want string) {
		select {
		case err := <-e.Refused():
			if !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		case <-time.After(time.Minute):
			t.Errorf("%q is not reported", want)
		}
	}
	strict := foreign(t, maxMessage, &server.Permissions{Publish: &server.SubjectPermission{Deny: []string{subjects + "game"}}})
	e := connect(t, strict, "")
	e.Send("game", nil)
	expect(e, "for Publish")
	e = connect(t, strict, "")
	e.Send("other", make([]byte, maxMessage+1))
	expect(e, "maximum payload")

	hub := listen(t, "127.0.0.1:0", "old")
	e = connect(t, hub, "old")
	hub.Close()
	listen(t, strings.TrimPrefix(hub.URL(), "nats://"), "new")
	expect(e, "authorization")
}
