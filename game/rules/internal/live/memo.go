package live

// A memo has the recent ones of some hashes, and grows with use. The zero value is empty.
// To mistake one for another only loses a chance to win, so a hash needs no more than 64 bits.
type memo struct {
	hashes []uint64
	added  int // since it last grew
}

const maxHashes = 1 << 15

func (m *memo) has(hash uint64) bool {
	return len(m.hashes) > 0 && m.hashes[hash&uint64(len(m.hashes)-1)] == hash
}

func (m *memo) add(hash uint64) {
	m.added++
	if m.added > len(m.hashes) && len(m.hashes) < maxHashes {
		m.hashes, m.added = make([]uint64, max(8*len(m.hashes), 64)), 0
	}
	m.hashes[hash&uint64(len(m.hashes)-1)] = hash
}
