// Package zones keeps the relevance zones found for each set of Maker's, so that one proof serves
// every position in which its zone is still free. The solver and the prover each have a store.
package zones

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// A Store keeps the smallest zones of each key, each with a value, within a limit on its memory.
// It is used through a [Hand] for each goroutine.
type Store[T any] struct {
	size       int // of a zone
	indexed    int // the number of zones from which a list has columns; those are faster, but have a word for each move
	valueBytes int
	limit      int64
	bytes      atomic.Int64
	shards     []shard[T]
}

type shard[T any] struct {
	sync.Mutex
	lists map[game.Key]*list[T]
	keys  []game.Key
	next  int      // the key that is looked at first when one must go
	_     [16]byte // fills a cache line
}

// New returns a store of about limit bytes at most, for zones of moves below size and values of about so many bytes.
func New[T any](limit int64, size, valueBytes int) *Store[T] {
	// Room is made in the shard that has just grown, so each needs enough lists to choose a cheap one from.
	shards := min(max(limit>>18, 1), 256)
	return &Store[T]{limit: limit, size: size, indexed: min(max(size/16, 4), 24), valueBytes: valueBytes, shards: make([]shard[T], shards)}
}

// Bytes returns an estimate of the memory in use.
func (s *Store[T]) Bytes() int64 { return s.bytes.Load() }

func (s *Store[T]) shard(key game.Key) *shard[T] {
	return &s.shards[table.Hash(key)%uint64(len(s.shards))]
}

// A Hand is one goroutine's way into a store.
type Hand[T any] struct {
	*Store[T]
	all, lost game.Zone
	barred    game.Zone // the image of the lost moves under a symmetry
	identity  []uint16
	sieved    [perKey / 64]uint64 // a set of the zones of a list
}

// Hand returns a hand.
func (s *Store[T]) Hand() *Hand[T] {
	h := &Hand[T]{Store: s, all: bitset.Below(s.size), lost: bitset.New(s.size), barred: bitset.New(s.size)}
	for m := range s.size {
		h.identity = append(h.identity, uint16(m))
	}
	return h
}

// A Win is what is kept with a zone.
type Win[T any] struct {
	Value T
	Moves int // that Maker needs at most
}

// A Match is the outcome of a look-up.
type Match[T any] struct {
	Win[T]
	Found bool

	// Symmetry takes the vertices of the position to those of the stored zone. It is nil for the identity.
	Symmetry []uint8

	// Partial says that a win may have been missed, as the key lacks some symmetries or zones.
	Partial bool
}

// Find looks for a win within the free moves and a limit on Maker's, among the zones of a key and their
// images under its symmetries. It makes dst the smallest such zone.
func (h *Hand[T]) Find(dst game.Zone, key game.Key, free game.Zone, moves int) Match[T] {
	sh := h.shard(key)
	sh.Lock()
	defer sh.Unlock()
	if l := sh.lists[key]; l != nil {
		return l.find(h, dst, free, moves)
	}
	return Match[T]{}
}

// Add stores a win whose proof took about 2^work steps. Its zone takes the place of one that contains it,
// or of a larger one where there is no room. Symmetries may be nil, and is otherwise called once for
// each key. The result is that of [Match.Partial].
func (h *Hand[T]) Add(key game.Key, z game.Zone, win Win[T], work uint8, symmetries func() game.Symmetries) (partial bool) {
	if len(z) != len(h.all) || !z.Within(h.all) {
		return false // only another process can send that
	}
	sh := h.shard(key)
	sh.Lock()
	defer sh.Unlock()
	l := sh.lists[key]
	if l == nil {
		if sh.lists == nil {
			sh.lists = map[game.Key]*list[T]{}
		}
		l = new(list[T])
		sh.lists[key], sh.keys = l, append(sh.keys, key)
	}
	if !l.asked && symmetries != nil {
		found := symmetries()
		if len(found.Images) > 0 && int(slices.Max(found.Images)) >= h.size { // which vector code would not notice
			panic("a symmetry of MakerSymmetries has an image that is no move of a zone")
		}
		l.asked, l.Symmetries = true, found
	}
	l.work = max(l.work, work)
	l.add(h, z, win, h.bytes.Load() < h.limit)
	bytes := l.measure(h.valueBytes)
	h.bytes.Add(bytes - l.bytes)
	l.bytes = bytes
	for h.bytes.Load() > h.limit && len(sh.keys) > 0 {
		h.bytes.Add(-sh.forget())
	}
	return l.Partial
}

// forget drops whichever of the next few lists cost least to prove, and returns its bytes.
func (sh *shard[T]) forget() int64 {
	at := sh.next % len(sh.keys)
	for range 4 {
		sh.next = (sh.next + 1) % len(sh.keys)
		if sh.lists[sh.keys[sh.next]].work < sh.lists[sh.keys[at]].work {
			at = sh.next
		}
	}
	bytes, last := sh.lists[sh.keys[at]].bytes, len(sh.keys)-1
	delete(sh.lists, sh.keys[at])
	sh.keys[at], sh.keys = sh.keys[last], sh.keys[:last]
	return bytes
}
