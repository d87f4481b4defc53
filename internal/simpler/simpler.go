// Package simpler lets a game offer positions that cost less to search than a given one,
// and bound its value from one side.
package simpler

import "github.com/graphgames/graphgames/game"

// A Source is a fork of a game without draws or scores that has such positions.
type Source[P any] interface {
	Simpler() Positions[P]
}

// Positions has the ways to a simpler position. A function is nil if the game has no such
// way, and reports false where it has nothing to offer. Src is not over.
type Positions[P any] struct {
	// Restrict gives some free moves to Min, and leaves a position that is not over. If Max
	// wins that, he wins src with the same moves, and within the same relevance zone.
	Restrict func(dst, src *P) bool

	// Advance has Max make a move before his turn. If he wins that position, which may be over,
	// Min has no better move in src than to take that one from him. Promising names a move
	// that is worth such a try, and that Advance allows.
	Advance   func(dst, src *P, m game.Move) bool
	Promising func(src *P) (game.Move, bool)

	// Relax gives a position of the game Relaxed, which has the same moves and an easier
	// goal for Max. If Min wins that, he wins src with the same moves.
	Relax func(dst, src *P) bool

	// Relaxed is a fork. None of its keys is a key of the game itself.
	Relaxed game.Game[P]
}
