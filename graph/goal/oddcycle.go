package goal

import "github.com/graphgames/graphgames/graph"

// OddCycle is the goal that the graph is not bipartite, named "oddcycle".
func OddCycle() Goal {
	return sealed(Goal{
		builtIn: true, Name: "oddcycle", Invariant: true, Monotone: true,
		Holds: hasOddCycle, Witness: minimal(hasOddCycle), Sets: listOddCycles,
		Completing: func(dst, g *graph.Graph) {
			rows := g.Words()
			for left := below(len(rows)); left != 0; {
				even, odd := sidesOf(rows, lowest(left))
				joinSets(dst.Words(), rows, even, even)
				joinSets(dst.Words(), rows, odd, odd)
				left &^= even | odd
			}
		},
	})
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

// listOddCycles walks each odd cycle once, from its least vertex towards the lesser neighbour.
func listOddCycles(q Query, yield func([]graph.Edge) bool) {
	rows, alarm := q.Board.Words(), alarm{done: q.Done}
	owned, missing := q.allowance()
	var path []graph.Edge
	var start, idle int
	var extend func(v int, unused, ends uint64, missing int) bool
	extend = func(v int, unused, ends uint64, missing int) bool {
		if len(path)%2 == 0 && ends>>v&1 != 0 && (missing > 0 || owned[v]>>start&1 != 0) {
			idle = 0
			if !yield(append(path, ordered(start, v))) {
				return false
			}
		}
		idle++
		if ends&unused == 0 || idle > 64 && !hasPath(rows, unused, v, start, len(path)%2 == 0) {
			return true
		}
		for next := rows[v] & unused; next != 0; next &= next - 1 {
			u := lowest(next)
			if v == start {
				ends = next & (next - 1)
			}
			path = append(path, ordered(u, v))
			left := missing - int(^owned[v]>>u&1)
			if alarm.rings() || left >= 0 && !extend(u, unused&^single(u), ends, left) {
				return false
			}
			path = path[:len(path)-1]
		}
		return true
	}
	path = make([]graph.Edge, 0, len(rows))
	for start = range rows {
		if !extend(start, below(len(rows))&^below(start+1), rows[start], missing) {
			return
		}
	}
}

// hasPath reports whether a path of odd or of even length joins u and v through some other
// vertices. For u = v it says yes, or that no closed walk would do.
//
// A walk is as good as a path once all that hangs on a single vertex is gone, since any two
// vertices of a block that is not bipartite are joined by paths of either parity.
func hasPath(rows []uint64, through uint64, u, v int, odd bool) bool {
	ends := single(u) | single(v)
	through |= ends
	for rest := through; rest != 0 && u != v; rest &= (rest - 1) & through {
		cut := single(lowest(rest))
		reached := ends &^ cut
		for rim := reached; rim != 0; reached |= rim {
			rim = neighbourhood(rows, rim) & through &^ cut &^ reached
		}
		through = reached | cut
	}
	var inside [wordSize]uint64
	for w, row := range rows {
		inside[w] = row & through
	}
	evenEnds, oddEnds := sidesOf(inside[:len(rows)], u)
	if odd {
		return oddEnds>>v&1 != 0
	}
	return evenEnds>>v&1 != 0
}
