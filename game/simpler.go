package game

// A Simplifier is a game without draws or scores that offers positions which cost less to
// search than a given one, and bound its value from one side.
type Simplifier[P any] interface {
	Simpler() Simpler[P]
}

// Simpler has the ways to a simpler position. A function is nil if the game has no such way,
// and reports false where it has nothing to offer. The position src is not over.
type Simpler[P any] struct {
	// Restrict gives some free moves to Min, and leaves a position that is not over. If Max
	// wins that, he wins src with the same moves, and within the same relevance zone.
	Restrict func(dst, src *P) bool

	// Local reports whether a win of Max's tends to use a small part of the board. It then pays
	// to look for one among his best few moves.
	Local func() bool

	// Focus is like Restrict, but gives so much away that Max may well lose, and that may be hard to
	// show. So it serves only a search that looks for his win alone.
	Focus func(dst, src *P) bool

	// Attacks appends the mover's best tries for a win by force, the most promising first, or none. It is for a race of
	// threats, in which a good attack leaves the other player few candidates.
	Attacks func(dst []Move, src *P) []Move

	// Advance has Max make a move before his turn. If he wins that position, which may be over,
	// Min has no better move in src than to take that one from him. Promising names a move
	// that is worth such a try, and that Advance allows. Such a game has no negative moves.
	Advance   func(dst, src *P, m Move) bool
	Promising func(src *P) (Move, bool)

	// Relax gives a position of the game Relaxed, which has the same moves and an easier
	// goal for Max. If Min wins that, he wins src with the same moves.
	Relax func(dst, src *P) bool

	// Relaxed is a fork. None of its keys is a key of the game itself.
	Relaxed Game[P]
}
