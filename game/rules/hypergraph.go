package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/pointgroup"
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

// A hypergraph is a set system as a game holds it.
type hypergraph struct {
	points int
	board  *graph.Graph // only to be drawn
	sets   [2]*setList  // of each player
	group  func() *pointgroup.Group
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
	h := &hypergraph{points: s.Points}
	if s.Board != nil {
		if s.Board.Order() != s.Points {
			return fmt.Errorf("the board to draw has %d vertices, for %d points", s.Board.Order(), s.Points)
		}
		h.board = s.Board.Clone()
	}
	h.sets[0], err = newSetList(s.Points, s.Sets)
	if err != nil {
		return err
	}
	h.sets[1], c.Goal, g.about.Sets = h.sets[0], h.sets[0].goal(), h.sets[0].sets
	if g.takes("turns") {
		h.sets[1], err = newSetList(s.Points, s.Sets2)
		if err != nil {
			return err
		}
		c.Goal2, g.about.Sets2 = h.sets[1].goal(), h.sets[1].sets
	}
	h.group = sync.OnceValue(func() *pointgroup.Group {
		return pointgroup.Of(h.points, g.about.Sets, g.about.Sets2)
	})
	g.points = h
	c.Board, _ = graph.New(graph.EdgeAt(s.Points-1).V + 1)
	for i := range s.Points {
		e := graph.EdgeAt(i)
		c.Board.Add(e.U, e.V)
	}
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
	if g.shared {
		c.Start, c.Claimed[0] = c.Claimed[0], nil
	}
	return nil
}

// A setList is a list of winning sets, prepared for testing.
type setList struct {
	sets    [][]int
	edges   [][]graph.Edge // the same, with each point as an edge
	through [][]int32      // the sets that have each point
}

func newSetList(points int, sets [][]int) (*setList, error) {
	l := &setList{sets: make([][]int, len(sets)), edges: make([][]graph.Edge, len(sets)), through: make([][]int32, points)}
	for i, set := range sets {
		if len(set) == 0 || slices.Min(set) < 0 || slices.Max(set) >= points {
			return nil, fmt.Errorf("winning set %d is %v, but needs one or more of the points 0 to %d", i, set, points-1)
		}
		l.sets[i] = slices.Compact(slices.Sorted(slices.Values(set)))
		for _, point := range l.sets[i] {
			l.edges[i], l.through[point] = append(l.edges[i], graph.EdgeAt(point)), append(l.through[point], int32(i))
		}
	}
	return l, nil
}

// outside counts the edges of a set that rows lacks, but stops one past most.
func outside(set []graph.Edge, rows []uint64, most int) (count int) {
	for i := 0; i < len(set) && count <= most; i++ {
		count += int(^rows[set[i].V] >> (set[i].U & 63) & 1)
	}
	return count
}

// completedBy reports whether own has a set through a point.
func (l *setList) completedBy(own *graph.Graph, point game.Move) bool {
	return slices.ContainsFunc(l.through[point], func(i int32) bool { return outside(l.edges[i], own.Words(), 0) == 0 })
}

func (l *setList) find(g *graph.Graph) []graph.Edge {
	for _, set := range l.edges {
		if outside(set, g.Words(), 0) == 0 {
			return set
		}
	}
	return nil
}

func (l *setList) goal() goal.Goal {
	return goal.Goal{
		Name:     "sets:" + strings.ReplaceAll(fmt.Sprint(l.sets), " ", ","),
		Holds:    func(g *graph.Graph) bool { return l.find(g) != nil },
		Monotone: true,
		Witness:  func(g *graph.Graph) []graph.Edge { return slices.Clone(l.find(g)) },
		Sets: func(q goal.Query, yield func([]graph.Edge) bool) {
			for _, set := range l.edges {
				if outside(set, q.Board.Words(), 0) == 0 && !yield(set) {
					return
				}
			}
		},
		Completing: func(dst, g *graph.Graph) {
			for _, set := range l.edges {
				if outside(set, g.Words(), 1) == 1 {
					e := set[slices.IndexFunc(set, func(e graph.Edge) bool { return !g.Has(e.U, e.V) })]
					dst.Add(e.U, e.V)
				}
			}
		},
	}
}
