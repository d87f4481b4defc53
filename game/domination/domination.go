// Package domination holds the domination game of Brešar, Klavžar and Rall, and its total form.
//
// Dominator and Staller take turns to pick a vertex, which must dominate a vertex that no earlier one
// does. The score is the number of moves until all are dominated. Dominator wants it low, so he
// is game.Min. Like a game of your own, it uses only the public abilities of package game.
package domination

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/internal/naming"
)

// MaxOrder is the most vertices that a board may have.
const MaxOrder = 64

// The players.
const (
	Staller   = game.Max
	Dominator = game.Min
)

// Config states a game.
type Config struct {
	Board *graph.Graph
	Names []string // of the vertices, or nil

	StallerFirst bool

	// Total has a vertex dominate only its neighbours, and not itself.
	Total bool
}

// A Game is a [game.Game] in which the move v picks vertex v. It is safe for concurrent use.
type Game struct {
	config Config
	reach  []uint64 // what each vertex dominates, which is also what dominates it
	name   string

	rivals  []uint64 // the vertices that one move can dominate together with each
	inwards []uint8  // all the vertices
}

// A Position is a position of a [Game].
type Position struct {
	open  uint64 // the vertices that are not dominated yet, as bits
	moves int    // made so far
	turn  game.Player
}

// New returns the game that c states.
func New(c Config) (*Game, error) {
	if c.Board == nil || c.Board.Order() > MaxOrder || c.Names != nil && len(c.Names) != c.Board.Order() {
		return nil, fmt.Errorf("domination: the board needs at most %d vertices, all named or none", MaxOrder)
	}
	c.Board = c.Board.Clone()
	g := &Game{config: c, reach: slices.Clone(c.Board.Words()), name: "dominationgame board=" + graph6.Format(c.Board)}
	if c.StallerFirst {
		g.name += " first=staller"
	}
	if c.Total {
		g.name += " total=yes"
	}
	for v := range g.reach {
		if !c.Total {
			g.reach[v] |= 1 << v
		} else if g.reach[v] == 0 {
			return nil, errors.New("domination: the total game never ends on a board with an isolated vertex")
		}
	}
	g.prepareBounds()
	return g, nil
}

// Info implements [game.Game].
func (g *Game) Info() game.Info {
	return game.Info{Name: g.name, Roles: [2]string{Staller: "Staller", Dominator: "Dominator"}, Scored: true}
}

// Start implements [game.Game].
func (g *Game) Start() *Position {
	p := &Position{open: 1<<len(g.reach) - 1, turn: Dominator}
	if g.config.StallerFirst {
		p.turn = Staller
	}
	return p
}

// Turn implements [game.Game].
func (g *Game) Turn(p *Position) game.Player { return p.turn }

// Moves implements [game.Game].
func (g *Game) Moves(dst []game.Move, p *Position) []game.Move {
	for v, reach := range g.reach {
		if reach&p.open != 0 {
			dst = append(dst, game.Move(v))
		}
	}
	return dst
}

// Play implements [game.Game].
func (g *Game) Play(dst, src *Position, m game.Move) {
	*dst = Position{src.open &^ g.reach[m], src.moves + 1, src.turn.Other()}
}

// Outcome implements [game.Game].
func (g *Game) Outcome(p *Position) (score int, over bool) { return p.moves, p.open == 0 }

// Encode implements [game.Game]. The turn follows from the number of moves.
func (g *Game) Encode(dst []byte, p *Position) []byte {
	return append(binary.LittleEndian.AppendUint64(dst, p.open), byte(p.moves))
}

// View implements [game.Viewer]. It marks the dominated vertices.
func (g *Game) View(p *Position) game.View {
	colours := make([]int, len(g.reach))
	for v := range colours {
		colours[v] = int(^p.open >> v & 1)
	}
	return game.View{Board: g.config.Board, Colours: colours, Names: g.config.Names, Legend: []string{"dominated"}, Spent: true}
}

// Introduce implements [game.Introducer].
func (g *Game) Introduce() string {
	reach := "itself and its neighbours"
	if g.config.Total {
		reach = "its neighbours"
	}
	return fmt.Sprintf("Dominator and Staller take turns to pick a vertex, and %s starts. It dominates %s, "+
		"one of which must be new. The score is the number of moves until all are dominated, "+
		"which Staller wants high and Dominator low.",
		g.Info().Role(g.Start().turn), reach)
}

// FormatMove implements [game.Notation].
func (g *Game) FormatMove(m game.Move) string { return naming.Name(g.config.Names, int(m)) }

// ParseMove implements [game.Notation].
func (g *Game) ParseMove(text string) (game.Move, error) {
	v, err := naming.Parse(text, g.config.Names, len(g.reach), "vertex")
	if err != nil || len(v) != 1 {
		return 0, fmt.Errorf("domination: the move %q is not a vertex of the board, such as %s", text, g.FormatMove(0))
	}
	return game.Move(v[0]), nil
}
