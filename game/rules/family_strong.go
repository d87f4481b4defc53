package rules

// Strong has First and Second race: the first to own the goal wins. A full board is a draw.
const Strong Family = "strong"

func strong() family {
	return family{
		name: Strong, roles: [2]string{"First", "Second"}, keys: []string{"goal", "goal2", "claimed"},
		turns: claiming{}, reward: [2]int{1, -1},
		cutoffs: []cutoff{
			useRace, useRaceThreats, useRacePotential, useRacePairing, useRaceForced, useRaceOrbits, // where the live sets are listed
			useWinInOne, useReach, useBlock, useOrbits, // and where they are not
		},
		ordering: building,
	}
}
