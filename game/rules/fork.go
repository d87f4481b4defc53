package rules

import (
	"context"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/ranking"
)

// A cutoff adds a reduction or a cut-off to a fork, if the goal allows it. Leaving it
// out of the family's list switches it off, which is what the tests do to each.
type cutoff func(f *fork)

// A bounder knows something of the value of a position that is not over.
type bounder interface {
	bounds(p *Position) game.Bounds
}

// A filter removes edges from a choice, such that a best move stays. Its result is
// true if no later filter should run.
type filter interface {
	narrow(p *Position, choice *graph.Graph) (final bool)
}

// A reduction has a smaller picture of some positions, and speaks for those in place of
// the bounders and filters.
type reduction interface {
	bounds(p *Position) (b game.Bounds, ok bool)
	candidates(dst []game.Move, p *Position) (moves []game.Move, ok bool)
}

// A fork is a game with the parts that search it. Its board has at most 64 vertices, so
// the words of a graph are its rows.
type fork struct {
	*Game
	*symmetry
	ctx context.Context

	reduction reduction
	bounders  []bounder
	filters   []filter
	orbits    bool // whether one edge of each orbit will do, as the others lead to isomorphic positions
	choose    func(dst []game.Move, p *Position) []game.Move

	// unusual, unless it is nil, tells the positions in which not every free edge may be
	// claimed, which all cut-offs assume.
	unusual func(p *Position) bool

	// The parts that bring an ability of their own, or nil.
	values   game.ValueKeyer[Position]
	residues *residues
	ladder   *ladder
	race     *race
	shunning *shunning
	simpler  game.Simpler[Position]
	limit    *moveLimit
	zones    *zones
	sharer   *sharedZones

	choice, open graph.Graph
	ranked       ranking.List
}

// Fork implements [game.Forker]. The fork has every ability that the family and
// the goal's declarations allow.
func (g *Game) Fork() (game.Game[Position], error) {
	if g == nil || g.about.Board == nil {
		return nil, errors.New("rules: the game was not made by New")
	}
	if n := g.about.Board.Order(); n > MaxSearchOrder {
		return nil, fmt.Errorf("rules: the board has %d vertices, over the limit of %d for a search", n, MaxSearchOrder)
	}
	f := &fork{Game: g, symmetry: newSymmetry(g), ctx: context.Background()}
	f.choose = f.orderedEdges
	if err := g.turns.prepare(f); err != nil {
		return nil, err
	}
	for _, use := range g.cutoffs {
		use(f)
	}
	return f.withAbilities(), nil
}

// withAbilities returns f as a type that has the methods of its parts.
func (f *fork) withAbilities() game.Game[Position] {
	type limited struct {
		*fork
		*moveLimit
	}
	type zoned struct {
		limited
		*zones
	}
	switch l := (limited{f, f.limit}); {
	case f.limit == nil && f.values == nil:
		return f
	case f.limit == nil:
		return &struct {
			*fork
			game.ValueKeyer[Position]
		}{f, f.values}
	case f.values != nil:
		return &struct {
			limited
			game.ValueKeyer[Position]
		}{l, f.values}
	case f.zones == nil:
		return &l
	case f.sharer == nil:
		return &zoned{l, f.zones}
	default:
		return &struct {
			zoned
			*sharedZones
		}{zoned{l, f.zones}, f.sharer}
	}
}

// Simpler implements [game.Simplifier].
func (f *fork) Simpler() game.Simpler[Position] { return f.simpler }

// SetContext implements [game.Canceller].
func (f *fork) SetContext(ctx context.Context) { f.ctx = ctx }

func (f *fork) stopped() bool { return f.ctx.Err() != nil }

// query asks a goal about the winning sets of a player, using board as scratch.
func (f *fork) query(board *graph.Graph, p *Position, by game.Player, missing int) goal.Query {
	return goal.Query{Board: f.withFree(board, p, by), Owned: &p.claimed[by], Missing: missing, Done: f.ctx.Done()}
}

// verdict returns a score if it is certain, and otherwise a range that says nothing.
func verdict(score int, certain bool) game.Bounds {
	if certain {
		return game.Exactly(score)
	}
	return game.Info{Scored: true}.Scores()
}

// Bounds implements [game.Bounder].
func (f *fork) Bounds(p *Position) game.Bounds {
	if f.unusual != nil && f.unusual(p) {
		return verdict(0, false)
	}
	if f.reduction != nil {
		if b, ok := f.reduction.bounds(p); ok {
			return b
		}
	}
	b := game.Info{Scored: f.score != nil}.Scores()
	for i := 0; i < len(f.bounders) && b.Low < b.High; i++ {
		b = b.Meet(f.bounders[i].bounds(p))
	}
	return b
}

// Candidates implements [game.Selector].
func (f *fork) Candidates(dst []game.Move, p *Position) []game.Move {
	if f.unusual != nil && f.unusual(p) {
		return f.Moves(dst, p)
	}
	if f.reduction != nil {
		if moves, ok := f.reduction.candidates(dst, p); ok {
			return moves
		}
	}
	return f.choose(dst, p)
}

// narrow leaves in f.open the free edges that pass the filters, and in f.choice one of
// each orbit of those.
func (f *fork) narrow(p *Position) {
	f.freeEdges(&f.choice, p)
	for _, filter := range f.filters {
		if filter.narrow(p, &f.choice) {
			break
		}
	}
	f.open.Set(&f.choice)
	if f.orbits {
		f.label(p).thin(&f.choice)
	}
}

// orderedEdges appends the edges that narrow chooses, the most promising first.
func (f *fork) orderedEdges(dst []game.Move, p *Position) []game.Move {
	f.narrow(p)
	owner := f.owner(p.turn)
	if f.points != nil {
		f.ordering.rankPoints(&f.ranked, &f.choice, f.points, p, owner)
		return f.ranked.Drain(dst)
	}
	f.ordering.rank(&f.ranked, f.choice.Words(), p.claimed[owner].Words(), p.claimed[owner.Other()].Words(), f.open.Words())
	return f.ranked.Drain(dst)
}

func useOrbits(f *fork) { f.orbits = true }
