package solve

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// ErrPanic is wrapped by the error for a panic in a game or a goal.
var ErrPanic = search.ErrPanic

// ErrContradiction is wrapped by the error for bounds on one score that cannot all be true.
var ErrContradiction = search.ErrContradiction

// A Result is what best play comes to. The zero value is unknown.
type Result struct {
	// Solved is true if the fields below it, up to Stats, hold.
	Solved bool

	// Winner is the role that the sign of Score favours, or "draw"; in a scored game
	// that may mean little. It is "unknown" in a result that comes unsolved with an error.
	Winner string

	// Score is the outcome of best play: positive if Max wins, negative if Min does.
	Score int

	// Line is a game to the end in which every move keeps the score. It need not be
	// the shortest, except that with Options.Fastest Max takes Moves moves at most.
	Line []game.Move

	// Each has the score after each legal move, if Options.Each asked for it.
	Each []MoveScore

	// Moves is the least number of moves within which Max wins, if Options.Fastest
	// asked for it and Max does win.
	Moves int

	// Lengths has the same for each move of Each, as the first of the game, or 0 where Max does
	// not win. It is set if both options are.
	Lengths []int

	// Grundy is the Grundy value, if Options.Grundy asked for it. It is 0 if the player to move loses.
	Grundy int

	// Zone has free moves that are enough for Maker to win, even if Breaker had all the
	// others. It is set if Options.Zone asked for it, Maker wins, and the game has zones.
	Zone []game.Move

	Stats Stats
}

// A MoveScore is a move with the outcome of best play after it.
type MoveScore struct {
	Move  game.Move
	Score int
}

// Best returns a best move, unless the game is over or not solved.
func (r Result) Best() (m game.Move, ok bool) {
	if len(r.Line) == 0 {
		return 0, false
	}
	return r.Line[0], true
}

func unknown() Result { return Result{Winner: "unknown"} }

// Solve solves a game from its start.
func Solve[P any](ctx context.Context, g game.Game[P], opt Options) (r Result, err error) {
	r = unknown()
	defer search.Recover(&err)
	s, err := New(g, opt)
	if err != nil {
		return r, err
	}
	return With(ctx, s, g.Start(), opt)
}

// From solves a game from the position p, which it does not change.
func From[P any](ctx context.Context, g game.Game[P], p *P, opt Options) (Result, error) {
	s, err := New(g, opt)
	if err != nil {
		return unknown(), err
	}
	return With(ctx, s, p, opt)
}

// With is [From] with a given solver. It uses the options Without, Each,
// Fastest, Grundy, Zone and those for checkpoints; the rest are for [New]. A checkpoint needs a
// [Checkpointer], or a [Wrapper] of one.
//
// If only the last write of a checkpoint fails, a solved result comes with the error.
func With[P any](ctx context.Context, s Solver[P], p *P, opt Options) (r Result, err error) {
	r = unknown()
	defer search.Recover(&err)
	opt, err = opt.complete()
	if err != nil {
		return r, err
	}
	o, err := newOracle(s, opt.Without)
	if err != nil {
		return r, err
	}
	if err := checkPosition(s.Game(), p); err != nil {
		return r, err
	}
	if opt.Fastest && o.Limiter == nil {
		return r, errors.New("solve: the fastest win needs a game with a move limit to set, such as Maker-Breaker or a strong game")
	}
	if opt.Grundy && !s.Game().Info().Impartial {
		return r, ErrPartisan
	}
	file, err := openCheckpoint(ctx, s, p, opt)
	if err != nil {
		return r, err
	}
	if file != nil {
		o.Ask = func(ctx context.Context, at search.Node[P], score int) (game.Bounds, error) {
			file.Locate(at.Position, func() Route { return routeOf(at.Path) })
			return s.Decide(ctx, at.Position, score)
		}
	}
	found, err := analyse(ctx, s, o, search.Node[P]{Position: p}, opt)
	err = blame(ctx, s, err)
	if err == nil {
		r = found
	}
	r.Stats = s.Stats()
	if file != nil {
		// A failed write matters more than the cancellation that led to it.
		err = cmp.Or(file.Close(), err)
	}
	return r, err
}

// newOracle returns an oracle that does without what s does without.
func newOracle[P any](s Solver[P], without Ability) (*search.Oracle[P], error) {
	if s == nil {
		return nil, errors.New("solve: the solver is nil")
	}
	return search.NewOracle(s, s.Game(), search.Ability(without|optionsOf(s).Without))
}

