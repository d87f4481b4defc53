package contract

import (
	"context"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// Measure checks all that a measure declares, on one random split of the board.
func (c *Checker) Measure(ctx context.Context, m goal.Measure, board *graph.Graph) error {
	return c.Run(ctx, func() { c.checkMeasure(m, board) })
}

// checkMeasure shares out the board between two graphs, an edge at a time. The second
// stays empty for a measure that does not look at it.
func (c *Checker) checkMeasure(m goal.Measure, board *graph.Graph) {
	of := func(own, other *graph.Graph) (value int) {
		c.askAbout("Measure.Of", m.Name, own, func(g *graph.Graph) { value = m.Value(g, other) })
		if c.Thorough && (value < 0 || value > graph.MaxOrder) {
			c.Fail("the value %d is out of range", value)
		}
		return value
	}
	own, other := spanned(board, nil), spanned(board, nil)
	before := of(own, other)
	for _, e := range c.shuffledEdges(board) {
		smaller, mine := own, m.Against == nil || c.Rand.IntN(2) == 0
		if mine {
			own = with(own, e)
		} else {
			other = with(other, e)
		}
		after := of(own, other)
		if m.Monotone && after != before && mine == (after < before) {
			c.askAbout("Measure.Monotone", m.Name, smaller, func(*graph.Graph) {
				c.Fail("the value is %d, but %d once %v is added", before, after, e)
			})
		}
		if m.Invariant {
			h, label := c.relabelled(own, nil)
			theirs, _ := other.Relabel(label)
			if image := of(h, theirs); image != after {
				c.askAbout("Measure.Invariant", m.Name, own, func(*graph.Graph) {
					c.Fail("the value is %d, but %d once the vertices are relabelled as %v", after, image, label)
				})
			}
		}
		c.checkMeasureParts(m, own, other, after)
		before = after
	}
}

// checkMeasureParts checks the other ways that a measure has to its value.
func (c *Checker) checkMeasureParts(m goal.Measure, own, other *graph.Graph, value int) {
	if m.AtVertex != nil {
		c.askAbout("Measure.AtVertex", m.Name, own, func(g *graph.Graph) {
			sum := 0
			for v := range g.Order() {
				sum += m.AtVertex(g.Degree(v), other.Degree(v))
			}
			if sum != value {
				c.Fail("the sum is %d, and the measure %d", sum, value)
			}
		})
	}
	if m.AtLeast == nil || m.Of == nil || own.Order() > 16 {
		return
	}
	for k := max(value, m.Of(spanned(own, nil))+1); k <= value+1; k++ {
		c.askAbout("Measure.AtLeast", m.Name, own, func(g *graph.Graph) {
			sets, found := m.AtLeast(k).Sets, false
			if sets == nil {
				c.Fail("the goal for %d has no Sets", k)
			}
			sets(goal.Query{Board: g, Owned: g}, func([]graph.Edge) bool { found = true; return false })
			if found != (value >= k) {
				c.Fail("the measure is %d, and that the graph has a winning set for %d is %v", value, k, found)
			}
		})
	}
}
