package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/scores"
)

// weaker uses that Breaker wins wherever he can keep Maker from a goal that the real one
// implies. It searches that game itself, on its residues. Against one edge a turn that is
// rarely so early enough to pay, so it needs a Breaker with the greater bias.
type weaker struct {
	fork *fork     // of the real game
	game *fork     // of the weaker goal
	then reduction // that speaks where Breaker is not known to win, or nil
	wins map[game.Key]bool
	line []*weakerFrame
}

type weakerFrame struct {
	position Position
	moves    []game.Move
}

// maxWeaker bounds the positions that are remembered.
const maxWeaker = 1 << 19

func useWeaker(f *fork) {
	implied := f.goals[0].Implies
	if implied == nil || implied.Reduction == nil || !f.goals[0].Monotone || f.about.Bias[game.Min] <= f.about.Bias[game.Max] {
		return
	}
	g := *f.Game
	g.goals = [2]goal.Goal{*implied, *implied}
	c := &weaker{fork: f, game: &fork{Game: &g, symmetry: newSymmetry(&g)}, then: f.reduction, wins: map[game.Key]bool{}}
	for _, use := range []cutoff{useResidues, useStarving, useDualPotential, useResidueOrbits, useCutDomination} {
		use(c.game)
	}
	if c.game.residues != nil {
		f.reduction = c
	}
}

// breakerWins ignores any move limit, which could only help him.
func (c *weaker) breakerWins(p *Position) bool {
	if c.game.goals[0].Holds(&p.claimed[game.Max]) {
		return false
	}
	start := &c.frame(0).position
	start.set(p)
	start.left = unlimited
	return c.search(0)
}

func (c *weaker) frame(depth int) *weakerFrame {
	if depth == len(c.line) {
		c.line = append(c.line, new(weakerFrame))
	}
	return c.line[depth]
}

// search reports whether Breaker wins the position at a depth. Once the context has ended
// it says that he does not.
func (c *weaker) search(depth int) bool {
	f, next := c.frame(depth), &c.frame(depth+1).position
	p := &f.position
	if p.over {
		return p.score < 0
	}
	if b := c.game.Bounds(p); b.Low == b.High {
		return b.Low < 0
	}
	key := residueKeys{c.game.residues, c.game.symmetry}.ValueKey(p)
	if wins, known := c.wins[key]; known || c.fork.stopped() {
		return wins
	}
	wins := p.turn == game.Max
	f.moves = c.game.Candidates(f.moves[:0], p)
	for i := 0; i < len(f.moves) && wins == (p.turn == game.Max); i++ {
		c.game.Play(next, p, f.moves[i])
		wins = c.search(depth + 1)
	}
	if len(c.wins) == maxWeaker {
		clear(c.wins)
	}
	if !c.fork.stopped() {
		c.wins[key] = wins
	}
	return wins
}

func (c *weaker) bounds(p *Position) (game.Bounds, bool) {
	if wins := c.breakerWins(p); wins || c.then == nil {
		return scores.Exactly(-1), wins
	}
	return c.then.bounds(p)
}

// candidates keeps only a move that wins the weaker game for Breaker, if he has one, or any
// move at all for Maker once he has lost it.
func (c *weaker) candidates(dst []game.Move, p *Position) ([]game.Move, bool) {
	if c.breakerWins(p) {
		var next Position
		for _, m := range c.game.Candidates(nil, p) {
			c.game.Play(&next, p, m)
			if p.turn == game.Max || next.over && next.score < 0 || !next.over && c.breakerWins(&next) {
				return append(dst, m), true
			}
		}
	}
	if c.then == nil {
		return dst, false
	}
	return c.then.candidates(dst, p)
}
