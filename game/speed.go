package game

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
)

// A Key stands for a class of positions in a solver's table. It must cover all
// that the value depends on: the board, the turn, the moves owed and left.
// Package canon makes keys. They are never stored, so a game may change them.
type Key = [2]uint64

// HashKey returns the key for some bytes, which is half of their SHA-256.
func HashKey(text []byte) Key {
	sum := sha256.Sum256(text)
	return Key{binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:])}
}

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

// A ChildKeyer is a [ValueKeyer] that finds the keys of many children for less than it costs to
// play each move. A search then looks them up together, and waits for memory only once.
type ChildKeyer[P any] interface {
	// ChildKeys appends a key for each of some legal moves: the ValueKey of the position after it, or
	// of another with the same value. The zero key says nothing, and a move that ends the game must get it.
	ChildKeys(dst []Key, p *P, moves []Move) []Key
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

// A Limiter is a game without scores in which Max can be asked to win quickly.
// Short wins are much cheaper to find, so solvers look for them first.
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
