package board

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// Offers numbers the offers of a game in which Waiter offers some free points at a time.
//
// The offer of the two moves i < j is (j+1)<<32 | i. Any other is 1<<62 with one more than each
// move, in ascending order from the low end, in Bits bits each.
type Offers struct {
	Least, Most int // points in an offer
	Bits        int
}

const (
	offerUnit = 1 << 32 // above every move that claims a point, and below every offer
	packed    = 1 << 62
)

// An OfferBuffer has room for the points of any offer.
type OfferBuffer [62]game.Move

// NewOffers returns the offers of so many points on a graph of the given order.
func NewOffers(least, most, order int) *Offers {
	return &Offers{least, most, max(bits.Len(uint(order*(order-1)/2)), 1)}
}

// IsOffer tells an offer from a move that claims a point.
func IsOffer(m game.Move) bool { return m >= offerUnit }

// Of returns the offer of some different moves, which it sorts.
func (o *Offers) Of(moves []game.Move) game.Move {
	if len(moves) == 2 {
		return (max(moves[0], moves[1])+1)*offerUnit + min(moves[0], moves[1])
	}
	slices.Sort(moves)
	offer := game.Move(packed)
	for i, m := range moves {
		offer |= (m + 1) << (i * o.Bits)
	}
	return offer
}

// Append appends the moves that an offer has.
func (o *Offers) Append(dst []game.Move, offer game.Move) []game.Move {
	if offer < packed {
		return append(dst, offer%offerUnit, offer/offerUnit-1)
	}
	for offer -= packed; offer != 0; offer >>= o.Bits {
		dst = append(dst, offer&(1<<o.Bits-1)-1)
	}
	return dst
}

// Combine replaces the moves of dst from start on by the offers that have one of the first few of
// them, the largest first.
func (o *Offers) Combine(dst []game.Move, start, few int) []game.Move {
	end := len(dst)
	for size := min(o.Most, end-start); size >= o.Least; size-- {
		var chosen [len(OfferBuffer{})]uint16
		var moves OfferBuffer
		for i := range size {
			chosen[i] = uint16(i)
		}
		for int(chosen[size-1]) < end-start {
			if int(chosen[0]) < few {
				for i, at := range chosen[:size] {
					moves[i] = dst[start+int(at)]
				}
				dst = append(dst, o.Of(moves[:size]))
			}
			i := 0
			for ; i+1 < size && chosen[i]+1 == chosen[i+1]; i++ {
				chosen[i] = uint16(i)
			}
			chosen[i]++
		}
	}
	return append(dst[:start], dst[end:]...)
}
