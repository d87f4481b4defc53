package rules

// Avoid is [Achieve], except that whoever completes the goal loses.
const Avoid Family = "avoid"

func avoid() family {
	return family{
		name: Avoid, roles: [2]string{"Alpha", "Beta"}, keys: []string{"goal", "start"},
		turns: claiming{}, shared: true, reward: [2]int{-1, 1},
		cutoffs:  []cutoff{useStalls, useSafeMoves, useOrbits},
		ordering: weights{degree: 19, mine: 10, bridge: -5, close: 151, spoil: 40, sets: [2]int{1, 0}},
	}
}
