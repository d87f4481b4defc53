package contract

import (
	"context"
	"iter"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
)

// A shownGraph is a graph that a goal or measure is asked about.
type shownGraph struct{ *graph.Graph }

func (g shownGraph) String() string { return "graph: " + showGraph(g.Graph) }

// askAbout makes a call to a goal or measure that must leave g as it was.
func (c *Checker) askAbout(contract, name string, g *graph.Graph, call func(g *graph.Graph)) {
	c.Poll()
	c.question, c.work = question{contract, name, shownGraph{g}}, c.work+1
	given := g.Clone()
	call(given)
	if !given.Equal(g) {
		c.Fail("the call changes the graph that it reads")
	}
}

// holds evaluates a goal without losing track of the contract under test.
func (c *Checker) holds(target goal.Goal, g *graph.Graph) (holds bool) {
	before := c.question
	c.askAbout("Goal.Holds", target.Name, g, func(g *graph.Graph) { holds = target.Holds(g) })
	c.question = before
	return holds
}

// growth adds the edges of the board to an empty graph, and yields the graph and the next edge
// before each step. The order is random, and at times leans to even degrees or to uneven ones,
// which reaches graphs such as cycles and cliques that chance alone seldom does.
func (c *Checker) growth(board *graph.Graph) iter.Seq2[*graph.Graph, graph.Edge] {
	return func(yield func(*graph.Graph, graph.Edge) bool) {
		g, edges, lean := spanned(board, nil), c.shuffledEdges(board), c.Rand.IntN(3)-1
		weight := func(e graph.Edge) int { return lean * (g.Degree(e.U) + g.Degree(e.V)) }
		for ; len(edges) > 0; edges = edges[1:] {
			for i := 1; lean != 0 && i < min(len(edges), 48); i++ {
				if weight(edges[i]) < weight(edges[0]) {
					edges[0], edges[i] = edges[i], edges[0]
				}
			}
			if !yield(g, edges[0]) {
				return
			}
			g.Add(edges[0].U, edges[0].V)
		}
	}
}

func (c *Checker) shuffledEdges(g *graph.Graph) []graph.Edge {
	edges := slices.Collect(g.Edges())
	c.Rand.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges
}

// spanned returns the graph with the vertices of g and the given edges of it.
func spanned(g *graph.Graph, edges []graph.Edge) *graph.Graph {
	h, _ := graph.New(g.Order(), edges...)
	return h
}

func with(g *graph.Graph, e graph.Edge) *graph.Graph {
	h := g.Clone()
	h.Add(e.U, e.V)
	return h
}

// relabelled returns a random relabelling of g that keeps the fixed vertices.
func (c *Checker) relabelled(g *graph.Graph, fixed []int) (*graph.Graph, []int) {
	label := c.Rand.Perm(g.Order())
	for _, v := range fixed {
		u := slices.Index(label, v)
		label[u], label[v] = label[v], v
	}
	h, _ := g.Relabel(label)
	return h, label
}

// Goal checks all that a goal declares, on one growing subgraph of the board.
func (c *Checker) Goal(ctx context.Context, target goal.Goal, board *graph.Graph) error {
	target = target.Forgetful()
	if !c.Thorough {
		target.Witness, target.Weigh = nil, nil
	}
	return c.Run(ctx, func() { c.checkGoal(target, board) })
}

// checkGoal makes the costly checks where Holds changes, which is where faults show, and at some
// random steps.
func (c *Checker) checkGoal(target goal.Goal, board *graph.Graph) {
	before, size := c.holds(target, spanned(board, nil)), board.Size()
	for g, e := range c.growth(board) {
		larger := with(g, e)
		after := c.holds(target, larger)
		if before && !after && (target.Monotone || target.Sets != nil) {
			c.askAbout("Goal.Monotone", target.Name, g, func(*graph.Graph) {
				c.Fail("Holds is true, but false once %v is added; neither Monotone nor Sets may be declared", e)
			})
		}
		if before != after || c.Rand.IntN(size) < c.effort(2, 12) {
			c.checkGoalAt(target, g, before)
			c.checkGoalAt(target, larger, after)
		}
		if !before && after && board.Order() <= canon.MaxOrder {
			c.checkSets(target, larger, board)
		}
		before = after
	}
}

func (c *Checker) checkGoalAt(target goal.Goal, g *graph.Graph, holds bool) {
	c.askAbout("Goal.Holds", target.Name, g, func(g *graph.Graph) {
		if target.Holds(g) != holds {
			c.Fail("two calls give different answers")
		}
	})
	for try := 0; target.Invariant && try < 3; try++ {
		c.askAbout("Goal.Invariant", target.Name, g, func(g *graph.Graph) {
			if h, label := c.relabelled(g, target.Fixed); c.holds(target, h) != holds {
				c.Fail("Holds is %v, but %v once the vertices are relabelled as %v; "+
					"Goal.Fixed must list each vertex that the goal singles out", holds, !holds, label)
			}
		})
	}
	if target.Pattern != nil {
		c.askAbout("Goal.Pattern", target.Name, g, func(g *graph.Graph) {
			if goal.Subgraph(target.Pattern).Holds(g) != holds {
				c.Fail("Holds is %v, and that the graph has a copy of the pattern is not", holds)
			}
		})
	}
	if target.Implies != nil && holds {
		c.askAbout("Goal.Implies", target.Name, g, func(g *graph.Graph) {
			if !c.holds(*target.Implies, g) {
				c.Fail("the graph has the goal, but not the one that it is said to imply")
			}
		})
	}
	if target.Witness != nil && holds {
		c.askAbout("Goal.Witness", target.Name, g, func(g *graph.Graph) {
			if edges := target.Witness(g); !HasAll(g, edges) {
				c.Fail("not all of %v is in the graph", edges)
			} else if (target.Monotone || target.Sets != nil) && !c.holds(target, spanned(g, edges)) {
				c.Fail("the edges %v do not have the goal", edges)
			}
		})
	}
	if target.Completing != nil && !holds && g.Order() <= canon.MaxOrder {
		c.askAbout("Goal.Completing", target.Name, g, func(g *graph.Graph) { c.checkCompleting(target, g) })
	}
	if target.Involved != nil && g.Order() <= canon.MaxOrder {
		c.askAbout("Goal.Involved", target.Name, g, func(g *graph.Graph) { c.checkInvolved(target, g, holds) })
	}
}
