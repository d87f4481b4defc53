package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An offer has the edges of a round.
type offer []edge

func (o offer) String() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint([]edge(o)), "[]"), " ", ",")
}

// round plays one, in which Client keeps an edge and gives Waiter the others. It reports whether
// they are all free and different.
func (g *game) round(p *position, kept edge, given []edge) bool {
	for _, e := range given {
		if !p.free.has(e) {
			return false
		}
		p.free.remove(e)
	}
	if !p.free.has(kept) {
		return false
	}
	p.turn = minPlayer
	g.play(p, kept)
	g.beginTurn(p, maxPlayer)
	return true
}

// offers verifies a node of Waiter-Client, in which a link is a whole round.
func (v *verifier) offers(p *position, x *node) error {
	if size := v.bias[minPlayer] + 1; x.prover == maxPlayer && len(x.links) != size {
		return fmt.Errorf("the offer has %d replies instead of %d", len(x.links), size)
	}
	for _, l := range x.links {
		if !v.round(v.next.set(p), l.move, l.given) {
			return fmt.Errorf("the offer %v,%v is illegal", l.move, offer(l.given))
		}
		if _, err := v.follow(v.next, l.reference, x.bound); err != nil {
			return fmt.Errorf("after Client keeps %v and leaves %v: %w", l.move, offer(l.given), err)
		}
	}
	if x.prover == maxPlayer {
		return v.everyChoice(x.links)
	}
	return v.everyOffer(p, x)
}

// everyChoice verifies that the legal links of Waiter's have the offer of the first, and each of its edges kept.
func (v *verifier) everyChoice(links []link) error {
	offered := v.trial
	clear(offered)
	offered.add(links[0].move)
	for _, e := range links[0].given {
		offered.add(e)
	}
	for e := range offered.each {
		i := slices.IndexFunc(links, func(l link) bool { return l.move.number() == e.number() })
		if i < 0 || slices.ContainsFunc(links[i].given, func(f edge) bool { return !offered.has(f) }) {
			return fmt.Errorf("the choice of %v has no reply", e)
		}
	}
	return nil
}

// maxImages bounds the offers that the symmetries of a node add to its links, each counted as 16 more than
// its size. That is room for all the offers of any game that can be searched.
const maxImages = 1 << 22

// everyOffer verifies that the links of Client's meet every offer. Two offers are alike if their edges are,
// and so are their images under a symmetry (Lemma 8).
func (v *verifier) everyOffer(p *position, x *node) error {
	m, size := &v.moves, v.bias[minPlayer]+1
	if _, err := v.readSymmetries(p, x); err != nil {
		return err
	}
	if v.reduction != nil {
		v.reduction.sort(m, p, x.bound)
	}
	// The kind of an edge is the number of the pair of its leaders. Stalls are of one more kind.
	// Kinds are runes, so that those of an offer make a string once they are sorted.
	stall := rune(pairs(v.n))
	kind := func(e edge) rune {
		if m.stalls.has(e) {
			return stall
		}
		return rune(m.leader.of(e).number())
	}
	met, kinds := map[string]bool{}, make([]rune, 0, size)
	var queue []string
	meet := func() {
		slices.Sort(kinds)
		if !met[string(kinds)] {
			queue = append(queue, string(kinds))
			met[queue[len(queue)-1]] = true
		}
	}
	for _, l := range x.links {
		kinds = append(kinds[:0], kind(l.move))
		for _, e := range l.given {
			kinds = append(kinds, kind(e))
		}
		meet()
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if len(met)-len(x.links) > maxImages/(16+size) {
			return errors.New("the symmetries give more offers than the checker has room for")
		}
		for s := range m.symmetries {
			kinds = kinds[:0]
			for _, k := range queue[0] {
				if k != stall {
					k = rune(m.leader.of(m.symmetries[s].of(numbered[k])).number())
				}
				kinds = append(kinds, k)
			}
			meet()
		}
	}
	// unmet completes the chosen edges from the rest in every way that gives other kinds, until one is not met.
	var unmet func(chosen offer, rest []edge) offer
	unmet = func(chosen offer, rest []edge) (found offer) {
		if len(chosen) == size && !met[string(kinds[:size])] {
			return chosen
		}
		for i := 0; found == nil && len(chosen) < size && len(chosen)+len(rest)-i >= size; i++ {
			if k := kind(rest[i]); i == 0 || k != kind(rest[i-1]) {
				kinds = append(kinds[:len(chosen)], k)
				found = unmet(append(chosen, rest[i]), rest[i+1:])
			}
		}
		return found
	}
	free := slices.SortedFunc(p.free.each, func(e, f edge) int { return int(kind(e) - kind(f)) })
	if o := unmet(make(offer, 0, size), free); o != nil {
		return fmt.Errorf("the offer %v has no reply", o)
	}
	return nil
}
