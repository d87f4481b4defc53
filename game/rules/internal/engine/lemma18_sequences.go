package engine

import (
	"math"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/live"
	"github.com/graphgames/graphgames/graph/bitset"
)

// attacks looks for wins by one threat after another, where both players race for a goal. A certificate has
// their moves, and each line of those ends in Lemma 18.
type attacks struct {
	fork      *Fork
	potential *potential
	searches  [2]live.Attack

	failed board.Snapshot // the position last searched, unless that search won
}

const (
	// maxRaced is the number of live sets up to which an attack is looked for.
	maxRaced = 1 << 10

	// The full search of a position grows about exponentially with the mover's potential, and so may an
	// attack: it tries 2^(4·potential) moves, within these bounds.
	workPerPotential, leastWork, mostWork = 4, 16, 1 << 14
)

func newAttacks(f *Fork) *attacks {
	if f.live == nil || f.Shared || f.Passes || !f.wants(game.Max) || !f.wants(game.Min) || f.Bias != [2]int{1, 1} {
		return nil
	}
	return &attacks{fork: f, potential: powers(f, 0.5)}
}

// winningMove returns a point with which the mover is sure to complete a set first.
func (s *attacks) winningMove(p *Position) (point int, won bool) {
	own, other := s.fork.level(p.Turn), s.fork.level(p.Turn.Other())
	if own == nil || !own.sets.Within(3) || own.sets.Within(0) || other.sets.Within(0) ||
		own.sets.Len()+other.sets.Len() > maxRaced || !s.failed.Update(p) {
		return 0, false
	}
	left := p.Free
	if p.Left != board.Unlimited {
		left = p.Left // Max has the last turn, so Min to move has as many
	}
	search, sides := &s.searches[p.Turn], [2]live.Side{{Sets: own.sets, Owned: own.mine}, {Sets: other.sets, Owned: other.mine}}
	work := min(leastWork+math.Exp2(workPerPotential*s.potential.of(own.sets)), mostWork)
	point, won = search.Find(sides, left, int(work))
	if won {
		s.failed.Forget()
	}
	return point, won
}

// bySequences knows the positions in which an attack wins.
func bySequences(f *Fork) (judge, int) {
	if f.attacks == nil {
		return nil, 0
	}
	return func(p *Position, _ *inquiry) game.Bounds {
		_, won := f.attacks.winningMove(p)
		return f.verdict(f.Reward[p.Turn], won)
	}, 0
}

// winningMoves uses that a mover whose attack wins needs no other move.
func winningMoves(f *Fork) filter {
	if f.attacks == nil {
		return nil
	}
	return func(p *Position, choice bitset.Set) bool {
		point, won := f.attacks.winningMove(p)
		if won {
			choice.Clear().Add(point)
		}
		return won
	}
}
