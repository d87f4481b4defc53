package explorer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// A message is one event of a stream. The first has the position, and one with an error is the last.
type message struct {
	Position *position `json:",omitempty"`
	Choices  *choices  `json:",omitempty"`
	Error    string    `json:",omitempty"`
}

// A stream sends messages as server-sent events, and leaves out one that repeats the last.
type stream struct {
	http.ResponseWriter
	last []byte
}

func (s *stream) send(m message) {
	if data, _ := json.Marshal(m); !bytes.Equal(data, s.last) {
		fmt.Fprintf(s, "data: %s\n\n", data)
		http.NewResponseController(s.ResponseWriter).Flush()
		s.last = data
	}
}

// watch sends a position, and then its values as they are found. The search runs within the request,
// so it ends when the page turns to another position, is hidden or is closed.
func (s *site[P]) watch(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	out := &stream{ResponseWriter: w}
	err := recovered(func() error { return s.follow(out, r) })
	switch {
	case errors.Is(s.life.Err(), context.DeadlineExceeded):
		out.send(message{Error: "The program has stopped, as its -timeout has run out."})
	case s.life.Err() != nil:
		out.send(message{Error: "The program has stopped."})
	case r.Context().Err() == nil:
		out.send(message{Error: err.Error()})
	}
}

// follow sends messages until there is an error or the request ends.
func (s *site[P]) follow(out *stream, r *http.Request) error {
	const pause = 80 * time.Millisecond // between messages
	v, err := s.replay(r)
	if err != nil {
		return err
	}
	ctx, shown := r.Context(), s.describe(v)
	known, f := s.analyst.analysisOf(v.moves, v.position), filterOf(v.query)
	out.send(message{Position: &shown, Choices: s.choices(known, f)})
	changed, ended := make(chan struct{}, 1), make(chan error, 1)
	go func() { ended <- recovered(func() error { return s.analyst.analyse(ctx, known, f, changed) }) }()
	for err == nil {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err = <-ended:
		case <-changed:
			time.Sleep(pause)
		}
		out.send(message{Choices: s.choices(known, f)})
	}
	return err
}

// recovered turns a panic in a game into an error.
func recovered(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game panicked: %v", cause)
		}
	}()
	return work()
}
