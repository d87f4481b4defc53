package engine

import (
	"cmp"
	"math"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// choice is the storage for choosing the candidates of one position. A reduction calls narrow, thin
// and addPass, ranks the chosen points, and ends with appendChoice.
type choice struct {
	pool     bitset.Set // the points that can matter, and for offers some dead ones
	playable bitset.Set // those that passed the filters
	chosen   bitset.Set // those that are to be tried

	// The points that a relevance zone must have if only the chosen moves of Breaker's are tried.
	assumed bitset.Set

	attacking bool // whether the moves are wanted in the order for an attack

	ranked  ranking
	offers  []rankedOffer
	spare   bitset.Set
	drawing graph.Graph
}

func newChoice(b *board.Board) choice {
	return choice{ranked: ranking{entries: make([]int64, 0, 64)},
		pool: b.NewSet(), playable: b.NewSet(), chosen: b.NewSet(), assumed: b.NewSet(), spare: b.NewSet()}
}

// narrow chooses those of some points that pass the filters, and reports whether the mover is forced.
func (f *Fork) narrow(p *Position, points bitset.Set) (forced bool) {
	f.chosen.Set(points)
	f.assumed.Clear()
	for _, filter := range f.filters {
		if filter(p, f.chosen) {
			f.assumed.Set(f.chosen)
			forced = true
			break
		}
	}
	f.playable.Set(f.chosen)
	return forced
}

// thin keeps one chosen point of each orbit, as the others lead to isomorphic positions (Lemma 8). A
// move of Breaker's that is left out is met by an image of another's zone, which may lie anywhere.
func (f *Fork) thin(l *symmetry.Labeller) {
	l.Thin(f.chosen)
	if !f.playable.Within(f.chosen) {
		f.assumed.Set(f.playable)
	}
}

// addPass chooses one of some dead points if a pass can matter, and puts enough for an offer in the pool.
//
// Where points can only harm their owner, a dead one is a best move (Lemma 21). To exchange it with any other move in the
// rest of a play gives that point to the mover later, or to the opponent.
func (f *Fork) addPass(dead bitset.Set) {
	if !f.passMatters(dead.Size()) {
		return
	}
	if f.deadFirst {
		f.chosen.Clear()
	}
	f.chosen.Add(dead.First())
	if f.Offers != nil {
		f.addToPool(dead)
	}
}

// addToPool adds as many of some points, which are all alike, as one offer can have.
func (f *Fork) addToPool(alike bitset.Set) {
	count := 0
	for point := range alike.All {
		f.pool.Add(point)
		count++
		if count == f.Offers.Most {
			break
		}
	}
}

// appendChoice appends the ranked moves, or for Waiter the offers that have one of them. Weights, unless
// they are nil, say how much each point matters.
func (f *Fork) appendChoice(dst []game.Move, p *Position, weights []int64) []game.Move {
	start := len(dst)
	if f.Passes && p.Owed == 1 {
		dst = append(dst, Pass)
	}
	dst = f.ranked.drain(dst)
	if len(dst) == start { // no move matters, or all lose at once
		return f.Moves(dst, p)[:start+1]
	}
	if f.Offers == nil {
		return dst
	}
	few := len(dst) - start
	dst = f.Offers.Combine(f.Board.AppendMoves(dst, f.spare.AndNot(f.pool, f.chosen)), start, few)
	if weights != nil {
		f.sortOffers(dst[start:], weights)
	}
	return dst
}

// mustOfferPair reports whether a live set lacks just two points, in Client-Waiter with offers of at most two.
// Waiter loses unless he offers them together at some time. He may as well do so now, and play on as he would have.
func (f *Fork) mustOfferPair() bool {
	return f.pairFirst && len(f.aims) > 0 && f.aims[0].sets.Within(2) && !f.aims[0].sets.Within(1)
}

// appendPair appends that offer.
func (f *Fork) appendPair(dst []game.Move) []game.Move {
	moves := f.Board.AppendMoves(dst, f.aims[0].sets.Lacks(f.spare, 0, f.aims[0].mine))
	return append(moves[:len(dst)], f.Offers.Of(moves[len(dst):]))
}

type rankedOffer struct {
	offer game.Move
	cost  int64
}

// sortOffers puts first those that leave Client least to choose. A Waiter who wants the goal offers
// points that weigh alike, the heavier the better. One who does not, offers much that is no heavier than it must be.
func (f *Fork) sortOffers(offers []game.Move, weights []int64) {
	var buffer board.OfferBuffer
	f.offers = f.offers[:0]
	for _, offer := range offers {
		lightest, heaviest, sum := int64(math.MaxInt64), int64(0), int64(0)
		moves := f.Offers.Append(buffer[:0], offer)
		for _, m := range moves {
			weight := weights[f.Board.Point(m)]
			lightest, heaviest, sum = min(lightest, weight), max(heaviest, weight), sum+weight
		}
		cost := 8*(sum-int64(len(moves))*lightest) - lightest
		if f.wants(game.Max) {
			cost = 8*(2*heaviest-sum) - heaviest
		}
		f.offers = append(f.offers, rankedOffer{offer, cost})
	}
	slices.SortStableFunc(f.offers, func(a, b rankedOffer) int { return cmp.Compare(a.cost, b.cost) })
	for i, r := range f.offers {
		offers[i] = r.offer
	}
}

// appendKeeps appends Client's choices from an offer, the best for him first if the live sets are listed.
func (f *Fork) appendKeeps(dst []game.Move, p *Position) []game.Move {
	moves := f.Moves(dst, p)
	if len(f.aims) == 0 {
		return moves
	}
	f.spare.Clear()
	for _, m := range moves[len(dst):] {
		f.spare.Add(f.Board.Point(m))
	}
	weights := f.live.weighDanger(f.spare)
	slices.SortFunc(moves[len(dst):], func(a, b game.Move) int {
		if f.wants(p.Turn) {
			a, b = b, a
		}
		return cmp.Compare(weights[f.Board.Point(a)], weights[f.Board.Point(b)])
	})
	return moves
}
