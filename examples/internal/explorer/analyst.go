package explorer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
)

// maxKept bounds the moves of all the analyses that are kept.
const maxKept = 1 << 15

// An analysis is what is known so far of a position. It counts moves as the game lists them.
type analysis struct {
	Groups  []*group // of moves that are equal by symmetry
	Verdict string   // empty while unknown
	Left    int      // moves that Max still needs, or 0 if that is unknown
	Best    int      // a best move, or -1
	Zone    []int
	Done    bool
	Error   string

	solved bool
}

type group struct {
	Moves   []int
	Verdict string // after the move; empty while unknown
	Value   string // for the mover: "win", "draw", "loss" or a score
	Left    int    // as in an analysis, with this move counted

	score  int
	solved bool
}

// An analyst has the one solver, and works on the position that was last asked for.
type analyst[P any] struct {
	game    game.Game[P]
	solver  solve.Solver[P]
	key     func(*P) game.Key // nil without symmetry
	limited bool
	wake    chan struct{}

	mu       sync.Mutex
	analyses map[string]*analysis
	kept     int
	wanted   *analysis
	position *P
	cancel   func()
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
	a := &analyst[P]{game: g, solver: solver, wake: make(chan struct{}, 1), analyses: map[string]*analysis{}, cancel: func() {}}
	_, a.limited = game.Ability[game.Limiter[P]](fork)
	if keyer, ok := game.Ability[game.SymmetryKeyer[P]](fork); ok {
		a.key = keyer.SymmetryKey
	} else if labeller := game.NewLabeller(fork); labeller != nil {
		a.key = labeller.SymmetryKey
	}
	return a, nil
}

// report writes what is known of a position, and turns the search to it.
func (a *analyst[P]) report(w io.Writer, name string, p *P) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	known := a.analyses[name]
	if known == nil {
		if a.kept > maxKept {
			a.analyses, a.kept = map[string]*analysis{}, 0
		}
		known = &analysis{Best: -1}
		a.analyses[name], a.kept = known, a.kept+len(name)/64+1
	}
	if !known.Done && a.wanted != known {
		a.wanted, a.position = known, p
		a.cancel()
		select {
		case a.wake <- struct{}{}:
		default:
		}
	}
	return json.NewEncoder(w).Encode(known)
}

func (a *analyst[P]) update(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
}

func (a *analyst[P]) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-a.wake:
		}
		task, cancel := context.WithCancel(ctx)
		var known *analysis
		var p *P
		a.update(func() { known, p, a.cancel = a.wanted, a.position, cancel })
		err := a.analyse(task, known, p)
		a.update(func() {
			known.Done = known.Done || err == nil || task.Err() == nil
			if err != nil && task.Err() == nil {
				known.Error = err.Error()
			}
		})
		cancel()
	}
}

// analyse asks each open question for a short time, then for longer, so that a hard one
// holds up no other. The table keeps the work of each attempt.
func (a *analyst[P]) analyse(ctx context.Context, known *analysis, p *P) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game panicked: %v", cause)
		}
	}()
	if _, over := a.game.Outcome(p); over {
		return nil
	}
	moves := a.game.Moves(nil, p)
	if known.Groups == nil {
		groups := a.groups(p, moves)
		a.update(func() { known.Groups, a.kept = groups, a.kept+len(moves) })
	}
	questions := []func(context.Context) error{func(ctx context.Context) error { return a.solvePosition(ctx, known, p, moves) }}
	for _, fastest := range []bool{false, true} {
		for _, g := range known.Groups {
			questions = append(questions, func(ctx context.Context) error { return a.solveMove(ctx, g, p, moves[g.Moves[0]], fastest) })
		}
	}
	for budget := 50 * time.Millisecond; len(questions) > 0; budget = min(2*budget, time.Minute) {
		var open []func(context.Context) error
		for _, ask := range questions {
			attempt, cancel := context.WithTimeout(ctx, budget)
			err := ask(attempt)
			cancel()
			if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
				open = append(open, ask)
			} else if err != nil {
				return err
			}
		}
		questions = open
	}
	a.update(func() { a.chooseBest(known, a.game.Turn(p)) })
	return nil
}

func (a *analyst[P]) groups(p *P, moves []game.Move) (groups []*group) {
	next, byKey := new(P), map[game.Key]*group{}
	for i, m := range moves {
		key := game.Key{uint64(i)}
		if a.key != nil {
			a.game.Play(next, p, m)
			key = a.key(next)
		}
		if byKey[key] == nil {
			byKey[key] = new(group)
			groups = append(groups, byKey[key])
		}
		byKey[key].Moves = append(byKey[key].Moves, i)
	}
	return groups
}

func (a *analyst[P]) solvePosition(ctx context.Context, known *analysis, p *P, moves []game.Move) error {
	if known.solved {
		return nil
	}
	r, err := solve.With(ctx, a.solver, p, solve.Options{Zone: true})
	if err != nil {
		return err
	}
	a.update(func() {
		known.solved, known.Verdict, known.Best = true, verdict(a.game.Info(), r.Score), slices.Index(moves, r.Line[0])
		for _, m := range r.Zone {
			known.Zone = append(known.Zone, slices.Index(moves, m))
		}
	})
	return nil
}

func (a *analyst[P]) solveMove(ctx context.Context, g *group, p *P, m game.Move, fastest bool) error {
	switch {
	case fastest && !a.limited, g.solved && (!fastest || g.score <= 0 || g.Left > 0):
		return nil
	case fastest && !g.solved:
		return context.DeadlineExceeded // the length waits for the value
	}
	next, mover := new(P), a.game.Turn(p)
	a.game.Play(next, p, m)
	r, err := solve.With(ctx, a.solver, next, solve.Options{Fastest: fastest})
	if err != nil {
		return err
	}
	a.update(func() {
		info := a.game.Info()
		g.solved, g.score, g.Verdict = true, r.Score, verdict(info, r.Score)
		if proper, _ := info.Split(r.Score); info.Scored {
			g.Value = strconv.Itoa(proper)
		} else {
			g.Value = []string{"loss", "draw", "win"}[1+r.Score*(1-2*int(mover))]
		}
		if fastest {
			g.Left = r.Moves + 1 - int(mover)
		}
	})
	return nil
}

// chooseBest takes the fastest win or the slowest loss, now that all lengths are known.
func (a *analyst[P]) chooseBest(known *analysis, mover game.Player) {
	merit := func(g *group) int { return (g.score<<16 - g.Left) * (1 - 2*int(mover)) }
	best := slices.MaxFunc(known.Groups, func(g, h *group) int { return merit(g) - merit(h) })
	if best.Left > 0 {
		known.Best, known.Left = best.Moves[0], best.Left
	}
}

func verdict(info game.Info, score int) string {
	proper, _ := info.Split(score)
	switch {
	case info.Scored:
		return fmt.Sprint("the score is ", proper)
	case score == 0:
		return "a draw"
	}
	return info.Winner(score) + " wins"
}
