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

	noSets bitset.Set
}

// A stage is one position of a race.
type stage struct {
	// lacking has, for each side and each k from 1 up, the indices of the sets that lack k points.
	lacking [2][]uint64
	free    bitset.Set
	key     uint64 // a hash of who has which point, and of the limit
	left    int    // the attacker's moves
	ply     int

	moves []exchange // scratch for a search
}

// A Side is the live sets of a player, with the points that the player owns.
type Side struct {
	Sets  *List
	Owned bitset.Set
}

// begin returns the first stage.
func (r *race) begin(sides [2]Side, left int) *stage {
	s := r.at(0)
	s.free, s.key, s.left = resized(s.free, len(sides[attacker].Owned)).Clear(), keyOf(sides, left), left
	for side, given := range sides {
		x := &r.index[side]
		x.Reset(given.Sets, given.Owned)
		s.free.Or(s.free, x.free)
		r.noSets = resized(r.noSets, max(len(r.noSets), x.words))
		least, most := given.Sets.Lacking()
		r.most[side] = max(most, 3)
		s.lacking[side] = resized(s.lacking[side], r.most[side]*x.words)
		clear(s.lacking[side])
		for k := least; k <= most; k++ {
			for i, end := given.Sets.Group(k); i < end; i++ {
				r.group(s, side, k).Add(i)
			}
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

// keyOf returns the key of a first stage. Its last term stays the same along a line of play.
func keyOf(sides [2]Side, left int) (key uint64) {
	for side, given := range sides {
		for point := range given.Owned.All {
			key += mark(side, point)
		}
	}
	return key + mark(attacker, -1-left-sides[attacker].Owned.Size())
}

// mark returns what a point of a side's adds to a key.
func mark(side, point int) uint64 {
	x := uint64(2*point+side+1) * 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	return x ^ x>>29
}

// play returns the stage after each side claims a point, or none, that completes no set. It replaces any later stages.
func (r *race) play(s *stage, attack, defence int) *stage {
	next, points := r.at(s.ply+1), [2]int{attack, defence}
	next.free, next.key, next.left = append(next.free[:0], s.free...), s.key, s.left-OneIf(attack != none)
	for side, point := range points {
		if point != none {
			next.free.Remove(point)
			next.key += mark(side, point)
		}
		from := s.lacking[side]
		to, gained, lost := resized(next.lacking[side], len(from)), r.through(side, point), r.through(side, points[1-side])
		for w, own := range gained {
			alive := ^lost[w]
			var nearer uint64
			for i := len(from) - len(gained) + w; i >= 0; i -= len(gained) {
				sets := from[i] & alive
				to[i], nearer = sets&^own|nearer, sets&own
			}
		}
		next.lacking[side] = to
	}
	return next
}

// through returns the sets of a side that have a point, which may be none.
func (r *race) through(side, point int) bitset.Set {
	if point == none {
		return r.noSets[:r.index[side].words]
	}
	return r.index[side].Through(point)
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

// unite adds to dst the free points of the sets of a side that lack k points.
func (r *race) unite(dst bitset.Set, s *stage, side, k int) {
	for set := range r.group(s, side, k).All {
		for i, free := range s.free {
			dst[i] |= r.index[side].list.planes[i][set] & free
		}
	}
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
