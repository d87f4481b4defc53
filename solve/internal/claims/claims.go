// Package claims shares the work of one search between workers that all start at its root.
// Each claims the positions that it is in, and leaves a claimed move while there are others. When one
// decides a position, the others in it are told. Between threads this is Weill's ABDADA.
// Other processes hear of a claim late, so two may cross, and then one of them backs off.
//
// Claims only steer the workers, so one that is lost or mistaken costs time alone.
package claims

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// A Table holds the claims of all workers. The zero value has none.
type Table struct {
	// A slot has the hash of a key. Its low bit is set in local if several threads are there,
	// and in remote if the claim goes before those of this process.
	local, remote [1 << 14]atomic.Uint64

	mu      sync.Mutex
	decided [256]game.Key // the latest positions that others were still in, as a ring
	count   atomic.Int64  // of all such positions
}

// A Mark stands for a position in a claim.
type Mark uint64

func markOf(key game.Key) Mark { return Mark(table.Hash(key) &^ 1) }

func (m Mark) in(slots *[1 << 14]atomic.Uint64) *atomic.Uint64 { return &slots[m>>1%Mark(len(slots))] }

func (m Mark) is(slot uint64) bool { return slot&^1 == uint64(m) }

// Claim notes the claim of another process, which may go before those of this one.
func (t *Table) Claim(m Mark, senior bool) {
	m &^= 1
	if slot := m.in(&t.remote); senior {
		slot.Store(uint64(m) | 1)
	} else if !m.is(slot.Load()) {
		slot.Store(uint64(m))
	}
}

// Release takes such a claim away.
func (t *Table) Release(m Mark) {
	m &^= 1
	if slot := m.in(&t.remote); m.is(slot.Load()) {
		slot.Store(0)
	}
}

// Decided tells any thread in a position that another process has put its bounds in the table.
func (t *Table) Decided(key game.Key) {
	if m := markOf(key); m.is(m.in(&t.local).Load()) {
		t.announce(key)
	}
}

func (t *Table) announce(key game.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.decided[t.count.Load()%int64(len(t.decided))] = key
	t.count.Add(1)
}

// A Line is the positions that one worker is in, from the root down. Without a table
// the worker is alone, and the methods do nothing.
type Line struct {
	table *Table
	steps []step
	read  int64    // how many of the decided positions have been looked at
	form  [2]int32 // of each player: a running share of wins, out of 1<<15

	// Dice differ from worker to worker, so that those who meet go different ways.
	Dice rand.PCG
}

type step struct {
	key        game.Key
	mark       Mark
	entered    int64 // the worker's node count then
	deferrable bool
}

// Shared reports whether other workers may be in the same search.
func (l *Line) Shared() bool { return l.table != nil }

// Join makes l an empty line that shares t, which may be nil.
func (l *Line) Join(t *Table) {
	l.table, l.steps = t, l.steps[:0]
	if t != nil {
		l.read = t.count.Load()
	}
}

// Enter claims a position. If another worker has done so and this one has other moves
// to try, it reports false and stays out.
func (l *Line) Enter(key game.Key, deferrable bool, nodes int64) bool {
	if l.table == nil {
		return true
	}
	m := markOf(key)
	slot := m.in(&l.table.local)
	switch now := slot.Load(); {
	case deferrable && (m.is(now) || m.is(m.in(&l.table.remote).Load())):
		return false
	case now == 0:
		slot.Store(uint64(m))
	case m.is(now):
		slot.Store(uint64(m) | 1)
	}
	l.steps = append(l.steps, step{key, m, nodes, deferrable})
	return true
}

// Leave gives up the last claim. A decided position must be in the table by now.
func (l *Line) Leave(decided bool) {
	if l.table == nil {
		return
	}
	last := l.steps[len(l.steps)-1]
	l.steps = l.steps[:len(l.steps)-1]
	slot := last.mark.in(&l.table.local)
	if now := slot.Load(); last.mark.is(now) {
		slot.Store(0)
		if now&1 != 0 && decided {
			l.table.announce(last.key)
		}
	}
}

// Marks appends the positions that the worker entered of its own choice, up to a node count.
func (l *Line) Marks(dst []Mark, enteredBy int64) []Mark {
	for _, s := range l.steps {
		if s.deferrable && s.entered <= enteredBy {
			dst = append(dst, s.mark)
		}
	}
	return dst
}

// Crossed returns the least depth from which the worker chose a move that a senior process
// has claimed too.
func (l *Line) Crossed() (depth int, ok bool) {
	for d, s := range l.steps {
		if s.deferrable && s.mark.in(&l.table.remote).Load() == uint64(s.mark)|1 {
			return d - 1, true
		}
	}
	return 0, false
}

// Overtaken returns the least depth on the line at which another worker has decided
// the position since the last call.
func (l *Line) Overtaken() (depth int, ok bool) {
	if l.table == nil || l.table.count.Load() == l.read {
		return 0, false
	}
	return l.catchUp()
}

func (l *Line) catchUp() (depth int, ok bool) {
	t := l.table
	t.mu.Lock()
	defer t.mu.Unlock()
	depth = len(l.steps)
	for l.read = max(l.read, t.count.Load()-int64(len(t.decided))); l.read < t.count.Load(); l.read++ {
		for d := depth - 1; d >= 0; d-- {
			if l.steps[d].key == t.decided[l.read%int64(len(t.decided))] {
				depth = d
				break
			}
		}
	}
	return depth, depth < len(l.steps)
}
