package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// reach uses that a game on two graphs ends with the moves running out or with a goal
// completed, and that a monotone goal that a player's graph lacks even with every free
// edge never will be.
type reach struct {
	fork *fork
	all  graph.Graph
}

func useReach(f *fork) { f.bounders = append(f.bounders, &reach{fork: f}) }

func (c *reach) bounds(p *Position) game.Bounds {
	b := game.Exactly(c.fork.full)
	for by, reward := range c.fork.reward {
		if reward != 0 && c.possible(p, game.Player(by)) {
			b = game.Bounds{Low: min(b.Low, reward), High: max(b.High, reward)}
		}
	}
	return b
}

// maxTested is the order up to which Holds is quick on any graph. Beyond it the goal
// is asked for a winning set, which can be interrupted.
const maxTested = 12

func (c *reach) possible(p *Position, by game.Player) bool {
	target := &c.fork.goals[by]
	if !target.Monotone {
		return true
	}
	q := c.fork.query(&c.all, p, by, p.free)
	if target.Sets == nil || q.Board.Order() <= maxTested {
		return target.Holds(q.Board)
	}
	found := false
	target.Sets(q, func([]graph.Edge) bool { found = true; return false })
	return found || c.fork.stopped()
}
