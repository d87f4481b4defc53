package builderpainter

import (
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/naming"
	"github.com/graphgames/graphgames/internal/phrase"
)

// Edge implements [game.EdgeMover].
func (g *Game) Edge(m game.Move) (e graph.Edge, ok bool) {
	e = graph.EdgeAt(int(m))
	return e, e.V > 0 && game.Move(e.Index()) == m
}

// FormatMove implements [game.Notation]: "0-1", "red" or "blue".
func (g *Game) FormatMove(m game.Move) string {
	if m == Red || m == Blue {
		return [2]string{"red", "blue"}[Red-m]
	}
	e := graph.EdgeAt(int(m))
	return naming.Format(g.config.Names, 2, e.U, e.V)
}

// ParseMove implements [game.Notation].
func (g *Game) ParseMove(text string) (game.Move, error) {
	if i := slices.Index([]string{"red", "blue", "r", "b"}, strings.ToLower(strings.TrimSpace(text))); i >= 0 {
		return Red - game.Move(i%2), nil
	}
	order := 2*MaxRounds + 2
	if g.config.Board != nil {
		order = g.config.Board.Order()
	}
	ends, err := naming.ParseItems(text, g.config.Names, 2, order, "vertex")
	if err != nil || len(ends) != 2 || ends[0] == ends[1] {
		return 0, fmt.Errorf("builderpainter: the move %q is not red, blue, or an edge such as %s", text, g.FormatMove(0))
	}
	return game.Move(graph.Edge{U: ends[0], V: ends[1]}.Index()), nil
}

// Shape implements [game.Shaper]. Without a board it leaves out the last vertex, as the
// first that is not in use stands for both.
func (g *Game) Shape(dst *game.Shape, p *Position) {
	n := p.painted[0].Order()
	if g.config.Board == nil {
		n--
	}
	dst.Reset(n, 3)
	dst.Board, dst.Names, dst.Counters = g.config.Board, g.config.Names, append(dst.Counters, p.left)
	copy(dst.Layers[0].Words(), p.painted[0].Words())
	copy(dst.Layers[1].Words(), p.painted[1].Words())
	if p.drawn.V != 0 {
		dst.Layers[2].Add(p.drawn.U, p.drawn.V)
	}
	for _, target := range g.goals {
		for v := range n {
			if !target.Invariant && g.config.Board != nil || slices.Contains(target.Fixed, v) {
				dst.Colours[v] = v + 1
			}
		}
	}
}

// Touch implements [game.Shaper].
func (g *Game) Touch(dst *game.Site, p *Position, m game.Move) {
	switch e := graph.EdgeAt(int(m)); {
	case m < 0:
		dst.Kind = int(m)
	case g.config.Board == nil && e.V == p.painted[0].Order()-1:
		dst.Kind = 1 // two new vertices
	default:
		dst.Edges = append(dst.Edges, e)
	}
}

// Introduce implements [game.Introducer].
func (g *Game) Introduce() string {
	red, blue := phrase.Goal(g.goals[0], g.config.Names), phrase.Goal(g.goals[1], g.config.Names)
	return fmt.Sprintf("In each round Builder draws an edge, and Painter colours it red or blue. "+
		"Builder wins with %s in red or %s in blue within %s; otherwise Painter wins.",
		red, blue, phrase.Count(g.config.Rounds, "round"))
}

// Comment implements [game.Commentator].
func (g *Game) Comment(p *Position) string { return phrase.Count(p.left, "round") + " left." }

// visible returns the board to draw. On unlimited vertices that has only the edges that are drawn or legal.
func (g *Game) visible(p *Position) *graph.Graph {
	if g.config.Board != nil {
		return g.config.Board
	}
	n, edges := p.painted[0].Order(), slices.AppendSeq(slices.Collect(p.painted[0].Edges()), p.painted[1].Edges())
	if _, over := g.Outcome(p); over {
		n -= 2
	} else if p.drawn.V != 0 {
		edges = append(edges, p.drawn)
	} else {
		for _, m := range g.Moves(nil, p) {
			edges = append(edges, graph.EdgeAt(int(m)))
		}
	}
	board, _ := graph.New(n, edges...)
	return board
}

// View implements [game.Viewer]. It shows blue first, as pictures do.
func (g *Game) View(p *Position) game.View {
	v := game.View{Board: g.visible(p), Names: g.config.Names, Legend: []string{"blue", "red", "to colour"}}
	for _, colour := range []int{1, 0} {
		own, _ := graph.New(v.Board.Order(), slices.Collect(p.painted[colour].Edges())...)
		if target := g.goals[colour]; p.won && target.Witness != nil && target.Holds(own) {
			v.Winning = target.Witness(own)
		}
		v.Claimed, v.Goals = append(v.Claimed, own), append(v.Goals, g.goals[colour])
	}
	if p.drawn.V == 0 {
		v.Legend = v.Legend[:2]
		return v
	}
	drawn, _ := graph.New(v.Board.Order(), p.drawn)
	v.Claimed = append(v.Claimed, drawn)
	return v
}
