package kayles

import (
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/naming"
)

// Introduce implements [game.Introducer].
func (g *Node) Introduce() string {
	return "First and Second take turns to delete a vertex and its neighbours. The last to move wins."
}

// Introduce implements [game.Introducer].
func (g *Arc) Introduce() string {
	return "First and Second take turns to delete both ends of an edge. The last to move wins."
}

// FormatMove implements [game.Notation].
func (g *Node) FormatMove(m game.Move) string { return naming.Name(g.names, int(m)) }

// ParseMove implements [game.Notation].
func (g *Node) ParseMove(text string) (game.Move, error) {
	v, err := naming.Parse(text, g.names, len(g.rows), "vertex")
	if err != nil || len(v) != 1 {
		return 0, fmt.Errorf("kayles: the move %q is not a vertex of the board, such as %s", text, g.FormatMove(0))
	}
	return game.Move(v[0]), nil
}

// Edge implements [game.EdgeMover].
func (g *Arc) Edge(m game.Move) (e graph.Edge, ok bool) {
	e = graph.EdgeAt(int(m))
	return e, g.board.Has(e.U, e.V) && game.Move(e.Index()) == m
}

// FormatMove implements [game.Notation].
func (g *Arc) FormatMove(m game.Move) string {
	e := graph.EdgeAt(int(m))
	return naming.Format(g.names, 2, e.U, e.V)
}

// ParseMove implements [game.Notation].
func (g *Arc) ParseMove(text string) (game.Move, error) {
	ends, err := naming.ParseItems(text, g.names, 2, len(g.rows), "vertex")
	if err != nil || len(ends) != 2 || ends[0] == ends[1] {
		return 0, fmt.Errorf("kayles: the move %q is not an edge, such as %s", text, g.FormatMove(0))
	}
	return game.Move(graph.Edge{U: ends[0], V: ends[1]}.Index()), nil
}
