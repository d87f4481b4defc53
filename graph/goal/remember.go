package goal

import (
	"reflect"
	"sync"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// bytesPerAnswer covers an entry of a map that has just grown, and its share of the map before.
const bytesPerAnswer = 80

// Remember returns g with a Holds that keeps its answers in about so many bytes, and starts afresh
// when they are used up. An Invariant goal is then asked once for each isomorphism class. That pays
// where a call takes more than a few microseconds. It goes by Invariant and Fixed as they
// are now, and so whatever uses the result, a certificate's checker too, relies on them.
func Remember(g Goal, memory int64) Goal {
	m := &answers{goal: g, room: int(min(memory/bytesPerAnswer, 1<<30)), known: map[[2]uint64]bool{}}
	m.labellers.New = func() any { return new(canon.Workspace) }
	g.Holds, g.answers = m.holds, m
	return g
}

// Forgetful undoes [Remember], and returns any other goal as it is. A test of the declarations
// needs this, since remembered answers are invariant even where the goal is not.
func (g Goal) Forgetful() Goal {
	if m := g.answers; m != nil && reflect.ValueOf(g.Holds).Pointer() == reflect.ValueOf(m.holds).Pointer() {
		g.Holds, g.answers = m.goal.Holds, m.goal.answers
		return g.Forgetful()
	}
	return g
}

// answers has what a goal has said so far.
type answers struct {
	goal      Goal
	room      int
	labellers sync.Pool

	mu    sync.RWMutex
	known map[[2]uint64]bool
}

func (m *answers) holds(g *graph.Graph) bool {
	if g.Order() > canon.MaxOrder {
		return m.goal.Holds(g)
	}
	key := m.key(g)
	m.mu.RLock()
	holds, ok := m.known[key]
	m.mu.RUnlock()
	if ok {
		return holds
	}
	holds = m.goal.Holds(g)
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.known) >= m.room {
		clear(m.known)
	}
	m.known[key] = holds
	return holds
}

// key labels g with a colour of its own for each vertex that the goal may tell from the others.
func (m *answers) key(g *graph.Graph) [2]uint64 {
	var colours [canon.MaxOrder]int
	for v := 0; !m.goal.Invariant && v < g.Order(); v++ {
		colours[v] = v + 1
	}
	for _, v := range m.goal.Fixed {
		colours[v] = v + 1
	}
	w := m.labellers.Get().(*canon.Workspace)
	defer m.labellers.Put(w)
	w.Label(colours[:g.Order()], g)
	return w.Key(0)
}
