package engine

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// A judge returns bounds on the value of a position that is not over, without a search. In a search
// q is nil. Otherwise the judge also notes there what its verdict rests on.
type judge func(p *Position, q *inquiry) game.Bounds

// A filter removes points from a choice of moves, such that a best one stays. It reports true if
// the mover must play in what is left, which no later filter may then change.
type filter func(p *Position, choice bitset.Set) (forced bool)

// A namedJudge is a judge with the name of its argument and the number of its lemma. That is 0 where
// a checker has no such lemma, and a certificate then has the moves instead.
type namedJudge struct {
	name  string
	lemma int
	judge judge
}

// pickReduction returns the reduction that makes most of what the goals declare, or nil.
func (f *Fork) pickReduction() reduction {
	for _, r := range []struct {
		name string
		make func(*Fork) reduction
	}{
		{"degrees", newDegrees},
		{"residues", newResidues},
		{"residue pairs", newResiduePairs},
		{"stars", newStars},
		{"involved edges", newInvolved},
		{"prospects", newProspects},
		{"live sets", newLiveSets},
	} {
		if found := r.make(f); found != nil && f.uses(r.name) {
			return found
		}
	}
	return nil
}

// addCutoffs adds all that apply. Each function below returns nil if its cut-off is unsound or useless in
// the game. It may look at the rules and the reduction, and never at another cut-off. So the order
// of the lists changes no verdict: the cheap ones just come first.
func (f *Fork) addCutoffs() {
	f.attacks = newAttacks(f)
	for _, c := range []struct {
		name string
		make func(*Fork) (judge, int)
	}{
		{"stalls", onlyStalls},
		{"cuts", byCuts},
		{"answering", byAnswering},
		{"range", byRange},
		{"common point", byCommonPoint},
		{"potential", byPotential},
		{"threats", byThreats},
		{"last points", byLastPoints},
		{"kept threats", byKeptThreats},
		{"reach", byReach},
		{"avoider's potential", byAvoidersPotential},
		{"last word", byLastWord},
		{"pairing", byPairing},
		{"forced sequences", bySequences},
	} {
		if found, lemma := c.make(f); found != nil && f.uses(c.name) {
			f.judges = append(f.judges, namedJudge{c.name, lemma, found})
		}
	}
	for _, c := range []struct {
		name string
		make func(*Fork) filter
	}{
		{"forced moves", forcedMoves},
		{"winning move", winningMoves},
		{"defences", defences},
		{"quiet moves", quietMoves},
		{"safe moves", safeMoves},
		{"threats left", dropsThreats},
	} {
		if found := c.make(f); found != nil && (f.Saturating || f.uses(c.name)) { // there it is the rule
			f.filters = append(f.filters, found)
		}
	}
	if h := newHolding(f); h != nil {
		f.judges = slices.Insert(f.judges, 0, namedJudge{"holding", 0, h.judge})
		f.filters = slices.Insert(f.filters, 0, h.filter)
	}
	if f.zones != nil {
		f.simpler.Local = f.zones.local
	}
	if f.race() {
		f.simpler.Attacks = f.attackingMoves
	}
	f.simpler.Restrict, f.simpler.Focus = newRestriction(f), newFocus(f)
	f.simpler.Advance, f.simpler.Promising = newAdvance(f)
	f.simpler.Relax, f.simpler.Relaxed = newWeaker(f)
}

// An inquiry asks why a player is sure of a score.
type inquiry struct {
	by    game.Player
	score int

	lemmaOnly bool // whether an argument that a checker lacks is of no use
	leafOnly  bool // whether a witness is of no use, so that a judge need not search for one

	zone           bitset.Set // the points that a win rests on; empty at first
	witness, gifts []game.Move
}

// accepts reports whether some bounds answer the inquiry. A search, which has none, takes any.
func (q *inquiry) accepts(b game.Bounds) bool { return q == nil || b.Assures(q.by, q.score) }

// verdict returns a score if it is certain, and otherwise the range that says nothing.
func (f *Fork) verdict(score int, certain bool) game.Bounds {
	if certain {
		return game.Exactly(score)
	}
	return f.scores
}

// thwarting returns a judge that tries to show of each aim that it will not be reached.
func (f *Fork) thwarting(thwarted func(p *Position, a *aim, q *inquiry) bool) judge {
	return func(p *Position, q *inquiry) game.Bounds {
		b := f.scores
		for i := range f.aims {
			a := &f.aims[i]
			if with := b.Meet(a.failure); with != b && q.accepts(a.failure) && thwarted(p, a, q) {
				b = with
				if q != nil {
					break
				}
			}
		}
		return b
	}
}
