package rules

import "github.com/graphgames/graphgames/game"

// MakerBreaker has Maker win by owning the goal, and Breaker otherwise. Breaker starts.
const MakerBreaker Family = "makerbreaker"

func makerBreaker() family {
	return family{
		name: MakerBreaker, roles: [2]string{"Maker", "Breaker"}, first: game.Min,
		keys:  []string{"goal", "first", "moves", "bias", "claimed"},
		turns: claiming{}, reward: [2]int{1, 0}, full: -1,
		cutoffs: []cutoff{
			useMoveLimit,
			useResidues, useAnswering, useStarving, useDualPotential, useResidueOrbits, useCutDomination, useAdvancing, // if the goal has a reduction
			useZones, useSharedZones, // and otherwise,
			useCommonEdge, usePotential, useQuickWin, usePairing, useForcedSet, useLiveOrbits, useDomination, // where the live sets are listed
			useWinInOne, useDoubleThreat, useReach, useBlock, useOrbits, // and where they are not
			useSparing, useWeaker,
		},
		ordering: building,
	}
}
