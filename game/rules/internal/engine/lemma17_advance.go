package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
)

// advancing lets Maker claim his next edge while Breaker is still to move, at the price that
// Breaker then claims a whole turn's edges more (Lemma 17). If Maker wins even so, he wins whenever Breaker
// leaves him that edge. The order of Breaker's edges in a turn does not matter, so that edge is
// the only one to try. It saves Maker a position for each set of edges that Breaker can choose,
// and where Breaker takes one edge a turn it costs more than it saves.
type advancing struct{ *residues }

const (
	// maxTurnsOwed bounds the turns of Breaker's that run together. Checkpoints hold such
	// positions, so it must never fall.
	maxTurnsOwed = 4
	// maxRisk is the [cutOrder.risk] beyond which the tries that fail cost more than the others save.
	maxRisk = 1.5
	// minShare is the part of the weight of all cuts that the move must serve. Where the danger is spread
	// wider, a longer turn of Breaker's only puts off the potential that would soon decide the game.
	minShare = 0.4
)

// mayAdvance reports whether a search may meet positions in which Breaker owes more than his bias.
func mayAdvance(r *Rules) bool {
	return r.makerBreaker() && r.Bias[game.Min] > 1 && r.Bias[game.Max] == 1 && r.Goals[game.Max].Reduction != nil
}

func newAdvance(f *Fork) (advance func(dst, src *Position, m game.Move) bool, promising func(*Position) (game.Move, bool)) {
	if !f.residues.hasCuts() || !mayAdvance(&f.Rules) || !f.uses("moves in advance") {
		return nil, nil
	}
	return advancing{f.residues}.advance, advancing{f.residues}.promising
}

// allowed reports whether it is Breaker's turn, and one more fits the board and the keys.
func (c advancing) allowed(p *Position) bool {
	bias := c.fork.Bias[game.Min]
	return p.Turn == game.Min && bias < p.Free-p.Owed && p.Owed <= (maxTurnsOwed-1)*bias
}

func (c advancing) advance(dst, src *Position, m game.Move) bool {
	if !c.allowed(src) || !c.fork.Board.IsFree(src, m) {
		return false
	}
	owed := src.Owed
	board.Copy(dst, src)
	dst.Turn, dst.Owed = game.Max, 1
	c.fork.Play(dst, dst, m)
	dst.Owed += owed
	return true
}

func (c advancing) promising(src *Position) (game.Move, bool) {
	if !c.allowed(src) || !c.fits(src) {
		return 0, false
	}
	c.order.weigh(c.Goal, &c.Residue, false)
	if c.order.risk(src.Owed) > maxRisk {
		return 0, false
	}
	best, ends := minShare*c.order.total(), [2]int{}
	for v := range c.Parts {
		for u, count := range c.Free[v&63][:v] {
			if weight := c.order.forMaker(u, v); count > 0 && weight > best {
				best, ends = weight, [2]int{u, v}
			}
		}
	}
	if ends[0] == ends[1] {
		return 0, false
	}
	return game.Move(c.Between(ends[0], ends[1]).Index()), true
}
