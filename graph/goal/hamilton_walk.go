package goal

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// A walker lists the tours of a board of up to 64 vertices by extending a path.
type walker struct {
	tour
	missing int                     // the most edges of a tour that may be unowned
	yield   func([]graph.Edge) bool // nil to stop at the first tour
	edges   []graph.Edge            // of the path so far, if there is a yield

	alarm        alarm
	board, owned []uint64
	start        int
	finish       uint64 // the vertices at which the path may end

	// Once a walk has long been fruitless, it remembers where it failed, and with
	// how many edges to spare. The possible ends only dwindle, so a failure stands.
	tours, idle int
	failed      map[waypoint]int
}

type waypoint struct {
	left uint64
	at   int
}

const (
	patience  = 20000   // steps without a tour
	maxFailed = 1 << 18 // waypoints remembered
	worthMemo = 6       // unvisited vertices
)

// run reports whether it came to the end of the tours without being stopped.
// Each tour is walked in one direction only.
func (w *walker) run(board, owned *graph.Graph) bool {
	w.board, w.owned = board.Words(), owned.Words()
	all := ^uint64(0) >> (64 - len(w.board))
	inside := owned.Size()
	from := func(v int) bool {
		w.start = v
		return w.extend(v, all&^(1<<v), inside-bits.OnesCount64(w.owned[v]), w.missing)
	}
	switch {
	case len(w.board) == 1:
		return w.yield != nil && w.yield(nil)
	case w.fixed():
		w.finish = 1 << w.ends.V
		return from(w.ends.U)
	case w.closed:
		start := 0
		for v, row := range w.board {
			if bits.OnesCount64(row) < bits.OnesCount64(w.board[start]) {
				start = v
			}
		}
		w.finish = w.board[start]
		return from(start)
	}
	for v := range w.board {
		w.finish = all &^ (2<<v - 1)
		if !from(v) {
			return false
		}
	}
	return true
}

// extend continues a path that has come to v. The unvisited vertices are left,
// with inside owned edges among them, and spare more unowned edges may be used.
func (w *walker) extend(v int, left uint64, inside, spare int) bool {
	todo := bits.OnesCount64(left)
	if todo == 0 {
		return w.close(v, spare)
	}
	if w.alarm.rings() {
		return false
	}
	w.idle++
	if w.idle < patience || todo < worthMemo {
		return w.branch(v, left, todo, inside, spare)
	}
	if w.failed == nil {
		w.failed = map[waypoint]int{}
	}
	here, before := waypoint{left, v}, w.tours
	if most, ok := w.failed[here]; ok && spare <= most {
		return true
	}
	more := w.branch(v, left, todo, inside, spare)
	if w.tours == before && len(w.failed) < maxFailed {
		w.failed[here] = spare
	}
	return more
}

func (w *walker) branch(v int, left uint64, todo, inside, spare int) bool {
	// The rest of the tour has an edge into left, todo-1 edges among its vertices
	// and perhaps one back to the start. Too few of those may be owned.
	least := max(todo-1-inside, 0)
	if w.closed && w.owned[w.start]&left == 0 {
		least++
	}
	next := w.board[v] & left
	if least > spare {
		return true
	} else if least == spare {
		next &= w.owned[v]
	}
	if todo > 1 {
		next &= w.viable(v, left, todo)
	} else {
		next &= w.finish
	}
	finish := w.finish
	for ; next != 0; next &= next - 1 {
		u := bits.TrailingZeros64(next)
		if w.closed && v == w.start {
			w.finish = finish &^ (2<<u - 1)
		}
		if w.yield != nil {
			w.edges[len(w.board)-1-todo] = graph.Edge{U: min(u, v), V: max(u, v)}
		}
		cost := int(^w.owned[v] >> u & 1)
		if !w.extend(u, left&^(1<<u), inside-bits.OnesCount64(w.owned[u]&left), spare-cost) {
			return false
		}
	}
	return true
}

// viable returns the vertices that the path can go to from v without cutting off
// the others: none if the unvisited vertices are disconnected or hold no end, and
// a vertex with one neighbour among them if that vertex cannot be the end.
func (w *walker) viable(v int, left uint64, todo int) uint64 {
	if w.finish&left == 0 {
		return 0
	}
	if todo < 6 {
		return left
	}
	var once, twice uint64
	reached := left & -left
	for done := uint64(0); done != reached; {
		u := bits.TrailingZeros64(reached &^ done)
		row := w.board[u] & left
		once, twice = once|row, twice|once&row
		done, reached = done|1<<u, reached|row
	}
	thin := left &^ twice
	stuck := thin &^ w.finish
	switch {
	case reached != left || stuck&(stuck-1) != 0 || bits.OnesCount64(thin) > 2 || stuck&^w.board[v] != 0:
		return 0
	case stuck != 0:
		return stuck
	}
	return left
}

func (w *walker) close(v, spare int) bool {
	if w.closed && spare == 0 && w.owned[v]>>w.start&1 == 0 {
		return true
	}
	w.tours, w.idle = w.tours+1, 0
	if w.yield == nil {
		return false
	}
	last := len(w.board) - 1
	if !w.closed {
		return w.yield(w.edges[:last])
	}
	w.edges[last] = graph.Edge{U: min(v, w.start), V: max(v, w.start)}
	return w.yield(w.edges)
}
