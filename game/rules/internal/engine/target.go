package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/graph/goal"
)

// A target is a goal for the points of one player. It answers in points, whether the board is a
// graph or a hypergraph.
type target struct {
	fork *Fork
	by   game.Player
	goal goal.Goal
	sets *board.Sets // of a hypergraph, in place of the goal's functions

	scratch, found graph.Graph
	set            bitset.Set
	yield          func(bitset.Set) bool
	convert        func([]graph.Edge) bool // passes a set of edges on to yield

	seen    board.Snapshot // the position that threats is for
	threats bitset.Set
	tried   board.Snapshot // the position that found is for
}

func newTarget(f *Fork, by game.Player, g goal.Goal) *target {
	t := &target{fork: f, by: by, goal: g, set: f.Board.NewSet(), threats: f.Board.NewSet()}
	if h := f.Board.Hyper; h != nil {
		t.sets = h.Sets[by]
	}
	t.convert = func(edges []graph.Edge) bool {
		return t.yield(f.Board.OfEdges(t.set, edges))
	}
	return t
}

// hasSets reports whether the winning sets can be listed.
func (t *target) hasSets() bool { return t != nil && (t.sets != nil || t.goal.Sets != nil) }

// query asks the goal about the winning sets that avoid the opponent's edges.
func (t *target) query(p *Position, missing int) goal.Query {
	f := t.fork
	return goal.Query{Board: f.Board.WithFree(&t.scratch, p, t.by), Owned: &p.Graphs[t.by], Missing: missing, Done: f.ctx.Done()}
}

// each yields the winning sets that avoid the opponent's points, until the search is stopped. It may
// skip those of which the player lacks more than missing.
func (t *target) each(p *Position, missing int, yield func(bitset.Set) bool) {
	if t.sets == nil {
		t.yield = yield
		t.goal.Sets(t.query(p, missing), t.convert)
		return
	}
	for set := range t.sets.All {
		if board.Outside(set, mine(p, t.by), missing) > missing || board.Outside(set, mine(p, t.by.Other()), len(set)) < len(set) {
			continue
		}
		t.set.Clear()
		for _, point := range set {
			t.set.Add(int(point))
		}
		if !yield(t.set) {
			return
		}
	}
}

// maxTested is the order up to which Holds is quick on any graph. Beyond it the goal
// is asked for a winning set, which can be interrupted.
const maxTested = 12

// reachable reports whether the player's points and the free ones together have a monotone goal.
func (t *target) reachable(p *Position) (found bool) {
	if t.sets == nil && (t.goal.Sets == nil || t.fork.Board.Graph.Order() <= maxTested) {
		return t.goal.Holds(t.fork.Board.WithFree(&t.scratch, p, t.by))
	}
	t.each(p, t.fork.Board.Points, func(bitset.Set) bool { found = true; return false })
	return found || t.fork.stopped()
}

// completing returns the free points that would each complete the goal.
func (t *target) completing(p *Position) bitset.Set {
	if !t.seen.Update(p) {
		return t.threats
	}
	b := t.fork.Board
	if t.sets == nil {
		b.Read(t.threats, t.completingEdges(p))
	} else {
		t.threats.Clear()
		t.each(p, 1, func(set bitset.Set) bool { t.threats.Or(t.threats, set); return true })
	}
	return t.threats.And(t.threats, b.FreePoints(t.set, p))
}

// completingEdges is completing as a graph, which may have edges that are not free too.
func (t *target) completingEdges(p *Position) *graph.Graph {
	b, own := t.fork.Board, &p.Graphs[t.by]
	if !t.tried.Update(p) {
		return &t.found
	}
	clear(b.Rows(&t.found))
	if t.goal.Completing != nil && (t.goal.Monotone || !t.goal.Holds(own)) {
		t.goal.Completing(&t.found, own)
		return &t.found
	}
	t.scratch.Set(own)
	for point := range b.FreePoints(t.set, p).All {
		u, v := b.Ends(point)
		t.scratch.Add(u, v)
		if t.goal.Holds(&t.scratch) {
			t.found.Add(u, v)
		}
		t.scratch.Remove(u, v)
	}
	return &t.found
}

// threats returns the free points with which a mover would complete the goal.
func (f *Fork) threats(p *Position, mover game.Player) bitset.Set {
	by := f.owner(mover)
	if l := f.level(by); l != nil {
		return l.threats(f.targets[by])
	}
	return f.targets[by].completing(p)
}
