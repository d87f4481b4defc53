package engine

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/deficit"
	"github.com/graphgames/graphgames/graph/bitset"
)

// previewing is a fork whose reduction is [degrees].
type previewing struct {
	*Fork
	degrees *degrees
}

// ChildKeys implements [game.ChildKeyer]. It adds each edge to the inner graph, and makes no position.
// It numbers the vertices otherwise than the child would, so now and then a key is that of a relabelled child.
func (f previewing) ChildKeys(dst []game.Key, p *Position, moves []game.Move) []game.Key {
	r := f.degrees
	r.fits(p)
	g, small := r.small()
	if !small || len(g.Rows) < len(r.inner.Rows) {
		return append(dst, make([]game.Key, len(moves))...)
	}
	var index [64]uint8 // one more than the inner vertex, or 0
	count := uint8(0)
	for v := range (bitset.Set{r.started}).All {
		count++
		index[v&63] = count
	}
	r.edges, r.forms = r.edges[:0], slices.Grow(r.forms[:0], len(moves))[:len(moves)]
	for _, m := range moves {
		e, next := deficit.Edge{deficit.Elsewhere, deficit.Elsewhere}, count
		for i, v := range board.Pairs[m] {
			if index[v&63] != 0 {
				e[i] = index[v&63] - 1
			} else if r.untouched>>(v&63)&1 != 0 {
				e[i], next = next, next+1
			}
		}
		r.edges = append(r.edges, e)
	}
	g.Forms(r.forms, r.edges)
	for i, m := range moves {
		key, untouched := game.Key{}, r.untouched&^(1<<(board.Pairs[m][0]&63)|1<<(board.Pairs[m][1]&63))
		if form := &r.forms[i]; !form.Empty() || untouched != 0 {
			key = form.Key(degreesTag(p.Turn.Other(), p.Free-1, untouched))
		}
		dst = append(dst, key)
	}
	return dst
}
