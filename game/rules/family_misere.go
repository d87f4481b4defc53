package rules

import "github.com/graphgames/graphgames/game/rules/internal/engine"

// Misere is [Strong], except that the first to own the goal loses, as in Sim.
const Misere Family = "misere"

func misere() family {
	return family{
		name: Misere, roles: [2]string{"First", "Second"}, keys: []string{"goal", "goal2", "claimed"},
		turns: claiming{}, kind: engine.Family{Reward: [2]int{-1, 1}, Dead: engine.Counted},
	}
}
