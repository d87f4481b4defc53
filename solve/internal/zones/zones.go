// Package zones keeps the relevance zones found for each graph of Maker's, so that
// one proof serves every position in which its zone is still free.
package zones

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/zone"
	"github.com/graphgames/graphgames/solve/internal/table"
)

const (
	perKey    = 2048 // zones kept for one key; a look-up that fails reads them all
	keyBytes  = 128
	zoneBytes = 40 // with room for a slice's growth
)

// A Store keeps the smallest zones of each key, within a limit on its memory.
// It is safe for concurrent use.
type Store struct {
	limit  int64
	bytes  atomic.Int64
	shards [32]shard
}

type shard struct {
	sync.RWMutex
	lists map[game.Key][]game.Zone // each by rising size
	_     [32]byte                 // fills a cache line
}

// New returns a store of about limit bytes at most.
func New(limit int64) *Store { return &Store{limit: limit} }

func (s *Store) shard(key game.Key) *shard { return &s.shards[table.Hash(key)%uint64(len(s.shards))] }

// Find returns the smallest zone of a key that lies within the free elements.
func (s *Store) Find(key game.Key, free game.Zone) (game.Zone, bool) {
	sh := s.shard(key)
	sh.RLock()
	defer sh.RUnlock()
	low, high := ^free[0], ^free[1]
	list := sh.lists[key]
	for i := range list {
		if z := &list[i]; z[0]&low|z[1]&high == 0 {
			return *z, true
		}
	}
	return game.Zone{}, false
}

// Add stores a zone. Where there is no room, it takes the place of the largest.
func (s *Store) Add(key game.Key, z game.Zone) {
	sh := s.shard(key)
	sh.Lock()
	defer sh.Unlock()
	list, cost := sh.lists[key], int64(zoneBytes)
	if list == nil {
		cost += keyBytes
	}
	at, _ := slices.BinarySearchFunc(list, zone.Size(z), func(other game.Zone, want int) int { return zone.Size(other) - want })
	switch {
	case isAmong(z, list[at:]):
		return
	case len(list) < perKey && s.bytes.Load()+cost <= s.limit:
		s.bytes.Add(cost)
	case at < len(list):
		list = list[:len(list)-1]
	default:
		return
	}
	if sh.lists == nil {
		sh.lists = map[game.Key][]game.Zone{}
	}
	sh.lists[key] = slices.Insert(list, at, z)
}

// isAmong looks for a zone among those of its size at the start of a list.
func isAmong(z game.Zone, list []game.Zone) bool {
	for i, size := 0, zone.Size(z); i < len(list) && zone.Size(list[i]) == size; i++ {
		if list[i] == z {
			return true
		}
	}
	return false
}

// Bytes returns an estimate of the memory in use.
func (s *Store) Bytes() int64 { return s.bytes.Load() }
