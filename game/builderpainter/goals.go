package builderpainter

import (
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// Goals returns the red goal and the blue one, with a board on which a solver can check what they
// declare. On unlimited vertices that is a complete graph with room to spare for either pattern.
func (g *Game) Goals() (goals [2]goal.Goal, board *graph.Graph) {
	if g.config.Board != nil {
		return g.goals, g.config.Board
	}
	board, _ = graph.Complete(max(g.goals[0].Pattern.Order(), g.goals[1].Pattern.Order()) + 2)
	return g.goals, board
}
