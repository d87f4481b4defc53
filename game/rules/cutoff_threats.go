package rules

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// threats finds the free edges that would complete the goal in a player's graph.
type threats struct {
	game         *Game
	found, trial graph.Graph
}

func (t *threats) find(p *Position, by game.Player) *graph.Graph {
	g := t.game
	target, own, rows := &g.goals[by], &p.claimed[by], g.rowsOf(&t.found)
	if target.Completing != nil && (target.Monotone || !target.Holds(own)) {
		clear(rows)
		target.Completing(&t.found, own)
		board := g.about.Board.Words()
		for v, taken := range p.claimed[by.Other()].Words() {
			rows[v] &= board[v] &^ taken
		}
		return &t.found
	}
	g.freeEdges(&t.found, p)
	t.trial.Set(own)
	for v := range rows {
		for row := rows[v] & (1<<v - 1); row != 0; row &= row - 1 {
			if u := bits.TrailingZeros64(row); !completes(target.Holds, &t.trial, graph.Edge{U: u, V: v}) {
				t.found.Remove(u, v)
			}
		}
	}
	return &t.found
}

// keep makes a choice the threats of a player, and reports whether there are any.
func (t *threats) keep(p *Position, by game.Player, choice *graph.Graph) bool {
	if t.find(p, by).Size() == 0 {
		return false
	}
	choice.Set(&t.found)
	return true
}

// wants reports whether a player wins by completing the goal.
func (g *Game) wants(p game.Player) bool { return p.Prefers(g.reward[p], 0) }

// fears reports whether a player loses by it.
func (g *Game) fears(p game.Player) bool { return p.Prefers(0, g.reward[p]) }

// winInOne uses that an edge that wins at once is as good as any.
type winInOne struct{ threats }

func useWinInOne(f *fork) {
	c := &winInOne{threats{game: f.Game}}
	f.bounders, f.filters = append(f.bounders, c), append(f.filters, c)
}

func (c *winInOne) bounds(p *Position) game.Bounds {
	return verdict(c.game.reward[p.turn], c.game.wants(p.turn) && c.find(p, c.game.owner(p.turn)).Size() > 0)
}

func (c *winInOne) narrow(p *Position, choice *graph.Graph) bool {
	return c.game.wants(p.turn) && c.keep(p, c.game.owner(p.turn), choice)
}

// doubleThreat uses that Maker wins if he has more last edges than Breaker can take.
type doubleThreat struct{ threats }

func useDoubleThreat(f *fork) { f.bounders = append(f.bounders, &doubleThreat{threats{game: f.Game}}) }

func (c *doubleThreat) bounds(p *Position) game.Bounds {
	return verdict(1, p.turn == game.Min && c.find(p, game.Max).Size() > p.owed)
}

// block uses that an edge with which the opponent would win must be taken in this turn,
// by a mover who cannot win first. The order within a turn of Breaker's does not matter.
type block struct{ threats }

func useBlock(f *fork) { f.filters = append(f.filters, &block{threats{game: f.Game}}) }

func (c *block) narrow(p *Position, choice *graph.Graph) bool {
	me, you := p.turn, p.turn.Other()
	if !c.game.wants(you) || c.find(p, you).Size() == 0 {
		return false
	}
	return !(c.game.wants(me) && (p.owed > 1 || c.find(p, me).Size() > 0)) && c.keep(p, you, choice)
}

// noSafeMove uses that a player loses if every free edge would lose at once.
type noSafeMove struct{ threats }

func useNoSafeMove(f *fork) { f.bounders = append(f.bounders, &noSafeMove{threats{game: f.Game}}) }

func (c *noSafeMove) bounds(p *Position) game.Bounds {
	return verdict(c.game.reward[p.turn], c.game.fears(p.turn) && !c.game.mayPass(p) && c.find(p, p.turn).Size() == p.free)
}

// safeMoves uses that an edge that loses at once is no better than any other.
type safeMoves struct {
	threats
	always bool // whether to avoid the goal even if it does not lose
}

func useSafeMoves(f *fork) { f.filters = append(f.filters, &safeMoves{threats: threats{game: f.Game}}) }

func (c *safeMoves) narrow(p *Position, choice *graph.Graph) bool {
	if (c.always || c.game.fears(p.turn)) && c.find(p, c.game.owner(p.turn)).Size() < p.free {
		for v, row := range c.found.Words() {
			choice.Words()[v] &^= row
		}
	}
	return false
}
