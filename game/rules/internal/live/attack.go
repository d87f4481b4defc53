package live

import (
	"math/bits"
	"slices"
)

// An Attack looks for a win in a race by threats alone. The zero value is ready for use.
//
// A forced sequence is a line in which each move of the attacker's threatens to complete a set, and the last
// threatens two. A block may make a threat of its own, which the attacker's next move must then block too. On top of
// that, the attacker tries quiet moves that threaten a forced sequence, and meets every reply to them.
//
// The attacker's moves are chosen by rules of thumb, and the defender's never are. So a win is real, and a
// failure says nothing.
type Attack struct {
	race
	work     int   // the moves that may still be tried
	cut      bool  // whether more depth might have helped
	sequence []int // the attacker's moves in the last forced sequence that was found, from its end

	// Positions without a forced sequence are many and cheap, and would push out the other results.
	unforced, results memo
}

type weighted struct{ point, weight int }

const (
	endless = 1<<15 - 1 // the depth of a failure that no depth would mend

	// So many quiet moves are tried in a position. After each few of them the depth falls by one.
	maxQuiet, quietPerDepth = 30, 3
)

// worth has the weights of a set of each side's that lacks two, three and four points.
var worth = [2][3]int{attacker: {0, 12, 4}, defender: {8, 3, 1}}

// Find returns a winning move for the first side, which is to move and has so many moves left. It tries
// about as many moves as work says. Results are kept from call to call by the points that the sides own, so
// each player of each game needs an Attack of its own.
func (a *Attack) Find(sides [2]Side, left, work int) (move int, won bool) {
	s := a.begin(sides, left)
	a.work, a.cut = work, true
	for depth := 0; a.cut && a.work > 0; depth++ {
		a.cut = false
		if move := a.attack(s, depth); move != none {
			return move, true
		}
	}
	return none, false
}

// spend counts a move, and reports whether it may be tried.
func (a *Attack) spend() bool {
	a.work--
	return a.work > 0
}

// store keeps a result, unless it is a failure for want of work.
func (a *Attack) store(m *memo, s *stage, move, depth int) {
	if move != none || a.work > 0 {
		m.put(result{s.key, int16(move), int16(depth)})
	}
}

// press plays a move of the attacker's that must make a threat, and the block. It returns no stage
// if the line ends there.
func (a *Attack) press(s *stage, point int) (next *stage, won bool) {
	if s.left < 2 {
		return nil, false
	}
	if threat, several := a.threats(s, defender); several || threat != none && threat != point {
		return nil, false
	}
	next = a.claim(s, attacker, point)
	threat, several := a.threats(next, attacker)
	if threat == none || several {
		return nil, several
	}
	return a.claim(next, defender, threat), false
}

// force reports whether the attacker, who has no threat, has a forced sequence, and leaves it in a.sequence.
func (a *Attack) force(s *stage) bool {
	if _, known := a.unforced.get(s.key); known {
		return false
	}
	block, _ := a.threats(s, defender)
	s.moves = s.moves[:0]
	for w, word := range a.group(s, attacker, 2) {
		for ; word != 0; word &= word - 1 {
			first, last := a.ends(s, attacker, w<<6+bits.TrailingZeros64(word))
			for _, point := range [2]int{first, last} {
				// A threat that neither forks nor prepares another is seldom of use.
				weight := (a.count(s, attacker, 2, point)-1)<<16 + a.count(s, attacker, 3, point)
				if point == block || block == none && weight > 0 {
					s.offer(point, weight)
				}
			}
		}
	}
	for _, m := range s.moves {
		if !a.spend() {
			return false
		}
		next, won := a.press(s, m.point)
		if won {
			a.sequence = a.sequence[:0]
		}
		if won || next != nil && a.force(next) {
			a.sequence = append(a.sequence, m.point)
			return true
		}
	}
	if len(s.moves) > 0 {
		a.store(&a.unforced, s, none, 0)
	}
	return false
}

// offer adds a move to those of s, which it keeps with the heaviest first.
func (s *stage) offer(point, weight int) {
	i := len(s.moves)
	for s.moves = append(s.moves, weighted{}); i > 0 && s.moves[i-1].weight < weight; i-- {
		s.moves[i] = s.moves[i-1]
	}
	s.moves[i] = weighted{point, weight}
}

