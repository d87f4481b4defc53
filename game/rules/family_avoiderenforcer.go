package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
)

// AvoiderEnforcer has Avoider lose by owning the goal, and Enforcer otherwise. Under
// the rule "monotone" a player takes at least the bias in a turn, or all that is left,
// and then ends the turn with the move [Pass].
const AvoiderEnforcer Family = "avoiderenforcer"

// Pass is the move that ends a turn whose length the player chooses.
const Pass = engine.Pass

func avoiderEnforcer() family {
	return family{
		name: AvoiderEnforcer, roles: [2]string{"Avoider", "Enforcer"}, keys: []string{"goal", "first", "bias", "rule", "claimed"},
		turns: claiming{}, kind: engine.Family{Reward: [2]int{-1, 0}, Full: 1, Dead: engine.Counted},
		setUp: func(g *Game, c Config) (err error) {
			g.about.Rule, err = option("rule", c.Rule, "strict", "monotone")
			if g.about.Rule != "" {
				g.turns, g.passes = atLeast{}, true
			}
			return err
		},
	}
}

// atLeast is claiming in which the last move owed is a pass, and any number of further
// edges may come before it.
type atLeast struct{ claiming }

func (g *Game) mayPass(p *Position) bool { return g.passes && p.Owed == 1 }

func (atLeast) start(g *Game, p *Position) { p.Owed = min(g.about.Bias[p.Turn], p.Free) + 1 }

func (atLeast) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if g.mayPass(p) {
		dst = append(dst, Pass)
	}
	return g.board.AppendFree(dst, p)
}

func (atLeast) legal(g *Game, p *Position, m game.Move) bool {
	return m == Pass && g.mayPass(p) || g.board.IsFree(p, m)
}

func (a atLeast) play(g *Game, p *Position, m game.Move) bool {
	if m == Pass {
		p.Turn = p.Turn.Other()
		a.start(g, p)
		return false
	}
	g.board.Claim(p, p.Turn, m)
	p.Owed = max(p.Owed-1, 1)
	return true
}
