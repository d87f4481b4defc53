package engine

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph/bitset"
)

// local reports whether Maker's winning sets leave some vertices aside, as copies of a fixed graph do.
// His wins then have small zones too. It goes by one set.
func (z *zones) local() bool {
	f := z.fork
	if !z.measured && !f.stopped() {
		z.measured, z.isLocal = true, f.Board.Graph == nil
		if t := f.targets[game.Max]; t.hasSets() && !z.isLocal {
			t.each(f.Board.Empty(), f.Board.Points, func(set bitset.Set) bool {
				z.isLocal = slices.Contains(f.Board.Draw(&f.drawing, set).Words(), 0)
				return false
			})
		}
	}
	return z.isLocal
}

// focused bounds the live sets of a part of the board, in words.
const focused = 1 << 15

// newFocus lets Maker keep to a part of a board whose local sets are very many (Lemma 3). He gives up
// the last vertices or points that no edge of his touches, until the list of the others is short.
func newFocus(f *Fork) func(dst, src *Position) bool {
	if f.zones == nil || !f.targets[game.Max].hasSets() {
		return nil
	}
	b, room := f.Board, focused
	if f.Tuning.Cramped {
		room = f.Tuning.Room
	}
	// lastOf returns the point itself on a hypergraph, and otherwise its last end that Maker has no edge at, or -1.
	lastOf := func(p *Position, point int) int {
		if b.Graph == nil {
			return point
		}
		u, v := b.Ends(point)
		for _, end := range [2]int{v, u} {
			if p.Graphs[game.Max].Words()[end] == 0 {
				return end
			}
		}
		return -1
	}
	fits := func(p *Position) bool {
		words := 0
		f.targets[game.Max].each(p, b.Points, func(set bitset.Set) bool { words += len(set); return words <= room })
		return words <= room
	}
	free, count := b.NewSet(), b.Points
	if b.Graph != nil {
		count = b.Order()
	}
	return func(dst, src *Position) bool {
		if !f.zones.local() || fits(src) {
			return false
		}
		board.Copy(dst, src)
		for keep := count; keep > 0 && !fits(dst); {
			keep -= 1 + keep/16
			for point := range b.FreePoints(free, dst).All {
				if lastOf(dst, point) >= keep {
					b.Claim(dst, game.Min, b.Move(point))
				}
			}
		}
		return dst.Free < src.Free && dst.Free >= dst.Owed
	}
}
