package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// quietMoves is the filter of Achieve, where a move that makes a threat loses to the opponent's next. A
// certificate has those moves all the same.
//
// With a monotone goal such a move stays one for the rest of the game, so it is tried only once on each line.
// That pays for a pattern. A spanning goal has hardly any such moves until the game is nearly over.
func quietMoves(f *Fork) filter {
	g, b := &f.Goals[game.Max], f.Board
	if !f.Shared || !f.wants(game.Max) || b.Graph == nil || f.reduction != nil ||
		!g.Monotone || g.Completing == nil || g.Pattern == nil {
		return nil
	}
	var trial, found graph.Graph
	threats := b.NewSet()
	makesThreat := func(p *Position, point int) bool {
		trial.Set(&p.Graphs[game.Max])
		trial.Add(b.Ends(point))
		clear(b.Rows(&found))
		g.Completing(&found, &trial)
		return !b.Read(threats, &found).Empty()
	}
	type finding struct{ drawn, losing bitset.Set }
	line := make([]finding, b.Points+2) // by the number of free points
	return func(p *Position, choice bitset.Set) bool {
		if f.proving || !f.threats(p, p.Turn).Empty() {
			return false
		}
		here, before := &line[p.Free], &line[p.Free+1]
		if here.drawn == nil {
			*here = finding{b.NewSet(), b.NewSet()}
		}
		here.drawn.Set(mine(p, game.Max))
		here.losing.Clear()
		if before.drawn != nil && before.drawn.Within(here.drawn) {
			here.losing.Set(before.losing)
		}
		if f.orbits {
			f.whole.label(p).Thin(choice)
		}
		for point := range choice.AndNot(choice, here.losing).All {
			if makesThreat(p, point) {
				here.losing.Add(point)
			}
		}
		choice.AndNot(choice, here.losing)
		return true
	}
}
