package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
)

// ClientWaiter has Waiter, who starts, offer 1 to B+1 free edges, for the bias 1:B, of
// which Client keeps one and Waiter the rest. Client wins by owning the goal. The moves
// are as in [WaiterClient].
const ClientWaiter Family = "clientwaiter"

func clientWaiter() family {
	return family{
		name: ClientWaiter, roles: [2]string{"Client", "Waiter"}, first: game.Min, keys: []string{"goal", "bias", "claimed"},
		setUp: func(g *Game, _ Config) error { return g.setUpOffers(game.Min, false) },
		kind:  engine.Family{Reward: [2]int{1, 0}, Full: -1, Dead: engine.Counted},
	}
}
