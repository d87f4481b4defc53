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
	// The kind of an edge is the number of the pair of its leaders, or -1 for a stall.
	kind := func(e edge) int {
		if m.stalls.has(e) {
			return -1
		}
		return m.leader.of(e).number()
	}
	answered := map[[2]int]bool{}
	var answer func(a, b int)
	answer = func(a, b int) {
		if offer := [2]int{min(a, b), max(a, b)}; !answered[offer] {
			answered[offer] = true
			for s := range m.symmetries {
				for i, k := range [2]int{a, b} {
					offer[i] = k
					if k >= 0 {
						offer[i] = m.leader.of(m.symmetries[s].of(numbered[k])).number()
					}
				}
				answer(offer[0], offer[1])
			}
		}
	}
	for _, l := range x.links {
		answer(kind(l.move), kind(l.given))
	}
	free := slices.Collect(p.free.each)
	for j, f := range free {
		for _, e := range free[:j] {
			if a, b := kind(e), kind(f); !answered[[2]int{min(a, b), max(a, b)}] {
				return fmt.Errorf("the offer %v,%v has no reply", e, f)
			}
		}
	}
	return nil
}
