package contract

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/goal"
)

const (
	openingWork = 1500 // the calls and positions of the check before a search
	searchShare = 100  // a search takes this many times as long as the checks during it
	shortSearch = time.Millisecond
)

// A Watch spot-checks what an importer has declared, beside the searches of one solver. A nil
// watch has nothing to check.
type Watch struct {
	checker Checker
	rounds  []func(context.Context) error // for the goals, the measure and the game
	work    [6]int                        // of each of them
	account *account
	opened  bool
	spent   time.Duration // since the opening
}

// NewWatch returns a watch over g, or nil if all is built in. The function omit may drop the
// abilities that the solver does without.
func NewWatch[P any](g game.Game[P], omit func(*Abilities[P])) (*Watch, error) {
	d := declarationsOf(g)
	if d.none() {
		return nil, nil
	}
	w := &Watch{checker: Checker{Rand: rand.New(rand.NewPCG(1, 1))}, account: accountOf(reflect.TypeOf(g), d)}
	for _, target := range d.goals {
		// The tests of the flags are cheap, so they get rounds of their own.
		flags := target
		flags.Monotone = target.Monotone || target.Sets != nil
		flags.Sets, flags.Completing, flags.Involved, flags.Pattern = nil, nil, nil, nil
		for _, part := range []goal.Goal{flags, target} {
			w.rounds = append(w.rounds, func(ctx context.Context) error { return w.checker.Goal(ctx, part, d.board) })
		}
	}
	if d.measure != nil {
		w.rounds = append(w.rounds, func(ctx context.Context) error { return w.checker.Measure(ctx, *d.measure, d.board) })
	}
	// A reduction can be tested only by what the game derives from it.
	reduced := slices.ContainsFunc(d.goals, func(g goal.Goal) bool {
		return g.Reduction != nil || g.Implies != nil && !g.Implies.Pristine()
	})
	if !d.ownType && !reduced {
		return w, nil
	}
	fork, err := game.Fork(g)
	if err != nil {
		return nil, err
	}
	abilities := NewGame(&w.checker, fork).With(fork)
	omit(&abilities.Abilities)
	direct := w.rounds
	w.rounds = append(w.rounds, func(ctx context.Context) error {
		err := abilities.Round(ctx)
		if err == nil || ctx.Err() != nil {
			return err
		}
		// The ability may only have been misled by a goal, which is then the one to name.
		for i := range 100 * len(direct) {
			if cause := direct[i%len(direct)](ctx); cause != nil {
				return cause
			}
		}
		if !d.ownType {
			return &Breach{"Goal.Reduction", "what the game derives from it is false: " + err.Error()}
		}
		return err
	})
	return w, nil
}

// Open makes the check that precedes a solver's first search. With the same game it makes the
// same calls, unless the game's account is overdrawn.
func (w *Watch) Open(ctx context.Context) error {
	if w == nil || w.opened {
		return nil
	}
	for w.leastWork() < openingWork/min(len(w.rounds), 2) && w.account.inCredit() {
		took, err := w.round(ctx)
		w.account.spent.Add(int64(took))
		if err != nil {
			return err
		}
	}
	w.opened = true
	return nil
}

// KeepUp checks on until it has had its share of the time, which includes that of the checks.
func (w *Watch) KeepUp(ctx context.Context, elapsed time.Duration) error {
	for w != nil && elapsed > shortSearch && w.spent < elapsed/searchShare {
		took, err := w.round(ctx)
		w.spent += took
		if err != nil {
			return err
		}
	}
	return nil
}

// Investigate checks for up to a second more. It is for when something is known to be wrong.
func (w *Watch) Investigate(ctx context.Context) error {
	if w == nil {
		return nil
	}
	return w.KeepUp(ctx, (w.spent+time.Second)*searchShare)
}

func (w *Watch) leastWork() int { return slices.Min(w.work[:len(w.rounds)]) }

// round runs the test that has had the least work so far.
func (w *Watch) round(ctx context.Context) (time.Duration, error) {
	start, before := time.Now(), w.checker.work
	i := slices.Index(w.work[:], w.leastWork())
	err := w.rounds[i](ctx)
	w.work[i] += w.checker.work - before
	if err != nil && ctx.Err() == nil {
		w.account.suspect.Store(true)
	}
	return time.Since(start), err
}

// An account has the time that the process has spent on the opening checks of one piece of code. A
// slip lies in the code and not in a board, so a census of many tiny boards need not check each.
type account struct {
	opened  time.Time
	spent   atomic.Int64
	suspect atomic.Bool // whether a check has failed, after which none is skipped
}

// inCredit allows a fifth of a second, and then one part in 50 of the time that passes.
func (a *account) inCredit() bool {
	return a.suspect.Load() || time.Duration(a.spent.Load()) < 200*time.Millisecond+time.Since(a.opened)/50
}

// A codeKey identifies the code that an importer wrote for a game, and what it declares.
type codeKey struct {
	game      reflect.Type
	functions uintptr // a hash of their addresses and of the flags beside them
}

var accounts sync.Map // from codeKey to *account

// Reopen gives all code a fresh account. It is for goals that lie in another process, where one
// function here stands for whichever is there now.
func Reopen() { accounts.Clear() }

func accountOf(t reflect.Type, d declarations) *account {
	key := codeKey{game: t}
	add := func(declared reflect.Value) {
		for i := range declared.NumField() {
			key.functions *= 31
			if field := declared.Field(i); field.Kind() == reflect.Func {
				key.functions += field.Pointer()
			} else if !field.IsZero() {
				key.functions++
			}
		}
	}
	for i := range d.goals {
		add(reflect.ValueOf(&d.goals[i]).Elem())
	}
	if d.measure != nil {
		add(reflect.ValueOf(d.measure).Elem())
	}
	found, ok := accounts.Load(key)
	if !ok {
		found, _ = accounts.LoadOrStore(key, &account{opened: time.Now()})
	}
	return found.(*account)
}
