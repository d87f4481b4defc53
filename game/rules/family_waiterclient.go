package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
)

// WaiterClient has Waiter offer B+1 free edges, for the bias 1:B, of which Client keeps
// one and Waiter the rest. Waiter wins if Client comes to own the goal. The game ends when
// too few edges are free, and a search takes at most 256. The offer of the two edges with
// indices i < j is the move (j+1)<<32 | i, and Client's move is the edge kept.
const WaiterClient Family = "waiterclient"

func waiterClient() family {
	return family{
		name: WaiterClient, roles: [2]string{"Waiter", "Client"}, keys: []string{"goal", "bias", "claimed"},
		setUp: func(g *Game, _ Config) error { return g.setUpOffers(game.Max, true) },
		kind:  engine.Family{Reward: [2]int{0, 1}, Full: -1, Dead: engine.Counted},
	}
}
