package check

import (
	"cmp"
	"errors"
	"fmt"
)

// A promise says that a player can force a score of at least the bound, if that
// player is maxPlayer, or of at most the bound.
type promise struct{ prover, bound int }

// keptBy reports whether every score from low to high keeps the promise.
func (p promise) keptBy(low, high int) bool {
	return p.prover == maxPlayer && low >= p.bound || p.prover == minPlayer && high <= p.bound
}

// A verifier checks the nodes in turn. A node may lean only on earlier ones, so
// by induction the promise of each is true of its position.
type verifier struct {
	*game
	in     *reader
	body   []byte
	roots  []byte
	starts []int // where in the body each verified node begins
}

// readNode reads a node as far as its links, calling its vertex v label[v].
func (g *game) readNode(in *reader, label [maxOrder]byte) (*position, promise) {
	want := promise{in.number("the prover", 0, 1), in.signed()}
	p := &position{turn: in.number("the turn", 0, 1)}
	p.owed, p.left = in.number("the number of edges owed", 1, g.bias[p.turn]), g.readLimit(in)
	in.edges(p, g.n, label)
	return p, want
}

// node verifies the next node.
func (v *verifier) node() (err error) {
	start := len(v.body) - len(v.in.rest)
	p, want := v.readNode(v.in, identity())
	links := v.in.number("the number of links", 0, len(v.in.rest))
	_, over := v.outcome(p)
	switch {
	case over || v.hasMonotoneGoal(p):
		return errors.New("the game is over in this position")
	case !v.Counts(maxPlayer) && p.own[maxPlayer].size() > 0, !v.Counts(minPlayer) && p.own[minPlayer].size() > 0:
		return errors.New("the position has edges of a player whose graph does not count")
	case v.name == "waiterclient":
		err = v.offers(p, want, links)
	case p.turn == want.prover && links != 1:
		return fmt.Errorf("the prover makes %d moves instead of one", links)
	default:
		err = v.moves(p, want, links)
	}
	v.starts = append(v.starts, start)
	return v.in.blame(err)
}

// moves verifies the links of a node, and that they answer every move of the
// prover's opponent.
func (v *verifier) moves(p *position, want promise, links int) error {
	open := p.free // the moves not yet answered
	for range links {
		e := v.in.edge(v.n)
		if !v.legal(p, e) {
			return fmt.Errorf("the move %v is illegal", e)
		}
		next := *p
		v.play(&next, e)
		target, err := v.follow(&next, want)
		if err != nil {
			return fmt.Errorf("after %v: %w", e, err)
		}
		open.remove(e)
		v.removeAlike(&open, p, e, want, target)
	}
	if p.turn == want.prover {
		return nil
	}
	v.removeIdleStalls(&open, p)
	for e := range open.each {
		if v.legal(p, e) {
			return fmt.Errorf("the move %v has no reply", e)
		}
	}
	return nil
}

// offers verifies a node of Waiter-Client, in which a link is a whole round.
func (v *verifier) offers(p *position, want promise, links int) error {
	if p.turn != maxPlayer {
		return errors.New("it is not Waiter's turn")
	}
	if want.prover == maxPlayer {
		// Waiter makes one offer, and answers both choices.
		if links != 2 {
			return fmt.Errorf("the offer has %d replies instead of two", links)
		}
		kept, given := v.in.edge(v.n), v.in.edge(v.n)
		if err := v.round(p, want, kept, given); err != nil {
			return err
		}
		if v.in.edge(v.n) != given || v.in.edge(v.n) != kept {
			return fmt.Errorf("the choice of %v has no reply", given)
		}
		return v.round(p, want, given, kept)
	}
	// Client answers every offer, in order.
	if offers := pairs(p.free.size()); links != offers {
		return fmt.Errorf("%d offers have %d replies", offers, links)
	}
	for f := range p.free.each {
		for e := range p.free.each {
			if e == f {
				break
			}
			kept, given := v.in.edge(v.n), v.in.edge(v.n)
			if (kept != e || given != f) && (kept != f || given != e) {
				return fmt.Errorf("the offer %v,%v has no reply", e, f)
			}
			if err := v.round(p, want, kept, given); err != nil {
				return err
			}
		}
	}
	return nil
}

func (v *verifier) round(p *position, want promise, kept, given edge) error {
	if kept == given || !p.free.has(kept) || !p.free.has(given) {
		return fmt.Errorf("the offer %v,%v is illegal", kept, given)
	}
	next := *p
	v.play(&next, given)
	v.play(&next, kept)
	if _, err := v.follow(&next, want); err != nil {
		return fmt.Errorf("after Client keeps %v and leaves %v: %w", kept, given, err)
	}
	return nil
}

// follow reads a reference, and verifies that it shows the promise to be true of
// p. It returns the relabelled position of the node referred to, or nil for a leaf.
func (v *verifier) follow(p *position, want promise) (*position, error) {
	number, label := v.in.number("a reference", 0, largest), identity()
	if number > 0 && v.symmetric {
		label = v.in.labels(v.n, v.fixed)
	}
	if err := cmp.Or(v.in.err, v.gaveUp, v.ctx.Err()); err != nil {
		return nil, err
	}
	score, over := v.outcome(p)
	switch {
	case number > len(v.starts):
		return nil, fmt.Errorf("node %d does not come earlier, so the proof could be circular", number)
	case over && !want.keptBy(score, score):
		return nil, fmt.Errorf("false leaf: the game ends with the score %d", score)
	case over && number > 0:
		return nil, errors.New("the game is over, yet the proof goes on")
	case !over && number == 0 && !v.evident(p, want):
		return nil, errors.New("false leaf: the game is not decided")
	case number == 0:
		return nil, nil
	}
	target, proved := v.readNode(&reader{rest: v.body[v.starts[number-1]:]}, label)
	if proved.prover != want.prover || !want.keptBy(proved.bound, proved.bound) {
		return nil, fmt.Errorf("node %d proves another result than is needed", number)
	}
	if !v.asGood(p, target, want.prover) {
		return nil, fmt.Errorf("the position does not match node %d under the relabelling", number)
	}
	return target, nil
}
