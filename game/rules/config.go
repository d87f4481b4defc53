package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// Config states a game. Setting a field that the family has no use for is an error.
type Config struct {
	Family Family

	// N asks for the complete graph on N vertices as the board, and Board for any
	// other. With neither, the board is complete on the vertices of Start or Claimed.
	N     int
	Board *graph.Graph

	// Goal is what every family but Score is played for.
	Goal goal.Goal

	// Goal2 is a different goal for Second, in Strong and Misere.
	Goal2 goal.Goal

	// Measure is what Score is played for.
	Measure goal.Measure

	// First names the role that starts, in any letter case, in MakerBreaker,
	// AvoiderEnforcer and Saturation.
	First string

	// Bias is the number of edges that each role claims in a turn, or all that are
	// left, in MakerBreaker, AvoiderEnforcer and Score. Zero means one. In WaiterClient
	// and ClientWaiter it is 1 and the number of edges that Waiter keeps of an offer.
	Bias [2]int

	// Moves is the number of further edges within which Maker must win, in
	// MakerBreaker. Zero means no limit.
	Moves int

	// Start has the edges already drawn, where the players share one graph.
	Start *graph.Graph

	// Claimed has the edges that each role already owns, where they do not.
	// Either may be nil.
	Claimed [2]*graph.Graph

	// System is a hypergraph, in place of the board, the goals and the edges above.
	System *SetSystem

	// Rule is "strict", the default, or "monotone", in AvoiderEnforcer.
	Rule string

	// Of is "difference", the default, or "first", in Score.
	Of string

	// TieBreak is "none", the default, or "measure", in Score: among equal differences,
	// First wants First's measure high and Second wants it low. [game.Info.Split] takes
	// such a score apart.
	TieBreak string

	// Turns has the player of each turn, and FirstMoves the points allowed in the first,
	// or nil for all, in Positional.
	Turns      []game.Player
	FirstMoves []int
}

// New returns the game that c states. It copies the graphs.
//
// A start that already has the goal is an error, as the game would be over. The
// exception is an empty graph and a goal not declared monotone, such as "every
// degree is even": that goal is first tested after the first move.
func New(c Config) (*Game, error) {
	f, ok := c.Family.find()
	if !ok {
		return nil, fmt.Errorf("rules: unknown family %q; the families are %q", c.Family, Families())
	}
	g := &Game{family: f, about: game.Description{Family: string(c.Family), Measure: c.Measure}}
	if err := g.setSystem(&c); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	for _, step := range []func(Config) error{g.checkFields, g.setTurns, g.setBoard, g.setClaimed, g.setGoals, g.setUpFamily} {
		if err := step(c); err != nil {
			return nil, fmt.Errorf("rules: %w", err)
		}
	}
	g.words = sync.OnceValue(g.spell)
	// If the full board has the goal, a game on one graph cannot be drawn.
	g.splitSets = sync.OnceValue(g.setsToSplit)
	g.impartial = sync.OnceValue(func() bool {
		return g.kind.Shared && g.score == nil && g.about.Claimed[0].Size() < g.board.Points && g.goals[0].Holds(g.about.Board)
	})
	return g, nil
}

func (g *Game) setUpFamily(c Config) error {
	if g.setUp == nil {
		return nil
	}
	return g.setUp(g, c)
}

func (g *Game) takes(key string) bool { return slices.Contains(g.keys, key) }

// option returns "" for the usual value, and the other in lower case.
func option(what, value, usual, other string) (string, error) {
	switch strings.ToLower(value) {
	case "", usual:
		return "", nil
	case other:
		return other, nil
	}
	return "", fmt.Errorf("the %s is %s or %s, not %q", what, usual, other, value)
}

func isSet(g goal.Goal) bool { return g.Holds != nil || g.Name != "" }

