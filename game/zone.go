package game

import "github.com/graphgames/graphgames/graph/bitset"

// A Zone is a set of moves, with room for all those of its game.
type Zone = bitset.Set

// A Zoner is a Maker-Breaker game with a monotone goal, in which Max is Maker and
// a move claims one point for good. A relevance zone of a position that Maker
// wins is a set of free points with which Maker would still win if Breaker
// owned all the others. Breaker then need only try the moves that lie in the
// zones of all the moves tried so far. This is unsound for any other game.
//
// Each method gets dst empty, and a position that is not over.
type Zoner[P any] interface {
	ValueKeyer[P]

	// ZoneSize returns a number that every move is below. No move is negative.
	ZoneSize() int

	// Zone makes dst a relevance zone of p if [Bounder] calls p a win for Maker.
	// Otherwise, with Breaker to move, it gives what must be added to zones of
	// the positions after all of [Selector]'s candidates to make a zone of p.
	Zone(dst Zone, p *P)

	// PackZone renames a zone of p into a form that is valid for every position
	// with the same ValueKey.
	PackZone(dst Zone, p *P, z Zone)

	// UnpackZone turns a packed zone into a zone of p.
	UnpackZone(dst Zone, p *P, packed Zone)
}

// A ZoneSharer lets one zone serve many positions. A win within a zone does not
// depend on what Breaker owns outside it, so it carries over to every position in
// which Maker owns the same, up to symmetry, and the zone is still free.
type ZoneSharer[P any] interface {
	Zoner[P]

	// MakerKey is equal for two positions only if they would be isomorphic with every point
	// that is not Maker's made free, and with no limit on his moves. It also returns that limit,
	// which without one is ZoneSize or more.
	MakerKey(p *P) (key Key, moves int)

	// ShareZone renames the free points of a zone of p into a form that is the
	// same for every position with the same MakerKey.
	ShareZone(dst Zone, p *P, z Zone)

	// AdoptZone is the inverse of ShareZone.
	AdoptZone(dst Zone, p *P, shared Zone)
}

// A SymmetricSharer knows symmetries of what Maker owns. Each maps a shared zone to another one
// of the same key, so that more positions find one.
type SymmetricSharer[P any] interface {
	ZoneSharer[P]

	// MakerSymmetries returns a few of them, in the names of shared zones. It may allocate.
	MakerSymmetries(p *P) Symmetries
}

// Symmetries permute the points, and map Maker's to themselves. The identity is left out.
type Symmetries struct {
	Owned    Zone     // by Maker
	Images   []uint16 // of every point, under one symmetry after another
	Vertices []uint8  // the same for the vertices, if the points are edges
	Partial  bool     // whether there are more
}
