// Package pipe is the protocol by which a program in another language runs commands of the
// workbench, and lends them goals and boards. Each line is one JSON object:
//
//	caller                                   workbench
//	                                         {"version":1}
//	{"command":"solve","args":["hamilton"],"options":[{"key":"n","value":"5"}]}
//	                                         {"stdout":"..."}, {"stderr":"..."} or {"status":"..."}
//	                                         {"ask":1,"goal":"own","order":5,"edges":[[0,1]]}
//	{"reply":1,"holds":false}
//	                                         {"ask":2}
//	{"reply":2,"boards":[{"words":["board=C~"]}]}
//	                                         {"exit":0}
//
// Commands run one at a time. The workbench always reads, so the caller never waits to write. The
// end of the input interrupts the command as Ctrl-C would, and so no workbench outlives its caller.
package pipe

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
)

// version changes whenever a caller would have to.
const version = 1

// A Request is a command line.
type Request struct {
	Command string
	Flags   []string // as they are typed, such as "-json"
	Args    []string // the game's name, or a file
	Options []Option
	Goals   []Goal
}

// An Option is a game word or a flag, whichever the game and the command have of that name.
type Option struct {
	Key, Value string
	Flag       string // the value for a flag, where that is spelt differently
}

// A Goal is a function of the caller's, with what it declares.
type Goal struct {
	Name                string
	ID                  string // which differs for different functions of the same name
	Invariant, Monotone bool
}

// A Board is one case of a census.
type Board struct {
	Words      []string
	Relabelled bool // whether its vertices stand for others than those of the board before
}

// incoming is a line from the caller: a request, or the reply to a question.
type incoming struct {
	Request
	Reply  int
	Holds  *bool   // nil if the graph is of no board that the caller has now
	Boards []Board // none at the end
}

// outgoing is a line to the caller.
type outgoing struct {
	Version int     `json:"version,omitempty"`
	Stdout  string  `json:"stdout,omitempty"` // whole lines
	Stderr  string  `json:"stderr,omitempty"` // one message
	Status  *string `json:"status,omitempty"`
	Exit    *int    `json:"exit,omitempty"`

	Ask   int      `json:"ask,omitempty"` // without a goal, for more boards
	Goal  string   `json:"goal,omitempty"`
	Order int      `json:"order,omitempty"`
	Edges [][2]int `json:"edges,omitempty"`
}

// A server is the workbench's end of the pipe.
type server struct {
	stop context.CancelCauseFunc

	writing sync.Mutex
	write   func(line []byte) error
	current *Call // the only one that may write, since a search can outlive its command

	asking  sync.Mutex
	asked   int
	waiting map[int]chan incoming
}

// Serve passes each request of the input to run, which returns an exit code. It ends when the input
// or ctx does. A command that is cut short in that way gets no exit code.
func Serve(ctx context.Context, in io.Reader, write func(line []byte) error, run func(context.Context, *Call) int) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := &server{stop: stop, write: write, waiting: map[int]chan incoming{}}
	requests := make(chan Request, 1)
	go func() { stop(s.read(in, requests)) }()
	s.send(nil, outgoing{Version: version})
	for ctx.Err() == nil {
		select {
		case r := <-requests:
			s.carryOut(ctx, r, run)
		case <-ctx.Done():
		}
	}
	if err := context.Cause(ctx); err != io.EOF {
		return err
	}
	return nil
}

func (s *server) carryOut(pipe context.Context, r Request, run func(context.Context, *Call) int) {
	ctx, cancel := context.WithCancel(pipe)
	defer cancel()
	call := &Call{Request: r, server: s, ctx: ctx}
	s.admit(call)
	code := run(ctx, call)
	call.sendOutput(len(call.output))
	s.admit(nil)
	if pipe.Err() == nil {
		s.send(nil, outgoing{Exit: &code})
	}
}

func (s *server) admit(call *Call) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.current = call
}

// read returns why the input ended.
func (s *server) read(in io.Reader, requests chan<- Request) error {
	for lines := json.NewDecoder(in); ; {
		var m incoming
		switch err := lines.Decode(&m); {
		case err == io.EOF:
			return err
		case err != nil:
			return fmt.Errorf("cannot read a request: %w", err)
		case m.Reply != 0:
			s.deliver(m)
		case len(requests) > 0:
			return errors.New("a request must wait for the exit code of the one before")
		default:
			requests <- m.Request
		}
	}
}

// send writes a line for a call, or for the server itself between calls.
func (s *server) send(from *Call, m outgoing) {
	line, _ := json.Marshal(m)
	s.writing.Lock()
	defer s.writing.Unlock()
	if from != s.current {
		return
	}
	if err := s.write(append(line, '\n')); err != nil {
		s.stop(err)
	}
}

// ask sends a question, and waits for the reply until ctx ends.
func (s *server) ask(ctx context.Context, from *Call, question outgoing) (incoming, error) {
	reply := make(chan incoming, 1)
	s.asking.Lock()
	s.asked++
	question.Ask, s.waiting[s.asked] = s.asked, reply
	s.asking.Unlock()
	s.send(from, question)
	select {
	case m := <-reply:
		return m, nil
	case <-ctx.Done():
		s.deliver(incoming{Reply: question.Ask})
		return incoming{}, ctx.Err()
	}
}

// deliver closes a question. It ignores a reply to one that is closed already.
func (s *server) deliver(m incoming) {
	s.asking.Lock()
	defer s.asking.Unlock()
	if reply, ok := s.waiting[m.Reply]; ok {
		reply <- m
		delete(s.waiting, m.Reply)
	}
}
