package check

import "slices"

// triangles is Lemmas 11 and 19 for one goal, without a list of its sets. In triangle avoidance only the
// triangles among the drawn and the safe edges can come into play, and of the safe edges in none only the parity matters.
type triangles struct {
	*game
	views [2]triangleView
}

type triangleView struct {
	usable, involved rows // the drawn and safe edges, and those of them in a triangle
	odd              bool // whether the number of stalls is
}

func useTriangles(g *game) {
	if g.name == "avoid" && g.goals[maxPlayer].triangle {
		t := &triangles{game: g}
		for i := range t.views {
			t.views[i] = triangleView{usable: make(rows, g.n), involved: make(rows, g.n)}
		}
		g.reduction = t
	}
}

// reduce makes view describe p. It reports false if the game could end in a draw.
func (t *triangles) reduce(view *triangleView, p *position) bool {
	drawn, usable, ends := p.own[maxPlayer], view.usable, 0
	for v, row := range drawn {
		usable[v] = row | p.free[v]&^drawn.around(row)
	}
	for v, row := range usable {
		view.involved[v] = usable.around(row) & row
		ends += (row &^ drawn[v] &^ view.involved[v]).size()
	}
	view.odd = ends/2%2 == 1
	return t.canReach(p, maxPlayer)
}

func (t *triangles) same(p, q *position, _ *labelling) bool {
	a, b := &t.views[0], &t.views[1]
	same := t.reduce(a, p) && t.reduce(b, q) && a.odd == b.odd && slices.Equal(a.involved, b.involved)
	for v, row := range a.involved {
		same = same && p.free[v]&row == q.free[v]&row
	}
	return same
}

func (t *triangles) sort(m *moves, p *position, want bound) {
	view := &t.views[0]
	if loss := t.Reward[p.turn]; !t.reduce(view, p) || !want.metBy(loss, loss) {
		return
	}
	for v, row := range p.free {
		m.open[v], m.live[v], m.stalls[v] = row&view.usable[v], row&view.involved[v], row&view.usable[v]&^view.involved[v]
	}
	if !view.odd {
		m.answerAll(m.stalls)
	}
}
