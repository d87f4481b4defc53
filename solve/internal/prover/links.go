package prover

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/claims"
)

// links gathers those of one node.
type links struct {
	list       []link
	symmetries [][]uint16
	labels     labelling // storage for the relabellings of both

	// In a proof with zones: that of each link, end to end.
	zones []uint64
	open  game.Zone // Breaker's moves that lie in all of them
}

// A link has its moves as the game has them, and its reference in the labels of the node.
type link struct {
	move, offer game.Move // the second is the offer from which Client keeps the first, or else the same
	ref         cert.Ref
	limit       int // in a proof with zones
}

func (l *links) reset() { *l = links{l.list[:0], l.symmetries[:0], l.labels[:0], l.zones[:0], l.open} }

// link adds the link for a move, which leads to the proved frame c.
func (w *worker[P]) link(f *frame[P], m, offer game.Move, c *frame[P]) {
	f.list = append(f.list, link{m, offer, w.refer(&f.labels, &c.proof, f.label), c.proof.limit})
	if f.hasZones() {
		f.zones = append(f.zones, c.proof.zone...)
	}
}

// linksOf returns the links of f as its node has them. They are valid until the next call.
func (w *worker[P]) linksOf(f *frame[P]) []cert.Link {
	w.links, w.waiters = w.links[:0], w.waiters[:0]
	var offered []game.Move
	for _, l := range f.list {
		first := len(w.waiters)
		offered = f.in.evidence.Offered(offered[:0], l.offer)
		for _, m := range offered {
			if m != l.move {
				w.waiters = append(w.waiters, w.renamed(m, f.label))
			}
		}
		w.links = append(w.links, cert.Link{Edge: w.renamed(l.move, f.label), Given: w.waiters[first:], Ref: l.ref})
	}
	return w.links
}

// follow proves what comes after a move of f, and adds the links for that.
func (w *worker[P]) follow(f *frame[P], m game.Move, deferrable bool) error {
	c := w.after(f, m)
	if len(c.offered) == 0 {
		err := w.prove(c, deferrable)
		if err == nil {
			w.link(f, m, m, c)
		}
		return err
	}
	// A link is a whole round.
	kept, err := w.keeps(c)
	for i := 0; i < len(kept) && err == nil; i++ {
		next := w.after(c, kept[i])
		err = w.prove(next, false)
		if err == nil {
			w.link(f, kept[i], m, next)
		}
	}
	return err
}

// keeps returns the choices of Client's that a proof needs: a good one in his own, and all in Waiter's.
func (w *worker[P]) keeps(pending *frame[P]) ([]game.Move, error) {
	if pending.in.Turn(pending.position) != pending.want.prover {
		return pending.offered, nil
	}
	m, _, err := w.choose(pending)
	if err != nil {
		return nil, err
	}
	pending.moves = append(pending.moves[:0], m)
	return pending.moves, nil
}

// playable drops the moves that the node of f does not show.
func (w *worker[P]) playable(f *frame[P], moves []game.Move) []game.Move {
	if w.rules.Offers {
		return moves
	}
	return slices.DeleteFunc(moves, func(m game.Move) bool { return m != evidence.Pass && !f.shown.Free.Has(int(m)) })
}

// otherMoves appends to f.moves the playable ones that it lacks.
func (w *worker[P]) otherMoves(f *frame[P]) {
	listed := len(f.moves)
	f.moves = f.in.Moves(f.moves, f.position)
	others := slices.DeleteFunc(w.playable(f, f.moves[listed:]), func(m game.Move) bool { return slices.Contains(f.moves[:listed], m) })
	f.moves = f.moves[:listed+len(others)]
}

// lookedUp is the number of candidates that are looked for among the nodes. Later ones are seldom there.
const lookedUp = 4

// choose returns a move in f that keeps the prover's bound. A candidate that needs no new
// node comes first, then one that is known to do, and only then a search. It reports whether
// the move is of the first kind. The next frame then still has the position after it.
func (w *worker[P]) choose(f *frame[P]) (m game.Move, proved bool, err error) {
	first := func(moves []game.Move, good func(*frame[P]) (bool, error)) (found bool) {
		for i := 0; i < len(moves) && !found && err == nil; i++ {
			m = moves[i]
			found, err = good(w.after(f, m))
		}
		return found || err != nil
	}
	costless := func(c *frame[P]) (bool, error) { return w.costless(c), nil }
	known := func(c *frame[P]) (bool, error) { return w.isKnown(c), nil }
	recalled := func(c *frame[P]) (bool, error) { return w.holds(c, true) }
	searched := func(c *frame[P]) (bool, error) { return w.holds(c, false) }

	f.moves = w.playable(f, f.in.Candidates(f.moves[:0], f.position))
	listed := len(f.moves)
	if first(f.moves[:min(listed, lookedUp)], costless) {
		return m, true, nil
	}
	if len(w.opt.Known) > 0 && first(f.moves, known) ||
		w.advise != nil && first(f.moves, recalled) || first(f.moves, searched) {
		return m, false, err
	}
	w.otherMoves(f)
	if first(f.moves[listed:], searched) {
		return m, false, err
	}
	return 0, false, errMismatch
}

// costless reports whether f is proved already.
func (w *worker[P]) costless(f *frame[P]) bool {
	if len(f.offered) == 0 {
		return w.settled(f)
	}
	return !slices.ContainsFunc(f.offered, func(m game.Move) bool { return !w.settled(w.after(f, m)) })
}

// bestMove finds the links of a node in which the prover is to move.
func (w *worker[P]) bestMove(f *frame[P]) error {
	m, proved, err := w.choose(f)
	if err != nil {
		return err
	}
	if c := w.frames.At(f.depth + 1); proved && len(c.offered) == 0 {
		w.link(f, m, m, c)
		return nil
	}
	return w.follow(f, m, false)
}

// replies finds the links of a node in which the prover's opponent is to move.
func (w *worker[P]) replies(f *frame[P]) error {
	if f.hasZones() {
		f.moves = f.in.Candidates(f.moves[:0], f.position)
		w.otherMoves(f)
		f.open = append(f.open[:0], f.shown.Free...)
	} else {
		moves, symmetries := f.in.evidence.Replies(f.moves[:0], f.position)
		f.moves = w.playable(f, moves)
		for _, image := range symmetries {
			f.labels = append(f.labels, w.identity...)
			symmetry := f.labels[len(f.labels)-len(w.identity):]
			for v, to := range image {
				symmetry[f.label[v]] = f.label[to]
			}
			f.symmetries = append(f.symmetries, symmetry)
		}
	}
	left := claims.Moves{List: f.moves}
	for len(left.List) > 0 {
		m, deferrable := w.line.Next(&left)
		if f.hasZones() && !f.open.Has(int(m)) {
			left.Done()
			continue
		}
		err := w.follow(f, m, deferrable)
		if err == claims.ErrBusy {
			left.Busy()
			continue
		} else if err != nil {
			return err
		}
		left.Done()
		if f.hasZones() {
			f.open.And(f.open, f.zones[len(f.zones)-len(f.open):])
		}
	}
	return nil
}
