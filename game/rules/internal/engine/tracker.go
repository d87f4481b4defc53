package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/live"
	"github.com/graphgames/graphgames/graph/bitset"
)

// These bound the live sets that are listed for one position, in words. Near the start of a
// game on a large board there are more, and the search does without. Long lists can cost more than
// they save, so the bound doubles only while most of the work goes into other things. The first
// position gets the whole of it unless the goal can weigh edges, as that one list serves all others.
const firstListed, maxListed = 1 << 15, 1 << 18

// wordsPerPosition is how many words can be listed in the time that a position takes.
const wordsPerPosition = 32

// A level has the live sets of one target in one position on the current line.
type level struct {
	mine, yours bitset.Set
	budget      int // the points that the player may still claim
	listed      bool
	sets        *live.List

	// barred is nil unless nobody can afford to complete the goal. It then has the free points that
	// would, and no live set has one.
	barred bitset.Set
}

// threats returns the free points that would each complete a set, in the storage of t.
func (l *level) threats(t *target) bitset.Set {
	if l.barred != nil {
		return l.barred
	}
	t.seen.Forget()
	return l.sets.Union(t.threats, 1, l.mine)
}

// A tracker lists the sets of a target that can still be completed. It caches levels, each of
// a later position than the one before.
type tracker struct {
	target *target
	bars   bool // whether its levels have barred points
	levels []*level
	depth  int  // the number of them that are valid
	cut    bool // whether a listing was interrupted, which makes them all stale

	listings map[[3]int]*backoff // by the points of each player and the budget
	room     int
	rootRoom int // a higher bound for the first level, or 0
	seen     int // positions since the room last grew, less the time spent on listing

	found   *live.List // the last listing
	collect func(bitset.Set) bool
	changed bitset.Set
}

func newTracker(t *target) *tracker {
	f := t.fork
	s := &tracker{target: t, bars: f.Shared && !f.wants(game.Max), listings: map[[3]int]*backoff{}, room: firstListed,
		found: live.NewList(len(f.Board.All)), changed: f.Board.NewSet()}
	s.collect = func(set bitset.Set) bool {
		s.found.Append(set)
		return !s.overflows()
	}
	if f.Tuning.Cramped {
		s.room = f.Tuning.Room
	} else if t.goal.Weigh == nil {
		s.rootRoom = maxListed
	}
	return s
}

// at returns the level of p. It derives the live sets from those of the nearest
// earlier position that is cached, as every set alive now was alive then.
func (s *tracker) at(p *Position) *level {
	f, by := s.target.fork, s.target.by
	if s.cut && !f.stopped() {
		s.cut, s.depth = false, 0
	}
	// Without a limit the budget is every point that is not the player's, so that it too falls only
	// with the player's moves.
	own, other := mine(p, by), mine(p, by.Other())
	budget := f.Board.Points - own.Size()
	if p.Left != board.Unlimited && by == game.Max {
		budget = min(budget, p.Left)
	}
	var parent *level
	var made, broken int
	for ; s.depth > 0; s.depth-- {
		l := s.levels[s.depth-1]
		if !l.mine.Within(own) || !l.yours.Within(other) {
			continue
		}
		made, broken = own.Size()-l.mine.Size(), other.Size()-l.yours.Size()
		if made+broken == 0 && budget == l.budget {
			return l
		}
		if budget <= l.budget-made {
			parent = l
			break
		}
	}
	l := s.push()
	l.mine.Set(own)
	l.yours.Set(other)
	l.budget, l.listed = budget, true
	switch {
	case parent == nil || !parent.listed:
		l.listed, parent = s.tryList(l, p), nil
	case made+broken == 1:
		point := max(s.changed.AndNot(own, parent.mine).First(), s.changed.AndNot(other, parent.yours).First())
		l.sets.Claim(parent.sets, point, made == 1, budget)
	default:
		l.sets.Filter(parent.sets, own, other, budget)
	}
	if s.bars && l.listed {
		s.bar(l, parent)
	}
	return l
}

// push adds a level.
func (s *tracker) push() *level {
	if b := s.target.fork.Board; s.depth == len(s.levels) {
		l := &level{mine: b.NewSet(), yours: b.NewSet(), sets: live.NewList(len(b.All))}
		if s.bars {
			l.barred = b.NewSet()
		}
		s.levels = append(s.levels, l)
	}
	s.depth++
	s.seen++
	if s.seen >= max(s.room, firstListed) && s.room < maxListed {
		s.room, s.seen = 2*s.room, 0
		clear(s.listings)
	}
	return s.levels[s.depth-1]
}

// bar drops the sets with a point that would complete the goal. Such a point always will.
func (s *tracker) bar(l, parent *level) {
	if !l.sets.Union(l.barred, 1, l.mine).Empty() {
		s.found.Filter(l.sets, l.mine, l.barred, l.budget)
		l.sets, s.found = s.found, l.sets
	}
	if parent != nil {
		l.barred.Or(l.barred, parent.barred)
	}
}

func (s *tracker) overflows() bool {
	words := s.found.Len() * len(s.changed)
	return words > s.room && (s.depth > 1 || words > s.rootRoom)
}

// tryList is list, but mostly gives up at once where positions with as many points have had
// too many sets.
func (s *tracker) tryList(l *level, p *Position) bool {
	stage := [3]int{l.mine.Size(), l.yours.Size(), l.budget}
	if s.listings[stage] == nil {
		s.listings[stage] = new(backoff)
	}
	b := s.listings[stage]
	return b.due(2, 2) && b.note(s.list(l, p))
}

// list asks the target for the live sets, and reports whether it got them all.
func (s *tracker) list(l *level, p *Position) bool {
	s.found.Reset(0)
	s.target.each(p, l.budget, s.collect)
	s.seen -= s.found.Len() * len(s.changed) / wordsPerPosition
	s.cut = s.cut || s.target.fork.stopped()
	if s.cut || s.overflows() {
		return false
	}
	l.sets.Filter(s.found, l.mine, l.yours, l.budget)
	return true
}
