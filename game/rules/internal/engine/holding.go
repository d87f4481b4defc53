package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/live"
	"github.com/graphgames/graphgames/graph/bitset"
)

// holding lets a [live.Defence] finish Maker-Breaker where Breaker has a bias or Maker is short of moves. A
// pairing, which ends other games early, gains nothing from either. A certificate has the moves instead.
//
// It runs as a filter, so only on positions that a solver has not found in its table. Where Breaker holds, one
// move is enough, and a judge knows the position after it.
type holding struct {
	fork    *Fork
	defence *live.Defence
	next    int // the free points of the position that the judge expects

	// By whether there is a limit on the moves, by the turn, and by the binary digits of the number of sets.
	accounts [2][2][bitsOfHeld + 1]account
}

// An account has the positions that searches have visited with success and without. Those of
// a search that was cut short count half, as the next one finds what it has proved.
type account struct{ asked, useful, wasted int }

const (
	// Beyond these two limits, symmetries and zones save more than the speed of a defence does.
	bitsOfHeld    = 10  // a search takes a list of fewer than 2^bitsOfHeld sets
	heldPositions = 256 // the most that one search visits

	// Maker is short of moves if he has at most this many more than his longest set lacks.
	fewSpare = 2
)

func newHolding(f *Fork) *holding {
	if !f.makerBreaker() || f.live == nil || f.Schedule != nil || !f.uses("holding") {
		return nil
	}
	return &holding{fork: f, defence: live.NewDefence(f.Board.Points, f.Bias)}
}

// shortOfMoves reports whether a limit is about to cost Maker some of his sets.
func shortOfMoves(p *Position, sets *live.List) bool {
	_, most := sets.Lacking()
	return p.Left != board.Unlimited && p.Left <= most+fewSpare
}

// level returns Maker's live sets if a search applies to them, and otherwise nil.
func (h *holding) level(p *Position) *level {
	l := h.fork.level(game.Max)
	if l == nil || l.sets.Len() >= 1<<bitsOfHeld || h.fork.Bias[game.Min] == 1 && !shortOfMoves(p, l.sets) {
		return nil
	}
	return l
}

func (h *holding) search(p *Position, l *level, positions int) live.Finding {
	return h.defence.Search(l.sets, l.mine, live.Turn{Breaker: p.Turn == game.Min, Owed: p.Owed, Budget: l.budget}, positions)
}

func (h *holding) judge(p *Position, q *inquiry) game.Bounds {
	if q != nil || p.Free != h.next {
		return h.fork.scores
	}
	l := h.fork.level(game.Max)
	return h.fork.verdict(-1, l != nil && h.search(p, l, 0).Outlook == live.Holds)
}

// filter searches as long as positions like p have not wasted more than they have gained.
func (h *holding) filter(p *Position, choice bitset.Set) (forced bool) {
	l := h.level(p)
	if l == nil || h.fork.proving || choice.Empty() {
		return false
	}
	a := &h.accounts[min(p.Left-board.Unlimited, 1)][p.Turn][bits.Len(uint(l.sets.Len()))]
	a.asked++
	if a.wasted > heldPositions+a.useful+a.asked/4 {
		return false
	}
	found := h.search(p, l, heldPositions)
	switch found.Outlook {
	case live.Unknown:
		a.wasted += found.Visited / 2
		return false
	case live.Fails:
		a.wasted += found.Visited
		return false
	}
	a.useful += found.Visited
	if p.Turn == game.Max {
		found.Point = choice.First()
	} else if found.Point < 0 {
		return false
	}
	h.next = p.Free - 1
	choice.Clear().Add(found.Point)
	return true
}
