package rules

import "github.com/graphgames/graphgames/game"

// ClientWaiter has Waiter, who starts, offer 1 to B+1 free edges, for the bias 1:B, of
// which Client keeps one and Waiter the rest. Client wins by owning the goal. The moves
// are as in [WaiterClient].
const ClientWaiter Family = "clientwaiter"

func clientWaiter() family {
	return family{
		name: ClientWaiter, roles: [2]string{"Client", "Waiter"}, first: game.Min, keys: []string{"goal", "bias", "claimed"},
		setUp:  func(g *Game, _ Config) error { return g.setUpOffers(game.Min, false) },
		reward: [2]int{1, 0}, full: -1,
		cutoffs: []cutoff{useLastEdge, useReach, useOrbits}, ordering: building,
	}
}

// lastEdge uses that every edge is offered in the end, so Client wins once a free edge
// would complete a monotone goal.
type lastEdge struct{ threats }

func useLastEdge(f *fork) {
	if f.goals[0].Monotone {
		f.bounders = append(f.bounders, &lastEdge{threats{game: f.Game}})
	}
}

func (c *lastEdge) bounds(p *Position) game.Bounds { return verdict(1, c.find(p, game.Max).Size() > 0) }
