// Package scores does arithmetic on ranges of scores.
package scores

import "github.com/graphgames/graphgames/game"

// Exactly returns the range of one score.
func Exactly(score int) game.Bounds { return game.Bounds{Low: score, High: score} }

// Range returns the scores that a game can have, whether or not it is scored.
func Range(scored bool) game.Bounds {
	if scored {
		return game.Bounds{Low: -game.MaxScore, High: game.MaxScore}
	}
	return game.Bounds{Low: -1, High: 1}
}

// Meet returns the scores that lie in both ranges.
func Meet(a, b game.Bounds) game.Bounds {
	return game.Bounds{Low: max(a.Low, b.Low), High: min(a.High, b.High)}
}

// Decides reports whether b settles if the value is at least score.
func Decides(b game.Bounds, score int) bool { return b.Low >= score || b.High < score }

// Prefers reports whether a player likes score a better than score b.
func Prefers(p game.Player, a, b int) bool { return p == game.Max && a > b || p == game.Min && a < b }