func (g *Game) checkFields(c Config) error {
	for _, f := range []struct {
		key, name string
		set       bool
	}{
		{"goal", "goal", isSet(c.Goal)},
		{"goal2", "second goal", isSet(c.Goal2)},
		{"measure", "measure", c.Measure.Of != nil || c.Measure.Against != nil || c.Measure.Name != ""},
		{"first", "choice of first player", c.First != ""},
		{"bias", "bias", c.Bias != [2]int{}},
		{"moves", "move limit", c.Moves != 0},
		{"start", "shared start graph", c.Start != nil},
		{"claimed", "claimed edges", c.Claimed != [2]*graph.Graph{}},
		{"rule", "choice of rule", c.Rule != ""},
		{"of", "choice of score", c.Of != ""},
		{"tiebreak", "tie-break", c.TieBreak != ""},
		{"turns", "list of turns", c.Turns != nil},
		{"firstmoves", "first moves", c.FirstMoves != nil},
	} {
		if f.set && !g.takes(f.key) {
			return fmt.Errorf("the family %s takes no %s", c.Family, f.name)
		}
	}
	return nil
}

func (g *Game) setTurns(c Config) error {
	switch {
	case c.Moves < 0:
		return fmt.Errorf("the move limit is negative: %d", c.Moves)
	case min(c.Bias[0], c.Bias[1]) < 0:
		return fmt.Errorf("the bias is negative: %d:%d", c.Bias[0], c.Bias[1])
	case c.First == "":
		g.about.First = g.first
	case strings.EqualFold(c.First, g.roles[game.Max]):
		g.about.First = game.Max
	case strings.EqualFold(c.First, g.roles[game.Min]):
		g.about.First = game.Min
	default:
		return fmt.Errorf("the first player is %s or %s, not %q", g.roles[0], g.roles[1], c.First)
	}
	g.about.Bias, g.about.Moves = [2]int{max(c.Bias[0], 1), max(c.Bias[1], 1)}, c.Moves
	return nil
}

func (g *Game) setBoard(c Config) (err error) {
	drawn := cmp.Or(c.Start, c.Claimed[0], c.Claimed[1])
	switch {
	case c.Board != nil && c.N != 0:
		return errors.New("the board is given twice, as a number of vertices and as a graph")
	case c.Board != nil:
		g.about.Board = c.Board.Clone()
	case c.N != 0:
		g.about.Board, err = graph.Complete(c.N)
	case drawn != nil:
		g.about.Board, err = graph.Complete(drawn.Order())
	default:
		return errors.New("there is no board: give a positive number of vertices, or a graph")
	}
	if err != nil {
		return err
	}
	if g.board == nil {
		g.board = board.OfGraph(g.about.Board)
	}
	return nil
}

func (g *Game) setClaimed(c Config) error {
	all := g.about.Board
	for i, given := range [2]*graph.Graph{cmp.Or(c.Start, c.Claimed[0]), c.Claimed[1]} {
		own, _ := graph.New(all.Order())
		g.about.Claimed[i] = own
		if given == nil {
			continue
		}
		if given.Order() != all.Order() {
			return fmt.Errorf("the edges at the start are on %d vertices, but the board has %d", given.Order(), all.Order())
		}
		for e := range given.Edges() {
			if !all.Has(e.U, e.V) {
				return fmt.Errorf("the edge %v at the start is not on the board", e)
			}
			if g.about.Claimed[0].Has(e.U, e.V) {
				return fmt.Errorf("both players claim the %s", g.element(e))
			}
		}
		own.Set(given)
	}
	return nil
}

func (g *Game) element(e graph.Edge) string {
	if g.points != nil {
		return fmt.Sprint("point ", e.Index())
	}
	return fmt.Sprint("edge ", e)
}

func (g *Game) setGoals(c Config) error {
	if g.takes("measure") {
		return c.Measure.Validate()
	}
	g.about.Goals[0], g.goals = c.Goal, [2]goal.Goal{c.Goal, c.Goal}
	if g.takes("goal2") {
		if isSet(c.Goal2) {
			g.goals[1] = c.Goal2
		}
		g.about.Goals = g.goals
	}
	for i := range g.goals {
		target := &g.goals[i]
		if err := target.Validate(g.about.Board.Order()); err != nil {
			return err
		}
		target.Monotone = target.Monotone || target.Sets != nil
		own := g.about.Claimed[i]
		tested := g.kind.Shared && i == 0 || !g.kind.Shared && g.kind.Reward[i] != 0
		if tested && (target.Monotone || own.Size() > 0) && target.Holds(own) {
			return fmt.Errorf("the start graph already has the goal %.200s", cmp.Or(target.Name, "that was given"))
		}
	}
	return nil
}
