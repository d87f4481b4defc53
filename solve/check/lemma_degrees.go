package check

import "slices"

// degrees is Lemma 22. Where the score depends only on the degrees, it does not matter which edges
// a player has, but only how many more each vertex needs.
type degrees struct {
	*game
	views [2]degreeView
}

type degreeView struct {
	free     rows              // without the threats where nobody can afford one
	needs    [maxOrder][2]need // of each vertex, with the zero need for one that cannot be met
	settled  set               // the vertices that have no need
	standing [2]int            // the two measures, or the least score that the sums allow
}

// A need is a number of the free edges at a vertex. In a sum, it comes with what the last of them adds to the score.
type need struct{ edges, gain int }

func useDegrees(g *game) {
	for player, goal := range g.goals {
		if g.name == "makerbreaker" || g.Counts(player) && goal.star == 0 && goal.atVertex == nil && !goal.maxDegree {
			return
		}
	}
	s := &degrees{g, [2]degreeView{{free: make(rows, g.n)}, {free: make(rows, g.n)}}}
	g.reduction = s
	if !g.passesHelp() {
		g.dominate = func(open rows, p *position, e edge) {
			s.reduce(&s.views[0], p)
			dominateOutward(open, s.views[0].settled, e)
		}
	}
}

// reduce makes view describe p. It reports false for a game of avoid that can only be drawn.
func (s *degrees) reduce(view *degreeView, p *position) bool {
	if !s.safeEdges(view.free, p) {
		return false
	}
	view.settled, view.standing = 0, [2]int{}
	clear(view.needs[:s.n])
	if s.goals[maxPlayer].atVertex != nil {
		s.needsOfSum(view, p)
	} else {
		s.needsOfStars(view, p)
	}
	for v, needs := range view.needs[:s.n] {
		if needs == [2]need{} {
			view.settled |= single(v)
		}
	}
	return true
}

// needsOfStars finds the edges that each vertex lacks to be the centre of a star, for each graph.
func (s *degrees) needsOfStars(view *degreeView, p *position) {
	for player, goal := range s.goals {
		if !s.Counts(player) {
			continue
		}
		leaves := goal.star
		if goal.maxDegree {
			view.standing[player] = goal.of(p.own[player])
			leaves = view.standing[player] + 1
		}
		for v, row := range p.own[player] {
			if lacking := leaves - row.size(); lacking <= view.free[v].size() {
				view.needs[v][player].edges = lacking
			}
		}
	}
}

// needsOfSum finds the numbers of free edges with which player 0 raises what each vertex adds to the score.
// Each of the two measures changes there at most once.
func (s *degrees) needsOfSum(view *degreeView, p *position) {
	for v, row := range p.free {
		own, other := p.own[maxPlayer][v].size(), p.own[minPlayer][v].size()+row.size()
		worth, needs := s.worth(own, other), view.needs[v][:0]
		view.standing[0] += worth
		for share := 1; share <= row.size(); share++ {
			if next := s.worth(own+share, other-share); next != worth {
				needs, worth = append(needs, need{share, next - worth}), next
			}
		}
	}
}

func (s *degrees) same(p, q *position, _ *labelling) bool {
	a, b := &s.views[0], &s.views[1]
	if !s.reduce(a, p) || !s.reduce(b, q) || a.standing != b.standing || !slices.Equal(a.needs[:s.n], b.needs[:s.n]) {
		return false
	}
	active, same := sameAround(a.free, b.free, a.settled)
	return same && s.sameStalls(p, q, a.free.size()-active, b.free.size()-active)
}

// sort takes the settled vertices for one part.
func (s *degrees) sort(m *moves, p *position, _ bound) {
	view := &s.views[0]
	if !s.reduce(view, p) {
		return
	}
	copy(m.live, view.free)
	for v := range view.settled.each {
		m.leader[v], m.stalls[v] = byte(view.settled.least()), view.free[v]&view.settled
	}
	m.live.subtract(m.stalls)
	s.sortStalls(m, p)
}

// sameAround reports whether two graphs are the same once the settled vertices are merged and the edges
// among those are dropped. It also returns the number of edges that are left.
func sameAround(a, b rows, settled set) (size int, same bool) {
	for v := range (upTo(len(a)) &^ settled).each {
		if a[v]&^settled != b[v]&^settled || a[v].size() != b[v].size() {
			return 0, false
		}
		size += (a[v] & (settled | upTo(v))).size()
	}
	return size, true
}

// dominateOutward uses that an edge between two vertices that are not settled does all that one from either
// of them to a settled vertex does.
func dominateOutward(open rows, settled set, e edge) {
	if settled.has(e.u) || settled.has(e.v) {
		return
	}
	for v := range settled.each {
		open.remove(edge{e.u, v})
		open.remove(edge{e.v, v})
	}
}
