// Package game defines finite two-player games of perfect information, and
// plays strategies against each other.
//
// A [Game] states the rules and nothing else; that is enough to solve it. A
// game may add optional abilities, each an interface of its own:
//
//   - for symmetry, pictures and small certificates at once: [Shaper];
//   - for play: [Judge], [Notation], [EdgeMover], [Viewer], [Introducer], [Commentator];
//   - for speed: [Forker], [SymmetryKeyer], [ValueKeyer], [ChildKeyer], [Selector], [Bounder],
//     [Zoner], [ZoneSharer], [Splitter], [Limiter], [Deepener], [Simplifier], [Canceller];
//   - for checking: [Validator], [Shuffler], [Describer], [Reasoner].
//
// Package rules builds games with all of these from a graph property, and
// package gametest checks a game against the contracts stated here.
package game

import "cmp"

// A Player is one of the two sides. It can index an array of two.
type Player int

// The players. Either may move first.
const (
	Max Player = 0 // wants a high score; a positive score is a win
	Min Player = 1 // wants a low score; a negative score is a win
)

// Other returns the opponent of p.
func (p Player) Other() Player { return 1 - p }

// A Move is a number whose meaning the game chooses: an edge, a vertex, a pair,
// a colour. In the built-in games, claiming edge e is Move(e.Index()).
// Checkpoints and job files store moves, so a game must keep its numbering.
type Move int64

// MaxScore bounds the size of the outcome of a scored game.
const MaxScore = 30000

// Info holds the facts about a game that do not depend on the position.
type Info struct {
	// Name identifies the game, with all its parameters, in checkpoints and job
	// files, which a game without a name cannot have. Games that differ in any
	// rule need different names.
	Name string

	// Roles names Max and Min. Empty names stand for "Max" and "Min".
	Roles [2]string

	// Scored is true if an outcome can be any integer from -MaxScore to MaxScore.
	// Otherwise it is 1 if Max wins, -1 if Min wins, and 0 for a draw.
	Scored bool

	// Impartial declares that the players alternate, that there are no draws or
	// scores, and that the rules treat whoever is to move alike. Positions then
	// have Grundy values, for which a move that loses at once counts as no move.
	Impartial bool

	// TieBreak, unless it is 0, says that a score has two parts. It is TieBreak times
	// the score proper, plus a number from 0 to TieBreak-1 that breaks ties.
	TieBreak int
}

// Split returns the score proper, and what breaks its ties.
func (i Info) Split(score int) (proper, tieBreak int) {
	if i.TieBreak <= 0 {
		return score, 0
	}
	tieBreak = (score%i.TieBreak + i.TieBreak) % i.TieBreak
	return (score - tieBreak) / i.TieBreak, tieBreak
}

// Role returns the name of a player.
func (i Info) Role(p Player) string {
	if p != Min {
		return cmp.Or(i.Roles[Max], "Max")
	}
	return cmp.Or(i.Roles[Min], "Min")
}

// Winner returns the role that a score favours, or "draw" for 0.
func (i Info) Winner(score int) string {
	switch score, _ := i.Split(score); {
	case score > 0:
		return i.Role(Max)
	case score < 0:
		return i.Role(Min)
	}
	return "draw"
}

// A Game is a set of rules over positions of type P. Every line of play must
// end. Turns need not alternate.
//
// The caller owns all positions, and only Play changes one. The methods must be
// safe for concurrent use; a game that needs scratch space is a [Forker].
type Game[P any] interface {
	// Info returns the same value on every call.
	Info() Info

	// Start returns a new copy of the opening position.
	Start() *P

	// Turn returns the player to move in a position that is not over.
	Turn(p *P) Player

	// Moves appends each legal move once to dst, in an order that depends only on
	// p. There is at least one unless the game is over, and then it is not called.
	Moves(dst []Move, p *P) []Move

	// Play writes the position after the legal move m in src to dst. The target
	// is src itself, a zero P, or a position whose storage may be reused. Unless
	// it is src, it shares nothing with src afterwards that Play would change.
	Play(dst, src *P, m Move)

	// Outcome reports whether the game is over, and if so with what score.
	Outcome(p *P) (score int, over bool)

	// Encode appends bytes to dst that are equal for two positions of this game
	// exactly when the positions are the same.
	Encode(dst []byte, p *P) []byte
}
