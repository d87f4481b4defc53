// Package builderpainter holds the game of online Ramsey numbers. In each round Builder
// draws an edge, and Painter colours it red or blue. Builder wins with a red graph that
// has one goal or a blue graph that has the other, within a number of rounds.
//
// It uses only the public abilities of package game, as a game of your own would.
package builderpainter

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/graph/graph6"
)

// MaxRounds is the most rounds on unlimited vertices, since those fill a search's 64.
const MaxRounds = 31

// Painter's moves. Builder's move for the edge e is game.Move(e.Index()).
const (
	Red  game.Move = -1
	Blue game.Move = -2
)

// Config states a game.
type Config struct {
	// Red and Blue are the goals. Blue is Red unless it is given. Without a board they
	// need a Pattern, as the goals of containing some graph have.
	Red, Blue goal.Goal

	// Rounds is the number within which Builder must win. Zero means every edge of the
	// board, or without one MaxRounds.
	Rounds int

	// Board is nil for as many vertices as Builder wants. They are then numbered in the
	// order of their first use. Names, if it is not nil, names the vertices of a board.
	Board *graph.Graph
	Names []string
}

// A Game is a [game.Game] in which Builder is Max. It is safe for concurrent use.
type Game struct {
	config Config
	goals  [2]goal.Goal
	name   string
}

// A Position is a position of a [Game].
type Position struct {
	painted [2]graph.Graph // without a board, on the vertices in use and two more
	state
}

type state struct {
	drawn graph.Edge // that Painter must colour, or the zero edge
	left  int        // rounds, counting the one under way
	won   bool
}

// New returns the game that c states.
func New(c Config) (*Game, error) {
	if c.Blue.Holds == nil && c.Blue.Name == "" {
		c.Blue = c.Red
	}
	g := &Game{config: c, goals: [2]goal.Goal{c.Red, c.Blue}}
	if err := g.check(); err != nil {
		return nil, fmt.Errorf("builderpainter: %w", err)
	}
	if c.Red.Name != "" && c.Blue.Name != "" {
		g.name = fmt.Sprintf("builderpainter goal=%s goal2=%s moves=%d", c.Red.Name, c.Blue.Name, max(g.config.Rounds, 1))
		if c.Board != nil {
			g.name += " board=" + graph6.Format(c.Board)
		}
	}
	return g, nil
}

func (g *Game) check() error {
	c, order := &g.config, 0
	if c.Board != nil {
		c.Board, order = c.Board.Clone(), c.Board.Order()
		c.Rounds = min(cmp.Or(c.Rounds, c.Board.Size()), c.Board.Size())
	}
	switch {
	case c.Rounds < 0 || c.Board == nil && c.Rounds > MaxRounds:
		return fmt.Errorf("%d rounds, where 1 to %d are allowed on unlimited vertices", c.Rounds, MaxRounds)
	case c.Names != nil && len(c.Names) != order:
		return fmt.Errorf("%d names for %d vertices", len(c.Names), order)
	}
	for i, target := range g.goals {
		if c.Board == nil && target.Holds != nil && target.Pattern == nil {
			return fmt.Errorf("on unlimited vertices a goal is a graph to contain, and %s is not; give a board", cmp.Or(target.Name, "this one"))
		}
		if err := target.Validate(order); err != nil {
			return err
		}
		if target.Pattern != nil && target.Pattern.Size() == 0 {
			return errors.New("a goal has no edge, so the start has it already")
		}
		if c.Board == nil {
			g.goals[i] = withoutIsolated(target)
		} else if (target.Monotone || target.Sets != nil) && target.Holds(&g.Start().painted[i]) {
			return fmt.Errorf("the start graph already has the goal %s", cmp.Or(target.Name, "that was given"))
		}
	}
	if c.Board == nil && c.Rounds == 0 {
		c.Rounds = MaxRounds
		if least, _ := g.newFork().MovesNeeded(g.Start()); least > MaxRounds {
			return fmt.Errorf("the game needs over %d rounds, which is the limit", MaxRounds)
		}
	}
	return nil
}

