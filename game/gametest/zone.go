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
		if !n.Over && n.Value > 0 {
			won = append(won, n)
		}
	}
	for _, n := range contract.Sample(c.Rand, won, 60) {
		c.Poll()
		c.checkZone(zoner, n)
		c.checkPacking(zoner, n)
	}
}

// checkClaiming checks what zones presuppose: someone wins, and a move takes one
// element for good.
func (c *checker[P]) checkClaiming(n *node[P], size int) {
	c.Testing("Zoner", n)
	if c.info.Scored || n.Value == 0 {
		c.Fail("this is no Maker-Breaker game: it has scores or draws")
	}
	for i, child := range n.Children {
		if slices.ContainsFunc(child.Moves(), func(m game.Move) bool { return m == n.Moves()[i] || !slices.Contains(n.Moves(), m) }) {
			c.Fail("this is no Maker-Breaker game: the move %s does not just claim an element for good", c.Name(n.Moves()[i]))
		}
		if n.Moves()[i] < 0 || n.Moves()[i] >= game.Move(size) {
			c.Fail("the move %d is negative, or not below ZoneSize, %d", n.Moves()[i], size)
		}
	}
}

func (c *checker[P]) checkZone(zoner game.Zoner[P], n *node[P]) {
	zone := bitset.New(zoner.ZoneSize())
	what := "the zone"
	if !c.Bounds(n) {
		if n.Turn == game.Max {
			return
		}
		// The smallest zones after the candidates lean hardest on what Zone adds.
		what = "with zones of the positions after the candidates, the zone"
		for _, m := range c.Candidates(n) {
			zone.Or(zone, c.minimalZone(zoner, n.Child(m)))
		}
	}
	added := bitset.New(zoner.ZoneSize())
	c.Ask("Zone", n, func() { zoner.Zone(added, n.P) })
	if !isZone(n, zone.Or(zone, added)) {
		c.Fail("%s is %s, and Maker does not win with only these", what, c.members(n, zone))
	}
}

// checkPacking carries a zone of n to itself, and to and from another position
// with its key.
func (c *checker[P]) checkPacking(zoner game.Zoner[P], n *node[P]) {
	other := c.SameValue(n)
	for _, pair := range [][2]*node[P]{{n, n}, {n, other}, {other, n}} {
		from, to := pair[0], pair[1]
		packed, unpacked := bitset.New(zoner.ZoneSize()), bitset.New(zoner.ZoneSize())
		zone := c.minimalZone(zoner, from)
		c.Ask("PackZone", from, func() { zoner.PackZone(packed, from.P, zone) })
		c.Ask("UnpackZone", to, func() { zoner.UnpackZone(unpacked, to.P, packed) })
		c.Testing("PackZone and UnpackZone", from)
		if !isZone(to, unpacked) {
			c.Clash(to, "the zone %s becomes %s, which is no zone of a position with the same ValueKey", c.members(from, zone), c.members(to, unpacked))
		}
	}
}

// minimalZone returns a random zone, from which no move can go, of a solved
// position that Maker wins.
func (c *checker[P]) minimalZone(zoner game.Zoner[P], n *node[P]) game.Zone {
	zone := bitset.New(zoner.ZoneSize())
	for _, m := range n.Moves() {
		zone.Add(int(m))
	}
	for _, i := range c.Rand.Perm(len(n.Moves())) {
		zone.Remove(int(n.Moves()[i]))
		if !isZone(n, zone) {
			zone.Add(int(n.Moves()[i]))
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
		if n.Over || n.Value <= 0 {
			return n.Value > 0
		}
		won, ok := known[n]
		if ok {
			return won
		}
		for i, m := range n.Moves() {
			if zone.Has(int(m)) {
				won = wins(n.Children[i])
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
	return c.Names(slices.DeleteFunc(slices.Clone(n.Moves()), func(m game.Move) bool { return !zone.Has(int(m)) }))
}
