package rules

import "github.com/graphgames/graphgames/game"

// AvoiderEnforcer has Avoider lose by owning the goal, and Enforcer otherwise. Under
// the rule "monotone" a player takes at least the bias in a turn, or all that is left,
// and then ends the turn with the move [Pass].
const AvoiderEnforcer Family = "avoiderenforcer"

// Pass is the move that ends a turn whose length the player chooses.
const Pass game.Move = -1

func avoiderEnforcer() family {
	return family{
		name: AvoiderEnforcer, roles: [2]string{"Avoider", "Enforcer"}, keys: []string{"goal", "first", "bias", "rule", "claimed"},
		turns: claiming{}, reward: [2]int{-1, 0}, full: 1,
		setUp: func(g *Game, c Config) (err error) {
			g.about.Rule, err = option("rule", c.Rule, "strict", "monotone")
			if g.about.Rule != "" {
				g.turns, g.passes = atLeast{}, true
			}
			return err
		},
		cutoffs: []cutoff{
			useShunning, useShunningPotential, useShunningOrbits, // where the live sets are listed
			useNoSafeMove, useReach, useSafeMoves, useOrbits, // and where they are not
		},
		ordering: avoiding,
	}
}

// atLeast is claiming in which the last move owed is a pass, and any number of further
// edges may come before it.
type atLeast struct{ claiming }

func (g *Game) mayPass(p *Position) bool { return g.passes && p.owed == 1 }

func (atLeast) start(g *Game, p *Position) { p.owed = min(g.about.Bias[p.turn], p.free) + 1 }

func (atLeast) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if g.mayPass(p) {
		dst = append(dst, Pass)
	}
	return g.appendFree(dst, p)
}

func (atLeast) legal(g *Game, p *Position, m game.Move) bool {
	return m == Pass && g.mayPass(p) || g.isFree(p, m)
}

func (a atLeast) play(g *Game, p *Position, m game.Move) bool {
	if m == Pass {
		p.turn = p.turn.Other()
		a.start(g, p)
		return false
	}
	p.claim(p.turn, m)
	p.owed = max(p.owed-1, 1)
	return true
}

func (atLeast) prepare(f *fork) error {
	f.choose = func(dst []game.Move, p *Position) []game.Move {
		if f.mayPass(p) {
			dst = append(dst, Pass)
		}
		return f.orderedEdges(dst, p)
	}
	return nil
}