// replay reports whether a forced sequence of another position wins in s.
func (a *Attack) replay(s *stage, sequence []int) (won bool) {
	for i := len(sequence) - 1; i >= 0 && s != nil && s.free.Has(sequence[i]) && a.spend(); i-- {
		s, won = a.press(s, sequence[i])
	}
	return won
}

// attack returns a winning move, or none. Each quiet move takes some of the depth.
func (a *Attack) attack(s *stage, depth int) int {
	if threat, _ := a.threats(s, attacker); threat != none && s.left > 0 {
		return threat
	}
	r, known := a.results.get(s.key)
	if known && (r.move != none || int(r.depth) >= depth) {
		a.cut = a.cut || r.move == none && r.depth != endless
		return int(r.move)
	}
	if a.force(s) {
		return a.sequence[len(a.sequence)-1]
	}
	if block, _ := a.threats(s, defender); block == none && depth < cost(0) {
		a.cut = true
		return none
	}
	outer := a.cut
	a.cut = false
	move := a.prepare(s, depth)
	if move != none || !a.cut {
		depth = endless
	}
	a.store(&a.results, s, move, depth)
	a.cut = a.cut || outer
	return move
}

// prepare returns a block or a quiet move that wins, or none.
func (a *Attack) prepare(s *stage, depth int) int {
	block, several := a.threats(s, defender)
	switch {
	case several || s.left < 3:
		return none
	case block != none:
		if a.defend(a.claim(s, attacker, block), depth) {
			return block
		}
		return none
	}
	s.moves = s.moves[:0]
	for point := range s.free.All { // those that prepare a threat and make none
		if a.count(s, attacker, 3, point) > 0 && a.count(s, attacker, 2, point) == 0 {
			s.offer(point, a.weigh(s, point))
		}
	}
	for i, m := range s.moves[:min(len(s.moves), maxQuiet)] {
		if a.defend(a.claim(s, attacker, m.point), depth-cost(0)-i/quietPerDepth) {
			return m.point
		}
	}
	return none
}

// cost is the depth that a quiet move takes if the defender has so many replies that stop every forced sequence.
func cost(defences int) int { return 1 + bits.Len(uint(defences*defences)) }

// weigh says how much a point matters to the sets that are nearly complete.
func (a *Attack) weigh(s *stage, point int) (weight int) {
	for side, weights := range &worth {
		for k := 2; k <= min(a.most[side], 4); k++ {
			weight += weights[k-2] * a.count(s, side, k, point)
		}
	}
	return weight
}

// defend reports whether the attacker wins if the defender, who is to move and has no threat, passes, and
// after every other reply too. A point in no set is as good as a pass.
func (a *Attack) defend(s *stage, depth int) bool {
	if depth < 0 || !a.spend() {
		a.cut = true
		return false
	}
	if threat, several := a.threats(s, attacker); threat != none {
		return several || a.attack(a.claim(s, defender, threat), depth) != none
	}
	if !a.force(s) {
		return false
	}
	s.lines[0], s.lines[1], s.moves = append(s.lines[0][:0], a.sequence...), s.lines[1][:0], s.moves[:0]
	for point := range s.free.All {
		s.offer(point, a.weigh(s, point)+oneIf(slices.Contains(s.lines[0], point))<<10)
	}
	defences, quiet := s.moves[:0], 0
	for _, m := range s.moves {
		next := a.claim(s, defender, m.point)
		if a.replay(next, s.lines[0]) || a.replay(next, s.lines[1]) {
			continue
		}
		if a.force(next) {
			s.lines[1] = append(s.lines[1][:0], a.sequence...)
			continue
		}
		// A threat of the defender's mostly just puts off the end.
		defences, quiet = append(defences, m), quiet+oneIf(a.count(s, defender, 2, m.point) == 0)
		if cost(quiet)-cost(0) > depth || a.work <= 0 {
			a.cut = true
			return false
		}
	}
	depth -= cost(quiet) - cost(0)
	return !slices.ContainsFunc(defences, func(m weighted) bool { return a.attack(a.claim(s, defender, m.point), depth) == none })
}
