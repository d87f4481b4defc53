package zones

import (
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/vector"
)

const (
	perKey = 2048 // zones kept for one key; a look-up reads them all

	// maxCompared bounds the zones times the symmetries in one look-up, as long lists gain less from those.
	maxCompared = 3000
)

// A list has the zones of one key.
type list[T any] struct {
	game.Symmetries
	asked bool  // for the symmetries
	work  uint8 // of the dearest proof
	bytes int64
	next  int // the zone that larger looks at first

	entries []entry[T]
	zones   []uint64 // end to end

	// For each move, the set of the zones that have it, in so many words. It is nil in a short list.
	columns []uint64
	width   int
}

type entry[T any] struct {
	value       T
	moves, size uint16
}

func (l *list[T]) measure(valueBytes int) int64 {
	const perList = 256 // with its place in a map
	return int64(perList + (4+valueBytes)*cap(l.entries) + 8*(cap(l.zones)+cap(l.columns)+cap(l.Owned)) + 2*cap(l.Images) + cap(l.Vertices))
}

func (l *list[T]) zone(h *Hand[T], at int) game.Zone { return l.zones[at*len(h.all):][:len(h.all)] }

func (l *list[T]) find(h *Hand[T], dst, free game.Zone, moves int) Match[T] {
	h.barred.AndNot(h.all, free)
	for i, word := range l.Owned {
		h.barred[i] &^= word // as no zone has those
	}
	count := min(len(l.Images)/max(h.size, 1), maxCompared/(len(l.entries)+1))
	h.lost.Set(h.barred)
	best, used := l.avoiding(h, h.identity, moves, -1), -1
	for symmetry := range count {
		images := l.Images[symmetry*h.size:][:h.size]
		if l.columns == nil {
			h.barred.Clear()
			for m := range h.lost.All {
				h.barred.Add(int(images[m]))
			}
		}
		if other := l.avoiding(h, images, moves, best); other != best {
			best, used = other, symmetry
		}
	}
	match := Match[T]{Found: best >= 0, Partial: l.Partial || count*h.size < len(l.Images)}
	if best < 0 {
		return match
	}
	match.Win = Win[T]{l.entries[best].value, int(l.entries[best].moves)}
	found := l.zone(h, best)
	if used < 0 {
		dst.Set(found)
		return match
	}
	dst.Clear()
	for m, image := range l.Images[used*h.size:][:h.size] {
		dst[m>>6] |= found[image>>6] >> (image & 63) & 1 << (m & 63)
	}
	order := len(l.Vertices) / (len(l.Images) / h.size)
	match.Symmetry = l.Vertices[used*order:][:order]
	return match
}

// avoiding returns the smallest zone that takes at most so many moves and has no image of a lost one,
// unless it is no smaller than the best so far. A list without columns reads those from h.barred.
func (l *list[T]) avoiding(h *Hand[T], images []uint16, moves, best int) int {
	size := uint16(math.MaxUint16)
	if best >= 0 {
		size = l.entries[best].size
	}
	consider := func(at int) {
		if e := &l.entries[at]; e.size < size && int(e.moves) <= moves {
			best, size = at, e.size
		}
	}
	if l.columns == nil {
		for at := range l.entries {
			var met uint64
			for i, word := range l.zone(h, at) {
				met |= word & h.barred[i]
			}
			if met == 0 {
				consider(at)
			}
		}
		return best
	}
	for words := vector.Sieve(&h.sieved, l.columns, l.width, len(l.entries), h.lost, images, false); words != 0; words &= words - 1 {
		w := bits.TrailingZeros64(words) % len(h.sieved)
		for fits := h.sieved[w]; fits != 0; fits &= fits - 1 {
			consider(w<<6 + bits.TrailingZeros64(fits))
		}
	}
	return best
}

func (l *list[T]) add(h *Hand[T], z game.Zone, win Win[T], mayGrow bool) {
	size := z.Size()
	e := entry[T]{win.Value, uint16(min(win.Moves, size)), uint16(size)}
	at, ok := l.containing(h, z, e.moves)
	if !ok && len(l.entries) < perKey && (mayGrow || len(l.entries) < h.indexed-1) {
		at, ok = l.extend(h), true
	}
	if !ok {
		l.Partial = true
		at, ok = l.larger(e.size)
	}
	if ok {
		l.entries[at] = e
		l.put(h, at, z)
	}
}

// containing looks for a zone that has all of z, and takes no fewer moves.
func (l *list[T]) containing(h *Hand[T], z game.Zone, moves uint16) (at int, ok bool) {
	words := uint64(min(len(l.entries), 1))
	h.sieved[0] = 1<<len(l.entries) - 1
	if l.columns != nil {
		words = vector.Sieve(&h.sieved, l.columns, l.width, len(l.entries), z, h.identity, true)
	}
	for ; words != 0; words &= words - 1 {
		w := bits.TrailingZeros64(words)
		for fits := h.sieved[w]; fits != 0; fits &= fits - 1 {
			if at := w<<6 + bits.TrailingZeros64(fits); l.entries[at].moves >= moves && z.Within(l.zone(h, at)) {
				return at, true
			}
		}
	}
	return 0, false
}

// larger returns the largest of the next few zones in turn, if it is above a size.
func (l *list[T]) larger(size uint16) (at int, ok bool) {
	for range min(len(l.entries), 32) {
		l.next++
		if l.next >= len(l.entries) {
			l.next = 0
		}
		if l.entries[l.next].size > size {
			at, size, ok = l.next, l.entries[l.next].size, true
		}
	}
	return at, ok
}

// extend adds a place with an empty zone.
func (l *list[T]) extend(h *Hand[T]) (at int) {
	at = len(l.entries)
	l.entries, l.zones = append(l.entries, entry[T]{}), append(l.zones, make([]uint64, len(h.all))...)
	if at == h.indexed {
		l.columns, l.width = make([]uint64, h.size, h.size+vector.SieveSlack), 1
		for earlier := range at {
			for m := range l.zone(h, earlier).All {
				l.columns[m] |= 1 << earlier
			}
		}
	} else if old, narrow := l.columns, l.width; at > h.indexed && at == 64*narrow {
		l.width = narrow&^3 + 4
		l.columns = make([]uint64, h.size*l.width, h.size*l.width+vector.SieveSlack)
		for m := range h.size {
			copy(l.columns[m*l.width:], old[m*narrow:][:narrow])
		}
	}
	return at
}

func (l *list[T]) put(h *Hand[T], at int, z game.Zone) {
	old := l.zone(h, at)
	for i := 0; l.columns != nil && i < len(z); i++ {
		for changed := z[i] ^ old[i]; changed != 0; changed &= changed - 1 {
			l.columns[(i*64+bits.TrailingZeros64(changed))*l.width+at/64] ^= 1 << (at & 63)
		}
	}
	old.Set(z)
}
