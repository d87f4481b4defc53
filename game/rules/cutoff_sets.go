package rules

import (
	"math"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/zone"
)

// A setJudge decides some Maker-Breaker positions from their live sets. It returns 1
// with a relevance zone, -1, or 0 if it cannot tell.
type setJudge interface {
	judge(p *Position, l *level) (score int, zone game.Zone)
}

func (f *fork) addJudge(j setJudge) {
	if f.zones != nil {
		f.zones.judges = append(f.zones.judges, j)
	}
}

// commonEdge uses that Breaker to move wins by an edge that every live set has.
type commonEdge struct{}

func useCommonEdge(f *fork) { f.addJudge(commonEdge{}) }

func (commonEdge) judge(p *Position, l *level) (score int, _ game.Zone) {
	if p.turn == game.Min && !zone.Empty(zone.Minus(l.sets.All, l.mine)) {
		score = -1
	}
	return score, game.Zone{}
}

// potential is the Erdős–Selfridge theorem, in Beck's form for the bias a:b. Breaker
// wins if the sum of (1+b)^(-k/a) over the live sets, each lacking k edges, is below 1 at
// the start of Breaker's turn, or below 1/(1+b) at any time.
type potential struct {
	maker  game.Player
	bias   int       // Breaker's
	danger []float64 // the weight of a set, by what it lacks
}

// safe is a potential that is below 1 whatever the rounding.
const safe = 1 - 1e-9

func newPotential(g *Game, maker game.Player, breakerBias int) *potential {
	c := &potential{maker: maker, bias: breakerBias}
	step := math.Pow(1+float64(c.bias), -1/float64(g.about.Bias[maker]))
	for k, weight := 0, 1.0; k <= min(g.edges, zone.Capacity); k, weight = k+1, weight*step {
		c.danger = append(c.danger, weight)
	}
	return c
}

func usePotential(f *fork) {
	if f.zones != nil {
		f.zones.potential = newPotential(f.Game, game.Max, f.about.Bias[game.Min])
		f.addJudge(f.zones.potential)
	}
}

func (c *potential) of(l *level) (total float64) {
	for k, most := l.sets.Lacking(); k <= most; k++ {
		from, to := l.sets.Group(k)
		total += float64(to-from) * c.danger[k]
	}
	return total
}

// blocks reports whether Breaker wins. A nil potential never says so.
func (c *potential) blocks(p *Position, l *level) bool {
	if c == nil {
		return false
	}
	total := c.of(l)
	if p.turn == c.maker || p.owed < c.bias {
		total *= 1 + float64(c.bias)
	}
	return total < safe
}

func (c *potential) judge(p *Position, l *level) (score int, _ game.Zone) {
	if c.blocks(p, l) {
		score = -1
	}
	return score, game.Zone{}
}

// quickWin knows the wins for Maker that need no search: a set that he can finish in
// this turn, more last edges than Breaker can take in this turn, or a move that makes
// more of them than Breaker's next turn can.
type quickWin struct{ bias int } // Breaker's

func useQuickWin(f *fork) {
	if f.zones != nil {
		f.zones.quickWin = &quickWin{f.about.Bias[game.Min]}
		f.addJudge(f.zones.quickWin)
	}
}

func (c *quickWin) judge(p *Position, l *level) (score int, z game.Zone) {
	least, most := l.sets.Lacking()
	switch {
	case c == nil || least > most:
	case p.turn == game.Max && least <= p.owed:
		return 1, l.lacks(0)
	case p.turn == game.Min && least == 1:
		for i, to := l.sets.Group(1); i < to; i++ {
			z = zone.Union(z, l.lacks(i))
			if zone.Size(z) > p.owed {
				return 1, z
			}
		}
	case p.turn == game.Max && least == 2:
		if z := l.fork(c.bias); !zone.Empty(z) {
			return 1, z
		}
	}
	return 0, game.Zone{}
}

// lastEdges returns the edges that would each finish a set.
func (l *level) lastEdges() (z game.Zone) {
	for i, to := l.sets.Group(1); i < to; i++ {
		z = zone.Union(z, l.lacks(i))
	}
	return z
}

// fork looks for an edge that makes more than the given number of last edges, and returns
// it together with them.
func (l *level) fork(blocked int) game.Zone {
	from, to := l.sets.Group(2)
	var once, twice game.Zone
	for i := from; i < to; i++ {
		pair := l.lacks(i)
		once, twice = zone.Union(once, pair), zone.Union(twice, zone.Common(pair, once))
	}
	for e := 0; !zone.Empty(twice); {
		e, twice = zone.Pop(twice)
		var z game.Zone
		for i := from; i < to && zone.Size(z)-1 <= blocked; i++ {
			if pair := l.lacks(i); pair.Has(game.Move(e)) {
				z = zone.Union(z, pair)
			}
		}
		if zone.Size(z)-1 > blocked {
			return z
		}
	}
	return game.Zone{}
}

// forcedSet uses that if Maker could finish a set in his next turn, Breaker must take one
// of its edges in this turn, and may as well do it now.
type forcedSet struct{ bias int } // Maker's, or 0 if this is switched off

func useForcedSet(f *fork) {
	if f.zones != nil {
		f.zones.forced.bias = f.about.Bias[game.Max]
	}
}

func (c forcedSet) edges(p *Position, l *level) game.Zone {
	if p.turn == game.Min && l.within(c.bias) {
		return l.lacks(0)
	}
	return game.Zone{}
}

// liveOrbits uses that of an orbit of open edges Maker needs only one. So does Breaker,
// but then the zone must take in the images of the zones found, so on short lists it is
// left to the table to find repeats.
type liveOrbits struct {
	long   int // the length from which a list is dearer to set up than a larger zone is to live with
	choice graph.Graph
}

func useLiveOrbits(f *fork) {
	if f.zones != nil {
		f.zones.orbits = &liveOrbits{long: 2000}
	}
}

func (c *liveOrbits) edges(z *zones, p *Position, l *level) game.Zone {
	if c == nil || p.turn == game.Min && l.sets.Len() < c.long {
		return l.open()
	}
	labeller := z.labelLive(p, l)
	c.choice.Set(&z.layers[1])
	labeller.thin(&c.choice)
	return zoneOf(&c.choice)
}
