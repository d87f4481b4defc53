package gametest

import (
	"math"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkMoveAbilities checks Judge, Notation and EdgeMover on legal moves, on moves
// that were legal elsewhere, and on numbers that may be no move at all.
func (c *checker[P]) checkMoveAbilities(n *node[P], moves []game.Move) {
	legal := contract.Sample(c.Rand, moves, 24)
	known := append(legal, contract.Sample(c.Rand, c.seen, 12)...)
	c.seen = append(contract.Sample(c.Rand, c.seen, 200), legal...)
	m := legal[c.Rand.IntN(len(legal))]
	numbers := slices.Concat(known, []game.Move{
		m - 1, m + 1, m + 64, m + 1<<32, -m, slices.Max(moves) + 1, -1, 0, math.MinInt64, math.MaxInt64,
	})
	if judge, ok := game.Ability[game.Judge[P]](c.game); ok {
		c.Ask("Legal", n, func() {
			for _, m := range numbers {
				if want := slices.Contains(moves, m); judge.Legal(n.P, m) != want {
					c.Fail("it is %v of the move %s, but Moves gives %s", !want, c.Name(m), c.Names(moves))
				}
			}
		})
	}
	if notation, ok := c.game.(game.Notation); ok {
		c.checkNotation(n, notation, known, numbers)
	}
	if mover, ok := c.game.(game.EdgeMover); ok {
		board := c.checkView(n).Board
		c.Testing("Edge", n)
		for _, m := range legal {
			if e, ok := mover.Edge(m); ok && (e.Index() < 0 || board != nil && !board.Has(e.U, e.V)) {
				c.Fail("the move %s is said to be %v, which is no edge of the board", c.Name(m), e)
			}
		}
	}
}

func (c *checker[P]) checkNotation(n *node[P], notation game.Notation, known, numbers []game.Move) {
	c.Testing("Notation", n)
	for _, m := range known {
		text := notation.FormatMove(m)
		if back, err := notation.ParseMove(text); err != nil {
			c.Fail("move %d is written %q, which ParseMove refuses: %v", m, text, err)
		} else if back != m {
			c.Fail("move %d is written %q, which ParseMove reads as move %d", m, text, back)
		}
	}
	// Nonsense may be refused, but must not cause a panic.
	text := notation.FormatMove(known[0])
	for _, nonsense := range []string{"", " ", "?", text[:len(text)/2], text[len(text)/2:], text + text} {
		notation.ParseMove(nonsense)
	}
	for _, m := range numbers {
		notation.FormatMove(m)
	}
}

// checkView returns the view of n, or the zero View if the game has none.
func (c *checker[P]) checkView(n *node[P]) (view game.View) {
	viewer, ok := c.game.(game.Viewer[P])
	if !ok {
		return view
	}
	c.Ask("View", n, func() { view = viewer.View(n.P) })
	if view.Board == nil {
		c.Fail("Board is nil")
	}
	for colour, claimed := range view.Claimed {
		if !contract.IsSubgraph(claimed, view.Board) {
			c.Fail("Claimed[%d] must have the vertices of the board and some of its edges", colour)
		}
	}
	if n := view.Board.Order(); view.Colours != nil && len(view.Colours) != n || view.Names != nil && len(view.Names) != n {
		c.Fail("Colours and Names must be nil, or have an entry for each vertex")
	}
	if len(view.Winning) > 0 && !n.Over {
		c.Fail("Winning has edges before the game is over")
	}
	if !contract.HasAll(view.Board, view.Winning) {
		c.Fail("Winning is %v, which is not all on the board", view.Winning)
	}
	return view
}
