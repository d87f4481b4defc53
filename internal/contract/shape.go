package contract

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

const shapeAdvice = "Shape or Touch leaves out something that matters, such as Shape.Board, a counter, or Site.Kind"

// PlayTwins plays on from two positions with one shape, by the given moves and then by random ones.
// Each move in the first must have a counterpart at the relabelled site, and the two must stay alike.
func (g *Game[P]) PlayTwins(n, image *Node[P], line []game.Move) {
	for i, listed := 0, 0; g.Shaper != nil && listed < longestLine; i++ {
		relabelling := g.relabelling(n, image)
		if relabelling == nil || n.Choice == 0 {
			return
		}
		sites := make([]game.Site, image.Choice)
		for j, m := range image.Moves() {
			sites[j] = g.site(image, m, nil)
		}
		for _, m := range Sample(g.Rand, n.Moves(), g.effort(0, 8)) {
			g.relabelling(g.Play(n, m), g.Play(image, g.counterpart(n, image, sites, m, relabelling)))
		}
		m := g.RandomMove(n)
		if i < len(line) {
			m = line[i]
		}
		listed += n.Choice + 64
		n, image = g.Play(n, m), g.Play(image, g.counterpart(n, image, sites, m, relabelling))
	}
}

// relabelling returns a random one from the shape of n to that of an image, or nil if the
// shapes are too large for symmetry.
func (g *Game[P]) relabelling(n, image *Node[P]) []int {
	var labels [2][]int
	var keys [2]game.Key
	var generators [][]int
	for i, at := range []*Node[P]{n, image} {
		g.Testing("Shape", at)
		shape, w, err := g.Labeller.Label(at.P)
		g.checkUnchanged(at)
		switch {
		case g.Thorough && err != nil && len(shape.Colours) <= 64 && len(shape.Layers) <= 7:
			g.Fail("the shape cannot be labelled: %v", err)
		case g.Thorough && shape.Names != nil && len(shape.Names) != len(shape.Colours):
			g.Fail("%d names for %d vertices", len(shape.Names), len(shape.Colours))
		case err != nil:
			return nil
		case i == 1:
			generators = w.Generators()
		}
		labels[i], keys[i] = w.Labelling([]int{}), g.Labeller.SymmetryKey(at.P)
	}
	if keys[0] != keys[1] || n.Facts != image.Facts {
		g.Testing("Shape", n)
		g.Clash(image, "moves at matching sites of like positions lead to these two, which are not alike; "+shapeAdvice)
	}
	relabelling := make([]int, len(labels[0]))
	for v, label := range labels[0] {
		relabelling[v] = slices.Index(labels[1], label)
	}
	for range 4 * len(generators) {
		if step := g.Rand.IntN(len(generators) + 1); step < len(generators) {
			for v, to := range relabelling {
				relabelling[v] = generators[step][to]
			}
		}
	}
	return relabelling
}

// counterpart returns a move of the image whose site is that of m in n, relabelled. The sites are
// those of the image's moves.
func (g *Game[P]) counterpart(n, image *Node[P], sites []game.Site, m game.Move, relabelling []int) game.Move {
	want := g.site(n, m, relabelling)
	var matches []int
	for i, got := range sites {
		if got.Kind == want.Kind && slices.Equal(got.Vertices, want.Vertices) && slices.Equal(got.Edges, want.Edges) {
			matches = append(matches, i)
		}
	}
	if len(matches) == 0 {
		g.question.contract = "Shape"
		g.Clash(image, "the relabelling %v takes one shape to the other, but the move %s to none that is legal; %s",
			relabelling, g.Name(m), shapeAdvice)
	}
	return image.Moves()[matches[g.Rand.IntN(len(matches))]]
}

// site returns the site of a move under a relabelling, if there is one, with its edges in order.
func (g *Game[P]) site(n *Node[P], m game.Move, relabelling []int) (site game.Site) {
	g.Ask("Touch", n, func() { g.Shaper.Touch(&site, n.P, m) })
	moved := func(v int) int {
		switch {
		case relabelling == nil:
			return v
		case v < 0 || v >= len(relabelling):
			g.Fail("the move %s touches vertex %d, which the shape lacks", g.Name(m), v)
		}
		return relabelling[v]
	}
	for i, v := range site.Vertices {
		site.Vertices[i] = moved(v)
	}
	for i, e := range site.Edges {
		site.Edges[i] = graph.Edge{U: min(moved(e.U), moved(e.V)), V: max(moved(e.U), moved(e.V))}
	}
	slices.SortFunc(site.Edges, func(a, b graph.Edge) int { return a.Index() - b.Index() })
	return site
}
