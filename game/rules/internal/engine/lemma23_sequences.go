package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/live"
	"github.com/graphgames/graphgames/graph/bitset"
)

// attacks looks for wins by one threat after another, where both players race for a goal (Lemma 23).
type attacks struct {
	fork     *Fork
	searches [2]live.Attack
}

// maxRaced is the number of live sets up to which an attack is looked for.
const maxRaced = 1 << 12

func newAttacks(f *Fork) *attacks {
	if f.live == nil || !f.race() || f.Bias != [2]int{1, 1} {
		return nil
	}
	return &attacks{fork: f}
}

// race returns the sides and the moves left for an attack by a player. It reports false if
// that player has a threat already, or cannot make one.
func (s *attacks) race(p *Position, by game.Player) (sides [2]live.Side, left int, ok bool) {
	own, other := s.fork.level(by), s.fork.level(by.Other())
	if own == nil || !own.sets.Within(2) || own.sets.Within(1) || other.sets.Within(0) || own.sets.Len()+other.sets.Len() > maxRaced {
		return sides, 0, false
	}
	left = s.fork.Board.Points - own.mine.Size()
	if p.Left != board.Unlimited && by == game.Max {
		left = p.Left
	}
	return [2]live.Side{{Sets: own.sets, Owned: own.mine}, {Sets: other.sets, Owned: other.mine}}, left, true
}

// sequence returns the mover's points in a forced sequence, from its end, or nil.
func (s *attacks) sequence(p *Position) []int {
	sides, left, ok := s.race(p, p.Turn)
	if !ok {
		return nil
	}
	return s.searches[p.Turn].Find(sides, left)
}

// bySequences knows the positions in which the mover has a forced sequence.
func bySequences(f *Fork) (judge, int) {
	if f.attacks == nil {
		return nil, 0
	}
	return func(p *Position, q *inquiry) game.Bounds {
		if q != nil && q.leafOnly {
			return f.scores
		}
		sequence := f.attacks.sequence(p)
		for i := len(sequence) - 1; i >= 0 && q != nil; i-- {
			q.witness = append(q.witness, f.Board.Move(sequence[i]))
		}
		return f.verdict(f.Reward[p.Turn], sequence != nil)
	}, 23
}

// winningMoves uses that a mover with a forced sequence needs no other move.
func winningMoves(f *Fork) filter {
	if f.attacks == nil {
		return nil
	}
	return func(p *Position, choice bitset.Set) bool {
		sequence := f.attacks.sequence(p)
		if sequence != nil {
			choice.Clear().Add(sequence[len(sequence)-1])
		}
		return sequence != nil
	}
}

// defences leaves out the moves after which the opponent has a forced sequence. A certificate has links for them.
func defences(f *Fork) filter {
	if f.attacks == nil {
		return nil
	}
	return func(p *Position, choice bitset.Set) bool {
		sides, left, ok := f.attacks.race(p, p.Turn.Other())
		if ok && !f.proving && !sides[1].Sets.Within(1) {
			f.attacks.searches[p.Turn.Other()].Defend(sides, left, choice)
		}
		return false
	}
}
