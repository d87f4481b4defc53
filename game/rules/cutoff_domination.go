package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/zone"
)

// domination uses that if every live set through the edge u has v too, then v is at least as
// good a move as u for either player: exchanging the two turns a set that one player or the
// other completes after u into one that serves as well after v. Only Maker's moves are
// left out, since leaving out Breaker's costs more in larger zones than it saves.
type domination struct {
	within [zone.Capacity]game.Zone // the edges that every live set through each edge has
}

// maxDominated is the number of live sets from which hardly any edge is dominated.
const maxDominated = 64

func useDomination(f *fork) {
	if f.zones != nil {
		f.zones.domination = new(domination)
	}
}

// choose returns the open edges that no other dominates, if they are fewer than a choice.
// Of edges that lie in the same sets, the first stays. A nil domination keeps the choice.
func (c *domination) choose(l *level, choice game.Zone) game.Zone {
	if c == nil || l.sets.Len() > maxDominated {
		return choice
	}
	var weak game.Zone
	open := l.open()
	for e, rest := 0, open; !zone.Empty(rest); {
		e, rest = zone.Pop(rest)
		c.within[e] = open
	}
	for i := range l.sets.Len() {
		set := l.lacks(i)
		for e, rest := 0, set; !zone.Empty(rest); {
			e, rest = zone.Pop(rest)
			c.within[e] = zone.Common(c.within[e], set)
		}
	}
	for u, rest := 0, open; !zone.Empty(rest); {
		u, rest = zone.Pop(rest)
		for v, others := 0, c.within[u]; !zone.Empty(others); {
			v, others = zone.Pop(others)
			if v < u || !c.within[v].Has(game.Move(u)) {
				weak = weak.With(game.Move(u))
			}
		}
	}
	if strong := zone.Minus(open, weak); zone.Size(strong) < zone.Size(choice) {
		return strong
	}
	return choice
}
