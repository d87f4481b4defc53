package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// This file has Lemma 18. A threat is a free point that would complete a player's goal.

// usesThreats reports whether they are worth finding. Some reductions know more already.
func (f *Fork) usesThreats() bool {
	_, byDegrees := f.reduction.(*degrees)
	_, byInvolved := f.reduction.(*involved)
	return f.ScoreOf == nil && !byDegrees && !byInvolved && !f.residues.hasCuts()
}

// threatLemma returns the number of the lemma, unless a certificate is better off with the moves. With
// zones it needs them to tell the zone, and on a shared graph a checker would search for each threat.
func (f *Fork) threatLemma() int {
	if f.Shared || f.zones != nil {
		return 0
	}
	return 18
}

// finishing returns points with which the mover completes the goal in this turn, or nil. Without a
// list of the live sets it finds only a single point.
func (f *Fork) finishing(dst bitset.Set, p *Position) bitset.Set {
	if !f.wants(p.Turn) {
		return nil
	}
	return f.nearSet(dst, p, p.Turn, p.Owed)
}

// nearSet makes dst what a set of a player's lacks, if that is at most so many points, and otherwise returns nil.
func (f *Fork) nearSet(dst bitset.Set, p *Position, by game.Player, points int) bitset.Set {
	if l := f.level(f.owner(by)); l != nil {
		if !l.sets.Within(points) {
			return nil
		}
		return l.sets.Lacks(dst, 0, l.mine)
	}
	threat := f.threats(p, by).First()
	if threat < 0 || points == 0 {
		return nil
	}
	dst.Clear().Add(threat)
	return dst
}

// mustBlock reports whether the opponent wins by the goal, and a mover who was not seen to win first cannot.
func (f *Fork) mustBlock(p *Position) bool {
	return !f.Shared && f.wants(p.Turn.Other()) && f.nextRun(p) > 0 && (!f.wants(p.Turn) || p.Owed == 1 || len(f.aims) > 0)
}

// byThreats knows the wins that need no search: a set that the mover can finish in this turn, more
// threats than the mover can block in this turn, or a move that makes more threats than the opponent's
// next turn can block, while the opponent is too far from a set to win first.
func byThreats(f *Fork) (judge, int) {
	if !f.usesThreats() || f.Offers != nil || !f.wants(game.Max) {
		return nil, 0
	}
	scratch, once, twice, pair := f.Board.NewSet(), f.Board.NewSet(), f.Board.NewSet(), f.Board.NewSet()

	// fork looks for a point that makes more than so many threats, and leaves it with them in zone.
	fork := func(zone bitset.Set, l *level, blocked int) bool {
		from, to := l.sets.Group(2)
		once.Clear()
		twice.Clear()
		for i := from; i < to; i++ {
			for w, word := range l.sets.Lacks(pair, i, l.mine) {
				once[w], twice[w] = once[w]|word, twice[w]|once[w]&word
			}
		}
		for point := range twice.All {
			zone.Clear()
			for i := from; i < to; i++ {
				if l.sets.Has(i, point) && zone.Or(zone, l.sets.Lacks(pair, i, l.mine)).Size()-1 > blocked {
					return true
				}
			}
		}
		return false
	}
	return func(p *Position, q *inquiry) game.Bounds {
		me, you, zone := p.Turn, p.Turn.Other(), scratch
		if q != nil {
			zone = q.zone
		}
		if f.finishing(zone, p) != nil {
			return game.Exactly(f.Reward[me])
		}
		if f.mustBlock(p) && (len(f.aims) == 0 || f.level(you).sets.Within(1)) && keepFirst(zone.Set(f.threats(p, you)), p.Owed+1) {
			return game.Exactly(f.Reward[you])
		}
		own, other, next := f.level(me), f.level(you), f.nextRun(p)
		forks := !f.Shared && f.wants(me) && f.Reward[me] != f.Ending(p) && own != nil && own.sets.Within(2)
		return f.verdict(f.Reward[me], forks && (other == nil || !other.sets.Within(next)) && fork(zone, own, next))
	}, f.threatLemma()
}

// keepFirst removes all but the first few members of a set, and reports whether it has so many.
func keepFirst(set bitset.Set, count int) bool {
	for point := range set.All {
		if count <= 0 {
			set.Remove(point)
		}
		count--
	}
	return count <= 0
}

// byLastPoints knows when a player cannot help completing the goal.
func byLastPoints(f *Fork) (judge, int) {
	switch {
	case !f.usesThreats():
		return nil, 0
	case f.Offers != nil && f.fears(game.Min):
		// Waiter offers nothing but threats.
		return func(p *Position, _ *inquiry) game.Bounds {
			return f.verdict(f.Reward[game.Min], f.threats(p, game.Min).Size() >= f.Offers.Most)
		}, 18
	case f.Offers != nil && f.Goals[game.Max].Monotone:
		// Every point is offered in the end, and Client takes a threat when it comes.
		return func(p *Position, _ *inquiry) game.Bounds {
			return f.verdict(f.Reward[game.Max], !f.threats(p, game.Max).Empty())
		}, 0
	case f.Offers != nil || !f.fears(game.Max) || f.Shared:
		return nil, 0
	}
	// The mover has too few other points for this turn. Only a threat of a monotone goal stays one.
	return func(p *Position, _ *inquiry) game.Bounds {
		needed := f.mustClaim(p)
		if !f.Goals[p.Turn].Monotone {
			needed = min(needed, 1)
		}
		return f.verdict(f.Reward[p.Turn], f.fears(p.Turn) && p.Free-f.threats(p, p.Turn).Size() < needed)
	}, 18
}

// forcedMoves uses that a mover who can finish a set may as well do so. Otherwise the mover must take a
// point of any set that the opponent could finish next, and the order within a turn does not matter.
func forcedMoves(f *Fork) filter {
	if !f.usesThreats() || f.Offers != nil || !f.wants(game.Max) {
		return nil
	}
	return func(p *Position, choice bitset.Set) bool {
		if f.finishing(choice, p) != nil {
			return true
		}
		// A checker sees that a move elsewhere loses only if it ends the turn.
		return f.mustBlock(p) && !(f.proving && p.Owed > 1) && f.nearSet(choice, p, p.Turn.Other(), f.nextRun(p)) != nil
	}
}

// safeMoves uses that a move that loses at once is no better than any other.
func safeMoves(f *Fork) filter {
	if !f.usesThreats() || f.Offers != nil || !f.fears(game.Max) && !f.Saturating {
		return nil
	}
	return func(p *Position, choice bitset.Set) bool {
		if f.Saturating || f.fears(p.Turn) {
			choice.AndNot(choice, f.threats(p, p.Turn))
		}
		return false
	}
}
