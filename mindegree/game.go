// Package mindegree holds the minimum degree games of Gordon, Robinson and
// Harary, "Minimum degree games for graphs": the games, the paper's theorems and
// its strategies.
//
// Alpha and Beta take turns to add an edge to a graph on n vertices, until every
// degree is at least δ. The last to move wins the achievement game and loses the
// avoidance game. A vertex of degree δ or more is saturated, and joining two
// saturated vertices is a stall.
package mindegree

import (
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// Config states a minimum degree game.
type Config struct {
	N     int          // the number of vertices, above Delta; may be 0 if Start is given
	Delta int          // the minimum degree that ends the game, at least 1
	Avoid bool         // whether the last to move loses
	Start *graph.Graph // edges already drawn, or nil; Alpha moves next
}

// A Game is a minimum degree game. It is the game of the family [rules.Achieve]
// or [rules.Avoid] on a complete graph. It can be
// played on any number of vertices, and solved on up to [rules.MaxSearchOrder].
// It is safe for concurrent use.
type Game struct {
	*rules.Game
	delta int
	avoid bool
}

// New returns the game that c states.
func New(c Config) (*Game, error) {
	n, err := c.order()
	if err != nil {
		return nil, err
	}
	family := rules.Achieve
	if c.Avoid {
		family = rules.Avoid
	}
	g, err := rules.New(rules.Config{Family: family, N: n, Goal: goal.MinDegree(c.Delta), Start: c.Start})
	if err != nil {
		return nil, fmt.Errorf("mindegree: %w", err)
	}
	return &Game{g, c.Delta, c.Avoid}, nil
}

// Fork implements [game.Forker].
func (g *Game) Fork() (game.Game[rules.Position], error) {
	if g == nil {
		return nil, errors.New("mindegree: the game was not made by New")
	}
	return g.Game.Fork()
}

// order checks the numbers in c, and returns the number of vertices.
func (c Config) order() (int, error) {
	n := c.N
	if n == 0 && c.Start != nil {
		n = c.Start.Order()
	}
	switch {
	case n < 0:
		return 0, fmt.Errorf("mindegree: n is negative: %d", n)
	case c.Delta < 1:
		return 0, fmt.Errorf("mindegree: delta must be at least 1, not %d", c.Delta)
	case n == 0:
		return 0, errors.New("mindegree: there are no vertices: give a positive n, or a start graph")
	case n <= c.Delta:
		return 0, fmt.Errorf("mindegree: n must be above delta: no graph on %d vertices has minimum degree %d", n, c.Delta)
	case c.Start != nil && c.Start.Order() != n:
		return 0, fmt.Errorf("mindegree: n is %d, but the start graph has %d vertices", n, c.Start.Order())
	}
	return n, nil
}
