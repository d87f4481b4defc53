package check

import (
	"slices"

	"github.com/graphgames/graphgames/solve/internal/rulebook"
)

// safe is below 1 by a hundred times the rounding errors of any sum that is compared with it.
const safe = 1 - 1e-9

// lemmas has every step that goes beyond the rules of a game. Each file lemma_*.go adds its
// own where they hold. No position given to one of them is over.
type lemmas struct {
	// focus announces a position. Until the next, all others are it or follow from it.
	focus func(p *position)

	leaves      []func(p *position, want bound) bool // whether p has the bound
	comparisons []func(p, q *position, prover int) bool
	reduction   reduction

	// dominate, unless it is nil, removes the moves of p that serve the mover no better than e.
	dominate func(open rows, p *position, e edge)

	// witness, unless it is nil, says whether some free edges show that p has the bound.
	witness func(p *position, want bound, edges []edge) bool
}

// A reduction says what the value of a position depends on, beside its tempo.
type reduction interface {
	// same reports whether that is the same in p and q, which is a node under a relabelling.
	same(p, q *position, label *labelling) bool

	// sort finds the leaders, live moves and stalls of p, and answers the moves that need no link.
	sort(m *moves, p *position, want bound)
}

func (g *game) findLemmas() {
	g.lemmas, g.found = lemmas{focus: func(*position) {}}, make(rows, g.n)
	for _, use := range []func(*game){
		useReach, useMonotonicity, useLiveSets, useTriangles, useResidues, useResiduePairs,
		useDegrees, useInvolvement, useThreats, useBlocking, useSequences, useAvoiding, useEnforcing,
	} {
		use(g)
	}
}

func (g *game) evident(p *position, want bound) bool {
	return slices.ContainsFunc(g.leaves, func(leaf func(*position, bound) bool) bool { return leaf(p, want) })
}

func (g *game) equivalent(p, q *position, label *labelling) bool {
	return slices.Equal(p.all, q.all) || g.reduction != nil && g.reduction.same(p, q, label)
}

// asGood reports whether p is at least as good for the prover as q.
func (g *game) asGood(p, q *position, label *labelling, prover int) bool {
	if p.turn != q.turn || p.owed != q.owed {
		return false
	}
	// Lemma 2: more moves never harm Maker. No other family has a limit.
	if prover == maxPlayer && p.left < q.left || prover == minPlayer && p.left > q.left {
		return false
	}
	return g.equivalent(p, q, label) ||
		slices.ContainsFunc(g.comparisons, func(better func(p, q *position, prover int) bool) bool { return better(p, q, prover) })
}

func (g *game) witnessed(p *position, want bound, edges []edge) bool {
	return g.witness != nil && !slices.ContainsFunc(edges, func(e edge) bool { return !p.free.has(e) }) && g.witness(p, want, edges)
}

// canReach reports whether a graph and the free edges together have its goal.
func (g *game) canReach(p *position, owner int) bool {
	return g.goals[owner].holds(g.trial.unite(p.own[owner], p.free))
}

// makerBreaker returns that game for a goal, on the same vertices, in which a player is Maker and each has the same bias.
func (g *game) makerBreaker(target *goal, maker int) *game {
	other := &game{searches: g.searches, name: "makerbreaker", n: g.n, bias: [2]int{g.bias[maker], g.bias[1-maker]},
		goals: [2]*goal{target, target}, symmetric: g.symmetric, trial: g.trial}
	other.Family, _ = rulebook.Named(other.name)
	other.findLemmas()
	return other
}

// distinct reports whether no edge comes twice.
func (g *game) distinct(edges []edge) bool {
	clear(g.trial)
	for _, e := range edges {
		g.trial.add(e)
	}
	return g.trial.size() == len(edges)
}
