package rules

import "github.com/graphgames/graphgames/game"

// WaiterClient has Waiter offer B+1 free edges, for the bias 1:B, of which Client keeps
// one and Waiter the rest. Waiter wins if Client comes to own the goal. The game ends when
// too few edges are free, and a search takes at most 256. The offer of the two edges with
// indices i < j is the move (j+1)<<32 | i, and Client's move is the edge kept.
const WaiterClient Family = "waiterclient"

func waiterClient() family {
	return family{
		name: WaiterClient, roles: [2]string{"Waiter", "Client"}, keys: []string{"goal", "bias", "claimed"},
		setUp:  func(g *Game, _ Config) error { return g.setUpOffers(game.Max, true) },
		reward: [2]int{0, 1}, full: -1,
		cutoffs: []cutoff{
			useShunning, useShunningPotential, useShunningOrbits, // where the live sets are listed
			useWinningOffer, useReach, useOrbits, // and where they are not
		},
		ordering: building,
	}
}

// winningOffer uses that Waiter wins by an offer of edges that each complete the goal.
type winningOffer struct{ threats }

func useWinningOffer(f *fork) { f.bounders = append(f.bounders, &winningOffer{threats{game: f.Game}}) }

func (c *winningOffer) bounds(p *Position) game.Bounds {
	return verdict(1, p.offer == 0 && c.find(p, game.Min).Size() > c.game.about.Bias[1])
}