// withoutIsolated drops the isolated vertices of a pattern, for which there is always room.
func withoutIsolated(target goal.Goal) goal.Goal {
	var kept []int
	for v := range target.Pattern.Order() {
		if target.Pattern.Degree(v) > 0 {
			kept = append(kept, v)
		}
	}
	if len(kept) == target.Pattern.Order() {
		return target
	}
	h, _ := graph.New(len(kept))
	for e := range target.Pattern.Edges() {
		h.Add(slices.Index(kept, e.U), slices.Index(kept, e.V))
	}
	return goal.Subgraph(h)
}

// Info implements [game.Game].
func (g *Game) Info() game.Info {
	return game.Info{Name: g.name, Roles: [2]string{"Builder", "Painter"}}
}

// Start implements [game.Game].
func (g *Game) Start() *Position {
	p, n := &Position{state: state{left: g.config.Rounds}}, 2
	if g.config.Board != nil {
		n = g.config.Board.Order()
	}
	p.painted[0].Reset(n)
	p.painted[1].Reset(n)
	return p
}

// Turn implements [game.Game].
func (g *Game) Turn(p *Position) game.Player {
	if p.drawn.V == 0 {
		return game.Max
	}
	return game.Min
}

// Outcome implements [game.Game].
func (g *Game) Outcome(p *Position) (score int, over bool) {
	if p.won {
		return 1, true
	}
	return -1, p.left == 0
}

// Legal implements [game.Judge]. Of the two vertices not yet in use, the lower goes first.
func (g *Game) Legal(p *Position, m game.Move) bool {
	if g.Turn(p) == game.Min {
		return m == Red || m == Blue
	}
	e, ok := g.Edge(m)
	switch n := p.painted[0].Order(); {
	case !ok || p.painted[0].Has(e.U, e.V) || p.painted[1].Has(e.U, e.V):
		return false
	case g.config.Board == nil:
		return e.V < n-1 || e.V == n-1 && e.U == n-2
	}
	return g.config.Board.Has(e.U, e.V)
}

// Moves implements [game.Game].
func (g *Game) Moves(dst []game.Move, p *Position) []game.Move {
	n := p.painted[0].Order()
	for m := Blue; m < game.Move(n*(n-1)/2) && (m < 0 || g.Turn(p) == game.Max); m++ {
		if g.Legal(p, m) {
			dst = append(dst, m)
		}
	}
	return dst
}

// Play implements [game.Game].
func (g *Game) Play(dst, src *Position, m game.Move) {
	dst.set(src)
	if m >= 0 {
		dst.drawn = graph.EdgeAt(int(m))
		if n := dst.drawn.V + 3; g.config.Board == nil && n > dst.painted[0].Order() {
			dst.grow(n)
		}
		return
	}
	own := &dst.painted[Red-m]
	own.Add(dst.drawn.U, dst.drawn.V)
	dst.state = state{left: dst.left - 1, won: g.goals[Red-m].Holds(own)}
}

func (p *Position) set(src *Position) {
	p.painted[0].Set(&src.painted[0])
	p.painted[1].Set(&src.painted[1])
	p.state = src.state
}

func (p *Position) grow(n int) {
	for i := range p.painted {
		var rows [64]uint64
		copy(rows[:], p.painted[i].Words())
		p.painted[i].Reset(n)
		copy(p.painted[i].Words(), rows[:])
	}
}

// Encode implements [game.Game].
func (g *Game) Encode(dst []byte, p *Position) []byte {
	dst = binary.AppendVarint(binary.AppendUvarint(dst, uint64(p.left)), int64(p.drawn.Index()))
	if p.won {
		dst = append(dst, 1)
	} else {
		dst = append(dst, 0)
	}
	for i := range p.painted {
		for _, word := range p.painted[i].Words() {
			dst = binary.AppendUvarint(dst, word)
		}
	}
	return dst
}
