package rules

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/zone"
)

// sharedZones labels Maker's graph alone, so that a win carries over to every position
// in which he has the same graph and its zone is free. The board plays no part in that:
// an edge that is not on the board is as good as Breaker's.
type sharedZones struct {
	game           *Game
	labeller       *labeller
	pairs, onBoard game.Zone
	classes        []makerClass // by the number of Maker's edges, as last seen
}

// A makerClass is a graph of Maker's with its canonical labelling.
type makerClass struct {
	known    bool
	owned    game.Zone
	tag      uint64
	key      game.Key
	to, from renaming
}

func useSharedZones(f *fork) {
	if f.zones != nil && f.zones.sets != nil {
		f.sharer = &sharedZones{game: f.Game, labeller: newLabeller(f.Game), pairs: f.zones.pairs, onBoard: zoneOf(f.about.Board)}
	}
}

func (s *sharedZones) class(p *Position) *makerClass {
	// Each graph is met with either player to move, and with a bias at several steps.
	steps := 1 + min(s.game.about.Bias[game.Min], 3)
	at := zone.Size(p.owned[game.Max])*steps + int(p.turn)*min(p.owed, steps-1)
	for at >= len(s.classes) {
		s.classes = append(s.classes, makerClass{})
	}
	c, tag := &s.classes[at], s.game.tag(p, s.game.edges)
	if !c.known || c.owned != p.owned[game.Max] || c.tag != tag {
		s.labeller.label(&p.claimed[game.Max])
		c.known, c.owned, c.tag, c.key = true, p.owned[game.Max], tag, s.labeller.key(tag)
		s.labeller.renamings(&c.to, &c.from)
	}
	return c
}

// MakerKey implements [game.ZoneSharer].
func (s *sharedZones) MakerKey(p *Position) game.Key { return s.class(p).key }

// ShareZone implements [game.ZoneSharer]. It carries the edges that are left out,
// if those are fewer.
func (s *sharedZones) ShareZone(p *Position, z game.Zone) game.Zone {
	z = zone.Common(z, zone.Minus(s.onBoard, zone.Union(p.owned[0], p.owned[1])))
	if rest := zone.Minus(s.pairs, z); zone.Size(rest) < zone.Size(z) {
		return zone.Minus(s.pairs, s.labeller.carry(rest, &s.class(p).to))
	}
	return s.labeller.carry(z, &s.class(p).to)
}

// AdoptZone implements [game.ZoneSharer].
func (s *sharedZones) AdoptZone(p *Position, z game.Zone) game.Zone {
	return s.labeller.carry(zone.Common(z, s.pairs), &s.class(p).from)
}
