package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/deficit"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/vector"
)

// degrees is the residue of a minimum degree where the players share a complete graph (Lemma 6): the
// graph on the unsaturated vertices, their degrees, and the parity of the number of stalls.
//
// An unsaturated vertex can be joined to any saturated one that it is not joined to yet, and which one
// makes no difference. So only their number matters, and that follows from its degree. A free
// edge between two saturated vertices is a stall.
//
// Untouched vertices, which have no edge, are all alike. So a key has only their number, and two of them serve for every move.
type degrees struct {
	fork     *Fork
	n, delta int

	seen                board.Snapshot // the position that the fields below describe
	started, untouched  uint64         // the unsaturated vertices with an edge, and those without
	touching            int            // twice the edges at the started ones
	inner               deficit.Graph  // on the started vertices, renumbered from 0, and then up to two untouched ones
	form                [1]deficit.Form
	hasForm, isLabelled bool

	labeller symmetry.Labeller
	drawing  graph.Graph
	vertices []int // of the board, for each of the inner graph or the labelling

	edges []deficit.Edge
	forms []deficit.Form

	partners [64]uint64 // for each inner vertex, the earlier ones to join it to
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
	return &degrees{fork: f, n: n, delta: delta, ordering: newOrdering(n, delta, f.wants(game.Max)),
		inner: deficit.Graph{Rows: make([]uint64, n), Needs: make([]int, n), Full: delta}}
}

func (r *degrees) fits(p *Position) bool {
	if !r.seen.Update(p) {
		return true
	}
	rows, g := p.Graphs[game.Max].Words(), &r.inner
	r.untouched = vector.Lacking(rows, 1)
	r.started, r.hasForm, r.isLabelled = vector.Lacking(rows, r.delta)&^r.untouched, false, false
	count := bits.OnesCount64(r.started)
	g.Rows, g.Needs = g.Rows[:count], g.Needs[:count]
	r.touching = vector.Induce(g.Rows, g.Needs, rows, r.started, r.delta)
	for range min(bits.OnesCount64(r.untouched), 2) {
		g.Rows, g.Needs = append(g.Rows, 0), append(g.Needs, r.delta)
	}
	return true
}

// small returns as much of the inner graph as package deficit takes, and reports whether that has all started vertices.
func (r *degrees) small() (deficit.Graph, bool) {
	count := min(len(r.inner.Rows), deficit.MaxOrder)
	return deficit.Graph{Rows: r.inner.Rows[:count], Needs: r.inner.Needs[:count], Full: r.delta},
		r.delta <= deficit.MaxNeed && bits.OnesCount64(r.started) <= count
}

// findForm reports whether the inner graph is small, and then finds its form.
func (r *degrees) findForm() bool {
	if g, ok := r.small(); ok && !r.hasForm {
		g.Forms(r.form[:], []deficit.Edge{{deficit.Elsewhere, deficit.Elsewhere}})
		r.hasForm = true
	}
	return r.hasForm
}

// degreesTag is the rest of a key. With the inner graph, the parity of the free edges gives that of the stalls.
func degreesTag(turn game.Player, free int, untouched uint64) uint64 {
	return uint64(bits.OnesCount64(untouched)<<2 | free&1<<1 | int(turn))
}

func (r *degrees) key(p *Position) game.Key {
	tag := degreesTag(p.Turn, p.Free, r.untouched)
	if r.findForm() {
		return r.form[0].Key(tag)
	}
	r.labelInner()
	return r.labeller.Canon.Key(tag)
}

// labelInner is for a graph that is not small, or has other symmetries than those of twins.
func (r *degrees) labelInner() {
	if r.isLabelled {
		return
	}
	r.isLabelled = true
	r.drawing.Reset(len(r.inner.Rows))
	copy(r.drawing.Words(), r.inner.Rows)
	r.labeller.Canon.LabelRoughly(r.inner.Needs, &r.drawing)
}

// labelled labels all the unsaturated vertices, as a certificate has them all.
func (r *degrees) labelled(p *Position) labelling {
	unsaturated := r.started | r.untouched
	r.vertices, r.isLabelled = appendVertices(r.vertices[:0], unsaturated), false
	r.drawing.Reset(len(r.vertices))
	var needs [64]int
	vector.Induce(r.drawing.Words(), needs[:len(r.vertices)], p.Graphs[game.Max].Words(), unsaturated, r.delta)
	r.labeller.Canon.Label(needs[:len(r.vertices)], &r.drawing)
	return labelling{&r.labeller, r.vertices}
}

// labelledKey is the key of the form that labelled has just found.
func (r *degrees) labelledKey(p *Position) game.Key {
	return r.labeller.Canon.Key(degreesTag(p.Turn, p.Free, 0))
}

func appendVertices(dst []int, set uint64) []int {
	for v := range (bitset.Set{set}).All {
		dst = append(dst, v)
	}
	return dst
}
