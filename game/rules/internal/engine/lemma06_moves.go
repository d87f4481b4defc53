package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/live"
)

// This file has the candidates of the reduction [degrees].

// candidates keeps one move of each orbit, and a stall only if their number is odd.
func (r *degrees) candidates(dst []game.Move, p *Position) []game.Move {
	o, ranked, rows := &r.ordering, &r.fork.ranked, p.Graphs[game.Max].Words()
	leaders, saturated := r.thin(), ^(r.started|r.untouched)&(^uint64(0)>>(64-r.n))
	r.vertices = appendVertices(appendVertices(r.vertices[:0], r.started), r.untouched)
	o.prepare(r.aim(p), &r.inner, bits.OnesCount64(r.untouched))
	for j, v := range r.vertices[:len(r.inner.Rows)] {
		ranked.entries = o.appendPairs(ranked.entries, j, r.partners[j&63], &board.EdgeMoves[v&63], r.vertices)
		if outside := saturated &^ rows[v]; outside != 0 && leaders>>(j&63)&1 != 0 {
			ranked.add(board.EdgeMove(bits.TrailingZeros64(outside), v), o.outward(j))
		}
	}
	count, drawn := bits.OnesCount64(saturated), r.fork.Board.Points-p.Free
	stalls := (count*(count-1)+r.touching)/2 - drawn
	for rest := saturated; stalls%2 == 1; rest &= rest - 1 {
		v := bits.TrailingZeros64(rest)
		if others := rest & (rest - 1) &^ rows[v]; others != 0 {
			ranked.add(board.EdgeMove(v, bits.TrailingZeros64(others)), o.stall())
			break
		}
	}
	return ranked.drain(dst)
}

// thin chooses partners such that each orbit of free edges in the inner graph has one. It returns a vertex of each orbit.
func (r *degrees) thin() (leaders uint64) {
	rows := r.inner.Rows
	leaders = 1<<len(rows) - 1
	for j, row := range rows {
		r.partners[j&63] = ^row & (1<<(j&63) - 1)
	}
	switch {
	case !r.fork.orbits:
	case r.findForm() && r.form[0].Tangled == 0:
		leaders = r.thinTwins(leaders)
	default:
		r.labelInner()
		free := r.drawing.Words()
		for j, row := range rows {
			free[j] = ^row &^ (1 << j) & leaders
		}
		r.labeller.Canon.Thin(&r.drawing)
		r.orbits = r.labeller.Canon.Orbits(r.orbits[:0])
		for j, least := range r.orbits {
			r.partners[j&63] &= free[j]
			leaders &^= uint64(live.OneIf(least != j)) << (j & 63)
		}
	}
	return leaders
}

// thinTwins is thin where only twins are alike. The first of some twins leads them, and the second is joined to that alone.
func (r *degrees) thinTwins(leaders uint64) uint64 {
	var firstOf [64]uint64 // for each second twin
	form, count := &r.form[0], len(r.inner.Rows)
	for twins := form.Twins; twins != 0; twins &= twins - 1 {
		at := bits.TrailingZeros32(twins)
		u, v := form.Order[at&15]&63, form.Order[(at+1)&15]&63
		firstOf[v], leaders = leaders&(1<<u), leaders&^(1<<v)
	}
	if r.untouched&(r.untouched-1) != 0 {
		firstOf[(count-1)&63], leaders = 1<<(count-2), leaders&^(1<<(count-1))
	}
	for j := range count {
		r.partners[j&63] &= leaders&-(leaders>>(j&63)&1) | firstOf[j&63]
	}
	return leaders
}

// aim returns that of the player to move, who wants independence if it takes an odd number of
// moves to leave just one vertex that lacks two edges.
func (r *degrees) aim(p *Position) int {
	if toGo := (r.n-1)*(r.n-2)/2 + r.delta - 2 - (r.fork.Board.Points - p.Free); toGo&1 == 1 {
		return independence
	}
	return adjacency
}
