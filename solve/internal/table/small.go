package table

// smallCount is the number of entries up to which a table for one goroutine has a single shard. In a census of
// tiny boards, setting up all the shards would take longer than the search.
const smallCount = 128

// spread gives the table all its shards, and moves the entries of a single one there.
func (t *Table) spread() {
	old := t.shards
	t.shards, t.shift = make([]shard, 1<<shardBits), 64-shardBits
	t.bytes.Store(0)
	if len(old) == 0 {
		return
	}
	for entry := old[0].pages[0]; len(entry) > 0; entry = entry[t.stride:] {
		if entry[2] == 0 {
			continue
		}
		hash := Hash([2]uint64(entry))
		s := &t.shards[hash>>t.shift]
		if s.count >= s.buckets*slots/2 {
			t.grow(s)
		}
		for b := t.bucket(s, hash); len(b) > 0; b = b[t.stride:] {
			if b[2] == 0 {
				copy(b, entry[:t.stride])
				s.count++
				break
			}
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
