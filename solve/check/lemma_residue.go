package check

// residues is Lemmas 6 and 12. Where one graph is played for connectivity or a minimum degree, the vertices
// fall into parts, and only their needs and the numbers of free edges between them matter.
type residues struct {
	*game
	owner     int // of that graph
	minDegree int // or 0 for connectivity
	views     [2]residue
}

type residue struct {
	parts []set
	needs []int     // of edges that leave each part
	of    labelling // the part of each vertex

	least, most int // edges that Maker still needs, of those between parts
}

// newResidues returns nil if the goal of that graph has none.
func newResidues(g *game, owner int) *residues {
	if goal := g.goals[owner]; goal.minDegree > 0 || goal.connected {
		return &residues{game: g, owner: owner, minDegree: goal.minDegree}
	}
	return nil
}

func useResidues(g *game) {
	owner := maxPlayer
	if !g.Counts(owner) {
		owner = minPlayer
	}
	s := newResidues(g, owner)
	if s == nil || g.TwoGoals {
		return
	}
	g.reduction = s
	if g.name == "makerbreaker" {
		g.leaves, g.witness, g.dominate = append(g.leaves, s.decidedByCuts), s.answering, s.dominated
	}
}

func (r *residue) add(part set, need int) {
	for v := range part.each {
		r.of[v] = byte(len(r.parts))
	}
	r.parts, r.needs = append(r.parts, part), append(r.needs, need)
}

// reduce makes r the residue of p, and returns it.
func (s *residues) reduce(r *residue, p *position) *residue {
	own := p.own[s.owner]
	r.parts, r.needs = r.parts[:0], r.needs[:0]
	if s.minDegree == 0 {
		for rest := upTo(s.n); rest != 0; rest &^= r.parts[len(r.parts)-1] {
			r.add(ball(own, rest.least(), s.n), 1)
		}
		r.least, r.most = len(r.parts)-1, len(r.parts)-1
		return r
	}
	served := s.served(p)
	r.least, r.most = 0, 0
	for v := range (upTo(s.n) &^ served).each {
		need := s.need(p, v)
		r.add(single(v), need)
		r.least, r.most = max(r.least, need), r.most+need
	}
	r.least = max(r.least, (r.most+1)/2)
	if served != 0 {
		r.add(served, 0)
	}
	return r
}

func (s *residues) need(p *position, v int) int {
	return min(s.minDegree, maxOrder) - p.own[s.owner][v].size()
}

// served returns the vertices that have their degree, or that Maker can give it by answering Breaker's moves.
func (s *residues) served(p *position) (served set) {
	even := s.name == "makerbreaker" && s.bias == [2]int{1, 1} && p.left == noLimit
	for again := true; again; {
		again = false
		for v := range (upTo(s.n) &^ served).each {
			if need := s.need(p, v); need <= 0 || even && (p.free[v]&served).size() >= 2*need {
				served, again = served|single(v), even
			}
		}
	}
	return served
}

// same matches each part of the node with the part of p that the relabelling takes its leader into.
func (s *residues) same(p, q *position, label *labelling) bool {
	if s.minDegree > 0 {
		return s.sameDegrees(p, q)
	}
	a, b := s.reduce(&s.views[0], p), s.reduce(&s.views[1], q)
	if len(a.parts) != len(b.parts) {
		return false
	}
	var inP, inQ [maxOrder]set
	var seenInP, seenInQ set
	count, across := 0, 0
	for _, v := range label[:s.n] {
		i, j := a.of[v], b.of[v]
		if seenInQ.has(int(v)) {
			continue
		}
		if seenInP.has(int(v)) {
			return false
		}
		for k := range count {
			between := p.free.between(inP[k], a.parts[i])
			if between != q.free.between(inQ[k], b.parts[j]) {
				return false
			}
			across += between
		}
		inP[count], inQ[count], seenInP, seenInQ = a.parts[i], b.parts[j], seenInP|a.parts[i], seenInQ|b.parts[j]
		count++
	}
	return s.sameStalls(p, q, p.free.size()-across, q.free.size()-across)
}

// sameDegrees is same for a minimum degree, where only one part has several vertices.
func (s *residues) sameDegrees(p, q *position) bool {
	served := s.served(p)
	if served != s.served(q) {
		return false
	}
	for v := range (upTo(s.n) &^ served).each {
		if s.need(p, v) != s.need(q, v) {
			return false
		}
	}
	across, same := sameAround(p.free, q.free, served)
	return same && s.sameStalls(p, q, p.free.size()-across, q.free.size()-across)
}

// sort takes a move within a part for a stall.
func (s *residues) sort(m *moves, p *position, _ bound) {
	r := s.reduce(&s.views[0], p)
	for v := range s.n {
		part := r.parts[r.of[v]]
		m.leader[v], m.live[v], m.stalls[v] = byte(part.least()), p.free[v]&^part, p.free[v]&part
	}
	s.sortStalls(m, p)
}

func (s *residues) dominated(open rows, p *position, e edge) {
	if s.minDegree > 0 {
		dominateOutward(open, s.served(p), e)
	}
}
