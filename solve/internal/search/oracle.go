package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
)

// A Node is a position, with the way to it from where the questions began.
type Node[P any] struct {
	Position *P
	Path     *Path
}

// A Path is a list of steps, the last first. The empty path is nil.
type Path struct {
	Before *Path
	Move   game.Move // unless the step imposes
	Limit  int       // this limit on Max's moves
}

// An Oracle puts questions about positions to a solver. It is for one goroutine.
type Oracle[P any] struct {
	*Game[P]

	// Ask is the solver's Decide.
	Ask func(ctx context.Context, at Node[P], score int) (game.Bounds, error)

	adviser adviser[P] // the solver, if it is one
}

// A Question is that of package solve.
type Question struct {
	Score   int
	Recall  bool // whether to answer only what takes no search
	Short   bool // whether to look for a short win first
	Relaxed bool // whether the position is one of [Game.Relaxed]
}

// An adviser is the part of solve.Adviser that an oracle needs.
type adviser[P any] interface {
	Advise(ctx context.Context, thread int, p *P, q Question) (game.Bounds, error)
}

// A Decider is the part of a solver that an oracle needs.
type Decider[P any] interface {
	Decide(ctx context.Context, p *P, score int) (game.Bounds, error)
}

// NewOracle returns an oracle that asks s, a solver for g.
func NewOracle[P any](s Decider[P], g game.Game[P], without Ability) (*Oracle[P], error) {
	fork, err := NewGame(g, without)
	o := &Oracle[P]{Game: fork, Ask: func(ctx context.Context, at Node[P], score int) (game.Bounds, error) {
		return s.Decide(ctx, at.Position, score)
	}}
	o.adviser, _ = s.(adviser[P])
	if selector, ok := s.(game.Selector[P]); ok && err == nil {
		o.Selector = selector // the solver knows which moves it has proved
	}
	return o, err
}

// ErrContradiction is the error for answers that cannot all be true.
var ErrContradiction = errors.New("solve: the answers contradict each other, so the game or the solver breaks its contract; try gametest.Check")

// After returns the node after a legal move.
func (o *Oracle[P]) After(at Node[P], m game.Move) Node[P] {
	next := Node[P]{new(P), &Path{Before: at.Path, Move: m}}
	o.Play(next.Position, at.Position, m)
	return next
}

// Within returns the node with a limit on Max's moves.
func (o *Oracle[P]) Within(at Node[P], moves int) Node[P] {
	next := Node[P]{new(P), &Path{Before: at.Path, Limit: moves}}
	o.Limiter.Limit(next.Position, at.Position, moves)
	return next
}

// Decide settles whether the value is at least score.
func (o *Oracle[P]) Decide(ctx context.Context, at Node[P], score int) (game.Bounds, error) {
	b, err := o.Ask(ctx, at, score)
	if err == nil && (b.Low > b.High || !b.Decides(score)) {
		err = fmt.Errorf("solve: asked about the score %d, the solver gave the bounds %d to %d; try gametest.Check", score, b.Low, b.High)
	}
	return b, err
}

// WinWithin returns the lowest limit from least to most under which Max wins, and
// the node with that limit. The limit is 0 if there is none.
func (o *Oracle[P]) WinWithin(ctx context.Context, at Node[P], least, most int) (int, Node[P], error) {
	for moves := max(least, 1); moves <= most; moves++ {
		limited := o.Within(at, moves)
		b, err := o.Decide(ctx, limited, 1)
		if err != nil {
			return 0, at, err
		}
		if b.Low > 0 {
			return moves, limited, nil
		}
	}
	return 0, at, nil
}

// Slack is the number of wasted moves up to which a win counts as short.
const Slack = 2

// MostSpare is the same for a narrow search.
const MostSpare = 27

// ShortWin is WinWithin for a win with few moves to spare, which is far cheaper to
// find and to prove than one without a limit.
func (o *Oracle[P]) ShortWin(ctx context.Context, at Node[P]) (int, Node[P], error) {
	if o.Limiter == nil || o.Without&ShortWins != 0 || o.Over(at.Position) {
		return 0, at, nil
	}
	o.SetContext(ctx)
	least, most := o.Limiter.MovesNeeded(at.Position)
	if deepener, ok := game.Ability[game.Deepener](o.Game.Game); ok && deepener.Deepens() {
		return o.WinWithin(ctx, at, least, most-1)
	}
	return o.WinWithin(ctx, at, least+1, min(least+Slack, most-1))
}

// Value returns the score of best play. It also returns where to look for the
// moves: at the same node, or at the same with a move limit that Max can meet.
func (o *Oracle[P]) Value(ctx context.Context, at Node[P]) (int, Node[P], error) {
	b, at, err := o.Narrow(ctx, at, o.Scores, o.Scores)
	return b.Low, at, err
}

// Narrow is Value for a score that is known to lie in a range. It tightens that until
// at most one of its scores lies in the window.
func (o *Oracle[P]) Narrow(ctx context.Context, at Node[P], known, window game.Bounds) (game.Bounds, Node[P], error) {
	if open := known.Meet(window); open.Low < open.High && open.High == 1 && !(o.adviser != nil && o.SharesTime()) {
		moves, limited, err := o.ShortWin(ctx, at)
		if err != nil {
			return known, at, err
		}
		if moves > 0 {
			return game.Exactly(1), limited, nil
		}
	}
	for asked := 0; ; asked++ {
		open := known.Meet(window)
		if open.Low >= open.High {
			return known, at, nil
		}
		b, err := o.Decide(ctx, at, nextQuestion(open, asked))
		if err != nil {
			return known, at, err
		}
		known = known.Meet(b)
		if known.Low > known.High {
			return known, at, ErrContradiction
		}
	}
}

// nextQuestion starts at 1 and follows the answers, as scores are mostly small and
// the bound just proved is the best guess. After a few questions its step doubles,
// up to the middle of the range, so their number is logarithmic in the score.
func nextQuestion(open game.Bounds, asked int) int {
	step, middle := 1<<min(max(asked-3, 0), 20), open.Low+(open.High-open.Low+1)/2
	switch {
	case open.Low >= 1:
		return min(open.Low+step, middle)
	case open.High <= 0:
		return max(open.High+1-step, middle)
	}
	return 1
}

// Best returns a move that keeps the known score, and the node after it.
func (o *Oracle[P]) Best(ctx context.Context, at Node[P], score int) (game.Move, Node[P], error) {
	target, maxToMove := score+1, o.Turn(at.Position) == game.Max
	if maxToMove {
		target = score
	}
	o.SetContext(ctx)
	moves := o.Candidates(nil, at.Position)
	// A move that won the relaxed game, a narrow search or a best-first one need not be the first candidate, nor one at all.
	if o.adviser != nil && (o.Relaxed != nil && score < 0 && !maxToMove || o.Sharer != nil && score > 0 && maxToMove ||
		o.Attacks != nil && o.Turn(at.Position).Prefers(score, 0)) {
		for _, m := range append(moves, o.Moves(nil, at.Position)...) {
			next := o.After(at, m)
			b, err := o.adviser.Advise(ctx, 0, next.Position, Question{Score: target, Recall: true})
			if err != nil || b.Assures(o.Turn(at.Position), score) {
				return m, next, err
			}
		}
	}
	for _, m := range moves {
		next := o.After(at, m)
		b, err := o.Decide(ctx, next, target)
		if err != nil || maxToMove == (b.Low >= target) {
			return m, next, err
		}
	}
	return 0, at, ErrContradiction
}
