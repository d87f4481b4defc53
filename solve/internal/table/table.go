// Package table is the solvers' memory. It may forget, but never lies: whole keys
// are compared, and where threads share a table each access takes a lock.
package table

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/graphgames/graphgames/internal/vector"
)

// An Entry is what is known about a position. In the table it takes
//
//	2 words  the key
//	1 word   1 bit in use, 7 bits Work, 16 bits each Low, High and Note
//	the rest extra words, as many as the table was made for
type Entry struct {
	Low, High int16
	Note      int16
	Work      uint8 // below 128; the entry with the least is forgotten first
}

const (
	shardBits, loneShardBits = 8, 4 // for many goroutines, and for one
	slots                    = 8    // entries in a bucket
	pageSize                 = 256  // buckets in a full page
)

// A Table starts empty and grows to its limit. It grows a shard at a time by
// adding pages, so it leaves next to no garbage.
type Table struct {
	stride int  // words in an entry
	shared bool // whether to lock
	limit  int64
	bytes  atomic.Int64
	supply supply
	shards []shard
	most   int  // shards
	shift  uint // turns a hash into the index of a shard
}

type shard struct {
	sync.Mutex
	pages   [][]uint64
	buckets uint64 // 0 or a power of two
	count   uint64
	_       [16]byte // fills a cache line
}

// New returns a table of at most limit bytes, or one bucket a shard if that is more, whose
// entries keep the given number of extra words. Only a shared table is safe for concurrent use.
func New(limit int64, extra int, shared bool) *Table {
	// Every shard gets its first bucket, however late, so room is kept for those.
	t := &Table{stride: 3 + extra, shared: shared, most: 1 << loneShardBits, shift: 64}
	if shared {
		t.most = 1 << shardBits
	}
	t.limit = limit - int64(slots*t.stride*8*t.most)
	if shared || t.limit < 1<<20 {
		t.spread()
	} else {
		t.shards = make([]shard, 1)
	}
	return t
}

// Hash spreads keys, which may be very regular, over 64 bits.
func Hash(key [2]uint64) uint64 {
	high, low := bits.Mul64(key[0]^0x243F6A8885A308D3, 0x9E3779B97F4A7C15)
	high, low = bits.Mul64(high^low^key[1], 0xBF58476D1CE4E5B9)
	return high ^ low
}

// bucket returns the entries for a hash. A key is in its home slot, or in the first one after that, going round,
// which was free. Nothing is ever deleted, so a free slot ends the search for a key.
func (t *Table) bucket(s *shard, hash uint64) []uint64 {
	i, size := hash&(s.buckets-1), uint64(slots*t.stride)
	return s.pages[i/pageSize][i%pageSize*size:][:size]
}

// homeShift finds the home slot, by bits of the hash that choose neither the shard nor the bucket.
const homeShift = 48

// seek returns the slot of a bucket that has a key, or else the free one where it belongs, or nil.
func (t *Table) seek(bucket []uint64, hash, low, high uint64) []uint64 {
	for i := range uint64(slots) {
		at := (hash>>homeShift + i) % slots * uint64(t.stride)
		if slot := bucket[at : at+3]; slot[0] == low && slot[1] == high || slot[2] == 0 {
			return bucket[at:]
		}
	}
	return nil
}

// Prefetch starts to bring the places of some keys into the cache.
func (t *Table) Prefetch(keys [][2]uint64) {
	for i := range keys {
		hash := Hash(keys[i])
		s := &t.shards[hash>>t.shift]
		if t.shared {
			s.Lock()
		}
		if s.buckets != 0 {
			vector.Prefetch(&t.bucket(s, hash)[int(hash>>homeShift%slots)*t.stride])
		}
		if t.shared {
			s.Unlock()
		}
	}
}

