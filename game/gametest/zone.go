package gametest

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkZones checks the Zoner on some of the solved positions that Maker wins.
func (c *checker[P]) checkZones(solved []*node[P]) {
	zoner, ok := game.Ability[game.Zoner[P]](c.fork)
	if !ok {
		return
	}
	var won []*node[P]
	for _, n := range solved {
		c.checkClaiming(n, zoner.ZoneSize())
		if !n.Over && n.value > 0 {
			won = append(won, n)
		}
	}
	for _, n := range contract.Sample(c.rng, won, 60) {
		c.poll()
		c.checkZone(zoner, n)
		c.checkPacking(zoner, n)
	}
}

// checkClaiming checks what zones presuppose: someone wins, and a move takes one
// element for good.
func (c *checker[P]) checkClaiming(n *node[P], size int) {
	c.testing("Zoner", n)
	if c.info.Scored || n.value == 0 {
		c.fail("this is no Maker-Breaker game: it has scores or draws")
	}
	for i, child := range n.children {
		if slices.ContainsFunc(child.moves, func(m game.Move) bool { return m == n.moves[i] || !slices.Contains(n.moves, m) }) {
			c.fail("this is no Maker-Breaker game: the move %s does not just claim an element for good", c.name(n.moves[i]))
		}
		if n.moves[i] < 0 || n.moves[i] >= game.Move(size) {
			c.fail("the move %d is negative, or not below ZoneSize, %d", n.moves[i], size)
		}
	}
}

func (c *checker[P]) checkZone(zoner game.Zoner[P], n *node[P]) {
	zone := bitset.New(zoner.ZoneSize())
	what := "the zone"
	if !c.checkBounds(n) {
		if n.Turn == game.Max {
			return
		}
		// The smallest zones after the candidates lean hardest on what Zone adds.
		what = "with zones of the positions after the candidates, the zone"
		for _, m := range c.checkCandidates(n) {
			zone.Or(zone, c.minimalZone(zoner, n.child(m)))
		}
	}
	added := bitset.New(zoner.ZoneSize())
	c.ask("Zone", n, func() { zoner.Zone(added, n.p) })
	if !isZone(n, zone.Or(zone, added)) {
		c.fail("%s is %s, and Maker does not win with only these", what, c.members(n, zone))
	}
}

// checkPacking carries a zone of n to itself, and to and from another position
// with its key.
func (c *checker[P]) checkPacking(zoner game.Zoner[P], n *node[P]) {
	key, _ := c.valueKey(n)
	other := c.byValue[key]
	for _, pair := range [][2]*node[P]{{n, n}, {n, other}, {other, n}} {
		from, to := pair[0], pair[1]
		packed, unpacked := bitset.New(zoner.ZoneSize()), bitset.New(zoner.ZoneSize())
		zone := c.minimalZone(zoner, from)
		c.ask("PackZone", from, func() { zoner.PackZone(packed, from.p, zone) })
		c.ask("UnpackZone", to, func() { zoner.UnpackZone(unpacked, to.p, packed) })
		c.testing("PackZone and UnpackZone", from)
		if !isZone(to, unpacked) {
			c.clash(to, "the zone %s becomes %s, which is no zone of a position with the same ValueKey", c.members(from, zone), c.members(to, unpacked))
		}
	}
}

// minimalZone returns a random zone, from which no move can go, of a solved
// position that Maker wins.
func (c *checker[P]) minimalZone(zoner game.Zoner[P], n *node[P]) game.Zone {
	zone := bitset.New(zoner.ZoneSize())
	for _, m := range n.moves {
		zone.Add(int(m))
	}
	for _, i := range c.rng.Perm(len(n.moves)) {
		zone.Remove(int(n.moves[i]))
		if !isZone(n, zone) {
			zone.Add(int(n.moves[i]))
		}
	}
	return zone
}

// isZone reports whether Maker wins a solved position if Breaker owns all that is
// outside the zone. That is the game in which both play only inside it, and Maker
// has lost once it is used up.
func isZone[P any](n *node[P], zone game.Zone) bool {
	known := map[*node[P]]bool{}
	var wins func(n *node[P]) bool
	wins = func(n *node[P]) bool {
		if n.Over || n.value <= 0 {
			return n.value > 0
		}
		won, ok := known[n]
		if ok {
			return won
		}
		for i, m := range n.moves {
			if zone.Has(int(m)) {
				won = wins(n.children[i])
				if won == (n.Turn == game.Max) {
					break
				}
			}
		}
		known[n] = won
		return won
	}
	return wins(n)
}

func (c *checker[P]) members(n *node[P], zone game.Zone) string {
	return c.names(slices.DeleteFunc(slices.Clone(n.moves), func(m game.Move) bool { return !zone.Has(int(m)) }))
}
