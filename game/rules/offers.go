package rules

import (
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// offering has Waiter offer two free edges, of which Client keeps one and Waiter the other.
type offering struct{}

// offerUnit is above every edge index and below every offer.
const offerUnit = 1 << 32

func offerOf(a, b game.Move) game.Move { return (max(a, b)+1)*offerUnit + min(a, b) }

func offered(offer game.Move) (i, j game.Move) { return offer % offerUnit, offer/offerUnit - 1 }

func (offering) start(_ *Game, p *Position) { p.owed = min(1, p.free) }

func (offering) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if p.offer != 0 {
		i, j := offered(p.offer)
		return append(dst, i, j)
	}
	return pairUp(g.appendFree(dst, p), len(dst), p.free)
}

// pairUp replaces the edges from start on by the offers that have one of the first few.
func pairUp(dst []game.Move, start, few int) []game.Move {
	end := len(dst)
	for j := start; j < end; j++ {
		for i := start; i < min(j, start+few); i++ {
			dst = append(dst, offerOf(dst[i], dst[j]))
		}
	}
	return append(dst[:start], dst[end:]...)
}

func (offering) legal(g *Game, p *Position, m game.Move) bool {
	if p.offer != 0 {
		i, j := offered(p.offer)
		return m == i || m == j
	}
	i, j := offered(m)
	return i < j && g.isFree(p, i) && g.isFree(p, j)
}

func (o offering) play(g *Game, p *Position, m game.Move) bool {
	if p.offer == 0 {
		p.offer, p.turn = m, game.Min
		return false
	}
	i, j := offered(p.offer)
	p.claim(game.Max, i+j-m)
	p.claim(game.Min, m)
	p.offer, p.turn = 0, game.Max
	o.start(g, p)
	return true
}

func (offering) stuck(_ *Game, p *Position) bool { return p.free < 2 }

// maxOffered bounds the free edges in a search. The offers along one line of play take
// memory that grows with their cube.
const maxOffered = 256

// An automorphism takes any offer to one with a candidate edge in it, so those are
// paired with every free edge.
func (offering) prepare(f *fork) error {
	if free := f.Start().free; free > maxOffered {
		return fmt.Errorf("rules: the board has %d free edges, over the limit of %d for a search of Waiter-Client", free, maxOffered)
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
		return pairUp(dst, start, few)
	}
	return nil
}

// winningOffer uses that Waiter wins by offering two edges that each complete the goal.
type winningOffer struct{ threats }

func useWinningOffer(f *fork) { f.bounders = append(f.bounders, &winningOffer{threats{game: f.Game}}) }

func (c *winningOffer) bounds(p *Position) game.Bounds {
	return verdict(1, p.offer == 0 && c.find(p, game.Min).Size() >= 2)
}
