package live

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph/bitset"
)

// An Attack looks for forced sequences in a race. The zero value is ready for use.
//
// A forced sequence is a line in which each move of the attacker's threatens to complete a set, and the last
// threatens two. A block may make a threat of its own, which the attacker's next move must then block too.
// The attacker's moves are chosen by rules of thumb, so a win is real, and a failure says nothing.
//
// Failures are kept from call to call by the points that the sides own, so each player of each game needs
// an Attack of its own.
type Attack struct {
	race
	work     int      // the moves that may still be tried
	recent   [4][]int // the attacker's moves in the last sequences that won, each from its end, the latest first
	unforced memo
	zone     bitset.Set
}

// An exchange is a threat of the attacker's with its block.
type exchange struct{ point, block, weight int }

// workPerSearch is the number of moves after which the search for one sequence is given up.
const workPerSearch = 1000

// Find returns the first side's moves in a forced sequence from its end, or nil. That side is to move,
// has no threat, and has so many moves left. The result is valid until the next call.
func (a *Attack) Find(sides [2]Side, left int) []int {
	if a.unforced.has(keyOf(sides, left)) || !a.wins(a.begin(sides, left)) {
		return nil
	}
	return a.recent[0]
}

// Defend removes from some replies of the second side's those that leave the first a forced sequence.
// The second side is to move, and neither has a threat.
func (a *Attack) Defend(sides [2]Side, left int, replies bitset.Set) {
	if a.unforced.has(keyOf(sides, left)) {
		return
	}
	s := a.begin(sides, left)
	if !a.wins(s) { // even after a pass
		return
	}
	replies.And(replies, a.zoneOf(s, a.recent[0]))
	for point := range replies.All {
		if !replies.Has(point) {
			continue
		}
		if next := a.play(s, none, point); !a.unforced.has(next.key) && a.wins(next) {
			replies.And(replies, a.zoneOf(next, a.recent[0])).Remove(point)
		}
	}
}

// wins reports whether s has a forced sequence, and makes that the latest. Like positions have like
// sequences, so it tries the recent ones before it searches.
func (a *Attack) wins(s *stage) bool {
	i := 0
	for i < len(a.recent) && !a.replay(s, &a.recent[i]) {
		i++
	}
	if i == len(a.recent) {
		i, a.work = i-1, workPerSearch
		if !a.force(s, &a.recent[i]) {
			a.unforced.add(s.key)
			return false
		}
	}
	latest := a.recent[i]
	copy(a.recent[1:], a.recent[:i])
	a.recent[0] = latest
	return true
}

// answer returns the block that a move of the attacker's forces, or none if it makes no threat. It reports
// true if the move makes two.
func (a *Attack) answer(s *stage, point int) (block int, forks bool) {
	block = none
	pairs := a.group(s, attacker, 2)
	for w, through := range a.index[attacker].Through(point) {
		for word := pairs[w] & through; word != 0; word &= word - 1 {
			first, last := a.ends(s, attacker, w<<6+bits.TrailingZeros64(word))
			if other := first + last - point; block == none {
				block = other
			} else if other != block {
				return block, true
			}
		}
	}
	return block, false
}

// force searches for a forced sequence, and leaves it in found.
func (a *Attack) force(s *stage, found *[]int) bool {
	threat, several := a.threats(s, defender)
	if several || s.left < 2 {
		return false
	}
	s.moves = s.moves[:0]
	if threat != none {
		if block, forks := a.answer(s, threat); forks {
			*found = append((*found)[:0], threat)
			return true
		} else if block != none {
			s.offer(exchange{threat, block, 0})
		}
	} else if fork := a.listThreats(s); fork != none {
		*found = append((*found)[:0], fork)
		return true
	}
	for _, m := range s.moves {
		if a.unforced.has(s.key + mark(attacker, m.point) + mark(defender, m.block)) {
			continue
		}
		a.work--
		if a.work < 0 {
			return false
		}
		if a.force(a.play(s, m.point, m.block), found) {
			*found = append(*found, m.point)
			return true
		}
	}
	if a.work >= 0 {
		a.unforced.add(s.key)
	}
	return false
}

// listThreats returns a point that makes two threats. If there is none, it lists those that make one and prepare
// another, the most promising first. Other threats are seldom of use.
func (a *Attack) listThreats(s *stage) (fork int) {
	x, pairs, triples := &a.index[attacker], a.group(s, attacker, 2), a.group(s, attacker, 3)
	for w, word := range pairs {
		for ; word != 0; word &= word - 1 {
			first, last := a.ends(s, attacker, w<<6+bits.TrailingZeros64(word))
			for _, point := range [2]int{first, last} {
				var made, prepared int
				for i, through := range x.Through(point) {
					made, prepared = made+bits.OnesCount64(pairs[i]&through), prepared+bits.OnesCount64(triples[i]&through)
				}
				if made > 1 {
					if _, forks := a.answer(s, point); forks {
						return point
					}
				}
				if prepared > 0 {
					s.offer(exchange{point, first + last - point, prepared})
				}
			}
		}
	}
	return none
}

// offer adds a move to those of s, which it keeps with the heaviest first.
func (s *stage) offer(m exchange) {
	i := len(s.moves)
	for s.moves = append(s.moves, exchange{}); i > 0 && s.moves[i-1].weight < m.weight; i-- {
		s.moves[i] = s.moves[i-1]
	}
	s.moves[i] = m
}

// replay reports whether a forced sequence of another position wins in s. If it wins early, the rest is cut off.
func (a *Attack) replay(s *stage, sequence *[]int) bool {
	for i := len(*sequence) - 1; i >= 0 && s.left >= 2; i-- {
		point := (*sequence)[i]
		if threat, several := a.threats(s, defender); !s.free.Has(point) || several || threat != none && threat != point {
			return false
		}
		block, forks := a.answer(s, point)
		if forks {
			*sequence = append((*sequence)[:0], (*sequence)[i:]...)
		}
		if forks || block == none {
			return forks
		}
		s = a.play(s, point, block)
	}
	return false
}

// zoneOf returns the points with which the defender might stop a forced sequence of s, if they were hers in
// advance: those that it claims or threatens, and those that would give her a threat on the way.
func (a *Attack) zoneOf(s *stage, sequence []int) bitset.Set {
	a.zone = resized(a.zone, len(s.free)).Clear()
	for i := len(sequence) - 1; ; i-- {
		a.unite(a.zone, s, defender, 2)
		a.zone.Add(sequence[i])
		if i == 0 {
			a.unite(a.zone, a.play(s, sequence[0], none), attacker, 1)
			return a.zone
		}
		block, _ := a.answer(s, sequence[i])
		a.zone.Add(block)
		s = a.play(s, sequence[i], block)
	}
}
