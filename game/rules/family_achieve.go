package rules

import "github.com/graphgames/graphgames/game/rules/internal/engine"

// Achieve has Alpha and Beta add edges to one graph. Whoever completes the goal wins.
// A full board without it is a draw.
const Achieve Family = "achieve"

func achieve() family {
	return family{
		name: Achieve, roles: [2]string{"Alpha", "Beta"}, keys: []string{"goal", "start"},
		turns: claiming{}, kind: engine.Family{Shared: true, Reward: [2]int{1, -1}, Dead: engine.Parity},
	}
}