// Get looks a key up, and fills extra from the extra words of its entry.
func (t *Table) Get(key [2]uint64, extra []uint64) (e Entry, found bool) {
	hash := Hash(key)
	s := &t.shards[hash>>t.shift]
	if t.shared {
		s.Lock()
		defer s.Unlock()
	}
	if s.buckets == 0 {
		return e, false
	}
	slot := t.seek(t.bucket(s, hash), hash, key[0], key[1])
	if slot == nil || slot[2] == 0 {
		return e, false
	}
	for i := range extra {
		extra[i] = slot[3+i]
	}
	return unpack(slot[2]), true
}

func unpack(word uint64) Entry {
	return Entry{Work: work(word), Low: int16(word >> 16), High: int16(word >> 32), Note: int16(word >> 48)}
}

func work(word uint64) uint8 { return uint8(word) >> 1 }

// Put stores an entry in place of any with the same key, which it returns. Extra may be short.
func (t *Table) Put(key [2]uint64, e Entry, extra []uint64) (old Entry, replaced bool) {
	hash := Hash(key)
	if len(t.shards) == 1 {
		t.makeRoom()
	}
	s := &t.shards[hash>>t.shift]
	if t.shared {
		s.Lock()
		defer s.Unlock()
	}
	if s.count >= s.buckets*slots/2 {
		t.grow(s)
	}
	b := t.bucket(s, hash)
	slot := t.seek(b, hash, key[0], key[1])
	switch {
	case slot == nil:
		for slot = b; len(b) > 0; b = b[t.stride:] {
			if work(b[2]) < work(slot[2]) {
				slot = b
			}
		}
	case slot[2] == 0:
		s.count++
	default:
		e.Work, old, replaced = max(e.Work, work(slot[2])), unpack(slot[2]), true
	}
	slot[0], slot[1] = key[0], key[1]
	slot[2] = 1 | uint64(e.Work<<1) | uint64(uint16(e.Low))<<16 | uint64(uint16(e.High))<<32 | uint64(uint16(e.Note))<<48
	for i, word := range extra {
		slot[3+i] = word
	}
	return old, replaced
}

// grow doubles a shard if the limit allows.
func (t *Table) grow(s *shard) {
	old, size := s.buckets, uint64(slots*t.stride)
	added := int64(max(old, 1) * size * 8)
	if old > 0 && t.bytes.Load()+added > t.limit {
		return
	}
	if t.bytes.Add(added) > t.limit && old > 0 {
		t.bytes.Add(-added)
		return
	}
	s.buckets = max(2*old, 1)
	switch {
	case old == 0:
		s.pages = [][]uint64{make([]uint64, size)}
	case old < pageSize:
		page := make([]uint64, 2*old*size)
		copy(page, s.pages[0])
		s.pages[0] = page
	default:
		// A shard's first page comes from no slab, so room is kept for all of those.
		spare := (t.limit-t.bytes.Load())/8 - int64(pageSize*size)*int64(t.most)
		for range old / pageSize {
			s.pages = append(s.pages, t.supply.page(int(pageSize*size), spare))
		}
	}
	entries := make([]uint64, size)
	for i := range old {
		copy(entries, t.bucket(s, i))
		clear(t.bucket(s, i))
		clear(t.bucket(s, i+old)) // fresh memory faults twice if it is read before it is written
		for b := entries; len(b) > 0; b = b[t.stride:] {
			if b[2] != 0 {
				t.move(s, b)
			}
		}
	}
}

// move copies an entry to its bucket in a shard, and reports whether there was room.
func (t *Table) move(s *shard, entry []uint64) bool {
	hash := Hash([2]uint64(entry))
	slot := t.seek(t.bucket(s, hash), hash, entry[0], entry[1])
	return copy(slot, entry[:t.stride]) > 0
}

// Size returns the number of entries, and the bytes of the buckets.
func (t *Table) Size() (entries, bytes int64) {
	for i := range t.shards {
		s := &t.shards[i]
		if t.shared {
			s.Lock()
		}
		entries += int64(s.count)
		if t.shared {
			s.Unlock()
		}
	}
	return entries, t.bytes.Load()
}
