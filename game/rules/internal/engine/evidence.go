package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/evidence"
)

// This file gives the reasons for what a fork does. A search never calls it, but for a zone.

// proofState is what a fork needs for that.
type proofState struct {
	proving  bool // whether the candidates are being chosen for a certificate
	question inquiry
	renaming symmetry.Renaming
}

// A labelling is that of a reduction. Its vertices stand for parts of the board's, unless leaders is nil.
type labelling struct {
	labeller *symmetry.Labeller
	leaders  []int // the least vertex of each part
}

// inquire returns a judge that answers q about p, if possible one with a lemma.
func (f *Fork) inquire(p *Position, q *inquiry) (found namedJudge, ok bool) {
	if p.Offer != 0 || f.unusual(p) {
		return found, false
	}
	f.view(p)
	ask := func(j namedJudge) bool {
		q.witness, q.gifts = q.witness[:0], q.gifts[:0]
		q.zone.Clear()
		return q.accepts(j.judge(p, q))
	}
	for _, j := range f.judges {
		if j.lemma != 0 && ask(j) {
			return j, true
		}
	}
	for _, j := range f.judges {
		if j.lemma == 0 && !q.lemmaOnly && ask(j) {
			return j, true
		}
	}
	return found, false
}

// reason answers an inquiry.
func (f *Fork) reason(p *Position, about inquiry) (game.Reason, bool) {
	if f.scores.Assures(about.by, about.score) {
		return game.Reason{Name: "range", Lemma: 7}, true
	}
	q := &f.question
	if q.zone == nil {
		q.zone = f.Board.NewSet()
	}
	q.by, q.score, q.lemmaOnly, q.leafOnly = about.by, about.score, about.lemmaOnly, about.leafOnly
	j, ok := f.inquire(p, q)
	if !ok {
		return game.Reason{}, false
	}
	return game.Reason{Name: j.name, Lemma: j.lemma, Zone: f.Board.AppendMoves(nil, q.zone),
		Witness: append([]game.Move(nil), q.witness...), Gifts: append([]game.Move(nil), q.gifts...)}, true
}

// Reason implements [game.Reasoner].
func (f *Fork) Reason(p *Position, by game.Player, score int) (game.Reason, bool) {
	return f.reason(p, inquiry{by: by, score: score})
}

// IsLeaf implements [evidence.Fork].
func (f *Fork) IsLeaf(p *Position, by game.Player, score int) bool {
	r, ok := f.reason(p, inquiry{by: by, score: score, lemmaOnly: true, leafOnly: true})
	return ok && r.Witness == nil && r.Gifts == nil
}

// Lemma implements [evidence.Fork].
func (f *Fork) Lemma(p *Position, by game.Player, score int) (game.Reason, bool) {
	return f.reason(p, inquiry{by: by, score: score, lemmaOnly: true})
}

// Evidence implements [evidence.Source].
func (f *Fork) Evidence(known evidence.Known) evidence.Fork[Position] {
	r, same := f.Rules, !known.Complete
	if known.Complete {
		r = r.OnCompleteGraph()
	}
	for i := range r.Goals {
		g := &r.Goals[i]
		if !known.Sets[i] && (g.Sets != nil || g.Involved != nil) {
			g.Sets, g.Involved, same = nil, nil, false
		}
		if !known.Reduction && g.Reduction != nil || !known.Implies && g.Implies != nil {
			same = false
		}
		if !known.Reduction {
			g.Reduction = nil
		}
		if !known.Implies {
			g.Implies = nil
		}
	}
	if m := &r.Measure; !known.Reduction && (m.AtVertex != nil || m.AtLeast != nil && !known.Sets[0]) {
		m.AtVertex, m.AtLeast, same = nil, nil, false
	}
	if same {
		return f
	}
	return newFork(r, false)
}

