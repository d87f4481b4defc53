package explain

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// forcedReplies plays some moves of the player to move in p, each with the only reply that does not lose at once.
// It returns those replies, and reports whether the game is then won, or no reply is left. A move claims a point, so only
// that same move makes another illegal.
func forcedReplies[P any](g game.Game[P], p *P, moves []game.Move) (replies []game.Move, wins bool) {
	by, at, next, last := g.Turn(p), new(P), new(P), new(P)
	won := func(p *P) bool {
		score, over := g.Outcome(p)
		return over && by.Prefers(score, 0)
	}
	finishes := func(m game.Move) bool {
		g.Play(last, next, m)
		return won(last)
	}
	for _, m := range moves {
		if !game.Legal(g, p, m) || g.Turn(p) != by {
			break
		}
		g.Play(at, p, m)
		if _, over := g.Outcome(at); over || g.Turn(at) == by {
			return replies, won(at)
		}
		var defences, threats []game.Move
		for _, reply := range g.Moves(nil, at) {
			g.Play(next, at, reply)
			if _, over := g.Outcome(next); over || g.Turn(next) != by || len(defences) > 1 {
				return nil, false
			}
			if slices.ContainsFunc(threats, func(m game.Move) bool { return m != reply && finishes(m) }) {
				continue
			}
			answers := g.Moves(nil, next)
			if i := slices.IndexFunc(answers, finishes); i >= 0 {
				threats = append(threats, answers[i])
			} else {
				defences = append(defences, reply)
			}
		}
		if len(defences) != 1 {
			return replies, defences == nil
		}
		g.Play(at, at, defences[0])
		p, replies = at, append(replies, defences[0])
	}
	return nil, false
}
