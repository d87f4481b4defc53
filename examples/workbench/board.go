package workbench

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/naming"
)

const (
	maxMatrixOrder = 20 // the largest matrix that fits 80 columns
	maxListed      = 60 // edges of one player on a larger board
)

// colourNames names the colours of a view.
func colourNames(view game.View, info game.Info) []string {
	count := max(len(view.Claimed), slices.Max(append(slices.Clip(view.Colours), 0)))
	names := make([]string, count)
	for i := range names {
		switch {
		case i < len(view.Legend):
			names[i] = view.Legend[i]
		case count == 1 && view.Colours == nil:
			names[i] = "drawn"
		case count <= 2:
			names[i] = info.Role(game.Player(i))
		default:
			names[i] = fmt.Sprint("colour ", i+1)
		}
	}
	return names
}

// board shows the position as text.
func (m *match[P]) board() string {
	view, ok := game.ViewOf(m.game, m.position)
	legal, info := "", m.info()
	if _, over := m.game.Outcome(m.position); !over && (!ok || m.isAdded()) {
		legal = "moves: " + strings.Join(m.names(m.game.Moves(nil, m.position)), " ") + "\n"
	}
	if !ok {
		return legal
	}
	if m.isAdded() { // whose colours need not be the players'
		info.Roles = [2]string{"1st colour", "2nd colour"}
	}
	owners, marks := colourNames(view, info), []rune(nil)
	for i, owner := range owners {
		mark := []rune(owner + "#")[0]
		if owner == "drawn" {
			mark = '#'
		} else if slices.Contains(marks, mark) {
			mark = '1' + rune(i)
		}
		marks = append(marks, mark)
	}
	var b strings.Builder
	d, _ := m.description()
	onEdges := d.Sets == nil && view.Board.Size() > 0
	if view.Board.Order() <= maxMatrixOrder && onEdges {
		writeMatrix(&b, view, marks)
	}
	for i, owner := range owners {
		fmt.Fprintf(&b, "%c = %s", marks[i], owner)
		if i < len(view.Claimed) && onEdges {
			edges := slices.Collect(view.Claimed[i].Edges())
			fmt.Fprintf(&b, ", %s", plural(len(edges), "edge"))
			if len(edges) > 0 && len(edges) <= maxListed {
				fmt.Fprintf(&b, ": %s", edgeList(view, edges))
			}
		}
		if vertices := coloured(view, i+1); vertices != "" {
			fmt.Fprintf(&b, ", at %s", vertices)
		}
		b.WriteByte('\n')
	}
	if legal == "" && (slices.Max(append(slices.Clip(view.Colours), 0)) > 0 || !onEdges) {
		fmt.Fprintf(&b, "free: %s\n", coloured(view, 0))
	}
	winning := edgeList(view, view.Winning)
	for _, v := range view.WinningVertices {
		winning += " " + naming.Name(view.Names, v)
	}
	if winning != "" {
		fmt.Fprintf(&b, "the goal: %s\n", strings.TrimSpace(winning))
	}
	return b.String() + legal
}

func coloured(view game.View, colour int) string {
	var names []string
	for v, c := range view.Colours {
		if c == colour {
			names = append(names, naming.Name(view.Names, v))
		}
	}
	return strings.Join(names, " ")
}

// writeMatrix writes an adjacency matrix with a mark for each owner and a dot
// for a free edge, and beside it each vertex's degree in each owner's graph.
func writeMatrix(b *strings.Builder, view game.View, marks []rune) {
	n, width := view.Board.Order(), 3
	for _, name := range view.Names {
		width = max(width, utf8.RuneCountInString(name)+1)
	}
	fmt.Fprintf(b, "\n%*s", width, "")
	for v := range n {
		fmt.Fprintf(b, "%*s", width, naming.Name(view.Names, v))
	}
	b.WriteString("   degree\n")
	for u := range n {
		fmt.Fprintf(b, "%*s", width, naming.Name(view.Names, u))
		for v := range n {
			mark := ' '
			if i := slices.IndexFunc(view.Claimed, func(g *graph.Graph) bool { return g.Has(u, v) }); i >= 0 {
				mark = marks[i]
			} else if view.Board.Has(u, v) {
				mark = '.'
			}
			fmt.Fprintf(b, "%*c", width, mark)
		}
		b.WriteString("  ")
		for i, own := range view.Claimed {
			fmt.Fprintf(b, " %c:%d", marks[i], own.Degree(u))
		}
		b.WriteByte('\n')
	}
}

func edgeList(view game.View, edges []graph.Edge) string {
	var names []string
	for _, e := range edges {
		names = append(names, naming.Format(view.Names, 2, e.U, e.V))
	}
	return strings.Join(names, " ")
}
