package explain

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/prover"
)

// A node serves every position that has the same reduction, so its moves need not be legal in the line
// at hand. This file therefore plays the real moves, and finds the node for each by its key.

// A view shows positions as the nodes of the game have them, or as those of its weaker game do.
type view[P any] struct {
	*prover.Reader[P]
	relax func(dst, src *P) bool // nil in the game itself
}

func (v *view[P]) of(p *P) *P {
	if v.relax == nil {
		return p
	}
	relaxed := new(P)
	v.relax(relaxed, p)
	return relaxed
}

func (v *view[P]) classOf(key game.Key) class {
	if v.relax != nil {
		return class{kind: byWeakerReduction, key: key}
	}
	return class{kind: byReduction, key: key}
}

// leaf returns the step for a position that no node serves. A lemma usually decides it.
func (v *view[P]) leaf(s *side[P], p *P) *step[P] {
	return s.at(p, plain[P]{reasons: func(p *P, by game.Player, score int) (game.Reason, bool) {
		return v.Lemma(v.of(p), by, score)
	}})
}

// A target is a node, with the way from its labels to those of its key.
type target struct {
	number int
	toKey  []uint16
}

// targets has the nodes that some references name, by their classes.
type targets map[class]target

func (v *view[P]) targets(r *reading[P], refs ...cert.Ref) targets {
	found, seen := targets{}, map[int]bool{0: true}
	for _, ref := range refs {
		if seen[ref.Node] || r.stopped() {
			continue
		}
		seen[ref.Node] = true
		if n := r.head(ref.Node); n != nil {
			if key, toKey, ok := v.NodeKey(n); ok {
				found[v.classOf(key)] = target{ref.Node, toKey}
			}
		}
	}
	return found
}

// enter returns the step for a position of which a reference shows the score.
func (v *view[P]) enter(s *side[P], p *P, ref cert.Ref) *step[P] {
	if s.Over(p) || ref.Node == 0 {
		return v.leaf(s, p)
	}
	next, _ := v.find(s, p, v.classOf(v.Key(v.of(p))), v.targets(s.reading, ref))
	return next
}

// find returns the step for a position of a class, and reports whether one of the targets serves it.
func (v *view[P]) find(s *side[P], p *P, c class, among targets) (*step[P], bool) {
	t, ok := among[c]
	if !ok {
		return v.leaf(s, p), false
	}
	switch n := s.node(t.number); {
	case n == nil:
		return v.leaf(s, p), false
	case n.Alias == nil:
		return s.at(p, &linked[P]{view: v, node: n, target: t, own: c}), true
	case !n.Weaker || v.Weaker == nil || !s.Relax(new(P), p):
		return v.enter(s, p, *n.Alias), true
	default:
		d, _ := game.Outline(s.Original)
		next := (&view[P]{v.Weaker, s.Relax}).enter(s, p, *n.Alias)
		next.remark = "the goal is weakened to " + d.Goals[0].Implies.Name
		next.legend = "Once the goal is weakened to one that it implies, Breaker keeps Maker even from that (Lemma 14)."
		return next, true
	}
}

// linked is the guide to a position that a node serves, or to an offer that Waiter has made in one.
type linked[P any] struct {
	*view[P]
	node *cert.Node
	target
	own class

	offered bool
	further targets // those of the links, once they are needed
}

func (g *linked[P]) class(*step[P]) (class, []uint16) { return g.own, nil }

// moves returns the moves that some edges of the node stand for. Where a reduction merges vertices, that is only a guess.
func (g *linked[P]) moves(s *step[P], edges ...int) (moves []game.Move) {
	label := g.Label(g.toKey, g.of(s.position))
	for _, e := range edges {
		moves = append(moves, g.Move(e, label))
	}
	return moves
}

func (g *linked[P]) reason(s *step[P]) (game.Reason, bool) {
	switch {
	case g.node.Witness == nil:
		return game.Reason{}, false
	case s.notation.state != nil: // a witness in a residue has to be found again among the real edges
		return g.Lemma(g.of(s.position), s.prover, s.score)
	}
	r := game.Reason{Name: "pairing", Lemma: 10, Witness: g.moves(s, g.node.Witness...)}
	if avoids(g.Family) {
		r.Lemma = 20
	} else if g.Family == "strong" && s.Turn(s.position) == s.prover {
		// A node does not say which lemma its witness is for.
		if _, wins := forcedReplies(s.Original, s.position, r.Witness); wins {
			r.Name, r.Lemma = "forced sequences", 23
		}
	}
	return r, true
}

// classAfter returns the class of the position after a move. That of an offer is made of those after its choices.
func (g *linked[P]) classAfter(s *step[P], m game.Move, next *P) class {
	offered := g.Offered(nil, m)
	if offered == nil {
		return g.classOf(g.Key(g.of(next)))
	}
	var keys []game.Key
	for _, kept := range offered {
		after := s.after(next, kept)
		score, over := s.Outcome(after)
		keys = append(keys, game.Key{uint64(score), 1<<64 - 1})
		if !over {
			keys[len(keys)-1] = g.Key(after)
		}
	}
	slices.SortFunc(keys, func(a, b game.Key) int { return slices.Compare(a[:], b[:]) })
	text, _ := binary.Append(nil, binary.LittleEndian, keys)
	return class{kind: byOffer, key: game.HashKey(text)}
}

