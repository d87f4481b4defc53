package workbench

import (
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
)

// A notation tells the caller of a pipe how to put the moves of a report in its own labels, and how
// to ask for the same game again.
type notation struct {
	Words []string `json:"words"`

	// Names has the names of the vertices or points as moves spell them, unless those are their numbers.
	Names []string `json:"names,omitempty"`

	Edges  bool `json:"edges,omitempty"`  // whether moves are edges
	Opaque bool `json:"opaque,omitempty"` // whether moves are numbers whose meaning only the game knows
}

// notation returns nil outside a pipe.
func (b *bound[P]) notation() *notation {
	if b.caller == nil {
		return nil
	}
	d, described := b.description()
	n := &notation{Words: lasting(b.typed, b.words), Names: d.Names}
	if !described && b.usesNames() {
		n.Names = b.words.Names()
	}
	_, edges := game.Ability[game.EdgeMover](b.game)
	_, spelt := b.game.(game.Notation)
	n.Edges, n.Opaque = edges && d.Sets == nil, !spelt && !b.movesAreVertices()
	return n
}

// lasting returns words for a game that name no file. Those that were typed make the better picture.
func lasting(typed []string, w *catalogue.Words) []string {
	namesFile := func(word string) bool { return strings.Contains(word, "=@") }
	if typed == nil || w.Has("file") || slices.ContainsFunc(typed, namesFile) {
		return w.Strings()
	}
	return typed
}

// usesNames reports whether the first moves would be spelt differently on a board without names.
func (b *bound[P]) usesNames() bool {
	board, err := b.words.Board()
	start := b.game.Start()
	if _, over := b.game.Outcome(start); over || err != nil || b.words.Names() == nil {
		return false
	}
	built, _ := b.words.On(board).Game()
	plain, ok := built.(game.Game[P])
	differs := func(m game.Move) bool { return game.FormatMove(plain, m) != game.FormatMove(b.game, m) }
	return !ok || slices.ContainsFunc(b.game.Moves(nil, start), differs)
}

// movesAreVertices reports whether each move that is legal along one whole game touches just the
// vertex with its own number.
func (b *bound[P]) movesAreVertices() bool {
	g, err := game.Fork(b.game)
	if err != nil {
		return false
	}
	shaper, ok := game.Ability[game.Shaper[P]](g)
	for p := g.Start(); ok; {
		if _, over := g.Outcome(p); over {
			break
		}
		moves := g.Moves(nil, p)
		for _, m := range moves {
			var site game.Site
			shaper.Touch(&site, p, m)
			ok = ok && len(site.Edges) == 0 && slices.Equal(site.Vertices, []int{int(m)})
		}
		g.Play(p, p, moves[0])
	}
	return ok
}
