package domination

import (
	"math/bits"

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
	for v, reach := range g.reach {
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
		gains[at], moves[at], kept = gain, uint8(v), size+1
	}
	for _, v := range moves[:kept] {
		dst = append(dst, game.Move(v))
	}
	return dst
}

// Bounds implements [game.Bounder]. Open vertices of which no two can be dominated together take a move
// each. And Dominator can work through any set that dominates what is open, with one move of
// Staller's before each of his. Both sets are chosen greedily.
func (g *Game) Bounds(p *Position) game.Bounds {
	packed, cover := 0, 0
	for left := p.open; left != 0; packed++ {
		for near := g.reach[bits.TrailingZeros64(left)]; near != 0; near &= near - 1 {
			left &^= g.reach[bits.TrailingZeros64(near)]
		}
	}
	for left := p.open; left != 0; cover++ {
		best := uint64(0)
		for near := g.reach[bits.TrailingZeros64(left)]; near != 0; near &= near - 1 {
			if gain := g.reach[bits.TrailingZeros64(near)] & left; bits.OnesCount64(gain) > bits.OnesCount64(best) {
				best = gain
			}
		}
		left &^= best
	}
	most := min(2*cover-int(p.turn), bits.OnesCount64(p.open))
	return game.Bounds{Low: p.moves + packed, High: p.moves + most}
}
