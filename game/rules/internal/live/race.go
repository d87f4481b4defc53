package live

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph/bitset"
)

// The two sides of a race.
const attacker, defender = 0, 1

// A race is a line of play in which two players take turns to claim one point, and the first to complete a
// set wins. It is far cheaper to play than a game, as a move only shifts bits between a few words.
type race struct {
	index [2]Index
	most  [2]int // points that a set of each side lacks, and at least 3
	line  []*stage
}

// A stage is one position of a race.
type stage struct {
	// lacking has, for each side and each k from 1 up, the indices of the sets that lack k points.
	lacking [2][]uint64
	free    bitset.Set
	key     [2]uint64 // a hash of who has which point
	left    int       // the attacker's moves
	ply     int

	moves []weighted // scratch for a search
	lines [2][]int
}

// A Side is the live sets of a player, with the points that the player owns.
type Side struct {
	Sets  *List
	Owned bitset.Set
}

// begin returns the first stage.
func (r *race) begin(sides [2]Side, left int) *stage {
	s := r.at(0)
	s.free, s.key, s.left = resized(s.free, len(sides[attacker].Owned)).Clear(), [2]uint64{1, 1}, left
	for side, given := range sides {
		x := &r.index[side]
		x.Reset(given.Sets, given.Owned)
		s.free.Or(s.free, x.free)
		least, most := given.Sets.Lacking()
		r.most[side] = max(most, 3)
		s.lacking[side] = resized(s.lacking[side], r.most[side]*x.words)
		clear(s.lacking[side])
		for k := least; k <= most; k++ {
			for i, end := given.Sets.Group(k); i < end; i++ {
				r.group(s, side, k).Add(i)
			}
		}
		for point := range given.Owned.All {
			s.mark(side, point)
		}
	}
	return s
}

func (r *race) at(ply int) *stage {
	if ply == len(r.line) {
		r.line = append(r.line, &stage{ply: ply})
	}
	return r.line[ply]
}

// group returns the sets of a side that lack k points.
func (r *race) group(s *stage, side, k int) bitset.Set {
	words := r.index[side].words
	return s.lacking[side][(k-1)*words:][:words]
}

// mark adds a point of a side's to the key.
func (s *stage) mark(side, point int) {
	x := uint64(2*point+side+1) * 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	y := (x ^ x>>27) * 0x94D049BB133111EB
	s.key[0] += x ^ x>>29
	s.key[1] += y ^ y>>31
}

// claim returns the stage after a side claims a point that completes no set. It replaces any later stages.
func (r *race) claim(s *stage, side, point int) *stage {
	next := r.at(s.ply + 1)
	next.free, next.key, next.left = resized(next.free, len(s.free)), s.key, s.left-(defender-side)
	copy(next.free, s.free)
	next.free.Remove(point)
	next.mark(side, point)
	for each := range r.index {
		from, through := s.lacking[each], r.index[each].Through(point)
		to, kept := resized(next.lacking[each], len(from)), -uint64(oneIf(each == side))
		for w, sets := range through {
			var nearer uint64
			for i := len(from) - len(through) + w; i >= 0; i -= len(through) {
				to[i], nearer = from[i]&^sets|nearer, from[i]&sets&kept
			}
		}
		next.lacking[each] = to
	}
	return next
}

// threats returns a point that would complete a set of a side's, or none, and whether there is another.
func (r *race) threats(s *stage, side int) (point int, several bool) {
	point = none
	for w, word := range r.group(s, side, 1) {
		for ; word != 0; word &= word - 1 {
			found, _ := r.ends(s, side, w<<6+bits.TrailingZeros64(word))
			if point != none && found != point {
				return point, true
			}
			point = found
		}
	}
	return point, false
}

// ends returns the first and the last free point of a set.
func (r *race) ends(s *stage, side, set int) (first, last int) {
	first = none
	for i, free := range s.free {
		if word := r.index[side].list.planes[i][set] & free; word != 0 {
			last = i<<6 + bits.Len64(word) - 1
			if first == none {
				first = i<<6 + bits.TrailingZeros64(word)
			}
		}
	}
	return first, last
}

// count returns how many sets of a side lack k points, with a given one among them.
func (r *race) count(s *stage, side, k, point int) (count int) {
	sets := r.group(s, side, k)
	for w, through := range r.index[side].Through(point) {
		count += bits.OnesCount64(sets[w] & through)
	}
	return count
}
