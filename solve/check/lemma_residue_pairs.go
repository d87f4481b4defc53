package check

import "slices"

// residuePairs is Lemma 12 for two graphs. Their parts differ, so none is merged into one vertex.
type residuePairs struct {
	*game
	of    [2]*residues // for each graph
	views [2]pairView
}

type pairView struct {
	vertices [maxOrder][2]membership // in each graph
	active   rows
}

// A membership is the part of a vertex, with its need. A graph whose goal is out of reach has one part, with the need −1.
type membership struct {
	part set
	need int
}

func useResiduePairs(g *game) {
	s := &residuePairs{game: g, of: [2]*residues{newResidues(g, maxPlayer), newResidues(g, minPlayer)}}
	if g.TwoGoals && s.of[maxPlayer] != nil && s.of[minPlayer] != nil {
		s.views[0].active, s.views[1].active, g.reduction = make(rows, g.n), make(rows, g.n), s
	}
}

func (s *residuePairs) reduce(view *pairView, p *position) *pairView {
	for player, of := range s.of {
		r, reachable := of.reduce(&of.views[0], p), s.canReach(p, player)
		for v := range s.n {
			view.vertices[v][player] = membership{upTo(s.n), -1}
			if reachable {
				view.vertices[v][player] = membership{r.parts[r.of[v]], r.needs[r.of[v]]}
			}
		}
	}
	for v, row := range p.free {
		view.active[v] = row &^ (view.vertices[v][maxPlayer].part & view.vertices[v][minPlayer].part)
	}
	return view
}

func (s *residuePairs) same(p, q *position, _ *labelling) bool {
	a, b := s.reduce(&s.views[0], p), s.reduce(&s.views[1], q)
	return slices.Equal(a.vertices[:s.n], b.vertices[:s.n]) && slices.Equal(a.active, b.active) &&
		s.sameStalls(p, q, p.free.size()-a.active.size(), q.free.size()-a.active.size())
}

func (s *residuePairs) sort(m *moves, p *position, _ bound) {
	copy(m.live, s.reduce(&s.views[0], p).active)
	copy(m.stalls, p.free)
	m.stalls.subtract(m.live)
	s.sortStalls(m, p)
}
