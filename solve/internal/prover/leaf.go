package prover

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/live"
)

// evident reports whether a checker will accept f, which is not over, as a leaf.
// In a proof for Breaker it also leaves the dead edges out of what is shown of f.
func (w *worker[P]) evident(f *frame[P]) bool {
	if f.in.residues && w.decidedByCuts(f) {
		return true
	}
	sets := w.liveSets(f)
	if sets == nil || f.want.metBy(f.in.Scores) {
		return w.outOfReach(f)
	}
	if !f.in.zones {
		return w.lowPotential(f, sets) || w.outOfReach(f)
	}
	f.trimmed.set(&f.position)
	alive, all := &w.sketch.scratch[0], sets.Any
	w.draw(alive, all[:])
	for v, row := range alive.Words() {
		f.trimmed.free.Words()[v] &= row
		f.trimmed.own[0].Words()[v] &= row
	}
	f.shown = &f.trimmed
	return w.lowPotential(f, sets) && !(w.opt.Readable && sets.Len() > 0 && w.pairs(f) != nil)
}

// liveSets returns the opponent's, if they are listed and blocking them all meets the bound (Lemma 16).
func (w *worker[P]) liveSets(f *frame[P]) *live.List {
	opponent, measure := f.want.prover.Other(), 0
	switch {
	case f.in.sets == nil || !f.in.potential[opponent]:
		return nil
	case w.rules.Scored:
		measure = min(w.measure.Of(&f.own[f.want.prover])+(2*int(f.want.prover)-1)*f.want.score+1, w.Order+1)
		if measure < 2 {
			return nil
		}
	case !f.want.metBy(game.Exactly(w.rules.Full)):
		return nil
	}
	return f.in.sets.LiveSets(f.real, opponent, measure)
}

// outOfReach follows Lemma 7.
func (w *worker[P]) outOfReach(f *frame[P]) bool {
	most := func(player int) *graph.Graph {
		both := &w.sketch.scratch[0]
		both.Set(&f.own[player])
		for v, row := range f.free.Words() {
			both.Words()[v] |= row
		}
		return both
	}
	switch s := f.in; {
	case s.Family == "saturation":
		return f.want.metBy(game.Bounds{Low: f.own[0].Size(), High: most(0).Size()})
	case s.Family == "score" && s.measure.Monotone:
		// At worst the opponent gets every free edge.
		if f.want.prover == game.Max {
			return s.measure.Of(&f.own[0])-s.measure.Of(most(1)) >= f.want.score
		}
		return s.measure.Of(most(0))-s.measure.Of(&f.own[1]) <= f.want.score
	case s.rules.Scored || !f.want.metBy(game.Exactly(s.rules.Full)):
		return false
	}
	for player, reward := range w.rules.Reward {
		owner := w.rules.Owner(player)
		if target := &f.in.goals[owner]; reward != 0 && !f.want.metBy(game.Exactly(reward)) && (!target.Monotone || target.Holds(most(owner))) {
			return false
		}
	}
	return true
}

// lowPotential follows Lemma 5.
func (w *worker[P]) lowPotential(f *frame[P], sets *live.List) bool {
	a, b := w.Bias[game.Max], w.Bias[game.Min]
	lead := a
	if f.turn != f.want.prover {
		lead = f.owed
	} else if f.owed == b {
		lead = 0
	}
	least, most := sets.Lacking()
	if least <= most && least-lead < a {
		return false
	}
	whole := 0 // the whole part of the sum so far, as if the sets at hand weighed 1
	for lacking := most; lacking-lead >= a; lacking-- {
		from, to := sets.Group(lacking)
		whole += to - from
		if (lacking-lead)%a == 0 {
			whole /= 1 + b
		}
	}
	return whole == 0
}

// decidedByCuts follows Lemma 13.
func (w *worker[P]) decidedByCuts(f *frame[P]) bool {
	r := &f.in.residue
	f.in.reduce(r, &f.position)
	score := f.in.cuts.Judge(&r.Residue, f.turn, f.owed)
	if f.want.prover == game.Max {
		return score > 0 && (f.limit == 0 || f.limit >= r.Most)
	}
	across := 0
	for i := range r.Parts {
		for count := range slices.Values(r.Free[i][:i]) {
			across += int(count)
		}
	}
	return score < 0 || r.Least > 0 && (f.limit > 0 && f.limit < r.Least || f.in.cuts.Starves(across, r.Least))
}
