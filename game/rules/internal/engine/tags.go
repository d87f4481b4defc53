package engine

import "github.com/graphgames/graphgames/game"

// tags packs all of a position but its points into a number for a key. From the low end it has
//
//	1 bit     the turn
//	1 bit     whether the key is of the whole position, where a reduction has others
//	a digit   the points owed, less one
//	a digit   the limit on Max's moves plus one, or 0 if there is none or it cannot matter
//	the rest  what a reduction adds, such as a number of dead points, and the time in a list of turns
//
// and the top bit is set in the weaker game. Small tags make exact keys.
type tags struct {
	steps, limits uint64 // the bases of the two digits
	timed         bool   // whether the turns follow a list
	draws         bool   // whether a game without a limit can be drawn, so that any limit matters
	weaker        uint64
}

const turnTag, wholeTag = 1, 2

func newTags(r *Rules, weaker bool) tags {
	steps := min(max(r.Bias[0], r.Bias[1]), r.Board.Points)
	if r.Passes {
		steps++
	}
	if mayAdvance(r) {
		steps = min(steps*maxTurnsOwed, r.Board.Points)
	}
	t := tags{steps: uint64(max(steps, 1)), limits: 1, timed: r.Schedule != nil, draws: r.Full == 0}
	if r.makerBreaker() || r.race() {
		t.limits = uint64(r.Board.Points) + 2
	}
	if weaker {
		t.weaker = 1 << 63
	}
	return t
}

// of returns the tag of p. All limits that cover so many points are alike.
func (t *tags) of(p *Position, points, extra int) uint64 {
	limit := 0
	if p.Left < points || t.draws {
		limit = min(p.Left, points) + 1
	}
	if t.timed {
		extra = extra*int(t.limits) + p.Free
	}
	digits := (uint64(extra)*t.limits+uint64(limit))*t.steps + uint64(max(p.Owed-1, 0))
	return digits<<2 | uint64(p.Turn) | t.weaker
}

// singleOffers reports whether Waiter may offer one point alone to a Client who wants the goal. Dead points are
// then worth nothing: to add one to an offer only gives Client another choice.
func (r *Rules) singleOffers() bool { return r.Offers != nil && r.wants(game.Max) }

// ofDead returns what a reduction adds to the tag for so many dead points.
func (f *Fork) ofDead(p *Position, dead int) int {
	switch {
	case f.Saturating:
		// They will all be claimed, so they count as the claimed ones do.
		return (f.Board.Points-p.Free+dead)<<1 | dead&1
	case f.Dead == Parity:
		return dead & 1
	case f.Dead == Counted && !f.singleOffers():
		return dead
	}
	return 0
}

// passMatters reports whether claiming one of so many dead points may be better than any other move.
func (f *Fork) passMatters(dead int) bool {
	return f.Dead == Counted && dead > 0 && !f.singleOffers() || f.Dead == Parity && dead&1 == 1
}

// failure returns the bounds that hold if a player's goal will not be completed, provided that the side
// that dislikes it plays to that end.
func (f *Fork) failure(p *Position, by game.Player) game.Bounds {
	b, ending := f.scores, f.Ending(p)
	if f.Reward[by] > ending {
		b.High = ending
	} else if f.Reward[by] < ending {
		b.Low = ending
	}
	return b
}
