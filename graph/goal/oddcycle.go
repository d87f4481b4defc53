package goal

import "github.com/graphgames/graphgames/graph"

// OddCycle is the goal that the graph is not bipartite, named "oddcycle".
func OddCycle() Goal {
	return Goal{
		builtIn: true, Name: "oddcycle", Invariant: true, Monotone: true,
		Holds: hasOddCycle, Witness: minimal(hasOddCycle),
		Completing: func(dst, g *graph.Graph) {
			rows := g.Words()
			for left := below(len(rows)); left != 0; {
				even, odd := sidesOf(rows, lowest(left))
				joinSets(dst.Words(), rows, even, even)
				joinSets(dst.Words(), rows, odd, odd)
				left &^= even | odd
			}
		},
	}
}

// sidesOf returns where the walks of even and of odd length from v end.
func sidesOf(rows []uint64, v int) (even, odd uint64) {
	for rim := single(v); rim != 0; rim = neighbourhood(rows, rim) &^ even {
		even |= rim
		rim = neighbourhood(rows, rim) &^ odd
		odd |= rim
	}
	return even, odd
}

func hasOddCycle(g *graph.Graph) bool {
	if g.Order() <= wordSize {
		for left := below(g.Order()); left != 0; {
			even, odd := sidesOf(g.Words(), lowest(left))
			if even&odd != 0 {
				return true
			}
			left &^= even | odd
		}
		return false
	}
	side := make([]int, g.Order())
	for v := range side {
		if side[v] == 0 {
			side[v] = 1
			explore(g, v, g.Order(), func(u, w int) { side[w] = -side[u] })
		}
	}
	for e := range g.Edges() {
		if side[e.U] == side[e.V] {
			return true
		}
	}
	return false
}
