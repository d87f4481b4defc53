package game

import (
	"math/rand/v2"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// A Shuffler can relabel positions, which lets package gametest check that keys
// merge what they should.
type Shuffler[P any] interface {
	// Shuffle writes to dst, which is not src, the image of src under a random
	// symmetry of the game.
	Shuffle(dst, src *P, rng *rand.Rand)
}

// A Describer is a game of one of the families in package rules, with their
// numbering of moves. Its certificates can use the lemmas of its family.
type Describer interface {
	// Describe states the rules. The caller must not change the graphs.
	Describe() Description
}

// Outline returns the description of g, if it has the [Ability] to give one. Where that saves memory,
// the lists of winning sets are left empty, though not nil.
func Outline[P any](g Game[P]) (d Description, ok bool) {
	describer, ok := Ability[Describer](g)
	if !ok {
		return d, false
	}
	if outliner, ok := describer.(interface{ Outline() Description }); ok {
		return outliner.Outline(), true
	}
	return describer.Describe(), true
}

// A Description states a game as data, with every default filled in.
type Description struct {
	// Family is the name of a family of package rules, such as "makerbreaker".
	Family string

	// Board has every edge of the game, claimed or free.
	Board *graph.Graph

	// Claimed has the edges of Max and of Min at the start. Where the players
	// share one graph, that is the first and the second has no edges.
	Claimed [2]*graph.Graph

	// Goals has the goal. The second entry is the goal of Min where each player
	// has one, and is otherwise zero. Both are zero in a game for a Measure.
	Goals [2]goal.Goal

	// Measure is what the family "score" is played for.
	Measure goal.Measure

	// Sets lists the winning sets of a game on a hypergraph, and is otherwise
	// nil. Point i of the hypergraph is the edge of Board with index i.
	Sets [][]int

	// First is the player who starts.
	First Player

	// Bias is the number of edges that Max and Min claim in a turn.
	Bias [2]int

	// Moves is the number of further edges within which Maker must win, or 0 for
	// no limit.
	Moves int

	// Rule, Of and TieBreak are as in the Config of package rules, and are empty for
	// the default.
	Rule, Of, TieBreak string

	// In the family "positional", Sets2 has White's sets, Turns the player of each turn
	// up to Black's last, and FirstMoves the points allowed in the first, or nil for
	// all. Bias then has the longest run of turns of each player.
	Sets2      [][]int
	Turns      []Player
	FirstMoves []int

	// Names names the vertices, or the points of a hypergraph. It is nil for numbers.
	Names []string
}
