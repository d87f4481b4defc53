package rules

import "github.com/graphgames/graphgames/game"

// advancing lets Maker claim his next edge while Breaker is still to move, at the price that
// Breaker then claims a whole turn's edges more. If Maker wins even so, he wins whenever Breaker
// leaves him that edge. The order of Breaker's edges in a turn does not matter, so that edge is
// the only one to try. It saves Maker a position for each set of edges that Breaker can choose,
// and where Breaker takes one edge a turn it was measured to cost more than it saves.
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
func (g *Game) mayAdvance() bool {
	return g.about.Bias[game.Min] > 1 && g.about.Bias[game.Max] == 1 && g.goals[0].Reduction != nil && g.name == MakerBreaker
}

func useAdvancing(f *fork) {
	if r := f.residues; r != nil && r.Goal.Cuts != nil && f.mayAdvance() {
		f.simpler.Advance, f.simpler.Promising = advancing{r}.advance, advancing{r}.promising
	}
}

// allowed reports whether it is Breaker's turn, and one more fits the board and the keys.
func (c advancing) allowed(p *Position) bool {
	bias := c.game.about.Bias[game.Min]
	return p.turn == game.Min && bias < p.free-p.owed && p.owed <= (maxTurnsOwed-1)*bias
}

func (c advancing) advance(dst, src *Position, m game.Move) bool {
	if !c.allowed(src) || !c.game.isFree(src, m) {
		return false
	}
	dst.set(src)
	dst.turn, dst.owed = game.Max, 1
	c.game.Play(dst, dst, m)
	dst.owed += src.owed
	return true
}

func (c advancing) promising(src *Position) (game.Move, bool) {
	if !c.allowed(src) {
		return 0, false
	}
	r := c.reduce(src)
	c.order.weigh(c.Goal, r, false)
	if c.order.risk(src.owed) > maxRisk {
		return 0, false
	}
	best, ends := minShare*c.order.total(), [2]int{}
	for v := range r.Parts {
		for u, count := range r.Free[v&63][:v] {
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
