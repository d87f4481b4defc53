package contract

import (
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// showView returns the lines that show the view of a position, if the game has one.
func showView[P any](g game.Game[P], p *P) string {
	viewer, ok := g.(game.Viewer[P])
	if !ok {
		return ""
	}
	return attempt("", func() string {
		view := viewer.View(p)
		lines := "\n  board: " + showGraph(view.Board)
		for colour, claimed := range view.Claimed {
			lines += fmt.Sprintf("\n  colour %d: %s", colour, showGraph(claimed))
		}
		return lines
	})
}

// moveName writes a move in the game's notation, or as a number if that panics.
func moveName[P any](g game.Game[P], m game.Move) string {
	return attempt(fmt.Sprint(m), func() string { return game.FormatMove(g, m) })
}

// Name writes a move.
func (g *Game[P]) Name(m game.Move) string { return moveName(g.rules, m) }

// Names writes a list of moves.
func (g *Game[P]) Names(moves []game.Move) string {
	var names []string
	for _, m := range moves {
		names = append(names, g.Name(m))
	}
	return "[" + abridge(names, 60) + "]"
}

// abridge joins words, without the middle if there are more than limit.
func abridge(words []string, limit int) string {
	if len(words) > limit {
		words = slices.Concat(words[:20], []string{fmt.Sprintf("… %d more …", len(words)-40)}, words[len(words)-20:])
	}
	return strings.Join(words, " ")
}

// attempt keeps a broken game from spoiling the report of another fault.
func attempt(fallback string, describe func() string) (text string) {
	defer func() {
		if recover() != nil {
			text = fallback
		}
	}()
	return describe()
}

func showGraph(g *graph.Graph) string {
	switch {
	case g.Order() > 100:
		return fmt.Sprintf("%d vertices and %d edges", g.Order(), g.Size())
	case g.Size() > 40:
		return "graph6 " + graph6.Format(g)
	}
	return fmt.Sprintf("%v, graph6 %s", g, graph6.Format(g))
}
