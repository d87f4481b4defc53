package rules

// WaiterClient has Waiter offer two free edges, of which Client keeps one and Waiter
// the other. Waiter wins if Client comes to own the goal. The game ends when fewer than
// two edges are free, and a search takes at most 256. The offer of the edges with
// indices i < j is the move (j+1)<<32 | i, and Client's move is the edge kept.
const WaiterClient Family = "waiterclient"

func waiterClient() family {
	return family{
		name: WaiterClient, roles: [2]string{"Waiter", "Client"}, keys: []string{"goal", "claimed"},
		turns: offering{}, reward: [2]int{0, 1}, full: -1,
		cutoffs: []cutoff{useWinningOffer, useReach, useOrbits}, ordering: building,
	}
}
