// Package bitset holds sets of small numbers, such as the points or the edges of a board.
package bitset

import "math/bits"

// A Set has the number i as bit i%64 of word i/64. It never grows: the sets in one operation
// have the same number of words, and a result goes into storage that the caller owns. The
// built-in copy and clear work on it, as does slices.Equal.
type Set []uint64

// Words returns the length of a set with room for the numbers below n.
func Words(n int) int { return (n + 63) / 64 }

// New returns an empty set with room for the numbers below n.
func New(n int) Set { return make(Set, Words(n)) }

// Below returns the set of the numbers below n.
func Below(n int) Set {
	s := New(n)
	for i := range s {
		s[i] = ^uint64(0) >> max(64*(i+1)-n, 0)
	}
	return s
}

// Has reports whether i is in s.
func (s Set) Has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// Add adds i to s.
func (s Set) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Remove removes i from s.
func (s Set) Remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// Size returns the number of members.
func (s Set) Size() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// Empty reports whether s has no member.
func (s Set) Empty() bool { return s.First() < 0 }

// First returns the least member, or -1 if there is none.
func (s Set) First() int {
	for i, word := range s {
		if word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// All yields the members in ascending order, as in "for i := range s.All". The loop may remove
// the member at hand.
func (s Set) All(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// Within reports whether t has every member of s.
func (s Set) Within(t Set) bool {
	for i, word := range s {
		if word&^t[i] != 0 {
			return false
		}
	}
	return true
}

// Or makes s the union of a and b, and returns it. Here and below, s may be a or b.
func (s Set) Or(a, b Set) Set {
	for i := range s {
		s[i] = a[i] | b[i]
	}
	return s
}

// And makes s the intersection of a and b, and returns it.
func (s Set) And(a, b Set) Set {
	for i := range s {
		s[i] = a[i] & b[i]
	}
	return s
}

// AndNot makes s the members of a that b lacks, and returns it.
func (s Set) AndNot(a, b Set) Set {
	for i := range s {
		s[i] = a[i] &^ b[i]
	}
	return s
}

// Set makes s a copy of t, and returns it. On a few words it is quicker than the built-in copy.
func (s Set) Set(t Set) Set { return s.Or(t, t) }

// Clear makes s empty, and returns it. On a few words it is quicker than the built-in clear.
func (s Set) Clear() Set { return s.AndNot(s, s) }
