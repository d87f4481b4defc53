package contract

import (
	"math"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// The checks of what a goal says about its winning sets, each against Holds.

// checkFilled checks a graph that a goal was to fill with some of the allowed edges.
func (c *Checker) checkFilled(dst, allowed *graph.Graph, which string) {
	if !IsSubgraph(dst, allowed) {
		c.Fail("dst must be left a graph of the same order, with only edges that are %s", which)
	}
	if !spanned(allowed, slices.Collect(dst.Edges())).Equal(dst) {
		c.Fail("an edge of dst must be set in the rows of both its ends")
	}
}

func (c *Checker) checkCompleting(target goal.Goal, g *graph.Graph) {
	got, free := spanned(g, nil), g.Complement()
	target.Completing(got, g)
	c.checkFilled(got, free, "not in the graph")
	for _, e := range Sample(c.Rand, slices.Collect(free.Edges()), c.effort(16, 200)) {
		if completes := c.holds(target, with(g, e)); completes && !got.Has(e.U, e.V) {
			c.Fail("it misses the edge %v", e)
		} else if !completes && got.Has(e.U, e.V) {
			c.Fail("it gives the edge %v, with which Holds is still false", e)
		}
	}
}

// shrink returns a random minimal winning set in a graph with the goal.
func (c *Checker) shrink(target goal.Goal, winner *graph.Graph) *graph.Graph {
	minimal := winner.Clone()
	for _, e := range c.shuffledEdges(winner) {
		minimal.Remove(e.U, e.V)
		if !c.holds(target, minimal) {
			minimal.Add(e.U, e.V)
		}
	}
	return minimal
}

func (c *Checker) checkInvolved(target goal.Goal, g *graph.Graph, holds bool) {
	got := spanned(g, nil)
	target.Involved(got, g)
	c.checkFilled(got, g, "in the graph")
	if target.Invariant {
		h, label := c.relabelled(g, target.Fixed)
		want, _ := got.Relabel(label)
		image := spanned(g, nil)
		target.Involved(image, h)
		if !image.Equal(want) {
			c.Fail("it chooses other edges once the vertices are relabelled as %v, though the goal is Invariant", label)
		}
	}
	for try := 0; holds && try < 4; try++ {
		if minimal := c.shrink(target, g); !IsSubgraph(minimal, got) {
			c.Fail("it misses part of the winning set %v", slices.Collect(minimal.Edges()))
		}
	}
}

// checkSets shrinks a graph with the goal to a minimal winning set, which Sets
// must then list, on a board that is kept sparse so that the list is short.
func (c *Checker) checkSets(target goal.Goal, winner, board *graph.Graph) {
	if target.Sets == nil && target.Weigh == nil {
		return
	}
	minimal := c.shrink(target, winner)
	sparse := spanned(board, append(Sample(c.Rand, c.shuffledEdges(board), 10), slices.Collect(minimal.Edges())...))
	edges := c.shuffledEdges(sparse)
	owned := spanned(board, edges[:c.Rand.IntN(len(edges)+1)])
	missing := len(slices.DeleteFunc(c.shuffledEdges(minimal), func(e graph.Edge) bool { return owned.Has(e.U, e.V) }))
	if target.Sets != nil {
		c.askAbout("Goal.Sets", target.Name, sparse, func(g *graph.Graph) {
			c.checkListing(target, goal.Query{Board: g, Owned: spanned(g, nil), Missing: len(edges)}, minimal)
			c.checkListing(target, goal.Query{Board: g, Owned: owned.Clone(), Missing: missing}, minimal)
		})
	}
	if target.Weigh != nil {
		c.askAbout("Goal.Weigh", target.Name, sparse, func(g *graph.Graph) {
			weights := make([]float64, g.Order()*(g.Order()-1)/2)
			target.Weigh(goal.Query{Board: g, Owned: owned, Missing: len(edges)}, weights)
			if i := slices.IndexFunc(weights, func(w float64) bool { return w < 0 || math.IsNaN(w) }); i >= 0 {
				c.Fail("the edge %v gets the weight %v", graph.EdgeAt(i), weights[i])
			}
		})
	}
}

func (c *Checker) checkListing(target goal.Goal, q goal.Query, minimal *graph.Graph) {
	enough := c.effort(200, 2000)
	found, count := false, 0
	target.Sets(q, func(set []graph.Edge) bool {
		if !HasAll(q.Board, set) {
			c.Fail("the set %v does not lie in the graph, which is Query.Board", set)
		}
		g := spanned(q.Board, set)
		if !c.holds(target, g) {
			c.Fail("it lists %v, of which Holds is false", set)
		}
		found = found || g.Equal(minimal)
		count++
		return count < enough
	})
	if !found && count < enough {
		c.Fail("it misses the winning set %v when Owned is %v and Missing is %d",
			slices.Collect(minimal.Edges()), q.Owned, q.Missing)
	}
	count = 0
	target.Sets(q, func([]graph.Edge) bool {
		count++
		if count > 1 {
			c.Fail("it goes on after yield has returned false")
		}
		return false
	})
}

// IsSubgraph reports whether part has the vertices of whole and some of its edges.
func IsSubgraph(part, whole *graph.Graph) bool {
	if part == nil || part.Order() != whole.Order() {
		return false
	}
	for i, word := range part.Words() {
		if word&^whole.Words()[i] != 0 {
			return false
		}
	}
	return true
}

// HasAll reports whether g has each of the edges.
func HasAll(g *graph.Graph, edges []graph.Edge) bool {
	return !slices.ContainsFunc(edges, func(e graph.Edge) bool { return !g.Has(e.U, e.V) })
}
