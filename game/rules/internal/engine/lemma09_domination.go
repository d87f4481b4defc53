package engine

import "github.com/graphgames/graphgames/graph/bitset"

// maxDominated is the number of live sets from which hardly any point is dominated.
const maxDominated = 64

// newDomination uses that if every live set through the point u has v too, then v is at least as
// good a move as u for either player (Lemma 9): exchanging the two turns a set that one player or the
// other completes after u into one that serves as well after v. Only Maker's moves are
// left out, since leaving out Breaker's costs more in larger zones than it saves.
//
// The function that it returns chooses the open points that no other dominates, if they are fewer than
// those chosen. Of points that lie in the same sets, the first stays.
func (s *liveSets) newDomination() func() {
	f := s.fork
	if !f.makerBreaker() || !f.uses("domination") {
		return nil
	}
	var through []uint64 // for each open point, the sets that have it, as bits
	strong, lacks := f.Board.NewSet(), f.Board.NewSet()
	return func() {
		l := s.aims[0].level
		if l.sets.Len() > maxDominated {
			return
		}
		through = append(through[:0], make([]uint64, f.Board.Points)...)
		for i := range l.sets.Len() {
			for point := range l.sets.Lacks(lacks, i, l.mine).All {
				through[point] |= 1 << i
			}
		}
		strong.Set(s.open)
		for u := range s.open.All {
			// A point that dominates u lies in the first set through u.
			for v := range l.sets.Lacks(lacks, bitset.Set(through[u:u+1]).First(), l.mine).All {
				if through[u]&^through[v] == 0 && (v < u || through[u] != through[v]) {
					strong.Remove(u)
					break
				}
			}
		}
		if strong.Size() < f.chosen.Size() {
			f.chosen.Set(strong)
		}
	}
}
