package engine

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
)

// degrees is the residue of a minimum degree where the players share a complete graph (Lemma 6): the
// graph on the unsaturated vertices, their degrees, and the parity of the number of stalls.
//
// An unsaturated vertex can be joined to any saturated one that it is not joined to yet, and which one
// makes no difference. So only their number matters, and that follows from its degree. A free
// edge between two saturated vertices is a stall.
type degrees struct {
	fork     *Fork
	n, delta int
	later    *[2]weights // that order the moves after the opening

	rows       []uint64      // of the position that the fields below describe
	active     uint64        // the unsaturated vertices
	vertices   []int         // the same, in order
	needs      []int         // the edges that each of them lacks, less one
	stall      int           // 1 if the number of stalls is odd
	graphs     []graph.Graph // one of each order, for inner
	inner      *graph.Graph  // on the unsaturated vertices, renumbered from 0
	isLabelled bool
	labeller   symmetry.Labeller

	choice   graph.Graph
	orbits   []int
	ordering ordering
}

func newDegrees(f *Fork) reduction {
	g, b := &f.Goals[game.Max], f.Board
	if !f.Shared || f.Saturating || g.Reduction == nil || !g.Monotone || b.Graph == nil || !b.Dense() || f.Symmetry.Fixed != 0 {
		return nil
	}
	n, delta := b.Graph.Order(), g.Reduction.Degree
	if delta <= 0 || delta >= n {
		return nil
	}
	later := &merging
	if f.wants(game.Max) && n <= 16 && delta > 3 {
		later = &steering
		if (n-delta)%2 == 0 {
			later = &contesting
		}
	}
	return &degrees{fork: f, n: n, delta: delta, later: later,
		rows: make([]uint64, 0, n), vertices: make([]int, n), needs: make([]int, n), graphs: make([]graph.Graph, n+1)}
}

func (r *degrees) fits(p *Position) bool {
	rows := p.Graphs[game.Max].Words()
	if slices.Equal(rows, r.rows) {
		return true
	}
	r.isLabelled = false
	// Every vertex is written, and only the unsaturated ones are stepped past.
	var active uint64
	count, degrees, bit, known := 0, 0, uint64(1), r.rows[:len(rows)]
	vertices, needs := r.vertices[:len(rows)], r.needs[:len(rows)]
	for v, row := range rows {
		degree := bits.OnesCount64(row)
		unsaturated := (degree - r.delta) >> 63
		known[v], vertices[count], needs[count] = row, v, r.delta-1-degree
		active, count, degrees, bit = active|bit&uint64(unsaturated), count-unsaturated, degrees+degree, bit+bit
	}
	r.rows, r.active, r.vertices, r.needs = known, active, vertices[:count], needs[:count]
	r.inner = &r.graphs[count]
	if r.inner.Order() != count {
		r.inner.Reset(count)
	}
	// Renumber the unsaturated vertices by closing each gap between them, the lowest first.
	inner, first := r.inner.Words(), bits.TrailingZeros64(active)&63
	drawn := 0 // twice the edges at unsaturated vertices
	for i, v := range vertices[:len(inner)] {
		inner[i] = rows[v] & active >> first
		drawn += 2*(r.delta-1-needs[i]) - bits.OnesCount64(inner[i])
	}
	for rest := active >> first; rest&(rest+1) != 0; {
		below := rest &^ (rest + 1)
		gap := (bits.TrailingZeros64(rest&^below) - bits.Len64(below)) & 63
		for i, row := range inner {
			inner[i] = row&below | row&^below>>gap
		}
		rest = below | rest&^below>>gap
	}
	count = r.n - count
	r.stall = (count*(count-1) - degrees + drawn) >> 1 & 1
	return true
}

func (r *degrees) labelled(*Position) labelling {
	if !r.isLabelled {
		r.labeller.Canon.Label(r.needs, r.inner)
		r.isLabelled = true
	}
	return labelling{&r.labeller, r.vertices}
}

func (r *degrees) key(p *Position) game.Key {
	r.labelled(p)
	return r.labeller.Canon.Key(uint64(r.stall<<1) | uint64(p.Turn))
}

// wellOrdered is the number of moves that are put in order by contesting. A winning one is nearly always among them.
const wellOrdered = 12

// candidates keeps one move of each orbit, and a stall only if their number is odd.
func (r *degrees) candidates(dst []game.Move, p *Position) []game.Move {
	r.labelled(p)
	count, saturated, ranked := len(r.vertices), ^r.active&(^uint64(0)>>(64-r.n)), &r.fork.ranked
	r.ordering.prepare(r.aim(p), r.later, r.inner.Words(), r.needs, r.delta)
	r.choice.Set(r.inner)
	free := r.choice.Words()
	for i := range free {
		free[i] = ^free[i] &^ (1 << i) & (^uint64(0) >> (64 - count))
	}
	if r.fork.orbits {
		r.labeller.Canon.Thin(&r.choice)
	}
	r.orbits = r.labeller.Canon.Orbits(r.orbits[:0])
	for j, v := range r.vertices {
		for row := free[j] & (1<<j - 1); row != 0; row &= row - 1 {
			i := bits.TrailingZeros64(row)
			ranked.add(board.EdgeMove(r.vertices[i], v), int64(r.ordering.between(i, j)))
		}
		if outside := saturated &^ r.rows[v]; outside != 0 && (r.orbits[j] == j || !r.fork.orbits) {
			ranked.add(board.EdgeMove(bits.TrailingZeros64(outside), v), int64(r.ordering.outward(j)))
		}
	}
	for rest := saturated; r.stall == 1; rest &= rest - 1 {
		v := bits.TrailingZeros64(rest)
		if others := rest & (rest - 1) &^ r.rows[v]; others != 0 {
			ranked.add(board.EdgeMove(v, bits.TrailingZeros64(others)), int64(r.ordering.stall))
			break
		}
	}
	if r.later == &contesting {
		return ranked.drainBest(dst, wellOrdered)
	}
	return ranked.drain(dst)
}

// aim returns that of the player to move, who wants independence if it takes an odd number of
// moves to leave just one vertex that lacks two edges.
func (r *degrees) aim(p *Position) int {
	if toGo := (r.n-1)*(r.n-2)/2 + r.delta - 2 - (r.fork.Board.Points - p.Free); toGo&1 == 1 {
		return independence
	}
	return adjacency
}
