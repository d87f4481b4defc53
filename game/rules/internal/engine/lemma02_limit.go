package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph/bitset"
)

// limited is a fork that lets solvers ask Max to win quickly. More moves never harm him (Lemma 2).
type limited struct{ *Fork }

// MovesNeeded implements [game.Limiter]. Max needs at least what the nearest
// winning set lacks.
func (f limited) MovesNeeded(p *Position) (least, most int) {
	least, most = 1, f.share(p)
	if p.Left != board.Unlimited {
		most = min(p.Left, most)
	}
	for f.targets[game.Max].hasSets() && least < most && !f.reaches(p, least) {
		least++
	}
	return least, most
}

// share returns the most free points that Max can still get, and at least 1.
func (f limited) share(p *Position) int {
	if f.Schedule != nil {
		return p.Free
	}
	mine, round, rest, now := f.Bias[game.Max], f.Bias[game.Max]+f.Bias[game.Min], p.Free-p.Owed, 0
	if p.Turn == game.Max {
		rest, now = max(rest-f.Bias[game.Min], 0), p.Owed
	}
	return max(now+rest/round*mine+min(rest%round, mine), 1)
}

// reaches reports whether a winning set may lack no more than so many points.
// A goal that cannot skip sets may have very many, and then it does not look at all.
func (f limited) reaches(p *Position, points int) (reached bool) {
	seen := 0
	f.targets[game.Max].each(p, points, func(set bitset.Set) bool {
		seen++
		reached = f.spare.AndNot(set, mine(p, game.Max)).Size() <= points || seen > maxListed
		return !reached
	})
	return reached || f.stopped()
}

// Limit implements [game.Limiter].
func (limited) Limit(dst, src *Position, moves int) {
	board.Copy(dst, src)
	moves = max(moves, 1)
	if dst.Left == board.Unlimited || moves < dst.Left {
		dst.Left = moves
	}
}
