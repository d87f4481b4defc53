package check

// saturation is Lemma 6. In a minimum degree game on a complete graph the saturated vertices
// are all alike, and only the parity of the number of edges between them matters.
type saturation struct{ *game }

func useSaturation(g *game) {
	if g.Shared && !g.Scored && g.goals[maxPlayer].minDegree > 0 && !g.gaps {
		g.reduction = saturation{g}
	}
}

// reduce returns the unsaturated vertices and the number of stalls, unless a pair is absent.
func (s saturation) reduce(p *position) (short set, stalls int, ok bool) {
	everyone, k := upTo(s.n), s.goals[maxPlayer].minDegree
	for v, row := range p.own[maxPlayer] {
		if row|p.free[v]|single(v) != everyone {
			return 0, 0, false
		}
		if row.size() < k {
			short |= single(v)
		}
	}
	return short, p.free.between(everyone&^short, ^short) / 2, true
}

func (s saturation) same(p, q *position, _ *labelling) bool {
	short, stalls, ok := s.reduce(p)
	shortInQ, stallsInQ, okInQ := s.reduce(q)
	for v := range short.each {
		a, b := p.own[maxPlayer][v], q.own[maxPlayer][v]
		ok = ok && a.size() == b.size() && a&short == b&short
	}
	return ok && okInQ && short == shortInQ && stalls%2 == stallsInQ%2
}

func (s saturation) sort(m *moves, p *position, _ bound) {
	short, stalls, ok := s.reduce(p)
	if !ok {
		return
	}
	saturated := upTo(s.n) &^ short
	for v := range saturated.each {
		m.leader[v], m.live[v], m.stalls[v] = byte(saturated.least()), p.free[v]&short, p.free[v]&saturated
	}
	if stalls%2 == 0 {
		m.answerAll(m.stalls)
	}
}
