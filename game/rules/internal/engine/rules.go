// Package engine searches the games of package rules. It gives them the abilities of package game.
//
// A family says who wants the goal, and what a point that cannot matter is worth. A goal says what
// matters. From the two, [New] picks one reduction, which is a smaller picture of a position, and
// every cut-off that is sound. Each lemma has a file with the number that it has in
// docs/certificates.md, and cutoffs.go lists them.
package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/evidence"
)

// Position is that of package rules.
type Position = board.Position

// Rules is a game, with all that the engine must know of it.
type Rules struct {
	Game game.Game[Position]
	Family

	Board    *board.Board
	Symmetry symmetry.Group
	Bias     [2]int

	Goals   [2]goal.Goal // for the points of each player
	Measure goal.Measure

	// ScoreOf gives the score of two measures, and is nil in a game for a goal.
	ScoreOf func(first, second int) int

	Offers   *board.Offers // nil unless Waiter offers points
	Passes   bool          // whether a turn ends with a pass, after at least the bias in points
	Schedule Schedule      // nil unless the turns follow a list

	// Step is Play without the tests of whether the game is over. EndIfStuck is the test of whether a move is left.
	Step       func(dst, src *Position, m game.Move)
	EndIfStuck func(p *Position)

	// WithGoal returns the same rules for another goal.
	WithGoal func(goal.Goal) Rules

	// OnCompleteGraph returns the same rules for a board that has every pair of its vertices.
	OnCompleteGraph func() Rules

	Tuning Tuning
}

// A Family is what sets one kind of rules apart, as far as the engine cares.
type Family struct {
	Shared     bool   // whether the players build one graph, which is then Max's
	Saturating bool   // whether a move must not complete the goal, and the score is the number of points claimed
	Reward     [2]int // the score when a player's move completes the goal, or 0 if that is never tested
	Full       int    // the score when the moves run out, in a family without scores
	Dead       Worth  // of a free point that cannot matter to any goal
}

// A Worth says what dead points do to the value of a position. Claiming one is a pass.
type Worth int

const (
	// Nothing is their worth where one more point never harms a player, so that nobody wants to pass.
	Nothing Worth = iota

	// Parity is their worth where the players take turns on one graph. Two more passes change
	// nothing: whoever does not want them answers the one with the other.
	Parity

	// Counted is their worth anywhere else. They are still all alike.
	Counted
)

// A Schedule is a list of turns.
type Schedule interface {
	// NextRun returns the number of points that the opponent claims after the mover's turn.
	NextRun(p *Position) int

	// ShortestRun returns the fewest points in a whole turn of a player's that another follows.
	ShortestRun(player game.Player) int

	// Restricted reports whether some free points may not be claimed, which no cut-off allows for.
	Restricted(p *Position) bool
}

// Tuning lets tests reach on small boards what otherwise happens only on large ones.
type Tuning struct {
	Without string // the name of a cut-off to leave out

	// With Cramped, Room bounds the words in a list of live sets, and a list of Long sets counts as long.
	Cramped    bool
	Room, Long int
}

// Pass is the move that ends a turn whose length the player chooses.
const Pass = evidence.Pass

// The methods of [game.Game] are spelt out, since abilities are found much sooner on a type that embeds no interface.

func (r *Rules) Info() game.Info                                { return r.Game.Info() }
func (r *Rules) Start() *Position                               { return r.Game.Start() }
func (r *Rules) Turn(p *Position) game.Player                   { return p.Turn }
func (r *Rules) Moves(dst []game.Move, p *Position) []game.Move { return r.Game.Moves(dst, p) }
func (r *Rules) Play(dst, src *Position, m game.Move)           { r.Game.Play(dst, src, m) }
func (r *Rules) Outcome(p *Position) (score int, over bool)     { return p.Score, p.Over }
func (r *Rules) Encode(dst []byte, p *Position) []byte          { return r.Game.Encode(dst, p) }

// wants reports whether a player wins by completing the goal.
func (r *Rules) wants(p game.Player) bool { return p.Prefers(r.Reward[p], 0) }

// fears reports whether a player loses by it.
func (r *Rules) fears(p game.Player) bool { return p.Prefers(0, r.Reward[p]) }

// owner returns the player whose points a mover adds to.
func (r *Rules) owner(mover game.Player) game.Player {
	if r.Shared {
		return game.Max
	}
	return mover
}

// counts reports whether the points of a player can affect the score.
func (r *Rules) counts(p game.Player) bool {
	return r.owner(p) == p && (r.Shared || r.ScoreOf != nil || r.Reward[p] != 0)
}

// makerBreaker reports whether Max wants a goal and Min only claims points to stop him.
func (r *Rules) makerBreaker() bool { return r.Reward == [2]int{1, 0} && r.Offers == nil }

// race reports whether each player wins by completing a goal of his or her own.
func (r *Rules) race() bool { return r.Reward == [2]int{1, -1} && !r.Shared }

// Ending returns the score if the moves run out in p. Under a limit on Max's moves, only a win will do for him.
func (f *Family) Ending(p *Position) int {
	if p.Left != board.Unlimited {
		return -1
	}
	return f.Full
}

func (r *Rules) nextRun(p *Position) int {
	if r.Schedule != nil {
		return r.Schedule.NextRun(p)
	}
	return r.Bias[p.Turn.Other()]
}

func (r *Rules) shortestRun(player game.Player) int {
	if r.Schedule != nil {
		return r.Schedule.ShortestRun(player)
	}
	return r.Bias[player]
}

// mustClaim returns the points that the mover has yet to claim before the turn may end.
func (r *Rules) mustClaim(p *Position) int {
	if r.Passes {
		return p.Owed - 1
	}
	return p.Owed
}

// long returns the number of live sets from which a list counts as long for some purpose.
func (r *Rules) long(usual int) int {
	if r.Tuning.Cramped {
		return r.Tuning.Long
	}
	return usual
}
