package domination

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// ValueKey implements [game.ValueKeyer].
func (g *Game) ValueKey(p *Position) game.Key { return game.Key{p.open, uint64(p.moves)} }

// Candidates implements [game.Selector]. By the continuation principle, dominating more vertices
// never makes the game longer. So Dominator need not try a move whose gain lies within that of
// another, nor Staller one whose gain contains another's.
func (g *Game) Candidates(dst []game.Move, p *Position) []game.Move {
	// The gain of a move has what the mover wants most of: for Staller, the vertices that it leaves.
	var gains [MaxOrder]uint64
	var moves [MaxOrder]uint8
	flip, kept := uint64(0), 0
	if p.turn == Staller {
		flip = p.open
	}
next:
	for _, v := range g.inwards {
		reach := g.reach[v]
		if reach&p.open == 0 {
			continue
		}
		gain, size := reach&p.open^flip, 0
		for _, other := range gains[:kept] {
			if gain&^other == 0 {
				continue next
			}
		}
		for i, other := range gains[:kept] {
			if other&^gain != 0 {
				gains[size], moves[size] = other, moves[i]
				size++
			}
		}
		at := size
		for ; at > 0 && bits.OnesCount64(gains[at-1]) < bits.OnesCount64(gain); at-- {
			gains[at], moves[at] = gains[at-1], moves[at-1]
		}
		gains[at], moves[at], kept = gain, v, size+1
	}
	for _, v := range moves[:kept] {
		dst = append(dst, game.Move(v))
	}
	return dst
}

// Bounds implements [game.Bounder]. Open vertices of which no two can be dominated together take a move each.
//
// For the upper bound, share out the open vertices into groups that one move each can dominate. Let Dominator
// take the groups of several vertices one by one. A move of Staller's meanwhile adds at most one to the
// moves made plus the groups left. After that only single vertices are left, and each move ends a group.
func (g *Game) Bounds(p *Position) game.Bounds {
	packed, groups, large := 0, 0, 0
	apart, left := p.open, p.open
	for _, v := range g.inwards {
		if apart>>v&1 != 0 {
			packed, apart = packed+1, apart&^g.rivals[v]
		}
		if left>>v&1 == 0 {
			continue
		}
		group, size := uint64(0), 0
		for near := g.reach[v]; near != 0; near &= near - 1 {
			if gain := g.reach[bits.TrailingZeros64(near)] & left; bits.OnesCount64(gain) > size {
				group, size = gain, bits.OnesCount64(gain)
			}
		}
		groups, large, left = groups+1, large+min(size-1, 1), left&^group
	}
	if large > 0 && p.turn == Dominator {
		large--
	}
	return game.Bounds{Low: p.moves + packed, High: p.moves + groups + large}
}

// prepareBounds lists the vertices from the outside in, by a breadth-first search. In that order the
// greedy choices of Bounds are at their best on a tree.
func (g *Game) prepareBounds() {
	n := len(g.reach)
	g.rivals, g.inwards = make([]uint64, n), make([]uint8, 0, n)
	unseen := uint64(1)<<n - 1
	for i := range n {
		if i == len(g.inwards) {
			g.inwards, unseen = append(g.inwards, uint8(bits.TrailingZeros64(unseen))), unseen&(unseen-1)
		}
		v := g.inwards[i]
		for near := g.reach[v]; near != 0; near &= near - 1 {
			u := bits.TrailingZeros64(near)
			g.rivals[v] |= g.reach[u]
			if unseen>>u&1 != 0 {
				g.inwards, unseen = append(g.inwards, uint8(u)), unseen&^(1<<u)
			}
		}
	}
	slices.Reverse(g.inwards)
}
