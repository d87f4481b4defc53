package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/live"
)

// shortToPair is the number of live sets up to which an inquiry always looks for a pairing.
const shortToPair = 256

// byPairing uses that a player is kept from a goal if there are disjoint pairs of free points such
// that each live set has both of some pair (Lemma 10). The blocker answers each point with its
// partner, which needs a player who claims one point a turn. A blocker who is to move first takes one
// point, and its sets need no pair.
func byPairing(f *Fork) (judge, int) {
	lemma := 10
	if f.pairsHelpToo() && f.avoiding() {
		lemma = 20
	} else if f.pairsHelpToo() {
		lemma = 0
	} else if !f.blockable() || (f.Bias[game.Max] > 1 && (f.makerBreaker() || f.Bias[game.Min] > 1)) {
		return nil, 0
	}
	var finders [2]pairingFinder // for each player's sets
	for by := range finders {
		finders[by].unpaired = make([]int, f.Board.Points+1)
	}
	return f.thwarting(func(p *Position, a *aim, q *inquiry) bool {
		if q != nil && q.leafOnly {
			return false
		}
		length := a.sets.Len()
		if !a.nearest || f.Bias[a.by] > 1 || length == 0 || length > live.MaxPaired || p.Turn == a.by && a.sets.Within(1) {
			return false
		}
		finder, first := &finders[a.by], p.Turn != a.by && lemma == 10
		if !finder.find(f, p, a, first, q != nil && length <= shortToPair) {
			return false
		}
		if q != nil {
			for _, pair := range finder.Pairs() {
				q.witness = append(q.witness, f.Board.Move(pair[0]), f.Board.Move(pair[1]))
			}
		}
		return true
	}), lemma
}

// A pairingFinder spends on each search for a pairing about what that is likely to save.
type pairingFinder struct {
	live.Pairing

	// A search mostly fails where it has failed before. These go by whether there is a limit on the
	// moves, by the turn, and by the binary digits of the number of sets.
	records  [2][2][14]backoff
	insisted [2][14]backoff // the same for the searches with all the work

	met      int   // positions
	unpaired []int // those that got no pairing, by their number of free points
}

// Where searches always succeed, each gets this much work, and more for each position that it may save.
// The figures come from timing k in a row and polyominoes against games on edges.
const pairingWork, workPerPosition = 1 << 13, 32

func (s *pairingFinder) find(f *Fork, p *Position, a *aim, first, eager bool) bool {
	s.met++
	// In a short game a pairing saves little, so a certificate does not insist on one, and one of many sets never pays.
	if f.zones != nil && shortOfMoves(p, a.sets) {
		eager = eager && !f.question.lemmaOnly
		if !eager && a.sets.Len() > 2*f.live.open.Size() {
			return false
		}
	}
	size := bits.Len(uint(a.sets.Len()))
	r := &s.records[min(p.Left-board.Unlimited, 1)][p.Turn][size]
	chance := float64(r.successes+1) / float64(r.tries+1)
	// A certificate asks about so many positions that it stops insisting where that nearly always fails.
	eager = eager && (!f.question.lemmaOnly || s.insisted[p.Turn][size].due(32, 3))
	if eager {
		chance = 1
	} else if f.ScoreOf != nil {
		chance = 0 // a bound on one player's measure seldom settles the score
	}
	// A pairing saves the positions below this one. They are many where few of this depth have gone without.
	work := chance * chance * chance * chance * float64(pairingWork+workPerPosition*s.met/(1+s.unpaired[p.Free]))
	if !eager {
		work = min(work, float64(live.MostWork(f.live.open.Size())))
	}
	found := (eager || r.due(8, 2)) && r.note(s.Find(a.sets, a.mine, first, int(work)))
	if eager {
		s.insisted[p.Turn][size].note(found)
	}
	if !found {
		s.unpaired[p.Free]++
	}
	return found
}

// byCommonPoint uses that Breaker, if he is to move, wins by a point that every live set has.
func byCommonPoint(f *Fork) (judge, int) {
	if !f.makerBreaker() || f.live == nil {
		return nil, 0
	}
	return f.thwarting(func(p *Position, a *aim, _ *inquiry) bool { return p.Turn != a.by && !a.sets.All.Within(a.mine) }), 0
}
