package engine

import "github.com/graphgames/graphgames/game/rules/internal/live"

// Beyond so many live sets, and twice as many as there are points, hardly any point is dominated.
const fewToDominate = 64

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
	var index live.Index
	strong, lacks := f.Board.NewSet(), f.Board.NewSet()
	return func() {
		l := s.aims[0].level
		if l.sets.Len() > max(fewToDominate, 2*s.open.Size()) {
			return
		}
		index.Reset(l.sets, l.mine)
		strong.Set(s.open)
		for u := range s.open.All {
			// A point that dominates u lies in the first set through u.
			through := index.Through(u)
			for v := range l.sets.Lacks(lacks, through.First(), l.mine).All {
				if other := index.Through(v); through.Within(other) && (v < u || !other.Within(through)) {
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
