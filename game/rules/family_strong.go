package rules

import "github.com/graphgames/graphgames/game/rules/internal/engine"

// Strong has First and Second race: the first to own the goal wins. A full board is a draw.
const Strong Family = "strong"

func strong() family {
	return family{
		name: Strong, roles: [2]string{"First", "Second"}, keys: []string{"goal", "goal2", "claimed"},
		turns: claiming{}, kind: engine.Family{Reward: [2]int{1, -1}},
	}
}
