package solve

import (
	"context"
	"reflect"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// This file has what a [Solver] may offer beyond its three methods.

// A Configured solver tells its options. [With] and [Perfect] then do without the same
// abilities of the game as it does.
type Configured interface {
	Options() Options
}

// A ZoneFinder is a solver that serves Options.Zone. For any other, [With] finds the zone
// by a depth-first search of its own.
type ZoneFinder[P any] interface {
	// Zone returns the legal moves in a relevance zone of p, which Maker wins. It returns
	// none if the game has no zones.
	Zone(ctx context.Context, p *P) ([]game.Move, error)
}

// A Checkpointer is a solver that serves Options.Checkpoint.
type Checkpointer[P any] interface {
	// OpenCheckpoint takes in the facts of a file, if it exists. Until the checkpoint is
	// closed, the solver saves what it proves there at the given interval.
	OpenCheckpoint(ctx context.Context, path string, every time.Duration) (Checkpoint[P], error)
}

// A Checkpoint is a file that a solver has open.
type Checkpoint[P any] interface {
	// Locate says how to reach p, which the solver is asked about next. Only what it proves
	// about that position and those after it can be saved. A route can be long, so it is
	// spelt out only on demand.
	Locate(p *P, route func() Route)

	// Close saves the file for the last time.
	Close() error
}

// A Route leads from the start of a game to a position.
type Route struct {
	Moves   []game.Move
	Limit   int // unless it is 0, a limit on Max's moves that is imposed on the way,
	LimitAt int // after this many moves
}

// An Adviser is a solver whose threads can be asked one by one, as the writer of a certificate
// does. They share what they know, and may be asked at the same time as each other.
type Adviser[P any] interface {
	// Thread returns the fork of the game that a thread searches, or nil if there is no such
	// thread. They count from 0. It must not be called while a question is open.
	Thread(thread int) game.Game[P]

	// Advise is Decide on one thread.
	Advise(ctx context.Context, thread int, p *P, q Question) (game.Bounds, error)
}

// A Question asks whether the value of a position is at least its Score. With Recall it
// asks only for what takes no search, so the answer may leave it open. With Short it looks for a
// short win first. With Relaxed the position is one of the relaxed game of a [game.Simplifier].
type Question = search.Question

// A Wrapper is a solver that leaves the search to another, whose options, zones and checkpoints
// then serve it too. A struct that embeds a [Solver] is one without this method.
type Wrapper[P any] interface {
	Unwrap() Solver[P]
}

// find returns s as an A, or else the nearest solver inside it that is one.
func find[A, P any](s Solver[P]) (a A, ok bool) {
	for inner := s; inner != nil && inner.Game().Info() == s.Game().Info(); inner = unwrap(inner) {
		if a, ok := inner.(A); ok {
			return a, true
		}
	}
	return a, false
}

func unwrap[P any](s Solver[P]) Solver[P] {
	if w, ok := s.(Wrapper[P]); ok {
		return w.Unwrap()
	}
	if v := reflect.Indirect(reflect.ValueOf(s)); v.Kind() == reflect.Struct {
		if field, ok := v.Type().FieldByName("Solver"); ok && field.Anonymous {
			inner, _ := reflect.TypeAssert[Solver[P]](v.FieldByIndex(field.Index))
			return inner
		}
	}
	return nil
}

// optionsOf returns the options of s, or the zero value if it tells none.
func optionsOf[P any](s Solver[P]) Options {
	if c, ok := find[Configured](s); ok {
		return c.Options()
	}
	return Options{}
}
