package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// Score has First and Second claim the whole board. The score is the measure of First's
// graph less that of Second's.
const Score Family = "score"

func score() family {
	return family{
		name: Score, roles: [2]string{"First", "Second"}, keys: []string{"measure", "claimed"},
		turns:    claiming{},
		score:    func(g *Game, p *Position) int { return g.difference(&p.claimed[game.Max], &p.claimed[game.Min]) },
		cutoffs:  []cutoff{useMeasureRange, useOrbits},
		ordering: weights{degree: 36, mine: 18, both: -20, your: 13, bridge: -61, close: -26, block: 40},
	}
}

func (g *Game) difference(first, second *graph.Graph) int {
	return g.about.Measure.Of(first) - g.about.Measure.Of(second)
}

// measureRange uses that a monotone measure of a player's final graph lies between
// that of the graph now and that of the graph with every free edge.
type measureRange struct {
	game *Game
	all  graph.Graph
}

func useMeasureRange(f *fork) {
	if f.about.Measure.Monotone {
		f.bounders = append(f.bounders, &measureRange{game: f.Game})
	}
}

func (c *measureRange) bounds(p *Position) game.Bounds {
	low := c.game.difference(&p.claimed[game.Max], c.game.withFree(&c.all, p, game.Min))
	return game.Bounds{Low: low, High: c.game.difference(c.game.withFree(&c.all, p, game.Max), &p.claimed[game.Min])}
}
