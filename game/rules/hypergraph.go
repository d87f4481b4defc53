package rules

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry/pointgroup"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// MaxPoints is the largest number of points of a hypergraph.
const MaxPoints = MaxSearchOrder * (MaxSearchOrder - 1) / 2

// A SetSystem is a hypergraph to play on. The goal is to own every point of one of the
// sets, and claiming point i is the move i. Where a graph is needed, as in a [Position],
// point i is the edge with index i. The search finds the symmetries itself.
type SetSystem struct {
	// Points is the number of points, which count from 0.
	Points int

	// Sets has the winning sets. In [Positional] they are Black's, and Sets2 has White's.
	Sets, Sets2 [][]int

	// Claimed has the points that each role owns already. Where the players share
	// what they claim, only the first may have any.
	Claimed [2][]int

	// Board, unless it is nil, has a vertex for each point. Pictures show it, and the rules ignore it.
	Board *graph.Graph
}

// Hypergraph is short for [New] with a [SetSystem] of the given points and sets. The
// family is MakerBreaker if none is given.
func Hypergraph(points int, sets [][]int, c Config) (*Game, error) {
	c.Family, c.System = cmp.Or(c.Family, MakerBreaker), &SetSystem{Points: points, Sets: sets}
	return New(c)
}

// A hypergraph is a set system as a game holds it. To its description and its name, point i is the edge with index i.
type hypergraph struct {
	drawn *graph.Graph // or nil
	group func() *pointgroup.Group
	lists func() (sets, sets2 [][]int)
}

// setSystem turns the set system of c, if it has one, into a board and goals.
func (g *Game) setSystem(c *Config) (err error) {
	s := c.System
	switch {
	case s == nil:
		return nil
	case s.Points < 1 || s.Points > MaxPoints:
		return fmt.Errorf("a hypergraph has 1 to %d points, not %d", MaxPoints, s.Points)
	case c.N != 0 || c.Board != nil || isSet(c.Goal) || isSet(c.Goal2) || c.Start != nil || c.Claimed != [2]*graph.Graph{}:
		return errors.New("a hypergraph takes no board, goal or edges at the start")
	case !g.takes("goal"):
		return fmt.Errorf("the family %s is not played on a hypergraph", c.Family)
	case s.Sets2 != nil && !g.takes("turns"):
		return fmt.Errorf("the family %s has no second list of sets", c.Family)
	}
	if s.Board != nil && s.Board.Order() != s.Points {
		return fmt.Errorf("the board to draw has %d vertices, for %d points", s.Board.Order(), s.Points)
	}
	sets, err := board.NewSets(s.Points, s.Sets)
	if err != nil {
		return err
	}
	h, families := &board.Hypergraph{Points: s.Points, Sets: [2]*board.Sets{sets, sets}}, []*board.Sets{sets}
	c.System, s = nil, &SetSystem{Points: s.Points, Sets2: s.Sets2, Claimed: s.Claimed, Board: s.Board} // so that the given sets can be freed
	c.Goal = goalOf(sets)
	if g.takes("turns") {
		h.Sets[1], err = board.NewSets(s.Points, s.Sets2)
		if err != nil {
			return err
		}
		c.Goal2, families = goalOf(h.Sets[1]), h.Sets[:]
	}
	g.board, g.points = board.OfHypergraph(h), &hypergraph{
		group: sync.OnceValue(func() *pointgroup.Group { return pointgroup.Of(h.Points, families...) }),
		lists: sync.OnceValues(func() (sets, sets2 [][]int) {
			if len(families) > 1 {
				sets2 = listOf(families[1])
			}
			return listOf(families[0]), sets2
		}),
	}
	if s.Board != nil {
		g.points.drawn = s.Board.Clone()
	}
	c.Board = g.board.AsGraph(g.board.All)
	for i, points := range s.Claimed {
		for _, point := range points {
			if point < 0 || point >= s.Points {
				return fmt.Errorf("the point %d is claimed, but the points are 0 to %d", point, s.Points-1)
			}
			if c.Claimed[i] == nil {
				c.Claimed[i], _ = graph.New(c.Board.Order())
			}
			e := graph.EdgeAt(point)
			c.Claimed[i].Add(e.U, e.V)
		}
	}
	if g.kind.Shared {
		c.Start, c.Claimed[0] = c.Claimed[0], nil
	}
	return nil
}

func listOf(sets *board.Sets) [][]int {
	list := make([][]int, 0, sets.Len())
	for set := range sets.All {
		points := make([]int, len(set))
		for i, point := range set {
			points[i] = int(point)
		}
		list = append(list, points)
	}
	return list
}

// goalOf returns the goal of owning one of some sets. The search has no use for it.
func goalOf(sets *board.Sets) goal.Goal {
	each := func(q goal.Query, yield func([]graph.Edge) bool) {
		var edges []graph.Edge
		for set := range sets.All {
			edges = edges[:0]
			for _, point := range set {
				if e := graph.EdgeAt(int(point)); q.Board.Has(e.U, e.V) {
					edges = append(edges, e)
				}
			}
			if len(edges) == len(set) && !yield(edges) {
				return
			}
		}
	}
	find := func(g *graph.Graph) (found []graph.Edge) {
		each(goal.Query{Board: g}, func(set []graph.Edge) bool { found = set; return false })
		return found
	}
	return goal.Goal{Name: nameOf(sets), Holds: func(g *graph.Graph) bool { return find(g) != nil }, Monotone: true, Sets: each, Witness: find}
}

// nameOf returns a name such as sets:[[0,1],[1,2]].
func nameOf(sets *board.Sets) string {
	var name strings.Builder
	size := len("sets:[]")
	for set := range sets.All {
		size += 2 + len(set)*len(strconv.Itoa(10*int(set[len(set)-1])+1))
	}
	name.Grow(size)
	name.WriteString("sets:[")
	for i := range sets.Len() {
		before := ",["[max(1-i, 0):]
		for _, point := range sets.At(i) {
			name.WriteString(before)
			name.WriteString(strconv.Itoa(int(point)))
			before = ","
		}
		name.WriteString("]")
	}
	name.WriteString("]")
	return name.String()
}
