package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
)

// MakerBreaker has Maker win by owning the goal, and Breaker otherwise. Breaker starts.
const MakerBreaker Family = "makerbreaker"

func makerBreaker() family {
	return family{
		name: MakerBreaker, roles: [2]string{"Maker", "Breaker"}, first: game.Min,
		keys:  []string{"goal", "first", "moves", "bias", "claimed"},
		turns: claiming{}, kind: engine.Family{Reward: [2]int{1, 0}, Full: -1},
	}
}
