package contract

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// A splitTest has what the tests of a [game.Splitter] keep from round to round.
type splitTest[P any] struct {
	labeller *game.Labeller[P]
	grundies map[string]int // by encoding
	byShape  map[game.Key]*position[P]
}

// checkSplits checks that the parts of each position on a line share out its moves. Near the end it
// compares their Grundy values, which it finds without splitting.
func (g *Game[P]) checkSplits(line []*position[P]) {
	if g.Splitter == nil {
		return
	}
	if g.parts.labeller == nil {
		g.parts = splitTest[P]{game.NewPartLabeller(g.rules, g.Splitter), map[string]int{}, map[game.Key]*position[P]{}}
	}
	g.budget = 3 * endgameSize
	for _, n := range slices.Backward(line) {
		if n.Choice > 0 {
			g.checkSplit(n)
		}
	}
}

// split returns the parts of n, if they share out its moves.
func (g *Game[P]) split(n *position[P]) (parts []*position[P]) {
	g.testing("Split", n)
	all := g.Splitter.Split(nil, n.p)
	g.checkUnchanged(n)
	left := slices.Clone(n.moves)
	for i := range all {
		part := g.examine(&position[P]{p: &all[i], parent: n, isPart: true})
		if part.Choice == 0 {
			g.fail("a part has no move, and should have been left out")
		}
		before := len(left)
		left = slices.DeleteFunc(left, func(m game.Move) bool { return slices.Contains(part.moves, m) })
		if before-len(left) != part.Choice {
			g.fail("of the moves %s of a part, one is illegal or lies in another part too", MoveNames(g.rules, part.moves))
		}
		part.move, parts = part.moves[0], append(parts, part)
	}
	for _, m := range left {
		if !losesAtOnce(g.play(n, m)) {
			g.testing("Split", n)
			g.fail("the move %s lies in no part", MoveName(g.rules, m))
		}
	}
	return parts
}

func losesAtOnce[P any](n *position[P]) bool { return n.Over && n.parent.Turn.Prefers(0, n.Score) }

// checkSplit compares a position with its parts, and each of those with the others of its shape.
func (g *Game[P]) checkSplit(n *position[P]) {
	sum, known := 0, true
	for _, part := range g.split(n) {
		value, ok := g.grundy(part)
		sum, known = sum^value, known && ok
		if !ok {
			continue
		}
		g.testing("Part", part)
		key := g.parts.labeller.SymmetryKey(part.p)
		if other := g.parts.byShape[key]; other != nil && g.parts.grundies[other.code] != value {
			g.clash(other, "two parts have the same shape, but the Grundy values %d and %d",
				value, g.parts.grundies[other.code])
		}
		g.parts.byShape[key] = part
		if g.Kept == nil {
			continue
		}
		if kept, ok := g.Kept(part.p); ok && kept != value {
			g.fail("the Grundy value is %d, but %d is kept for that shape, perhaps from another board", value, kept)
		}
	}
	if whole, ok := g.grundy(n); ok && known && whole != sum {
		g.testing("Split", n)
		g.fail("the Grundy value is %d, but those of the parts give %d, so they are not independent", whole, sum)
	}
}

// grundy returns the Grundy value of n, unless the budget runs out first. It checks each position that it solves.
func (g *Game[P]) grundy(n *position[P]) (value int, ok bool) {
	if value, ok := g.parts.grundies[n.code]; ok || n.Over {
		return value, true
	}
	g.budget -= n.Choice
	if g.budget < 0 {
		return 0, false
	}
	var options []int
	for _, m := range n.moves {
		if next := g.play(n, m); !losesAtOnce(next) {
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
	g.parts.grundies[n.code] = value
	g.checkSplit(n)
	return value, true
}
