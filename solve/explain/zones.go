package explain

import (
	"errors"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/prover"
)

// zoned is the guide to a win of Maker's that needs only the free edges of a node, its zone. One such
// step may stand for many positions. It then has the worst of them, in which Breaker owns all the rest.
type zoned[P any] struct {
	*prover.Reader[P]
	number int
	node   *cert.Node
	label  []uint16 // from the node to the game
	exact  bool     // whether the way here leads to only one position
}

var errOffBoard = errors.New("the certificate has a zone that does not lie on the board")

// inZone returns the step for a reference, which is in the labels of a node that has the given relabelling.
func (s *side[P]) inZone(r *prover.Reader[P], p *P, ref cert.Ref, label []uint16, exact bool) *step[P] {
	var n *cert.Node
	if ref.Node != 0 {
		n = s.node(ref.Node)
	}
	if n == nil {
		return (&view[P]{Reader: r}).leaf(s, p)
	}
	label = r.Compose(ref, label)
	if !exact {
		p = r.Position(n, label)
	}
	switch {
	case p == nil:
		s.fail(errOffBoard)
		return s.at(s.Start(), plain[P]{})
	case n.Alias != nil:
		return s.inZone(r, p, *n.Alias, label, exact)
	case len(n.Links) == 0:
		return (&view[P]{Reader: r}).leaf(s, p)
	}
	return s.at(p, &zoned[P]{r, ref.Node, n, label, exact})
}

func (*zoned[P]) reason(*step[P]) (game.Reason, bool) { return game.Reason{}, false }

// The branches of an exact step use the symmetries of its position, so they serve no other
// position of the same node.
func (g *zoned[P]) class(s *step[P]) (class, []uint16) {
	if g.exact {
		return class{kind: bySymmetry, key: s.SymmetryKey(s.position)}, nil
	}
	return class{kind: byNode, key: game.Key{uint64(g.number)}}, g.label
}

func (g *zoned[P]) move(s *step[P]) (game.Move, *step[P]) {
	link := g.node.Links[0]
	m := s.legal(s.position, g.Move(link.Edge, g.label))[0] // any will do if Maker has that edge already
	return m, s.inZone(g.Reader, s.after(s.position, m), link.Ref, g.label, g.exact)
}

func (g *zoned[P]) replies(s *step[P]) (all []choice[P]) {
	open, answers := s.legal(s.position), make([]func(game.Move) bool, len(g.node.Links))
	for i, link := range g.node.Links {
		answers[i] = g.answered(s, link)
	}
	var lastMoves []game.Move
	for len(open) > 0 && !s.stopped() {
		// The link that answers most of the open moves goes first.
		c, link := choice[P]{}, cert.Link{}
		for i, answered := range answers {
			if moves := keep(open, answered); len(moves) > len(c.moves) {
				c.moves, link = moves, g.node.Links[i]
			}
		}
		if c.moves == nil { // a lemma has answered the rest
			return append(all, choice[P]{moves: open})
		}
		c.next = s.inZone(g.Reader, s.after(s.position, c.moves[0]), link.Ref, g.label, g.exact && len(c.moves) == 1)
		if last, ends := s.lastMove(c.next.position, lastMoves...); ends {
			c.last, lastMoves = []game.Move{last}, append(lastMoves, last)
			c.moves = keep(open, func(m game.Move) bool { return m != last })
		} else if g.exact {
			c.likewise = alike(s, c.moves, open)
		}
		open = keep(open, func(m game.Move) bool { return !slices.Contains(c.moves, m) && !slices.Contains(c.likewise, m) })
		all = append(all, c)
	}
	if !g.exact && all != nil { // its link also answers the moves outside the zone
		all[0].head = anyOther
	}
	return all
}

// answered returns a test for the moves that a link answers: its own, and those outside its zone.
func (g *zoned[P]) answered(s *step[P], link cert.Link) func(game.Move) bool {
	own, zone := g.Move(link.Edge, g.label), map[game.Move]bool{}
	if link.Node == 0 {
		return func(m game.Move) bool { return m == own }
	}
	if n := s.head(link.Node); n != nil {
		label := g.Compose(link.Ref, g.label)
		for edge, state := range n.Cells {
			if state != cert.Absent {
				zone[g.Move(edge, label)] = true
			}
		}
	}
	return func(m game.Move) bool { return m == own || !zone[m] }
}

// alike returns the other open moves that are symmetric to one of the given ones.
func alike[P any](s *step[P], moves, open []game.Move) []game.Move {
	if len(moves) == len(open) {
		return nil
	}
	keys := map[game.Key]bool{}
	for _, m := range moves {
		keys[s.SymmetryKey(s.after(s.position, m))] = true
	}
	return keep(open, func(m game.Move) bool {
		return !slices.Contains(moves, m) && keys[s.SymmetryKey(s.after(s.position, m))]
	})
}

// keep returns the moves that pass a test.
func keep(moves []game.Move, test func(game.Move) bool) (kept []game.Move) {
	for _, m := range moves {
		if test(m) {
			kept = append(kept, m)
		}
	}
	return kept
}
