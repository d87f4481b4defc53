// Package evidence is what the engine of package rules shows the writer of a certificate, which
// then only records it. docs/certificates.md has the terms.
package evidence

import "github.com/graphgames/graphgames/game"

// Pass is the move that ends a turn whose length the player chooses.
const Pass game.Move = -1

// Known says which declarations of the goals a checker can work out for itself. It takes symmetry
// and monotonicity on trust, or knows them too.
type Known struct {
	Sets      [2]bool // for the goal of each player; of a measure, the sets of each value
	Reduction bool
	Implies   bool

	// Complete asks for the game on the complete graph, into which a relabelled node can always be loaded.
	Complete bool
}

// A Source is a fork of a game that can show its evidence.
type Source[P any] interface {
	// Evidence returns a fork that uses only what is known. It may be the same fork.
	Evidence(known Known) Fork[P]
}

// A Fork shows positions as a certificate has them. No position given to it is over, and what it
// returns is valid until the next call.
type Fork[P any] interface {
	game.Canceller

	// IsLeaf reports whether a checker sees by itself that a player is sure of a score.
	IsLeaf(p *P, by game.Player, score int) bool

	// Lemma is Reason of [game.Reasoner] for the arguments that a checker has. It may search for a witness.
	Lemma(p *P, by game.Player, score int) (game.Reason, bool)

	// Show makes dst what a node of a player's proof says of p.
	Show(dst *Position, p *P, prover game.Player)

	// Load is the reverse. It reports false if that is no position of the game.
	Load(dst *P, shown *Position) bool

	// Class returns a key and a new name for each vertex, or for each point of a hypergraph. Under those
	// names, a position is as good as the node for any other with the same key. Unlike a value key,
	// this one never depends on how the position is labelled.
	Class(p *P) (game.Key, []uint16)

	// Replies appends the moves of p that need a link, and returns the symmetries that answer others.
	Replies(dst []game.Move, p *P) (moves []game.Move, symmetries [][]int)

	// Offered appends the moves in an offer. It appends nothing for any other move.
	Offered(dst []game.Move, m game.Move) []game.Move

	// Zoned returns the fork if proofs for Max have relevance zones, and otherwise nil.
	Zoned() Zoned[P]
}

// Zoned is a fork of Maker-Breaker with relevance zones.
type Zoned[P any] interface {
	// MakerClass is Class for Maker's points alone, with no regard to the limit on his moves.
	MakerClass(p *P) (game.Key, []uint16)

	// WholeClass is Class with nothing left out of the position.
	WholeClass(p *P) (game.Key, []uint16)

	// MakerSymmetries has those of Maker's points under the names of MakerClass.
	MakerSymmetries(p *P) game.Symmetries
}

// A Position is as a certificate has it. Its sets have room for every move that claims a point.
type Position struct {
	Free  game.Zone
	Owned [2]game.Zone // empty for a player whose points do not count
	Turn  game.Player
	Owed  int // points, so a pass does not count
	Limit int // or 0 for none
}
