package table

import "math/bits"

// smallCount is the number of entries up to which a table for one goroutine has a single shard. In a census of
// tiny boards, setting up all the shards would take longer than the search.
const smallCount = 128

// spread gives the table all its shards, and moves the entries of a single one there.
func (t *Table) spread() {
	old := t.shards
	t.shards, t.shift = make([]shard, t.most), uint(64-bits.Len(uint(t.most-1)))
	t.bytes.Store(0)
	if len(old) == 0 {
		return
	}
	for entry := old[0].pages[0]; len(entry) > 0; entry = entry[t.stride:] {
		if entry[2] == 0 {
			continue
		}
		s := &t.shards[Hash([2]uint64(entry))>>t.shift]
		if s.count >= s.buckets*slots/2 {
			t.grow(s)
		}
		if t.move(s, entry) {
			s.count++
		}
	}
}

// makeRoom readies a table with a single shard for one more entry. It keeps that shard so sparse
// that a bucket hardly ever overflows.
func (t *Table) makeRoom() {
	switch s := &t.shards[0]; {
	case s.count >= smallCount:
		t.spread()
	case s.buckets == 0:
		s.buckets, s.pages = 8, [][]uint64{make([]uint64, 8*slots*t.stride)}
		t.bytes.Store(int64(8 * len(s.pages[0])))
	case s.count >= s.buckets*slots/4:
		t.grow(s)
	}
}
