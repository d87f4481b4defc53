package solve

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// In Maker-Breaker a full search can lose itself in refuting a bad move of Maker's, while he has a plain win
// by his best ones. So it takes turns with a narrow search, in which Maker has a limit on his moves and
// tries only his first few candidates. A win of that is real, and goes to the store of zones, where the
// full search finds it. A failure says nothing, and is kept under keys that no full search uses.

// The first turn of a narrow search has so many nodes, and each later one half as many again. The full
// search gets several times as many. Its nodes are far dearer where the narrow one keeps to a part of the
// board, and it then gets fewer.
const firstTurn, fullShare, focusedShare = 200, 2, 8

// A narrow search starts with so many candidates, and with so many moves more than Maker needs at least. The
// moves to spare are multiplied up to a bound, and then the candidates double.
const leastWidth, leastSpare, spareFactor = 3, 2, 3

// decide searches p for the worker's target. With short, the full search first looks for a win with few
// moves to spare, which is far cheaper to find than one without a limit. That holds while the win takes at most about
// half the moves that Maker would get; in a closer game those tries mostly fail.
func (w *worker[P]) decide(p *P, short bool) (*verdict, error) {
	if w.attack != nil && !w.recalling {
		return w.attacking(p)
	}
	if !w.SharesTime() || w.target != 1 || w.recalling {
		return w.search(p, false)
	}
	w.recalling = true
	v, err := w.search(p, false)
	w.recalling = false
	if err != nil || v.Decides(w.target) {
		return v, err
	}
	least, most := w.Limiter.MovesNeeded(p)
	limit, lastShort := least+1, min(least+search.Slack, most/2+1, most-1)
	full := func() (*verdict, error) {
		for ; short && limit <= lastShort; limit++ {
			if v, err := w.searchLimited(p, limit, 0); err != nil || v.Low > 0 {
				return v, err
			}
		}
		return w.search(p, false)
	}
	if w.Local == nil || !w.Local() {
		return full()
	}
	plan := narrowPlan[P]{least: least, most: most, spare: leastSpare, width: leastWidth}
	for turn := int64(firstTurn); ; turn += turn / 2 {
		nodes := turn * fullShare
		if plan.focused {
			nodes = turn / focusedShare
		}
		v, err := w.within(nodes, full)
		if v == nil && err == nil {
			v, err = w.within(turn, func() (*verdict, error) { return w.narrowly(p, &plan) })
		}
		if v != nil || err != nil {
			return v, err
		}
	}
}

// A narrowPlan says which narrow search is next.
type narrowPlan[P any] struct {
	root         *P
	focused      bool // whether the root has only a part of the board
	least, most  int  // moves that Maker needs
	spare, width int
}

// narrowly follows a plan for p until Maker wins. It returns no verdict if he never does.
func (w *worker[P]) narrowly(p *P, plan *narrowPlan[P]) (*verdict, error) {
	if plan.root == nil {
		plan.root, plan.focused = p, w.Focus != nil && w.Focus(&w.focused, p)
	}
	if log := w.log; plan.focused {
		plan.root, w.log = &w.focused, nil // no path leads there
		defer func() { w.log = log }()
	}
	for plan.width < w.ZoneSize {
		limit := min(plan.least+plan.spare, plan.most)
		if v, err := w.searchLimited(plan.root, limit, plan.width); err != nil || v.Low > 0 {
			return v, err
		}
		plan.spare *= spareFactor
		if limit == plan.most || plan.spare > search.MostSpare {
			plan.spare, plan.width = leastSpare, 2*plan.width
		}
	}
	return nil, nil
}

// searchLimited searches p with a limit on Maker's moves, and with a width or 0. A win there is a win in p.
func (w *worker[P]) searchLimited(p *P, limit, width int) (*verdict, error) {
	w.limit, w.width = limit, width
	defer func() { w.limit, w.width = 0, 0 }()
	w.Limiter.Limit(&w.limited, p, limit)
	return w.search(&w.limited, false)
}

// narrowKey returns the key under which a narrow search keeps its failure in a position.
func (w *worker[P]) narrowKey(key game.Key) game.Key {
	salted := game.Key{key[0] + uint64(w.width), key[1]}
	return game.Key{table.Hash(salted), table.Hash(game.Key{^salted[1], salted[0]})}
}

// failedNarrowly reports whether a narrow search has failed in the position of a key, and makes v that failure.
func (w *worker[P]) failedNarrowly(key game.Key, v *verdict) bool {
	if w.width == 0 {
		return false
	}
	_, failed := w.table.entries.Get(w.narrowKey(key), nil)
	if failed {
		v.High = -1
	}
	return failed
}

// within runs a search for at most so many nodes. If those run out, it returns no verdict and no error.
func (w *worker[P]) within(nodes int64, search func() (*verdict, error)) (*verdict, error) {
	outer, own := w.progress.budget, w.progress.nodes+nodes
	if outer != 0 && outer <= own {
		return search()
	}
	w.progress.budget = own
	defer func() { w.progress.budget = outer }()
	v, err := search()
	if err == errBudget {
		return nil, nil
	}
	return v, err
}
