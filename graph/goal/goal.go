// Package goal holds the graph properties that games are played for.
//
// A goal of your own needs only a function. Nothing is assumed of it, and each
// further field of [Goal] that you fill in makes the search faster. Solvers
// spot-check these declarations, and package gametest checks them at length.
package goal

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/graph"
)

// A Goal is a property of graphs. Only Holds is required. The functions are
// called from several goroutines at once, and must neither change nor keep the
// graphs that they are given. Only Sets can be cancelled in the middle of a call.
type Goal struct {
	// Name identifies the goal in certificates, checkpoints and job files, which
	// a goal without a name cannot have. Different goals need different names.
	// The built-in goals are named by the words of [Parse].
	Name string

	// Holds reports whether g has the property. The graph has all the vertices
	// of the board, isolated ones included.
	Holds func(g *graph.Graph) bool

	// Invariant declares that no relabelling of the vertices changes Holds, as
	// long as it keeps each vertex of Fixed in place.
	Invariant bool

	// Fixed lists the vertices that the goal singles out. They must be on the board.
	Fixed []int

	// Monotone declares that adding an edge never turns Holds from true to false.
	Monotone bool

	// Sets lists the winning sets: Holds is true of exactly the graphs that
	// contain one, so a goal with Sets is monotone. Sets passes each winning set
	// that lies in q.Board to yield, and stops when yield returns false. It may
	// reuse the slice. Repeated sets and sets that are not minimal only cost time.
	Sets func(q Query, yield func(set []graph.Edge) bool)

	// Weigh ranks edges where there are too many winning sets to list. To
	// weights[e.Index()] it adds the sum of 8^-k over the winning sets in q.Board
	// that contain e, where k counts the edges of the set outside q.Owned. It
	// only orders moves, so an estimate will do. Without it, the search weighs the
	// nearest sets, which is quick if Sets heeds q.Missing.
	Weigh func(q Query, weights []float64)

	// Completing is a faster way to try Holds on every one-edge extension of a
	// graph g that lacks the goal. It gets dst with the order of g and no edges,
	// and adds the edges outside g whose addition to g makes Holds true.
	// It is used on boards of up to 64 vertices.
	Completing func(dst, g *graph.Graph)

	// Involved tells which edges matter to a monotone goal. The graph g has the
	// edges that are or may yet be played, and may lack the goal. Involved gets dst
	// with the order of g and no edges, and adds each edge of g that lies in a
	// minimal subgraph of g with the goal. Adding other edges of g only costs
	// time, but for an Invariant goal their choice must not depend on the labels.
	// It is used on boards of up to 64 vertices.
	Involved func(dst, g *graph.Graph)

	// Spare guesses which edges Maker can do without once he owns g, if he is to win quickly.
	// It gets dst with the order of g and no edges, and adds them. The search tries without
	// those edges first, so a bad guess only costs time.
	Spare func(dst, g *graph.Graph)

	// Reduction says what is left of a monotone goal once some edges are owned. It gives a far
	// smaller search, in place of one by Sets, in every family in which only one graph counts.
	Reduction *Reduction

	// Implies is a goal with a Reduction that every graph with this goal has too.
	// Breaker wins wherever he can keep Maker from that.
	Implies *Goal

	// Pattern, if it is not nil, declares that Holds is true of exactly the graphs that
	// contain a copy of it. It must not be changed.
	Pattern *graph.Graph

	// Witness returns edges that show the goal in a graph that has it, for drawing.
	Witness func(g *graph.Graph) []graph.Edge

	original *original
	answers  *answers // of Remember
	builtIn  bool
	err      error // why a constructor refused its arguments
}

// Validate reports why the goal cannot be played for on a board of n vertices: it
// has no Holds, its constructor was given a bad argument, it has taken the name of
// a built-in goal, or it fixes a vertex that the board lacks. Package rules calls it.
func (g Goal) Validate(n int) error {
	if g.err != nil {
		return g.err
	}
	if g.Holds == nil {
		return errors.New("goal: the goal is missing, or has no Holds function")
	}
	if _, err := Parse(g.Name); err == nil && !g.builtIn {
		return fmt.Errorf("goal: the name %q belongs to a built-in goal; choose another", g.Name)
	}
	for _, v := range g.Fixed {
		if v < 0 || v >= n {
			return fmt.Errorf("goal: %s fixes vertex %d, which a board of %d vertices lacks", cmp.Or(g.Name, "the goal"), v, n)
		}
	}
	return nil
}

// BuiltIn reports whether g is the goal of this package that has its name.
func (g Goal) BuiltIn() bool {
	known, err := Parse(g.Name)
	return g.builtIn && err == nil && known.Name == g.Name
}

// A Query says which winning sets are wanted.
type Query struct {
	// Board has the edges that a set may use. It has at most 64 vertices.
	Board *graph.Graph

	// Owned is the part of Board that the player has already, and Missing is how
	// many more edges the player may claim. A goal may skip the sets with more
	// than Missing edges outside Owned, or ignore both fields.
	Owned   *graph.Graph
	Missing int

	// Done, unless it is nil, is closed when the answer is no longer wanted. A goal
	// that can search for long without finding a set should then return.
	Done <-chan struct{}
}

// A Measure is a number that a graph scores. Only Of or Against is required, and it is
// bound by the same rules as the functions of a [Goal].
type Measure struct {
	// Name identifies the measure as [Goal.Name] does a goal.
	Name string

	// Of returns the measure of g, from 0 to [graph.MaxOrder].
	Of func(g *graph.Graph) int

	// Against takes the place of Of for a measure that looks at the opponent's graph too.
	Against func(own, other *graph.Graph) int

	// Invariant declares that no relabelling of the vertices changes the measure.
	Invariant bool

	// Monotone declares that adding an edge never lowers the measure, and that
	// adding one to the opponent's graph never raises it.
	Monotone bool

	// AtLeast, unless it is nil, returns a goal with Sets that exactly the graphs have whose
	// monotone Of is k or more. It is asked only for values that some graph lacks.
	AtLeast func(k int) Goal

	// AtVertex, unless it is nil, declares that the measure is the sum over the vertices of
	// this function of the player's degree and the opponent's.
	AtVertex func(own, other int) int

	original *Measure
	builtIn  bool
}

// Validate reports why the measure cannot be played for: it has no function, or it has
// taken the name of a built-in measure. Package rules calls it.
func (m Measure) Validate() error {
	if m.Of != nil && m.Against != nil {
		return errors.New("goal: a measure has Of or Against, not both")
	}
	if m.Of == nil && m.Against == nil {
		return errors.New("goal: the measure is missing, or has no Of function")
	}
	if _, err := ParseMeasure(m.Name); err == nil && !m.builtIn {
		return fmt.Errorf("goal: the name %q belongs to a built-in measure; choose another", m.Name)
	}
	return nil
}

// BuiltIn reports whether m is the measure of this package that has its name.
func (m Measure) BuiltIn() bool {
	known, err := ParseMeasure(m.Name)
	return m.builtIn && err == nil && known.Name == m.Name
}

// Value returns the measure of a player's graph, by Of or by Against.
func (m Measure) Value(own, other *graph.Graph) int {
	if m.Against != nil {
		return m.Against(own, other)
	}
	return m.Of(own)
}
