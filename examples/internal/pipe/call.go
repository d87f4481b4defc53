package pipe

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// A Call is a request while it is carried out.
type Call struct {
	Request
	server *server
	ctx    context.Context
	output []byte // the start of a line of standard output
}

type writer func(p []byte)

func (w writer) Write(p []byte) (int, error) {
	w(p)
	return len(p), nil
}

// Stdout is for one goroutine at a time. It holds back a part of a line, which may end inside a character.
func (c *Call) Stdout() io.Writer {
	return writer(func(p []byte) {
		c.output = append(c.output, p...)
		c.sendOutput(bytes.LastIndexByte(c.output, '\n') + 1)
	})
}

func (c *Call) sendOutput(length int) {
	if length > 0 {
		c.server.send(c, outgoing{Stdout: string(c.output[:length])})
		c.output = c.output[length:]
	}
}

// Stderr sends each write as one message.
func (c *Call) Stderr() io.Writer {
	return writer(func(p []byte) {
		if len(p) > 0 {
			c.server.send(c, outgoing{Stderr: string(p)})
		}
	})
}

// Status sends each write as the text of a status line.
func (c *Call) Status() io.Writer {
	return writer(func(p []byte) { c.server.send(c, outgoing{Status: new(strings.TrimSpace(string(p)))}) })
}

// Boards asks for the next boards of a census. It returns at least one, or io.EOF.
func (c *Call) Boards(ctx context.Context) ([]Board, error) {
	reply, err := c.server.ask(ctx, c, outgoing{})
	if err == nil && len(reply.Boards) == 0 {
		err = io.EOF
	}
	return reply.Boards, err
}

var errNoAnswer = errors.New("the caller's goal gave no answer")

// Goal returns a goal that asks the caller. Where no answer comes it panics, which ends the search
// with an error. A guess could reach a checkpoint.
func (c *Call) Goal(g Goal) goal.Goal {
	holds := func(owned *graph.Graph) bool {
		question := outgoing{Goal: g.Name, Order: owned.Order()}
		for e := range owned.Edges() {
			question.Edges = append(question.Edges, [2]int{e.U, e.V})
		}
		reply, _ := c.server.ask(c.ctx, c, question)
		if reply.Holds == nil {
			panic(errNoAnswer)
		}
		return *reply.Holds
	}
	return goal.Goal{Name: g.Name, Holds: holds, Invariant: g.Invariant, Monotone: g.Monotone}
}
