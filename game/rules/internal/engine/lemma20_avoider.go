package engine

import (
	"math"

	"github.com/graphgames/graphgames/game"
)

// byAvoidersPotential shows that a player can avoid all the live sets (Lemma 20). It weighs each that
// lacks k points by r^-k, for r = 1 + 1/a when the player takes a points a turn, and r = 1 + b when
// Waiter keeps b of an offer. A complete set would weigh 1.
//
// Client can keep the sum from rising, as a random choice leaves it no higher on average (Beck). Avoider
// takes lightest points. The sum then grows at most r^a times within his turn, and is no higher at the
// start of the next, since the opponent takes a point that is no lighter than any of his (Hefetz,
// Krivelevich and Szabó).
func byAvoidersPotential(f *Fork) (judge, int) {
	if f.live == nil || f.Shared || f.Passes || !f.fears(game.Max) && !f.fears(game.Min) {
		return nil, 0
	}
	ratio := 1 + 1/float64(f.Bias[game.Max])
	growth := math.Pow(ratio, float64(f.Bias[game.Max]))
	if f.Offers != nil {
		ratio, growth = 1+float64(f.Bias[game.Min]), 1
	}
	c := powers(f, 1/ratio)
	return f.thwarting(func(_ *Position, a *aim, _ *inquiry) bool { return c.of(a.sets)*growth < safe }), 20
}

// byLastWord is the same where the opponent claims a point after Avoider's last. Each rise of the sum is then
// undone before the game ends, so it need only be below 1.
func byLastWord(f *Fork) (judge, int) {
	if f.live == nil || !f.avoiding() || f.Passes {
		return nil, 0
	}
	c := powers(f, 1/(1+1/float64(f.Bias[game.Max])))
	return f.thwarting(func(p *Position, a *aim, _ *inquiry) bool {
		return c.of(a.sets) < safe && f.claimedAfter(p, a.by) > 0
	}), 20
}
