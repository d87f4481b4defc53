package check

import (
	"fmt"
	"slices"
)

// offers verifies a node of Waiter-Client, in which a link is a whole round.
func (v *verifier) offers(p *position, x *node) error {
	links := x.links
	if x.prover == maxPlayer && len(links) != 2 {
		return fmt.Errorf("the offer has %d replies instead of two", len(links))
	}
	if x.prover == maxPlayer && (links[1].move != links[0].given || links[1].given != links[0].move) {
		return fmt.Errorf("the choice of %v has no reply", links[0].given)
	}
	for _, l := range links {
		if l.move == l.given || !p.free.has(l.move) || !p.free.has(l.given) {
			return fmt.Errorf("the offer %v,%v is illegal", l.move, l.given)
		}
		v.play(v.next.set(p), l.given)
		v.play(v.next, l.move)
		if _, err := v.follow(v.next, l.reference, x.bound); err != nil {
			return fmt.Errorf("after Client keeps %v and leaves %v: %w", l.move, l.given, err)
		}
	}
	if x.prover == maxPlayer {
		return nil
	}
	return v.everyOffer(p, x)
}

// everyOffer verifies that the links of Client's answer every offer. Two offers are alike if their edges are,
// and so are their images under a symmetry (Lemma 8).
func (v *verifier) everyOffer(p *position, x *node) error {
	m := &v.moves
	if _, err := v.readSymmetries(p, x); err != nil {
		return err
	}
	if v.reduction != nil {
		v.reduction.sort(m, p, x.bound)
	}
	// The kind of an edge is the number of the pair of its leaders. Stalls are of one more kind.
	stall := pairs(v.n)
	kind := func(e edge) int {
		if m.stalls.has(e) {
			return stall
		}
		return m.leader.of(e).number()
	}
	image := func(kind int, symmetry *labelling) int {
		if kind == stall {
			return stall
		}
		return m.leader.of(symmetry.of(numbered[kind])).number()
	}
	// An offer is a pair of kinds, which may be the same.
	number := func(a, b int) int { return pairs(max(a, b)+1) + min(a, b) }
	answered := make(edgeSet, number(stall, stall)/64+1)
	var queue [][2]uint16
	answer := func(a, b int) {
		if !answered.has(number(a, b)) {
			answered.flip(number(a, b))
			queue = append(queue, [2]uint16{uint16(a), uint16(b)})
		}
	}
	for _, l := range x.links {
		answer(kind(l.move), kind(l.given))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for s := range m.symmetries {
			answer(image(int(queue[0][0]), &m.symmetries[s]), image(int(queue[0][1]), &m.symmetries[s]))
		}
	}
	free := slices.Collect(p.free.each)
	for j, f := range free {
		for _, e := range free[:j] {
			if !answered.has(number(kind(e), kind(f))) {
				return fmt.Errorf("the offer %v,%v has no reply", e, f)
			}
		}
	}
	return nil
}
