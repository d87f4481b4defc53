package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/ranking"
	"github.com/graphgames/graphgames/internal/zone"
)

// A pacing is an order of turns that is known in advance.
type pacing interface {
	// nextRun returns the number of edges that the opponent claims after the mover's turn.
	nextRun(g *Game, p *Position) int

	// shortestRun returns the fewest edges in a whole turn of a player's that another follows.
	shortestRun(g *Game, player game.Player) int
}

func (claiming) nextRun(g *Game, p *Position) int { return g.about.Bias[p.turn.Other()] }

func (claiming) shortestRun(g *Game, player game.Player) int { return g.about.Bias[player] }

// race searches a game in which each player has winning sets, and the first to own one
// wins. Where it can list the live sets of both it reasons from those. A free edge in none
// of them is dead: claiming it is a pass, and one more edge never harms a player.
type race struct {
	fork   *fork
	pacing pacing
	sets   [2]*liveSets

	threats    bool
	potentials [2]*potential
	pairings   [2]*pairing
	forced     bool
	orbits     bool

	labeller *labeller
	holds    [2]*level // whose live edges the labeller has, if they are still labelled
	layers   [2]graph.Graph
	choice   graph.Graph
	ranked   ranking.List
}

func useRace(f *fork) {
	if f.goals[0].Sets != nil && f.goals[1].Sets != nil && f.about.Board.Order() <= maxZoned {
		f.race = &race{
			fork: f, pacing: f.turns.(pacing), labeller: newLabeller(f.Game),
			sets: [2]*liveSets{newLiveSets(f, game.Max, f.goals[0].Sets), newLiveSets(f, game.Min, f.goals[1].Sets)},
		}
		f.reduction, f.values = f.race, f.race
	}
}

// useRaceThreats lets a player win by a set that can be finished in this turn, by more last
// edges than the opponent can take in this turn, or by a move that makes more of them than
// the opponent's next turn can. The last two need an opponent who cannot win first.
func useRaceThreats(f *fork) {
	if f.race != nil {
		f.race.threats = true
	}
}

// useRacePotential uses that a player who blocks by the [potential] does not lose,
// whatever sets of their own they have.
func useRacePotential(f *fork) {
	for player := game.Max; f.race != nil && player <= game.Min; player++ {
		f.race.potentials[player] = newPotential(f.Game, player, f.race.pacing.shortestRun(f.Game, player.Other()))
	}
}

// useRacePairing is the same for a [pairing].
func useRacePairing(f *fork) {
	for player := game.Max; f.race != nil && player <= game.Min; player++ {
		if f.about.Bias[player] == 1 {
			f.race.pairings[player] = &pairing{maker: player}
		}
	}
}

// useRaceForced uses that a mover who can finish a set does so, and otherwise must take an
// edge of one that the opponent could finish next, and may as well do it now.
func useRaceForced(f *fork) {
	if f.race != nil {
		f.race.forced = true
	}
}

// useRaceOrbits keeps one open edge of each orbit.
func useRaceOrbits(f *fork) {
	if f.race != nil {
		f.race.orbits = true
	}
}

// levels returns the live sets of each player, and whether both are listed.
func (r *race) levels(p *Position) (l [2]*level, listed bool) {
	l = [2]*level{r.sets[game.Max].at(p), r.sets[game.Min].at(p)}
	return l, l[0].listed && l[1].listed
}

// within reports whether a live set lacks at most the given number of edges.
func (l *level) within(edges int) bool {
	least, most := l.sets.Lacking()
	return least <= min(most, edges)
}

func (r *race) bounds(p *Position) (game.Bounds, bool) {
	l, listed := r.levels(p)
	if !listed {
		return game.Bounds{}, false
	}
	g, me, you := r.fork.Game, p.turn, p.turn.Other()
	if r.threats {
		switch next := r.pacing.nextRun(g, p); {
		case l[me].within(p.owed):
			return game.Exactly(g.reward[me]), true
		case next > 0 && zone.Size(l[you].lastEdges()) > p.owed:
			return game.Exactly(g.reward[you]), true
		case l[me].within(2) && !l[you].within(next) && !zone.Empty(l[me].fork(next)) && g.reward[me] != g.full:
			return game.Exactly(g.reward[me]), true
		}
	}
	b := game.Exactly(g.full)
	for player, reward := range g.reward {
		if reward != g.full && l[player].sets.Len() > 0 && !r.potentials[player].blocks(p, l[player]) && !r.pairings[player].blocks(p, l[player]) {
			b = game.Bounds{Low: min(b.Low, reward), High: max(b.High, reward)}
		}
	}
	return b, true
}

// candidates goes by the sum of 4^-k over the live sets of both players through an edge,
// each lacking k edges.
func (r *race) candidates(dst []game.Move, p *Position) ([]game.Move, bool) {
	l, listed := r.levels(p)
	if !listed {
		return dst, false
	}
	mine, yours := l[p.turn], l[p.turn.Other()]
	choice := zone.Union(mine.open(), yours.open())
	switch {
	case zone.Empty(choice):
		return r.fork.appendFree(dst, p)[:len(dst)+1], true
	case r.forced && mine.within(p.owed):
		choice = mine.lacks(0)
	case r.forced && yours.within(r.pacing.nextRun(r.fork.Game, p)):
		choice = yours.lacks(0)
	case r.orbits:
		r.label(l).thin(r.fork.graphOf(&r.choice, choice))
		choice = zoneOf(&r.choice)
	}
	var priority [zone.Capacity]int64
	for _, side := range l {
		least, most := side.sets.Lacking()
		for k := least; k <= min(most, least+depthOfScores); k++ {
			side.sets.Tally(&priority, k, choice, 1<<32>>min(2*k, 32))
		}
	}
	for e := 0; !zone.Empty(choice); {
		e, choice = zone.Pop(choice)
		r.ranked.Add(game.Move(e), priority[e])
	}
	return r.ranked.Drain(dst), true
}

// label labels each player's edges in their own live sets, with the open edges in both layers.
func (r *race) label(l [2]*level) *labeller {
	if r.holds != l || !l[0].labelled || !l[1].labelled {
		open := zone.Union(l[0].open(), l[1].open())
		r.labeller.label(r.fork.graphOf(&r.layers[0], zone.Union(l[0].sets.Any, open)), r.fork.graphOf(&r.layers[1], zone.Union(l[1].sets.Any, open)))
		r.holds, l[0].labelled, l[1].labelled = l, true, true
	}
	return r.labeller
}

// ValueKey implements [game.ValueKeyer]. It leaves out the edges that are in no live set.
func (r *race) ValueKey(p *Position) game.Key {
	l, listed := r.levels(p)
	if !listed {
		return r.fork.label(p).key(r.fork.tag(p, p.free) | unlistedTag)
	}
	return r.label(l).key(r.fork.tag(p, p.free))
}
