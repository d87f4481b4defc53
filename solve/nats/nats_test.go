package nats

import (
	"errors"
	"strings"
	"testing"
	"time"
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
