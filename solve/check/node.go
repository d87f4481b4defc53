package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A bound says that a player can force a score of at least its own, if that player is
// maxPlayer, or of at most its own.
type bound struct{ prover, score int }

// isWinOf reports whether b is a player's, and that player's win meets it.
func (b bound) isWinOf(player int) bool { return b.prover == player && b.metBy(1-2*player, 1-2*player) }

// metBy reports whether every score from low to high meets the bound.
func (b bound) metBy(low, high int) bool {
	return b.prover == maxPlayer && low >= b.score || b.prover == minPlayer && high <= b.score
}

// A verifier checks nodes. A node may lean only on earlier ones, so if all are valid,
// then by induction the position of each has its bound. It is for one goroutine.
type verifier struct {
	*game       // in which the current node is played
	real  *game // which the file is about

	earlier int // the number of nodes before the current one
	heads   heads

	at, next, target *position
	label            labelling
	moves            moves
}

func newVerifier(g *game) *verifier {
	return &verifier{game: g, real: g, at: newPosition(g.n), next: newPosition(g.n), target: newPosition(g.n), moves: newMoves(g.n)}
}

// root verifies that a reference shows a bound of the start.
func (v *verifier) root(r reference, want bound) error {
	v.game = v.real
	v.focus(v.start)
	_, err := v.follow(v.start, r, want)
	return err
}

// node verifies a node.
func (v *verifier) node(x *node) error {
	v.game = v.real
	if x.weaker && v.weaker == nil {
		return errors.New("there is no weaker game")
	} else if x.weaker {
		v.game = v.weaker // Lemma 14
	}
	p, want := v.at.unpack(&x.head, &identity), x.bound
	v.focus(p)
	_, over := v.outcome(p)
	switch {
	case over || v.hasMonotoneGoal(p):
		return errors.New("the game is over in this position")
	case !v.Counts(maxPlayer) && p.own[maxPlayer].size() > 0, !v.Counts(minPlayer) && p.own[minPlayer].size() > 0:
		return errors.New("the position has edges of a player whose graph does not count")
	case v.Offers && p.turn != maxPlayer:
		return errors.New("it is not Waiter's turn")
	case x.form == formAlias:
		_, err := v.follow(p, x.alias, want)
		return err
	case x.form == formAdvance:
		return v.inAdvance(p, x)
	case x.form == formWitness && !v.witnessed(p, want, x.witness):
		return errors.New("the witness proves nothing")
	case x.form == formWitness:
		return nil
	case x.form == formSymmetric && (!v.symmetric || p.turn == want.prover):
		return errors.New("symmetries have no place here")
	case v.Offers:
		return v.offers(p, x)
	case p.turn != want.prover:
		return v.replies(p, x)
	case len(x.links) != 1:
		return fmt.Errorf("the prover makes %d moves instead of one", len(x.links))
	}
	_, err := v.move(p, &x.links[0], want)
	return err
}

// move verifies a link, and returns its target, or nil for a leaf.
func (v *verifier) move(p *position, l *link, want bound) (*position, error) {
	if !v.legal(p, l.move) {
		return nil, fmt.Errorf("the move %v is illegal", l.move)
	}
	v.play(v.next.set(p), l.move)
	target, err := v.follow(v.next, l.reference, want)
	if err != nil {
		return nil, fmt.Errorf("after %v: %w", l.move, err)
	}
	return target, nil
}

// replies verifies the links of a node, and that they answer every move of the
// prover's opponent.
func (v *verifier) replies(p *position, x *node) error {
	m := &v.moves
	exact, err := v.readSymmetries(p, x)
	if err != nil {
		return err
	}
	// No other move answers a pass.
	if v.legal(p, passing) && !slices.ContainsFunc(x.links, func(l link) bool { return l.move == passing }) {
		if _, err := v.move(p, &link{move: passing}, x.bound); err != nil {
			return fmt.Errorf("the pass has no reply: %w", err)
		}
	}
	// Listing the live sets is dear, so that waits until it is needed.
	_, dear := v.reduction.(*involvement)
	if v.reduction != nil && !(dear && exact) {
		v.reduction.sort(m, p, x.bound)
	}
	for i := range x.links {
		target, err := v.move(p, &x.links[i], x.bound)
		if err != nil {
			return err
		}
		m.answer(x.links[i].move)
		if target != nil && x.prover == maxPlayer {
			v.keepZone(m.open, v.next, target)
		}
	}
	m.spread()
	if v.dominate != nil && m.open.size() > 0 {
		for _, l := range x.links {
			v.dominate(m.open, p, l.move)
		}
		m.spread()
	}
	// What is left must be illegal, or lead to a leaf.
	for e := range m.open.each {
		if !m.open.has(e) || !v.legal(p, e) {
			continue
		}
		v.play(v.next.set(p), e)
		if _, err := v.follow(v.next, reference{}, x.bound); err == nil {
			continue
		}
		if dear && exact {
			v.reduction.sort(m, p, x.bound)
			for _, l := range x.links {
				m.answer(l.move)
			}
			dear = false
		}
		if m.open.has(e) {
			return fmt.Errorf("the move %v has no reply", e)
		}
	}
	return nil
}

// readSymmetries starts on the moves of p with the symmetries of its node, and reports whether they all
// keep the state of every pair.
func (v *verifier) readSymmetries(p *position, x *node) (exact bool, err error) {
	v.moves.reset(p)
	exact = true
	for _, packed := range x.symmetries {
		image, err := v.image(&x.head, packed)
		if err != nil {
			return false, err
		}
		if !v.equivalent(p, image, &v.label) {
			return false, errors.New("a symmetry does not match the position")
		}
		v.moves.symmetries, exact = append(v.moves.symmetries, v.label), exact && slices.Equal(p.all, v.target.all)
	}
	return exact, nil
}

// follow verifies that a reference shows a bound of p. It returns the target, or nil for a leaf.
func (v *verifier) follow(p *position, r reference, want bound) (*position, error) {
	score, over := v.outcome(p)
	switch {
	case v.gaveUp != nil || v.ctx.Err() != nil:
		return nil, cmp.Or(v.gaveUp, v.ctx.Err())
	case r.number > v.earlier:
		return nil, fmt.Errorf("node %d does not come earlier, so the proof could be circular", r.number)
	case over && !want.metBy(score, score):
		return nil, fmt.Errorf("false leaf: the game ends with the score %d", score)
	case over && r.number > 0:
		return nil, errors.New("the game is over, yet the proof goes on")
	case !over && r.number == 0 && !v.evident(p, want):
		return nil, errors.New("false leaf: the game is not decided")
	case r.number == 0:
		return nil, nil
	}
	proved, err := v.heads.of(r.number)
	if err != nil {
		return nil, err
	}
	if proved.prover != want.prover || !want.metBy(proved.score, proved.score) || v.game != v.real && !proved.weaker {
		return nil, fmt.Errorf("node %d proves another result than is needed", r.number)
	}
	target, err := v.image(&proved, r.label)
	if err != nil {
		return nil, err
	}
	if !v.asGood(p, target, &v.label, want.prover) {
		return nil, fmt.Errorf("the position does not match node %d under the relabelling", r.number)
	}
	return target, nil
}
