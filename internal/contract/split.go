package contract

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// A splitTest has what the tests of a [game.Splitter] keep from round to round.
type splitTest[P any] struct {
	labeller *game.Labeller[P]
	grundies map[string]int // by encoding
	byShape  map[game.Key]*Node[P]
}

// checkSplits checks that the parts of each position on a line share out its moves. Near the end it
// compares their Grundy values, which it finds without splitting.
func (g *Game[P]) checkSplits(line []*Node[P]) {
	if g.Splitter == nil {
		return
	}
	if g.parts.labeller == nil {
		g.parts = splitTest[P]{game.NewPartLabeller(g.fork, g.Splitter), map[string]int{}, map[game.Key]*Node[P]{}}
	}
	g.budget = 300
	for _, n := range slices.Backward(line) {
		if n.Choice > 0 {
			g.checkSplit(n)
		}
	}
}

// split returns the parts of n, if they share out its moves.
func (g *Game[P]) split(n *Node[P]) (parts []*Node[P]) {
	g.Testing("Split", n)
	all := g.Splitter.Split(nil, n.P)
	g.checkUnchanged(n)
	left := slices.Clone(n.Moves())
	for i := range all {
		part := g.Examine(&Node[P]{P: &all[i], Parent: n, Detour: "a part"})
		g.Testing("Split", n)
		if part.Choice == 0 {
			g.Fail("a part has no move, and should have been left out")
		}
		before, own := len(left), part.Moves()
		left = slices.DeleteFunc(left, func(m game.Move) bool { return slices.Contains(own, m) })
		if before-len(left) != part.Choice {
			g.Fail("of the moves %s of a part, one is illegal or lies in another part too", g.Names(part.Moves()))
		}
		part.Detour, parts = "the part with the move "+g.Name(part.Moves()[0]), append(parts, part)
	}
	for _, m := range left {
		if !losesAtOnce(g.Play(n, m)) {
			g.Testing("Split", n)
			g.Fail("the move %s lies in no part", g.Name(m))
		}
	}
	return parts
}

func losesAtOnce[P any](n *Node[P]) bool { return n.Over && n.Parent.Turn.Prefers(0, n.Score) }

// checkSplit compares a position with its parts, and each of those with the others of its shape.
func (g *Game[P]) checkSplit(n *Node[P]) {
	sum, known := 0, true
	for _, part := range g.split(n) {
		value, ok := g.grundy(part)
		sum, known = sum^value, known && ok
		if !ok {
			continue
		}
		g.Testing("Part", part)
		key := g.parts.labeller.SymmetryKey(part.P)
		if other := g.parts.byShape[key]; other != nil && g.parts.grundies[other.Code] != value {
			g.Clash(other, "two parts have the same shape, but the Grundy values %d and %d",
				value, g.parts.grundies[other.Code])
		}
		g.parts.byShape[key] = part
		if g.Kept == nil {
			continue
		}
		if kept, ok := g.Kept(part.P); ok && kept != value {
			g.Fail("the Grundy value is %d, but %d is kept for that shape, perhaps from another board", value, kept)
		}
	}
	if whole, ok := g.grundy(n); ok && known && whole != sum {
		g.Testing("Split", n)
		g.Fail("the Grundy value is %d, but those of the parts give %d, so they are not independent", whole, sum)
	}
}

// grundy returns the Grundy value of n, unless the budget runs out first. It checks each position that it solves.
func (g *Game[P]) grundy(n *Node[P]) (value int, ok bool) {
	if value, ok := g.parts.grundies[n.Code]; ok || n.Over {
		return value, true
	}
	g.budget -= n.Choice
	if g.budget < 0 {
		return 0, false
	}
	var options []int
	for _, m := range n.Moves() {
		if next := g.Play(n, m); !losesAtOnce(next) {
			value, ok := g.grundy(next)
			if !ok {
				return 0, false
			}
			options = append(options, value)
		}
	}
	for slices.Contains(options, value) {
		value++
	}
	g.parts.grundies[n.Code] = value
	g.checkSplit(n)
	return value, true
}
