package rules

import "github.com/graphgames/graphgames/game/rules/internal/engine"

// Avoid is [Achieve], except that whoever completes the goal loses.
const Avoid Family = "avoid"

func avoid() family {
	return family{
		name: Avoid, roles: [2]string{"Alpha", "Beta"}, keys: []string{"goal", "start"},
		turns: claiming{}, kind: engine.Family{Shared: true, Reward: [2]int{-1, 1}, Dead: engine.Parity},
	}
}
