package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/ranking"
	"github.com/graphgames/graphgames/internal/zone"
)

// shunning searches a game in which one player must not come to own a winning set, and the
// other wants him to, on the sets that are still live. A free edge in none of them is dead.
// Here a pass can help, so dead edges are counted, but they are all alike.
type shunning struct {
	fork    *fork
	shunner game.Player
	sets    *liveSets
	danger  []float64 // the weight of a set by what it lacks, or nil
	orbits  bool

	labeller *labeller
	holds    *level // whose live edges the labeller has, if it is still labelled
	layers   [3]graph.Graph
	choice   graph.Graph
	weights  [zone.Capacity]int64
	ranked   ranking.List
	offers   []rankedOffer
}

type rankedOffer struct {
	offer game.Move
	gap   int64
}

func useShunning(f *fork) {
	if f.goals[0].Sets != nil && f.about.Board.Order() <= maxZoned && !f.passes {
		c := &shunning{fork: f, labeller: newLabeller(f.Game)}
		if f.fears(game.Min) {
			c.shunner = game.Min
		}
		c.sets = newLiveSets(f, c.shunner, f.goals[c.shunner].Sets)
		f.shunning, f.reduction, f.values = c, c, c
	}
}

// useShunningPotential weighs each live set that lacks k edges by r^-k, for r = 1 + 1/a when
// Avoider takes a edges a turn and r = 1 + b when Waiter keeps b of an offer. A set of the
// shunner's own would weigh 1. Client can keep the sum from rising, as a random choice leaves
// it no higher on average (Beck). Avoider takes lightest edges. The sum then grows at most r^a
// times within his turn, and is no higher at the start of the next, since Enforcer takes an
// edge that is no lighter than any of his (Hefetz, Krivelevich and Szabó).
func useShunningPotential(f *fork) {
	if c := f.shunning; c != nil {
		ratio := 1 + 1/float64(f.about.Bias[game.Max])
		if c.shunner == game.Min {
			ratio = 1 + float64(f.about.Bias[game.Min])
		}
		for k := range zone.Capacity + 1 {
			c.danger = append(c.danger, math.Pow(ratio, -float64(k)))
		}
	}
}

func useShunningOrbits(f *fork) {
	if f.shunning != nil {
		f.shunning.orbits = true
	}
}

func (c *shunning) bounds(p *Position) (game.Bounds, bool) {
	l, g := c.sets.at(p), c.fork.Game
	if !l.listed {
		return game.Bounds{}, false
	}
	last := zone.Size(l.lastEdges())
	switch {
	case l.sets.Len() == 0:
		return game.Exactly(g.full), true
	case c.shunner == game.Min && p.offer == 0 && last > g.about.Bias[game.Min], c.shunner == game.Max && p.turn == game.Max && p.free-last < p.owed:
		return game.Exactly(g.reward[c.shunner]), true
	case c.danger == nil || p.offer != 0:
		return verdict(0, false), true
	}
	total := (&potential{danger: c.danger}).of(l)
	if c.shunner == game.Max {
		total /= c.danger[min(g.about.Bias[game.Max], zone.Capacity)]
	}
	return verdict(g.full, total < safe), true
}

func (c *shunning) label(p *Position, l *level) *labeller {
	g, open := c.fork.Game, l.open()
	switch {
	case p.offer != 0:
		clear(g.rowsOf(&c.layers[2]))
		g.drawOffer(&c.layers[2], p)
		c.labeller.label(g.graphOf(&c.layers[0], l.sets.Any), g.graphOf(&c.layers[1], open), g.graphOf(&c.layers[2], zone.Common(zoneOf(&c.layers[2]), open)))
		c.holds = nil
	case c.holds != l || !l.labelled:
		c.labeller.label(g.graphOf(&c.layers[0], zone.Minus(l.sets.Any, open)), g.graphOf(&c.layers[1], open))
		c.holds, l.labelled = l, true
	}
	return c.labeller
}

// ValueKey implements [game.ValueKeyer]. It has the live edges, and the number of free ones.
func (c *shunning) ValueKey(p *Position) game.Key {
	l, g := c.sets.at(p), c.fork.Game
	if !l.listed {
		return c.fork.label(p).key(g.tag(p, p.free) | unlistedTag)
	}
	return c.label(p, l).key(g.tag(p, p.free)&3 | (g.tag(p, p.free)>>2*zone.Capacity+uint64(p.free-zone.Size(l.open())))<<2)
}

// candidates weighs an edge by the sum of 2^-k over its live sets, each lacking k edges. Both
// players try the lightest edges first, and Waiter the offers whose edges weigh most alike.
func (c *shunning) candidates(dst []game.Move, p *Position) ([]game.Move, bool) {
	l, g := c.sets.at(p), c.fork.Game
	if !l.listed {
		return dst, false
	}
	open := l.open()
	clear(c.weights[:])
	least, most := l.sets.Lacking()
	for k := least; k <= min(most, least+2*depthOfScores); k++ {
		l.sets.Tally(&c.weights, k, open, 1<<(2*depthOfScores)>>(k-least))
	}
	if p.offer != 0 {
		moves := g.Moves(dst, p)
		slices.SortFunc(moves[len(dst):], func(a, b game.Move) int { return cmp.Compare(c.weights[a], c.weights[b]) })
		return moves, true
	}
	choice, dead := open, zone.Minus(zoneOf(g.freeEdges(&c.choice, p)), open)
	if c.orbits {
		c.label(p, l).thin(g.graphOf(&c.choice, open))
		choice = zoneOf(&c.choice)
	}
	if offers, ok := g.turns.(offering); ok {
		return c.appendOffers(dst, offers, choice, open, dead), true
	}
	if !zone.Empty(dead) {
		e, _ := zone.Pop(dead)
		choice = choice.With(game.Move(e))
	}
	if safe := zone.Minus(choice, l.lastEdges()); p.turn == c.shunner && !zone.Empty(safe) {
		choice = safe
	}
	for e := 0; !zone.Empty(choice); {
		e, choice = zone.Pop(choice)
		c.ranked.Add(game.Move(e), -c.weights[e])
	}
	return c.ranked.Drain(dst), true
}

// appendOffers appends the offers that have a chosen edge, or dead ones only.
func (c *shunning) appendOffers(dst []game.Move, o offering, choice, open, dead game.Zone) []game.Move {
	start, g := len(dst), c.fork.Game
	add := func(z game.Zone, most int) {
		for e := 0; !zone.Empty(z) && most > 0; most-- {
			e, z = zone.Pop(z)
			dst = append(dst, game.Move(e))
		}
	}
	add(choice, zone.Capacity)
	add(dead, o.most)
	few := len(dst) - start
	add(zone.Minus(open, choice), zone.Capacity)
	dst, c.offers = o.combine(g, dst, start, few), c.offers[:0]
	for _, offer := range dst[start:] {
		var buffer offerBuffer
		lightest, sum := int64(math.MaxInt64), int64(0)
		edges := g.offered(buffer[:0], offer)
		for _, e := range edges {
			lightest, sum = min(lightest, c.weights[e]), sum+c.weights[e]
		}
		c.offers = append(c.offers, rankedOffer{offer, 8*(sum-int64(len(edges))*lightest) - lightest})
	}
	slices.SortStableFunc(c.offers, func(a, b rankedOffer) int { return cmp.Compare(a.gap, b.gap) })
	for i, r := range c.offers {
		dst[start+i] = r.offer
	}
	return dst
}