// Show implements [evidence.Fork]. A node of Breaker's leaves out the points that are in no live set.
func (f *Fork) Show(dst *evidence.Position, p *Position, prover game.Player) {
	b := f.Board
	dst.Turn, dst.Owed, dst.Limit = p.Turn, f.mustClaim(p)+p.Short, max(p.Left, 0)
	shown, order := b.All, b.Order()
	if f.zones != nil && prover == game.Min && f.view(p) != f.whole {
		shown = f.live.involved[game.Max]
	}
	show := func(dst *game.Zone, points bitset.Set) {
		*dst = append((*dst)[:0], make(game.Zone, bitset.Words(order*(order-1)/2))...)
		b.AddMoves((*dst)[:bitset.Words(b.Moves)], f.spare.And(points, shown))
	}
	show(&dst.Free, b.FreePoints(f.spare, p))
	for player := game.Max; player <= game.Min; player++ {
		if f.counts(player) {
			show(&dst.Owned[player], mine(p, player))
		} else {
			show(&dst.Owned[player], f.spare.Clear())
		}
	}
}

// Load implements [evidence.Fork]. What is not shown goes to the player whose points do not count.
func (f *Fork) Load(dst *Position, shown *evidence.Position) bool {
	b := f.Board
	board.Copy(dst, b.Empty())
	for point := range b.Points {
		switch m := b.Move(point); {
		case shown.Free.Has(int(m)):
		case shown.Owned[game.Max].Has(int(m)) || !f.counts(game.Max) && !shown.Owned[game.Min].Has(int(m)):
			b.Claim(dst, game.Max, m)
		default:
			b.Claim(dst, game.Min, m)
		}
	}
	dst.Turn, dst.Owed, dst.Short = shown.Turn, min(shown.Owed, dst.Free), max(shown.Owed-dst.Free, 0)
	if f.Passes {
		dst.Owed++
	}
	if shown.Limit > 0 {
		dst.Left = shown.Limit
	}
	return dst.Owed > 0 && dst.Free > 0 && dst.Free == shown.Free.Size()
}

// Class implements [evidence.Fork].
func (f *Fork) Class(p *Position) (game.Key, []uint16) {
	view := f.view(p)
	if p.Offer != 0 {
		view = f.whole
	}
	key, names := f.classIn(view, p)
	return exactly(key, p.Short, p.Left), names
}

// exactly returns a key that also stands for what a checker compares, and a search may leave out.
func exactly(key game.Key, short, limit int) game.Key {
	mix := uint64(short)<<32 | uint64(limit+1)
	return game.Key{key[0] ^ mix*0xD6E8FEB86659FD93, key[1] ^ mix*0x94D049BB133111EB}
}

// classIn labels canonically, where a value key may label roughly: a reader of a certificate
// must find the node of a position under any names.
func (f *Fork) classIn(view reduction, p *Position) (key game.Key, names []uint16) {
	l := view.labelled(p)
	l.labeller.Canon.Canonically(func() {
		if r, ok := view.(*degrees); ok {
			key = r.labelledKey(p)
		} else {
			key = view.key(p)
		}
		if l.leaders == nil {
			l.labeller.Renaming(&f.renaming)
		} else {
			f.renaming.Order(f.Symmetry, l.leaders, l.labeller.Canon.Labelling(make([]int, 0, 64)))
		}
	})
	return key, f.renaming.Names()
}

// Replies implements [evidence.Fork]. They are the candidates: a checker knows each lemma that leaves one out.
func (f *Fork) Replies(dst []game.Move, p *Position) (moves []game.Move, symmetries [][]int) {
	view := f.view(p)
	// A node lists no symmetries of a hypergraph, so there each move of an orbit has a link, to the same node.
	orbits := f.orbits
	f.proving, f.orbits = true, orbits && f.Board.Graph != nil
	moves = view.candidates(dst, p)
	f.proving, f.orbits = false, orbits
	if f.Board.Graph == nil {
		return moves, nil
	}
	l := view.labelled(p)
	symmetries = l.labeller.Canon.Generators()
	for i := 0; l.leaders != nil && i < len(symmetries); i++ {
		image := make([]int, f.Board.Graph.Order())
		for v := range image {
			image[v] = v
		}
		for part, to := range symmetries[i] {
			image[l.leaders[part]] = l.leaders[to]
		}
		symmetries[i] = image
	}
	return moves, symmetries
}

// Offered implements [evidence.Fork].
func (f *Fork) Offered(dst []game.Move, m game.Move) []game.Move {
	if !board.IsOffer(m) {
		return dst
	}
	return f.Offers.Append(dst, m)
}

// Zoned implements [evidence.Fork].
func (f *Fork) Zoned() evidence.Zoned[Position] {
	if f.zones == nil {
		return nil
	}
	return f.zones
}
