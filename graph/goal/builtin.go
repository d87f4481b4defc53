package goal

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/vector"
)

// The built-in goals work on single words for graphs of up to 64 vertices, where
// Graph.Words has the row of each vertex, and allocate nothing there.
const wordSize = 64

// below returns the set of the vertices 0 to n-1, for n ≤ 64.
func below(n int) uint64 { return 1<<uint(n) - 1 }

// lowest returns the least vertex of a set that is not empty.
func lowest(set uint64) int { return bits.TrailingZeros64(set) }

// single returns the set of one vertex.
func single(v int) uint64 { return 1 << (v & 63) }

// numbered names g as word:k, or refuses it if k is under least.
func numbered(word string, k, least int, g Goal) Goal {
	name := word + ":" + strconv.Itoa(k)
	if k < least {
		return Goal{Name: name, err: fmt.Errorf("goal: %s: the number must be at least %d", name, least)}
	}
	g.Name, g.Invariant, g.Monotone, g.builtIn = name, true, true, true
	return sealed(g)
}

// allowance returns the rows of the edges that cost nothing, and how many others
// a set may have. A query without Owned sets no limit.
func (q Query) allowance() (owned []uint64, missing int) {
	if q.Owned == nil {
		return q.Board.Words(), 0
	}
	return q.Owned.Words(), q.Missing
}

// An alarm tells a long search when to give up. The zero value never does.
type alarm struct {
	done  <-chan struct{}
	steps int
}

// rings counts a step. Once it has reported true, the search must unwind.
func (a *alarm) rings() bool {
	a.steps++
	if a.steps%4096 != 0 {
		return false
	}
	select {
	case <-a.done:
		return true
	default:
		return false
	}
}

// neighbourhood returns the vertices with a neighbour in set.
func neighbourhood(rows []uint64, set uint64) (union uint64) {
	for ; set != 0; set &= set - 1 {
		union |= rows[lowest(set)]
	}
	return union
}

// completeShortCycle joins the ends of each walk of 2 or 3 edges. Unless they are adjacent, it is a path.
func completeShortCycle(dst, rows []uint64, walk int) {
	vector.Walk(dst, rows, rows)
	if walk == 3 {
		vector.Walk(dst, dst, rows)
	}
	dst, self := dst[:len(rows)], uint64(1)
	for v, row := range rows {
		dst[v], self = dst[v]&^(row|self), self+self
	}
}

func ordered(u, v int) graph.Edge { return graph.Edge{U: min(u, v), V: max(u, v)} }
