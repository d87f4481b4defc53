package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// This file is for Avoider-Enforcer and Misère with monotone goals (Lemma 21).

// avoiding reports whether the players claim points in turn, and want a monotone goal only for the opponent.
func (f *Fork) avoiding() bool {
	return !f.Shared && f.Offers == nil && f.fears(game.Max) && f.Goals[game.Max].Monotone &&
		(!f.counts(game.Min) || f.Goals[game.Min].Monotone)
}

// byKeptThreats lets Enforcer leave Avoider's threats for the end. He wins if they outnumber the points that he
// must claim after Avoider's last. In Misère a player who can no longer complete the goal is such an Enforcer.
func byKeptThreats(f *Fork) (judge, int) {
	if !f.avoiding() {
		return nil, 0
	}
	return func(p *Position, _ *inquiry) game.Bounds {
		for avoider := game.Max; avoider <= game.Min; avoider++ {
			if l := f.level(avoider.Other()); !f.fears(avoider) || f.fears(avoider.Other()) && (l == nil || l.sets.Len() > 0) {
				continue
			}
			if f.threats(p, avoider).Size() > f.claimedAfter(p, avoider) {
				return game.Exactly(f.Reward[avoider])
			}
		}
		return f.scores
	}, 21
}

// claimedAfter returns how many points the opponent must claim after a player's last, which is all that are
// free if the player has had it.
func (f *Fork) claimedAfter(p *Position, player game.Player) int {
	own, other := f.Bias[player], f.Bias[player.Other()]
	switch {
	case f.Passes && p.Turn != player && p.Free > f.mustClaim(p):
		return 0 // he takes all but one
	case f.Passes:
		return p.Free
	case p.Turn != player && p.Free <= p.Owed:
		return p.Free
	}
	left := p.Free - p.Owed // at the start of a turn of the player's
	if p.Turn == player {
		left += own
	}
	return max((left-1)%(own+other)+1-own, 0)
}

// dropsThreats uses that Enforcer need not claim a threat while he has another point. To exchange the two in the rest of
// a play gives Avoider the same points, or a threat.
func dropsThreats(f *Fork) filter {
	if !f.avoiding() || f.fears(game.Min) {
		return nil
	}
	return func(p *Position, choice bitset.Set) bool {
		if p.Turn == game.Max {
			return false
		}
		if threats := f.threats(p, game.Max); !choice.Within(threats) {
			choice.AndNot(choice, threats)
		}
		return false
	}
}

// pairsHelpToo reports whether a pairing keeps a player from the goal although nobody blocks. Waiter offers
// the pairs to a Client who wants it. Avoider, at one point a turn each, pairs off the other points too, and
// can always take a point of a pair of which he has none. He needs no more, but for an odd one out.
func (f *Fork) pairsHelpToo() bool {
	return f.live != nil && (f.singleOffers() || f.avoiding() && !f.Passes && f.Bias == [2]int{1, 1})
}

// tooCommon reports whether the target is a small pattern with very many copies, in Misère. Then hardly a point
// dies and no potential is ever low, so the threats are all that a list of the live sets would tell.
func (t *target) tooCommon() bool {
	const smallPattern, manyCopies = 6, 1024 // edges, and winning sets
	f, g := t.fork, &t.goal
	if !f.avoiding() || !f.fears(game.Min) || g.Completing == nil || g.Pattern == nil || g.Pattern.Size() > smallPattern {
		return false
	}
	copies := 0
	t.each(f.Board.Empty(), f.Board.Points, func(bitset.Set) bool { copies++; return copies < manyCopies })
	return copies == manyCopies
}
