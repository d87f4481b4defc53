package rules

// AvoiderEnforcer has Avoider lose by owning the goal, and Enforcer otherwise.
const AvoiderEnforcer Family = "avoiderenforcer"

func avoiderEnforcer() family {
	return family{
		name: AvoiderEnforcer, roles: [2]string{"Avoider", "Enforcer"}, keys: []string{"goal", "first", "bias", "claimed"},
		turns: claiming{}, reward: [2]int{-1, 0}, full: 1,
		cutoffs: []cutoff{useNoSafeMove, useReach, useSafeMoves, useOrbits}, ordering: avoiding,
	}
}