// zoneOf returns a relevance zone of a position that Maker wins.
func zoneOf[P any](ctx context.Context, s Solver[P], p *P, opt Options) ([]game.Move, error) {
	finder, ok := find[ZoneFinder[P]](s)
	if !ok {
		memory := cmp.Or(optionsOf(s).Memory, opt.Memory)
		own, err := New(s.Game(), Options{Threads: opt.Threads, Memory: max(memory/16, 1), Without: opt.Without})
		if err != nil {
			return nil, err
		}
		finder = own.(ZoneFinder[P])
	}
	return finder.Zone(ctx, p)
}

// analyse finds the score, a line of best play and whatever else opt asks for.
func analyse[P any](ctx context.Context, s Solver[P], o *search.Oracle[P], root search.Node[P], opt Options) (Result, error) {
	score, at, err := o.Value(ctx, root)
	if err != nil {
		return Result{}, err
	}
	r := Result{Solved: true, Winner: o.Original.Info().Winner(score), Score: score}
	if o.Over(root.Position) {
		return r, nil
	}
	if opt.Grundy {
		r.Grundy, err = grundy(ctx, s, root.Position, opt)
		if err != nil {
			return r, err
		}
	}
	if opt.Fastest && score > 0 {
		r.Moves, at, err = fastest(ctx, o, root)
		if err != nil {
			return r, err
		}
	}
	if opt.Zone && score > 0 && o.Zoner != nil {
		r.Zone, err = zoneOf(ctx, s, at.Position, opt)
		if err != nil {
			return r, err
		}
	}
	for !o.Over(at.Position) {
		m, next, err := o.Best(ctx, at, score)
		if err != nil {
			return r, err
		}
		r.Line, at = append(r.Line, m), next
	}
	if opt.Each {
		for _, m := range o.Moves(nil, root.Position) {
			score, length, err := opening(ctx, o, root, m, opt.Fastest)
			if err != nil {
				return r, err
			}
			r.Each = append(r.Each, MoveScore{m, score})
			if opt.Fastest {
				r.Lengths = append(r.Lengths, length)
			}
		}
	}
	return r, nil
}

// fastest returns the least limit under which Max wins a position that is his, and the
// node with that limit.
func fastest[P any](ctx context.Context, o *search.Oracle[P], at search.Node[P]) (int, search.Node[P], error) {
	o.SetContext(ctx)
	least, most := o.Limiter.MovesNeeded(at.Position)
	goesOn := func(m game.Move) bool { return !o.Over(o.After(at, m).Position) }
	if o.Turn(at.Position) == game.Min && least <= 1 && !slices.ContainsFunc(o.Moves(nil, at.Position), goesOn) {
		return 0, at, nil
	}
	if o.Without&search.Bounds != 0 {
		least = 1
	}
	moves, limited, err := o.WinWithin(ctx, at, least, most)
	if moves == 0 {
		err = cmp.Or(err, search.ErrContradiction)
	}
	return moves, limited, err
}

// opening returns the score after a move, and the length of Max's fastest win with it.
func opening[P any](ctx context.Context, o *search.Oracle[P], root search.Node[P], m game.Move, withLength bool) (score, length int, err error) {
	after := o.After(root, m)
	score, _, err = o.Value(ctx, after)
	if err != nil || !withLength || score <= 0 {
		return score, length, err
	}
	if !o.Over(after.Position) {
		length, _, err = fastest(ctx, o, after)
	}
	if o.Turn(root.Position) == game.Max {
		length++
	}
	return score, length, err
}

// Perfect returns a strategy for either player that always makes a best move,
// found by s.
func Perfect[P any](s Solver[P]) game.Strategy[P] { return &perfect[P]{solver: s} }

type perfect[P any] struct {
	solver Solver[P]
	oracle *search.Oracle[P]
}

func (s *perfect[P]) Move(ctx context.Context, p *P, _ []game.Move) (m game.Move, err error) {
	defer search.Recover(&err)
	if s.oracle == nil {
		o, err := newOracle(s.solver, 0)
		if err != nil {
			return 0, err
		}
		s.oracle = o
	}
	if err := checkPosition(s.solver.Game(), p); err != nil {
		return 0, err
	}
	if s.oracle.Over(p) {
		return 0, errors.New("solve: the game is over, so there is no move")
	}
	score, at, err := s.oracle.Value(ctx, search.Node[P]{Position: p})
	if err != nil {
		return 0, err
	}
	m, _, err = s.oracle.Best(ctx, at, score)
	return m, err
}
