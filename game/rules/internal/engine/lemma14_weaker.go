package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
)

// newWeaker uses that Breaker wins wherever he can keep Maker from a goal that the real one
// implies, even with no limit on Maker's moves (Lemma 14). Against one edge a turn that is rarely so
// early enough to pay, so it needs a Breaker with the greater bias.
func newWeaker(f *Fork) (relax func(dst, src *Position) bool, relaxed game.Game[Position]) {
	implied := f.Goals[game.Max].Implies
	if !f.makerBreaker() || implied == nil || implied.Reduction == nil || !implied.Monotone ||
		f.Bias[game.Min] <= f.Bias[game.Max] || !f.uses("weaker goal") {
		return nil, nil
	}
	weaker := *implied
	weaker.Implies = nil
	return func(dst, src *Position) bool {
		board.Copy(dst, src)
		dst.Left = board.Unlimited
		return !implied.Holds(&src.Graphs[game.Max])
	}, newFork(f.WithGoal(weaker), true)
}
