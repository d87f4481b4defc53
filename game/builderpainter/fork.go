package builderpainter

import (
	"context"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// A fork bounds the rounds that Builder needs, and orders the moves by that.
type fork struct {
	*Game
	labeller *game.Labeller[Position]
	costs    [2]*cost // of each colour's goal, or nil if it has no pattern
	attack   *attack  // or nil

	drawn, painted Position
	orbits         []int
	ranked         []rankedMove
}

type rankedMove struct {
	move     game.Move
	priority int
}

// Fork implements [game.Forker].
func (g *Game) Fork() (game.Game[Position], error) {
	if board := g.config.Board; board != nil && board.Order() > 64 {
		return nil, fmt.Errorf("builderpainter: the board has %d vertices, over the limit of 64 for a search", board.Order())
	}
	return g.newFork(), nil
}

func (g *Game) newFork() *fork {
	f := &fork{Game: g, labeller: game.NewLabeller[Position](g), attack: newAttack(g)}
	for colour, target := range g.goals {
		if target.Pattern != nil {
			f.costs[colour] = newCost(target.Pattern, g.goals[1-colour].Pattern, g.config.Board)
		}
	}
	return f
}

// SetContext implements [game.Canceller].
func (f *fork) SetContext(ctx context.Context) {
	if f.attack != nil {
		f.attack.ctx = ctx
	}
}

// SymmetryKey implements [game.SymmetryKeyer].
func (f *fork) SymmetryKey(p *Position) game.Key { return f.labeller.SymmetryKey(p) }

// needed returns a number of rounds that Builder needs from a position in which he is to
// move, or one more than most. Painter can keep to one colour, as far as [cost] says.
func (f *fork) needed(p *Position, least, most int) int {
	if p.won {
		return 0
	}
	least = max(least, 1)
	for colour, c := range f.costs {
		for c != nil && least <= most && !c.within(&p.painted[colour], &p.painted[1-colour], least) {
			least++
		}
	}
	return least
}

// Bounds implements [game.Bounder].
func (f *fork) Bounds(p *Position) game.Bounds {
	if f.Turn(p) == game.Min {
		return game.Bounds{Low: -1, High: 1}
	}
	if f.needed(p, p.left, p.left) > p.left {
		return game.Bounds{Low: -1, High: -1}
	}
	if _, ok := f.attack.move(p); ok {
		return game.Bounds{Low: 1, High: 1}
	}
	return game.Bounds{Low: -1, High: 1}
}

// MovesNeeded implements [game.Limiter].
func (f *fork) MovesNeeded(p *Position) (least, most int) {
	if f.Turn(p) == game.Min {
		return 0, p.left - 1
	}
	return f.needed(p, 1, p.left), p.left
}

// Limit implements [game.Limiter].
func (f *fork) Limit(dst, src *Position, moves int) {
	dst.set(src)
	dst.left = min(dst.left, moves+int(f.Turn(src)))
}

// Deepens implements [game.Deepener].
func (f *fork) Deepens() bool { return true }

// afterPainting returns what Builder needs after each colour.
func (f *fork) afterPainting(p *Position, least int) (red, blue int) {
	f.Play(&f.painted, p, Red)
	red = f.needed(&f.painted, least, p.left-1)
	if red >= p.left {
		return red, 0
	}
	f.Play(&f.painted, p, Blue)
	return red, f.needed(&f.painted, least, p.left-1)
}

// Candidates implements [game.Selector]. Painter first tries the colour that leaves Builder
// more to do. Builder tries one edge of each orbit, if both colours leave him time, and first
// those that leave him least to do. An edge whose colour is forced counts as best.
func (f *fork) Candidates(dst []game.Move, p *Position) []game.Move {
	if f.Turn(p) == game.Min {
		if red, blue := f.afterPainting(p, 1); blue > red {
			return append(dst, Blue, Red)
		}
		return append(dst, Red, Blue)
	}
	if m, ok := f.attack.move(p); ok {
		return append(dst, m)
	}
	moves, now := f.Moves(dst, p)[len(dst):], f.needed(p, 1, p.left)
	f.orbits, f.ranked = f.labeller.Orbits(f.orbits[:0], p, moves), f.ranked[:0]
	for i, m := range moves {
		if f.orbits[i] != i {
			continue
		}
		f.Play(&f.drawn, p, m)
		red, blue := f.afterPainting(&f.drawn, now-2)
		if max(red, blue) < p.left {
			e := graph.EdgeAt(int(m))
			f.ranked = append(f.ranked, rankedMove{m, 4096*max(red, blue) + 64*min(red, blue) - f.busy(p, e.U) - f.busy(p, e.V)})
		}
	}
	if len(f.ranked) == 0 {
		return append(dst, moves[0])
	}
	slices.SortStableFunc(f.ranked, func(a, b rankedMove) int { return a.priority - b.priority })
	for _, r := range f.ranked {
		dst = append(dst, r.move)
	}
	return dst
}

func (f *fork) busy(p *Position, v int) int { return p.painted[0].Degree(v) + p.painted[1].Degree(v) }
