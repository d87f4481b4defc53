package rules

import (
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// offering has Waiter offer free edges, of which Client keeps one and Waiter the rest.
// The game ends when too few are free.
//
// The offer of the two edges with indices i < j is the move (j+1)<<32 | i. Any other is
// 1<<62 with one more than each index in ascending order from the low end, in as many
// bits each as the number of pairs of vertices has.
type offering struct {
	waiter      game.Player
	least, most int // edges in an offer
}

const (
	offerUnit = 1 << 32 // above every edge index, and below every offer
	packed    = 1 << 62
)

// An offerBuffer has room for any offer.
type offerBuffer [62]game.Move

// setUpOffers gives a game the offers of its bias, which are exactly that large or up to it.
func (g *Game) setUpOffers(waiter game.Player, exactly bool) error {
	o := offering{waiter: waiter, least: 1, most: min(g.about.Bias[1], g.edges) + 1}
	if exactly {
		o.least = o.most
	}
	switch size := min(o.most, g.edges); {
	case g.about.Bias[0] != 1:
		return fmt.Errorf("in an offer Client keeps one edge of each offer, so the bias is 1:B, not %d:%d", g.about.Bias[0], g.about.Bias[1])
	case size > 2 && o.least <= g.edges && size*g.indexBits() > 62:
		return fmt.Errorf("an offer on this board has at most %d edges, so the bias is too large", max(62/g.indexBits(), 2))
	}
	g.turns = o
	return nil
}

func (g *Game) indexBits() int {
	n := g.about.Board.Order()
	return max(bits.Len(uint(n*(n-1)/2)), 1)
}

// offerOf returns the move that offers some different edges, which it sorts.
func (g *Game) offerOf(edges []game.Move) game.Move {
	if len(edges) == 2 {
		return (max(edges[0], edges[1])+1)*offerUnit + min(edges[0], edges[1])
	}
	slices.Sort(edges)
	offer := game.Move(packed)
	for i, m := range edges {
		offer |= (m + 1) << (i * g.indexBits())
	}
	return offer
}

// offered appends the edges of an offer.
func (g *Game) offered(dst []game.Move, offer game.Move) []game.Move {
	if offer < packed {
		return append(dst, offer%offerUnit, offer/offerUnit-1)
	}
	width := g.indexBits()
	for offer -= packed; offer != 0; offer >>= width {
		dst = append(dst, offer&(1<<width-1)-1)
	}
	return dst
}

func (offering) start(_ *Game, p *Position) { p.owed = min(1, p.free) }

func (o offering) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if p.offer != 0 {
		return g.offered(dst, p.offer)
	}
	return o.combine(g, g.appendFree(dst, p), len(dst), p.free)
}

// combine replaces the edges from start on by the offers that have one of the first few,
// the largest first.
func (o offering) combine(g *Game, dst []game.Move, start, few int) []game.Move {
	end := len(dst)
	for size := min(o.most, end-start); size >= o.least; size-- {
		var chosen [len(offerBuffer{})]int
		for i := range size {
			chosen[i] = i
		}
		for chosen[size-1] < end-start {
			if chosen[0] < few {
				var edges offerBuffer
				for i, at := range chosen[:size] {
					edges[i] = dst[start+at]
				}
				dst = append(dst, g.offerOf(edges[:size]))
			}
			i := 0
			for ; i+1 < size && chosen[i]+1 == chosen[i+1]; i++ {
				chosen[i] = i
			}
			chosen[i]++
		}
	}
	return append(dst[:start], dst[end:]...)
}

func (o offering) legal(g *Game, p *Position, m game.Move) bool {
	var buffer offerBuffer
	if p.offer != 0 {
		return slices.Contains(g.offered(buffer[:0], p.offer), m)
	}
	edges := g.offered(buffer[:0], m)
	taken := func(e game.Move) bool { return !g.isFree(p, e) }
	return m >= offerUnit && o.least <= len(edges) && len(edges) <= o.most && !slices.ContainsFunc(edges, taken) &&
		g.offerOf(edges) == m && len(slices.Compact(edges)) == len(edges)
}

func (o offering) play(g *Game, p *Position, m game.Move) bool {
	if p.offer == 0 {
		p.offer, p.turn = m, o.waiter.Other()
		return false
	}
	var buffer offerBuffer
	for _, e := range g.offered(buffer[:0], p.offer) {
		if e != m {
			p.claim(o.waiter, e)
		}
	}
	p.claim(p.turn, m)
	p.offer, p.turn = 0, o.waiter
	o.start(g, p)
	return true
}

func (o offering) stuck(_ *Game, p *Position) bool { return p.free < o.least }

// The bounds on a search. The offers along one line of play must fit in memory.
const (
	maxOffered = 256 // free edges
	maxOffers  = 1 << 17
)

// An automorphism takes any offer to one with a candidate edge in it, so those are
// combined with all the free edges.
func (o offering) prepare(f *fork) error {
	free, offers := f.Start().free, new(big.Int)
	if free > maxOffered {
		return fmt.Errorf("rules: the board has %d free edges, over the limit of %d for a search with offers", free, maxOffered)
	}
	for size := o.least; size <= o.most; size++ {
		offers.Add(offers, new(big.Int).Binomial(int64(free), int64(size)))
	}
	if offers.Cmp(big.NewInt(maxOffers)) > 0 {
		return fmt.Errorf("rules: Waiter has %v first offers, over the limit of %d for a search", offers, maxOffers)
	}
	f.choose = func(dst []game.Move, p *Position) []game.Move {
		if p.offer != 0 {
			return f.Moves(dst, p)
		}
		start := len(dst)
		dst = f.orderedEdges(dst, p)
		few := len(dst) - start
		for _, m := range f.appendFree(dst, p)[len(dst):] {
			if e := graph.EdgeAt(int(m)); !f.choice.Has(e.U, e.V) {
				dst = append(dst, m)
			}
		}
		return o.combine(f.Game, dst, start, few)
	}
	return nil
}
