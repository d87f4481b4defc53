// Package claims shares the work of one search between workers that all start at
// its root. Each claims the positions that it is in, and leaves a claimed move until
// last. When one decides a position, the others in it are told. This is Weill's ABDADA.
//
// Claims only steer the workers, so one that is lost or mistaken costs time alone.
package claims

import (
	"sync"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// A Table holds the claims of all workers. The zero value has none.
type Table struct {
	// A slot has the hash of a key, with the low bit set if several workers are there.
	slots [1 << 14]atomic.Uint64

	mu      sync.Mutex
	decided [256]game.Key // the latest positions that others were still in, as a ring
	count   atomic.Int64  // of all such positions
}

func (t *Table) slot(key game.Key) (slot *atomic.Uint64, mark uint64) {
	hash := table.Hash(key)
	return &t.slots[hash>>1%uint64(len(t.slots))], hash &^ 1
}

// A Line is the positions that one worker is in, from the root down. Without a table
// the worker is alone, and the methods do nothing.
type Line struct {
	table *Table
	keys  []game.Key
	read  int64 // how many of the decided positions have been looked at
}

// Join makes l an empty line that shares t, which may be nil.
func (l *Line) Join(t *Table) {
	l.table, l.keys = t, l.keys[:0]
	if t != nil {
		l.read = t.count.Load()
	}
}

// Enter claims a position. If another worker has done so and this one has other moves
// to try, it reports false and stays out.
func (l *Line) Enter(key game.Key, deferrable bool) bool {
	if l.table == nil {
		return true
	}
	slot, mark := l.table.slot(key)
	switch now := slot.Load(); {
	case now == 0:
		slot.Store(mark)
	case now&^1 != mark:
	case deferrable:
		return false
	default:
		slot.Store(mark | 1)
	}
	l.keys = append(l.keys, key)
	return true
}

// Leave gives up the last claim. A decided position must be in the table by now.
func (l *Line) Leave(decided bool) {
	if l.table == nil {
		return
	}
	key := l.keys[len(l.keys)-1]
	l.keys = l.keys[:len(l.keys)-1]
	slot, mark := l.table.slot(key)
	if now := slot.Load(); now&^1 == mark {
		slot.Store(0)
		if now&1 != 0 && decided {
			l.table.announce(key)
		}
	}
}

func (t *Table) announce(key game.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.decided[t.count.Load()%int64(len(t.decided))] = key
	t.count.Add(1)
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
	depth = len(l.keys)
	for l.read = max(l.read, t.count.Load()-int64(len(t.decided))); l.read < t.count.Load(); l.read++ {
		for d := depth - 1; d >= 0; d-- {
			if l.keys[d] == t.decided[l.read%int64(len(t.decided))] {
				depth = d
				break
			}
		}
	}
	return depth, depth < len(l.keys)
}
