package rules

// Misere is [Strong], except that the first to own the goal loses, as in Sim.
const Misere Family = "misere"

func misere() family {
	return family{
		name: Misere, roles: [2]string{"First", "Second"}, keys: []string{"goal", "goal2", "claimed"},
		turns: claiming{}, reward: [2]int{-1, 1},
		cutoffs: []cutoff{useNoSafeMove, useReach, useSafeMoves, useOrbits}, ordering: avoiding,
	}
}
