package live

// A result says that a move wins, or else that no win was found up to a depth.
type result struct {
	key         [2]uint64
	move, depth int16
}

// A memo keeps recent results by their keys, and grows with use. The zero value is empty.
type memo struct {
	results []result
	stored  int // since it last grew
}

const maxResults = 1 << 16

func (m *memo) slot(key [2]uint64) *result { return &m.results[key[0]&uint64(len(m.results)-1)] }

func (m *memo) get(key [2]uint64) (result, bool) {
	if len(m.results) == 0 {
		return result{}, false
	}
	r := m.slot(key)
	return *r, r.key == key
}

func (m *memo) put(r result) {
	m.stored++
	if old := m.results; m.stored > len(old) && len(old) < maxResults {
		m.results, m.stored = make([]result, max(4*len(old), 64)), 0
		for _, kept := range old {
			*m.slot(kept.key) = kept
		}
	}
	// A win is what a certificate will ask for again, so a failure seldom takes its place.
	if slot := m.slot(r.key); slot.move == none || slot.depth == 0 || r.move != none || m.stored%8 == 0 {
		*slot = r
	}
}
