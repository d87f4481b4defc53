package rules

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
)

// offering has Waiter offer free edges, of which Client keeps one and Waiter the rest.
// The game ends when too few are free.
type offering struct {
	waiter game.Player
	*board.Offers
}

// setUpOffers gives a game the offers of its bias, which are exactly that large or up to it.
func (g *Game) setUpOffers(waiter game.Player, exactly bool) error {
	o := board.NewOffers(1, min(g.about.Bias[1], g.board.Points)+1, g.about.Board.Order())
	if exactly {
		o.Least = o.Most
	}
	switch size := min(o.Most, g.board.Points); {
	case g.about.Bias[0] != 1:
		return fmt.Errorf("in an offer Client keeps one edge of each offer, so the bias is 1:B, not %d:%d", g.about.Bias[0], g.about.Bias[1])
	case size > 2 && o.Least <= g.board.Points && size*o.Bits > 62:
		return fmt.Errorf("an offer on this board has at most %d edges, so the bias is too large", max(62/o.Bits, 2))
	}
	g.turns, g.offers = offering{waiter, o}, o
	return nil
}

func (offering) start(_ *Game, p *Position) { p.Owed = min(1, p.Free) }

func (o offering) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if p.Offer != 0 {
		return g.offers.Append(dst, p.Offer)
	}
	return o.Combine(g.board.AppendFree(dst, p), len(dst), p.Free)
}

func (o offering) legal(g *Game, p *Position, m game.Move) bool {
	var buffer board.OfferBuffer
	if p.Offer != 0 {
		return slices.Contains(g.offers.Append(buffer[:0], p.Offer), m)
	}
	edges := g.offers.Append(buffer[:0], m)
	taken := func(e game.Move) bool { return !g.board.IsFree(p, e) }
	return board.IsOffer(m) && o.Least <= len(edges) && len(edges) <= o.Most && !slices.ContainsFunc(edges, taken) &&
		g.offers.Of(edges) == m && len(slices.Compact(edges)) == len(edges)
}

func (o offering) play(g *Game, p *Position, m game.Move) bool {
	if p.Offer == 0 {
		p.Offer, p.Turn = m, o.waiter.Other()
		return false
	}
	var buffer board.OfferBuffer
	for _, e := range g.offers.Append(buffer[:0], p.Offer) {
		if e != m {
			g.board.Claim(p, o.waiter, e)
		}
	}
	g.board.Claim(p, p.Turn, m)
	p.Offer, p.Turn = 0, o.waiter
	o.start(g, p)
	return true
}

func (o offering) stuck(_ *Game, p *Position) bool { return p.Free < o.Least }

// The bounds on a search. The offers along one line of play must fit in memory.
const (
	maxOffered = 256 // free edges
	maxOffers  = 1 << 17
)

// checkOffers refuses a game with too many to search.
func (g *Game) checkOffers() error {
	o := g.offers
	if o == nil {
		return nil
	}
	free, offers := g.Start().Free, new(big.Int)
	if free > maxOffered {
		return fmt.Errorf("rules: the board has %d free edges, over the limit of %d for a search with offers", free, maxOffered)
	}
	for size := o.Least; size <= o.Most; size++ {
		offers.Add(offers, new(big.Int).Binomial(int64(free), int64(size)))
	}
	if offers.Cmp(big.NewInt(maxOffers)) > 0 {
		return fmt.Errorf("rules: Waiter has %v first offers, over the limit of %d for a search", offers, maxOffers)
	}
	return nil
}
