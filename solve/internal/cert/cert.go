// Package cert holds certificates as data, and writes them in the format of
// docs/certificates.md. It knows nothing of their logic. Package check has a
// reader of its own.
package cert

import "slices"

// The states of a pair of vertices.
const (
	Absent byte = iota // off the board, or of no further use
	Free
	OfMax
	OfMin
)

// The kinds of goal.
const (
	BuiltIn = iota
	Own
	Hypergraph
)

// A Game is the statement of the rules.
type Game struct {
	Family string
	Order  int
	First  int
	Bias   [2]int
	Limit  int    // 0 for none
	Cells  []byte // the state of each pair at the start, by edge index
	Goals  []Goal

	Fingerprint [16]byte // written only in a partial certificate
}

// A Goal is a goal or a measure.
type Goal struct {
	Kind int
	Name string // unless it is a Hypergraph

	Monotone, Invariant bool  // written for an Own goal
	Fixed               []int // likewise

	Sets [][]int // of a Hypergraph
}

// A Node says that Prover can force a score no worse than Bound from a position. It is
// proved by the first that it has of an alias, a witness, a move in advance, and links
// with symmetries.
type Node struct {
	Prover, Bound     int
	Weaker            bool // whether that holds for Breaker in the weaker game
	Turn, Owed, Limit int
	Cells             []byte

	Alias      *Ref
	Witness    []int // edges
	Advance    *Ref  // for when Maker has the edge of the one link already
	Symmetries [][]uint16
	Links      []Link
}

// MaxSymmetries is the most that a node may have.
const MaxSymmetries = 64

// The forms of a node in a file.
const (
	formEnd = iota
	formLinks
	formSymmetric
	formWitness
	formAlias
	formAdvance
)

// A Link is a move, with the reason why the position after it suits the prover.
type Link struct {
	Edge  int   // or the number of pairs, for a pass
	Given []int // what Waiter gets when Client keeps Edge; only in that family
	Ref
}

// A Ref points to a node, or with Node 0 is a leaf.
type Ref struct {
	Node  int      // counts from 1
	Label []uint16 // the name here of each vertex of the node, or of each point; nil without symmetry
}

// An Entry is a way into a partial certificate: a node without links, and the reference that proves it.
type Entry struct {
	Node
	Proof Ref
}

// Symmetric reports whether references carry relabellings of the vertices.
func (g *Game) Symmetric() bool {
	for _, goal := range g.Goals {
		if !goal.Invariant {
			return false
		}
	}
	return true
}

// OnPoints reports whether references may carry relabellings of the points, as each goal is a hypergraph.
func (g *Game) OnPoints() bool {
	return !slices.ContainsFunc(g.Goals, func(goal Goal) bool { return goal.Kind != Hypergraph })
}

// LabelSize returns the length of a relabelling: the number of vertices, or that of the points up to the last in a set.
func (g *Game) LabelSize() (size int) {
	if !g.OnPoints() {
		return g.Order
	}
	for _, goal := range g.Goals {
		for _, set := range goal.Sets {
			size = max(size, slices.Max(set)+1)
		}
	}
	return size
}

// lastMove returns the greatest number that the move of a link may have.
func (g *Game) lastMove() int {
	if g.Family == "avoiderenforcer rule=monotone" {
		return len(g.Cells)
	}
	return len(g.Cells) - 1
}

// given returns the number of edges that a link gives to Waiter.
func (g *Game) given() int {
	if g.Family == "waiterclient" {
		return g.Bias[1]
	}
	return 0
}
