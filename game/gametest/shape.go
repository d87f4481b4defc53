package gametest

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// checkShapes plays a line twice over: as it is, and in an image under random symmetries.
// Each move must have a counterpart at the relabelled site, and the two must stay alike.
func (c *checker[P]) checkShapes(line []game.Move) {
	c.labeller = game.NewLabeller(c.fork)
	if c.labeller == nil {
		_, shaped := c.fork.(interface{ Shape(*game.Shape, *P) })
		if _, whole := c.fork.(game.Shaper[P]); shaped && !whole {
			c.testing("Touch", c.replay(nil)[0])
			c.fail("the game has Shape but not the Touch of game.Shaper, so its shapes are not used")
		}
		return
	}
	nodes := c.replay(line)
	image := nodes[0]
	for i, n := range nodes {
		c.poll()
		relabelling := c.relabelling(n, image)
		if relabelling == nil || i == len(line) {
			return
		}
		var counterpart game.Move
		for _, m := range append(sample(c.rng, c.legal(n), 8), line[i]) {
			counterpart = c.counterpart(n, image, m, relabelling)
			c.relabelling(c.play(n, m), c.play(image, counterpart))
		}
		image = c.play(image, counterpart)
	}
}

// relabelling returns a random one from the shape of n to that of an image, or nil if the
// shapes are too large for symmetry.
func (c *checker[P]) relabelling(n, image *node[P]) []int {
	var labels [2][]int
	var keys [2]game.Key
	var generators [][]int
	for i, at := range []*node[P]{n, image} {
		c.ask("Shape", at, func() {
			shape, w, err := c.labeller.Label(at.p)
			if err != nil && len(shape.Colours) <= 64 && len(shape.Layers) <= 7 {
				c.fail("the shape cannot be labelled: %v", err)
			}
			if shape.Names != nil && len(shape.Names) != len(shape.Colours) {
				c.fail("%d names for %d vertices", len(shape.Names), len(shape.Colours))
			}
			if err == nil {
				labels[i], generators, keys[i] = w.Labelling([]int{}), w.Generators(), c.labeller.SymmetryKey(at.p)
			}
		})
		if labels[i] == nil {
			return nil
		}
	}
	if keys[0] != keys[1] || n.facts != image.facts {
		c.testing("Shape", n)
		c.clash(image, "moves at matching sites of like positions lead to these two, which are not alike; "+
			"Shape or Touch leaves out something that matters, such as Shape.Board, a counter, or Site.Kind")
	}
	relabelling := make([]int, len(labels[0]))
	for v, label := range labels[0] {
		relabelling[v] = slices.Index(labels[1], label)
	}
	for range 4 * len(generators) {
		if step := c.rng.IntN(len(generators) + 1); step < len(generators) {
			for v, to := range relabelling {
				relabelling[v] = generators[step][to]
			}
		}
	}
	return relabelling
}

// counterpart returns a move of the image whose site is that of m in n, relabelled.
func (c *checker[P]) counterpart(n, image *node[P], m game.Move, relabelling []int) game.Move {
	want := c.site(n, m, relabelling)
	matches := slices.DeleteFunc(c.legal(image), func(other game.Move) bool {
		got := c.site(image, other, nil)
		return got.Kind != want.Kind || !slices.Equal(got.Vertices, want.Vertices) || !slices.Equal(got.Edges, want.Edges)
	})
	if len(matches) == 0 {
		c.testing("Touch", n)
		c.clash(image, "the relabelling %v takes one shape to the other, but the move %s to none that is legal", relabelling, c.name(m))
	}
	return matches[c.rng.IntN(len(matches))]
}

// site returns the site of a move under a relabelling, if there is one, with its edges in order.
func (c *checker[P]) site(n *node[P], m game.Move, relabelling []int) (site game.Site) {
	c.ask("Touch", n, func() { c.fork.(game.Shaper[P]).Touch(&site, n.p, m) })
	moved := func(v int) int {
		switch {
		case relabelling == nil:
			return v
		case v < 0 || v >= len(relabelling):
			c.fail("the move %s touches vertex %d, which the shape lacks", c.name(m), v)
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
