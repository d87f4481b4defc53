package check

import "slices"

// involvement is Lemma 19. Outside Maker-Breaker too, only the edges in a live set matter, and of the
// other free edges at most their number.
type involvement struct {
	*game
	views [2]involvedView
	host  rows
	met   edgeSet
}

type involvedView struct {
	involved [2]rows // for each graph, the edges in its live sets
	active   rows    // the free ones among those
	stalls   rows
	measures [2]int
}

func useInvolvement(g *game) {
	if g.reduction != nil || g.name == "makerbreaker" {
		return
	}
	for player, goal := range g.goals {
		if g.Counts(player) && goal.sets == nil && goal.atLeast == nil {
			return
		}
	}
	s := &involvement{game: g, host: make(rows, g.n), met: newEdgeSet(g.n)}
	for i := range s.views {
		s.views[i] = involvedView{involved: [2]rows{make(rows, g.n), make(rows, g.n)}, active: make(rows, g.n), stalls: make(rows, g.n)}
	}
	g.reduction = s
}

// reduce makes view describe p. It reports false for a game of avoid that can only be drawn.
func (s *involvement) reduce(view *involvedView, p *position) bool {
	if !s.safeEdges(view.stalls, p) {
		return false
	}
	clear(view.active)
	for player, goal := range s.goals {
		if !s.Counts(player) {
			continue
		}
		if s.Measured {
			view.measures[player] = goal.of(p.own[player])
			goal = goal.atLeast(view.measures[player] + 1) // a larger clique has no edge that these lack
		}
		clear(s.met)
		s.host.unite(p.own[player], view.stalls)
		s.eachSet(goal, query{s.host, p.own[player], noLimit}, func(set edgeSet, _ int) bool { s.met.add(set); return true })
		s.met.keepIn(s.host)
		copy(view.involved[player], s.host)
		view.active.unite(view.active, s.host.subtract(p.own[player]))
	}
	view.stalls.subtract(view.active)
	return true
}

func (s *involvement) same(p, q *position, _ *labelling) bool {
	a, b := &s.views[0], &s.views[1]
	return s.reduce(a, p) && s.reduce(b, q) && a.measures == b.measures && slices.Equal(a.active, b.active) &&
		slices.Equal(a.involved[0], b.involved[0]) && slices.Equal(a.involved[1], b.involved[1]) &&
		s.sameStalls(p, q, a.stalls.size(), b.stalls.size())
}

func (s *involvement) sort(m *moves, p *position, _ bound) {
	if view := &s.views[0]; s.reduce(view, p) {
		copy(m.live, view.active)
		copy(m.stalls, view.stalls)
		s.sortStalls(m, p)
	}
}

// safeEdges makes dst the free edges, without the threats where Lemma 11 leaves those out. It reports false
// for a game of avoid that can only be drawn.
func (g *game) safeEdges(dst rows, p *position) bool {
	copy(dst, p.free)
	if g.name == "avoid" || g.name == "saturation" {
		dst.subtract(g.threats(p, maxPlayer))
	}
	return g.name != "avoid" || g.canReach(p, maxPlayer)
}

// sameStalls reports whether two numbers of stalls are worth the same in this family.
func (g *game) sameStalls(p, q *position, inP, inQ int) bool {
	switch {
	case g.name == "saturation":
		return inP%2 == inQ%2 && p.own[maxPlayer].size()+inP == q.own[maxPlayer].size()+inQ
	case g.Shared:
		return inP%2 == inQ%2
	}
	return inP == inQ || !g.passesHelp()
}

// passesHelp reports whether one more edge can harm a player.
func (g *game) passesHelp() bool {
	return g.Shared || g.Reward[maxPlayer] < 0 || g.Reward[minPlayer] > 0
}

// sortStalls answers the stalls where they are worth no more than none, and the mover has another move.
// It notes whether a stall is a best move (Lemma 21).
func (g *game) sortStalls(m *moves, p *position) {
	m.stallsFirst = g.avoiding()
	if g.passesHelp() && (!g.Shared || m.stalls.size()%2 == 1) {
		return
	}
	for e := range p.free.each {
		if !m.stalls.has(e) && g.legal(p, e) {
			m.answerAll(m.stalls)
			return
		}
	}
}