// follow returns the step after a move that does not end the game, and reports whether it has a node.
func (g *linked[P]) follow(s *step[P], m game.Move, next *P, c class) (*step[P], bool) {
	if g.further == nil {
		var refs []cert.Ref
		for _, link := range g.node.Links {
			refs = append(refs, link.Ref)
		}
		g.further = g.targets(s.reading, refs...)
	}
	if g.Offered(nil, m) == nil {
		return g.find(s.side, next, c, g.further)
	}
	offer := *g
	offer.own, offer.offered = c, true
	return s.at(next, &offer), false
}

// proves returns the step after a move, if the node or a lemma shows the score there.
func (g *linked[P]) proves(s *step[P], m game.Move) (*step[P], bool) {
	p := s.after(s.position, m)
	if s.Over(p) {
		return s.at(p, nil), s.endsWell(p)
	}
	next, found := g.follow(s, m, p, g.classAfter(s, m, p))
	if offer, ok := next.guide.(*linked[P]); ok && offer.offered {
		return next, !slices.ContainsFunc(s.legal(p), func(kept game.Move) bool {
			_, ok := offer.proves(next, kept)
			return !ok
		})
	}
	if !found && slices.ContainsFunc(g.node.Links, func(l cert.Link) bool { return l.Node == 0 }) {
		_, found = next.guide.reason(next)
	}
	return next, found
}

func (g *linked[P]) move(s *step[P]) (game.Move, *step[P]) {
	moves := s.legal(s.position)
	if !g.offered && len(g.node.Links) > 0 {
		guess := g.moves(s, append([]int{g.node.Links[0].Edge}, g.node.Links[0].Given...)...)
		offer := slices.Sorted(slices.Values(guess))
		if i := slices.IndexFunc(moves, func(m game.Move) bool { return slices.Equal(g.Offered(nil, m), offer) }); i >= 0 {
			guess[0] = moves[i]
		}
		moves = s.legal(s.position, guess[0])
	}
	for _, m := range moves {
		if next, ok := g.proves(s, m); ok {
			return m, next
		}
	}
	s = g.leaf(s.side, s.position)
	return s.guide.move(s)
}

func (g *linked[P]) replies(s *step[P]) []choice[P] {
	if g.node.Advance != nil {
		if choices := g.inAdvance(s); choices != nil {
			return choices
		}
	}
	var needed []class // those of the replies that no other is as good as, once they are known
	classOf := func(m game.Move, next *P) class { return g.classAfter(s, m, next) }
	return s.sort(classOf, func(m game.Move, p *P, c class) *step[P] {
		next, found := g.follow(s, m, p, c)
		if found || g.offered || c.kind == byOffer {
			return next
		}
		if _, ends := s.lastMove(p); ends {
			return next
		}
		if g.Shared() {
			if _, decided := next.guide.reason(next); decided {
				return next
			}
			// The reply is a stall, and another leads back to this node.
			return s.at(p, &linked[P]{view: g.view, node: new(cert.Node), further: targets{g.own: g.target}})
		}
		if needed == nil {
			moves, _ := g.Replies(nil, g.of(s.position))
			for _, m := range moves {
				if after := s.after(s.position, m); !s.Over(after) {
					needed = append(needed, classOf(m, after))
				}
			}
		}
		if slices.Contains(needed, c) {
			return next
		}
		return nil
	})
}

// inAdvance returns the two cases of Lemma 17: Breaker takes the edge that Maker wants next, or leaves it to him.
func (g *linked[P]) inAdvance(s *step[P]) []choice[P] {
	among := g.targets(s.reading, *g.node.Advance)
	for _, m := range s.legal(s.position, g.moves(s, g.node.Links[0].Edge)...) {
		p := new(P)
		if s.Advance == nil || !s.Advance(p, s.position, m) {
			continue
		}
		left, found := s.at(p, nil), s.endsWell(p)
		if !s.Over(p) {
			left, found = g.find(s.side, p, g.classOf(g.Key(g.of(p))), among)
		}
		if !found && !s.Over(p) && g.node.Advance.Node == 0 {
			_, found = left.guide.reason(left)
		}
		if !found {
			continue
		}
		var shown evidence.Position
		left.remark = "Maker " + s.name(m) + " in advance"
		if !s.Over(p) {
			g.Show(&shown, p, s.prover)
			left.remark += fmt.Sprintf(", and Breaker claims %d edges", shown.Owed)
		}
		left.legend = "A move in advance is Maker's next if Breaker leaves it, so it counts as made, " +
			"and the rest of Breaker's turn runs on into the next (Lemma 17)."
		p = s.after(s.position, m)
		taken, _ := g.follow(s, m, p, g.classAfter(s, m, p))
		return []choice[P]{{moves: []game.Move{m}, next: taken}, {head: "a turn without " + s.name(m), next: left}}
	}
	return nil
}
