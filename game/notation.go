package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
)

// A Judge can tell whether one move is legal without listing them all, which
// makes play on large boards fast.
type Judge[P any] interface {
	// Legal reports whether m is among the moves of p, which is not over.
	// It accepts any number for m.
	Legal(p *P, m Move) bool
}

// Legal reports whether m can be played in p. Nothing can once the game is over.
func Legal[P any](g Game[P], p *P, m Move) bool {
	if _, over := g.Outcome(p); over {
		return false
	}
	if j, ok := Ability[Judge[P]](g); ok {
		return j.Legal(p, m)
	}
	return slices.Contains(g.Moves(nil, p), m)
}

// A Validator can tell a stray position, such as a zero one or one of another
// board, from its own. Solvers ask before they start from a position.
type Validator[P any] interface {
	// Validate returns an error if p cannot be a position of the game.
	Validate(p *P) error
}

// A Notation gives the moves of a game names. Without it they are numbers.
type Notation interface {
	// FormatMove names a move, legal or not.
	FormatMove(m Move) string

	// ParseMove is the inverse of FormatMove. It does not ask if the move is legal.
	ParseMove(text string) (Move, error)
}

// FormatMove names a move in the notation of g, or as a number if g has none.
func FormatMove[P any](g Game[P], m Move) string {
	if n, ok := g.(Notation); ok {
		return n.FormatMove(m)
	}
	return strconv.FormatInt(int64(m), 10)
}

// ParseMove is the inverse of [FormatMove].
func ParseMove[P any](g Game[P], text string) (Move, error) {
	if n, ok := g.(Notation); ok {
		return n.ParseMove(text)
	}
	m, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("game: the move %q is not a whole number", text)
	}
	return Move(m), nil
}

// An EdgeMover is a game in which moves, or some of them, are edges.
type EdgeMover interface {
	// Edge returns the edge that m is, if it is one.
	Edge(m Move) (e graph.Edge, ok bool)
}
