package check

// moves keeps track of the opponent's moves in one position, as they are answered. Moves
// that lead to the same value are answered together: stalls, live moves with the same
// leaders, and the images of live moves under a symmetry (Lemma 8).
type moves struct {
	open rows // not yet answered

	live, stalls rows
	stallsFirst  bool // whether a stall dominates every move
	leader       labelling
	symmetries   []labelling

	answered rows // between leaders
	queue    []edge
}

func newMoves(n int) moves {
	return moves{open: make(rows, n), live: make(rows, n), stalls: make(rows, n), answered: make(rows, n)}
}

// reset starts on p, with every move live and every vertex its own leader.
func (m *moves) reset(p *position) {
	copy(m.open, p.free)
	copy(m.live, p.free)
	clear(m.stalls)
	m.leader, m.symmetries = identity, m.symmetries[:0]
}

func (m *moves) answer(e edge) {
	m.open.remove(e)
	if m.stalls.has(e) && m.stallsFirst {
		clear(m.open)
	} else if m.stalls.has(e) {
		m.answerAll(m.stalls)
	}
}

func (m *moves) answerAll(edges rows) {
	for v, row := range edges {
		m.open[v] &^= row
	}
}

// spread answers the live moves that are like an answered one.
func (m *moves) spread() {
	if m.open.size() == 0 {
		return
	}
	clear(m.answered)
	m.queue = m.queue[:0]
	for v, row := range m.live {
		for u := range (row &^ m.open[v] & upTo(v)).each {
			m.reach(edge{u, v})
		}
	}
	for i := 0; i < len(m.queue); i++ {
		for s := range m.symmetries {
			m.reach(m.symmetries[s].of(m.queue[i]))
		}
	}
	for e := range m.open.each {
		if m.live.has(e) && m.answered.has(m.leader.of(e)) {
			m.open.remove(e)
		}
	}
}

func (m *moves) reach(e edge) {
	if leaders := m.leader.of(e); !m.answered.has(leaders) {
		m.answered.add(leaders)
		m.queue = append(m.queue, leaders)
	}
}
