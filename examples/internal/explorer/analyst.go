package explorer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/solve"
)

// maxKept bounds the moves of all the analyses that are kept.
const maxKept = 1 << 18

// An analysis is what is known so far of a position. It counts moves as the game lists them.
type analysis[P any] struct {
	position *P
	moves    []game.Move
	spots    [][]draw.Spot // of each move

	// The analyst's mutex guards the rest, and its turn is needed to change it.
	value
	groups []*group // of moves that are equal by symmetry, or nil while they are unknown
	best   int      // a best move, or -1
	zone   []int
	reason *reason // nil while it is unknown
}

type group struct {
	moves []int
	value // after the move, which its length counts
}

// An analyst has the one solver, and keeps what that has found.
type analyst[P any] struct {
	game    game.Game[P]
	limited bool // whether wins have a length

	turn     chan struct{} // is full while someone uses the three fields below
	solver   solve.Solver[P]
	key      func(*P) game.Key // nil without symmetry
	reasoner game.Reasoner[P]  // or nil

	mu       sync.Mutex
	analyses map[string]*analysis[P]
	kept     int
}

func newAnalyst[P any](g game.Game[P], opt solve.Options) (*analyst[P], error) {
	solver, err := solve.New(g, opt)
	if err != nil {
		return nil, err
	}
	fork, err := game.Fork(g)
	if err != nil {
		return nil, err
	}
	a := &analyst[P]{game: g, solver: solver, turn: make(chan struct{}, 1)}
	a.reasoner, _ = game.Ability[game.Reasoner[P]](fork)
	_, a.limited = game.Ability[game.Limiter[P]](fork)
	if keyer, ok := game.Ability[game.SymmetryKeyer[P]](fork); ok {
		a.key = keyer.SymmetryKey
	} else if labeller := game.NewLabeller(fork); labeller != nil {
		a.key = labeller.SymmetryKey
	}
	return a, nil
}

// analysisOf returns what is known of p, to which the given line leads.
func (a *analyst[P]) analysisOf(line []game.Move, p *P) *analysis[P] {
	a.mu.Lock()
	defer a.mu.Unlock()
	name := fmt.Sprint(line)
	if known := a.analyses[name]; known != nil {
		return known
	}
	known := &analysis[P]{position: p, best: -1}
	if _, over := a.game.Outcome(p); !over {
		known.moves = a.game.Moves(nil, p)
	}
	locate := game.Locate(a.game, p)
	for _, m := range known.moves {
		known.spots = append(known.spots, locate(m))
	}
	if a.analyses == nil || a.kept > maxKept {
		a.analyses, a.kept = map[string]*analysis[P]{}, 0
	}
	a.analyses[name], a.kept = known, a.kept+len(known.moves)+len(line)+16
	return known
}

func (a *analyst[P]) update(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
}

// A question adds to an analysis, unless its context ends first.
type question func(context.Context) error

// analyse answers every question about a position and the moves that pass a filter, and signals each answer. It asks
// each for a short time, then for longer, so that a hard one holds up no other. The table keeps the work of each attempt.
func (a *analyst[P]) analyse(ctx context.Context, known *analysis[P], f filter, changed chan<- struct{}) error {
	const longest = 20 * time.Second
	if len(known.moves) == 0 {
		return nil
	}
	if err := a.ask(ctx, longest, func(context.Context) error { a.group(known); return nil }); err != nil {
		return err
	}
	questions := a.questions(known, f)
	for budget := 50 * time.Millisecond; len(questions) > 0; budget = min(2*budget, longest) {
		var open []question
		for _, q := range questions {
			select {
			case changed <- struct{}{}:
			default:
			}
			if err := a.ask(ctx, budget, q); errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
				open = append(open, q)
			} else if err != nil {
				return err
			}
		}
		questions = open
	}
	return nil
}

// ask waits for the solver, which the page in another window may be using, and gives a question some time.
func (a *analyst[P]) ask(ctx context.Context, budget time.Duration, q question) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	select {
	case a.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-a.turn }()
	attempt, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	return q(attempt)
}

// questions lists those about the position, the values of the moves, and their lengths. The first
// come up again and again, so that they keep their share of the time among very many moves.
func (a *analyst[P]) questions(known *analysis[P], f filter) (all []question) {
	position := func(ctx context.Context) error { return a.solvePosition(ctx, known) }
	var lengths []question
	for _, g := range known.groups {
		if !slices.ContainsFunc(g.moves, func(i int) bool { return f.passes(known.spots[i]) }) {
			continue
		}
		if len(lengths)%16 == 0 {
			all = append(all, position)
		}
		all = append(all, func(ctx context.Context) error { return a.solveMove(ctx, known, g, false) })
		lengths = append(lengths, func(ctx context.Context) error { return a.solveMove(ctx, known, g, true) })
	}
	return append(all, lengths...)
}

func (a *analyst[P]) group(known *analysis[P]) {
	if known.groups != nil {
		return
	}
	var groups []*group
	next, byKey := new(P), map[game.Key]*group{}
	for i, m := range known.moves {
		key := game.Key{uint64(i)}
		if a.key != nil {
			a.game.Play(next, known.position, m)
			key = a.key(next)
		}
		if byKey[key] == nil {
			byKey[key] = new(group)
			groups = append(groups, byKey[key])
		}
		byKey[key].moves = append(byKey[key].moves, i)
	}
	a.update(func() { known.groups = groups })
}

func (a *analyst[P]) solvePosition(ctx context.Context, known *analysis[P]) error {
	if !known.solved {
		r, err := solve.With(ctx, a.solver, known.position, solve.Options{Zone: true})
		if err != nil {
			return err
		}
		a.update(func() {
			known.value, known.best = value{solved: true, score: r.Score}, slices.Index(known.moves, r.Line[0])
			for _, m := range r.Zone {
				known.zone = append(known.zone, slices.Index(known.moves, m))
			}
		})
	}
	if known.reason == nil {
		why := a.reasonFor(ctx, known)
		if why.Phrase == "" && ctx.Err() != nil {
			return ctx.Err()
		}
		a.update(func() { known.reason = why })
	}
	return nil
}

// isSettled reports whether all is known of a value, with its length if it has one.
func (a *analyst[P]) isSettled(v value) bool {
	return v.solved && (!a.limited || v.score <= 0 || v.timed)
}

func (a *analyst[P]) solveMove(ctx context.Context, known *analysis[P], g *group, fastest bool) error {
	switch {
	case a.isSettled(g.value), g.solved && !fastest:
		return nil
	case fastest && !g.solved:
		return context.DeadlineExceeded // the length waits for the value
	}
	next := new(P)
	a.game.Play(next, known.position, known.moves[g.moves[0]])
	r, err := solve.With(ctx, a.solver, next, solve.Options{Fastest: fastest})
	if err != nil {
		return err
	}
	a.update(func() {
		g.value = value{solved: true, score: r.Score}
		if fastest {
			g.timed, g.left = true, r.Moves+1-int(a.game.Turn(known.position))
		}
	})
	return nil
}
