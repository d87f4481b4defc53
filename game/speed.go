package game

import "context"

// A Key stands for a class of positions in a solver's table. It must cover all
// that the value depends on: the board, the turn, the moves owed and left.
// Package canon makes keys. They are never stored, so a game may change them.
type Key = [2]uint64

// A SymmetryKeyer merges isomorphic positions.
type SymmetryKeyer[P any] interface {
	// SymmetryKey is equal for two positions only if they have the same player to
	// move and the same game tree, up to the names of the moves. The position may
	// be over.
	SymmetryKey(p *P) Key
}

// A ValueKeyer merges more than isomorphic positions. The length of the game
// need not be preserved, so distances use [SymmetryKeyer].
type ValueKeyer[P any] interface {
	// ValueKey is equal for two positions that are not over only if best play
	// from them ends with the same score.
	ValueKey(p *P) Key
}

// A Selector knows which moves are worth trying.
type Selector[P any] interface {
	// Candidates appends legal moves to dst, the most promising first. At least
	// one of them is a best move. The position is not over.
	Candidates(dst []Move, p *P) []Move
}

// A Bounder gives early verdicts.
type Bounder[P any] interface {
	// Bounds returns a range that holds the score of best play from a position
	// that is not over. Any wide range says that nothing is known.
	Bounds(p *P) Bounds
}

// A Zone is a set of moves: move m is bit m%64 of word m/64. Moves outside 0 to
// 127 count as members of every zone.
type Zone [2]uint64

// Has reports whether m is in the zone.
func (z Zone) Has(m Move) bool { return uint64(m) >= 128 || z[m>>6]>>(m&63)&1 != 0 }

// With returns the zone with m added.
func (z Zone) With(m Move) Zone {
	if uint64(m) < 128 {
		z[m>>6] |= 1 << (m & 63)
	}
	return z
}

// A Zoner is a Maker-Breaker game with a monotone goal, in which Max is Maker and
// a move claims one element for good. A relevance zone of a position that Maker
// wins is a set of free elements with which Maker would still win if Breaker
// owned all the others. Breaker then need only try the moves that lie in the
// zones of all the moves tried so far. This is unsound for any other game.
type Zoner[P any] interface {
	ValueKeyer[P]

	// Zone returns a relevance zone of p if [Bounder] calls p a win for Maker.
	// Otherwise, with Breaker to move, it returns what must be added to zones of
	// the positions after all of [Selector]'s candidates to make a zone of p.
	// The position is not over.
	Zone(p *P) Zone

	// PackZone renames a zone of p into a form that is valid for every position
	// with the same ValueKey.
	PackZone(p *P, z Zone) Zone

	// UnpackZone turns a packed zone into a zone of p.
	UnpackZone(p *P, packed Zone) Zone
}

// A ZoneSharer lets one zone serve many positions. A win within a zone does not
// depend on what Breaker owns outside it, so it carries over to every position in
// which Maker owns the same, up to symmetry, and the zone is still free.
type ZoneSharer[P any] interface {
	Zoner[P]

	// MakerKey is equal for two positions that are not over only if they would be
	// isomorphic with every element that is not Maker's made free.
	MakerKey(p *P) Key

	// ShareZone renames the free elements of a zone of p into a form that is the
	// same for every position with the same MakerKey. The result has a move below
	// 128 for each of them; a game that cannot promise that is no ZoneSharer.
	ShareZone(p *P, z Zone) Zone

	// AdoptZone is the inverse of ShareZone.
	AdoptZone(p *P, shared Zone) Zone
}

// A Limiter is a game without draws or scores in which Max can be asked to win
// quickly. Short wins are much cheaper to find, so solvers look for them first.
type Limiter[P any] interface {
	// MovesNeeded bounds how many more moves Max needs, if Max wins from a
	// position that is not over.
	MovesNeeded(p *P) (least, most int)

	// Limit writes src to dst, as Play would, with the added rule that Max loses
	// unless Max wins within the given positive number of further moves.
	Limit(dst, src *P, moves int)
}

// A Deepener is a [Limiter] in which a search with moves to spare is much dearer than one
// with none, as when the board grows with the moves.
type Deepener interface {
	// Deepens reports whether solvers should try every limit from the least upwards.
	Deepens() bool
}

// A Canceller is a fork whose abilities can take long, as when they list winning sets.
type Canceller interface {
	// SetContext gives the context of the calls that follow. Once it has ended, they
	// should return soon. What they return may then say less, but must still be true.
	SetContext(ctx context.Context)
}
