package table

import (
	"math/rand/v2"
	"sync"
	"testing"
)

func entryFor(key [2]uint64) Entry {
	return Entry{Low: -int16(key[0]), High: int16(key[1]), Note: -7, Work: uint8(key[0] % 100)}
}

func TestThreadsNeverReadWhatWasNotWritten(t *testing.T) {
	const limit = 200 << 10
	table := New(limit, 2, true)
	var group sync.WaitGroup
	for seed := range uint64(4) {
		group.Go(func() {
			rng, hits := rand.New(rand.NewPCG(seed, 0)), 0
			for range 50000 {
				key := [2]uint64{rng.Uint64N(200), rng.Uint64N(200) << 56}
				extra := make([]uint64, 2)
				if e, ok := table.Get(key, extra); ok {
					if extra[0] != ^key[1] || extra[1] != ^key[0] {
						t.Errorf("the key %v has the extra words %v", key, extra)
					}
					hits++
					if e != entryFor(key) {
						t.Errorf("%v holds %+v", key, e)
					}
				}
				table.Put(key, entryFor(key), []uint64{^key[1], ^key[0]})
			}
			if hits == 0 {
				t.Error("nothing was found")
			}
		})
	}
	group.Wait()
	if _, bytes := table.Size(); bytes > limit {
		t.Errorf("%d bytes", bytes)
	}
}

func TestGrowthKeepsNearlyEverything(t *testing.T) {
	const count = 600000 // enough for several pages in a shard
	table, found := New(1<<30, 2, false), int64(0)
	for i := range uint64(count) {
		table.Put([2]uint64{i}, entryFor([2]uint64{i}), nil)
	}
	for i := range uint64(count) {
		if e, ok := table.Get([2]uint64{i}, nil); ok && e == entryFor([2]uint64{i}) {
			found++
		}
	}
	if entries, _ := table.Size(); found != entries || found < count*98/100 {
		t.Errorf("%d found, of %d entries", found, entries)
	}
}

// A shard that grows early must leave the others their share of the limit.
func TestSlabsStayWithinTheLimit(t *testing.T) {
	for _, limit := range []int64{12 << 20, 20 << 20, 40 << 20} {
		table := New(limit, 0, false)
		for _, early := range []bool{true, false} {
			for i := range uint64(600000) {
				if key := [2]uint64{i}; !early || Hash(key)>>(64-shardBits) == 0 {
					table.Put(key, Entry{}, nil)
				}
				if held := table.bytes.Load() + 8*int64(len(table.supply.slab)); held > limit {
					t.Fatalf("%d bytes are held, over the limit of %d", held, limit)
				}
			}
		}
	}
}
