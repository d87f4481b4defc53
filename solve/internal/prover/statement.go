package prover

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/rulebook"
)

// A statement is a game as a certificate states it, with what a checker will know of it.
type statement struct {
	cert.Game
	rules     rulebook.Family
	known     evidence.Known
	symmetric bool // whether references carry relabellings
	onPoints  bool // whether those are of the points of a hypergraph
	identity  labelling
	edges     []graph.Edge // by index
}

// Covers reports whether the checker has the rules of g, and g can show its evidence.
func Covers[P any](g game.Game[P]) bool {
	describer, ok := game.Ability[game.Describer](g)
	if !ok {
		return false
	}
	d := describer.Describe()
	family, known := rulebook.Named(familyOf(d))
	if !known || d.Bias != [2]int{1, 1} && !family.Biased {
		return false
	}
	if record, _ := stateMeasure(d.Measure); d.Measure.Against != nil && record.Kind == cert.Own {
		return false // a checker is lent only measures of one graph
	}
	fork, err := game.Fork(g)
	if err != nil {
		return true // so that the error is reported
	}
	_, shows := game.Ability[evidence.Source[P]](fork)
	return shows
}

// familyOf returns the name of a game's family, followed by the words of its variant.
func familyOf(d game.Description) string {
	name := d.Family
	for _, word := range [][2]string{{"rule", d.Rule}, {"of", d.Of}, {"tiebreak", d.TieBreak}} {
		if word[1] != "" {
			name += " " + word[0] + "=" + word[1]
		}
	}
	return name
}

func newStatement(d game.Description) (*statement, error) {
	if d.Board == nil || d.Claimed[0] == nil || d.Claimed[1] == nil {
		return nil, errors.New("the description of the game lacks a graph")
	}
	n := d.Board.Order()
	if n < 1 || n > canon.MaxOrder {
		return nil, fmt.Errorf("a certificate has a board of 1 to %d vertices, not %d", canon.MaxOrder, n)
	}
	if most := max(d.Bias[0], d.Bias[1], d.Moves); most > math.MaxInt32 {
		return nil, fmt.Errorf("a bias or move limit of %d is over a certificate's limit of %d", most, math.MaxInt32)
	}
	s := &statement{Game: cert.Game{Family: familyOf(d), Order: n, First: int(d.First), Bias: d.Bias, Limit: d.Moves}}
	s.rules, _ = rulebook.Named(s.Family)
	for i := range n * (n - 1) / 2 {
		e, state := graph.EdgeAt(i), cert.Absent
		for j, layer := range []*graph.Graph{d.Board, d.Claimed[0], d.Claimed[1]} {
			if layer.Has(e.U, e.V) {
				state = cert.Free + byte(j)
			}
		}
		s.edges, s.Cells = append(s.edges, e), append(s.Cells, state)
	}
	var known [2]rulebook.Knowledge
	s.Goals = make([]cert.Goal, 1, 2)
	if s.rules.Measured {
		s.Goals[0], known[0] = stateMeasure(d.Measure)
	} else {
		s.Goals[0], known[0] = stateGoal(d.Goals[0], d.Sets)
	}
	known[1] = known[0]
	if s.rules.TwoGoals {
		s.Goals = s.Goals[:2]
		s.Goals[1], known[1] = stateGoal(d.Goals[1], d.Sets)
	}
	for _, g := range s.Goals {
		if g.Kind != cert.Hypergraph && (g.Name == "" || len(g.Name) > 1<<16) {
			return nil, errors.New("a goal or measure needs a name, of at most 65,536 bytes, to have a certificate")
		}
	}
	s.onPoints = s.OnPoints()
	s.symmetric = s.onPoints || s.Symmetric()
	for name := range s.LabelSize() {
		s.identity = append(s.identity, uint16(name))
	}
	s.known = evidence.Known{Sets: [2]bool{known[0].Sets, known[1].Sets},
		Reduction: known[0].Reduction && known[1].Reduction, Implies: known[0].Implies}
	return s, nil
}

// stateGoal returns the record of a goal, and what a checker knows of it.
func stateGoal(g goal.Goal, sets [][]int) (cert.Goal, rulebook.Knowledge) {
	if sets != nil {
		return cert.Goal{Kind: cert.Hypergraph, Monotone: true, Sets: sets}, rulebook.Knowledge{Sets: true}
	}
	record := cert.Goal{Kind: cert.Own, Name: g.Name, Monotone: g.Monotone || g.Sets != nil, Invariant: g.Invariant}
	if g.Invariant {
		record.Fixed = slices.Compact(slices.Sorted(slices.Values(g.Fixed)))
	}
	if known, ok := rulebook.Goal(g.Name); ok && g.BuiltIn() {
		record.Kind, record.Invariant = cert.BuiltIn, true
		return record, known
	}
	return record, rulebook.Knowledge{}
}

func stateMeasure(m goal.Measure) (cert.Goal, rulebook.Knowledge) {
	record := cert.Goal{Kind: cert.Own, Name: m.Name, Monotone: m.Monotone, Invariant: m.Invariant}
	if known, ok := rulebook.Measure(m.Name); ok && m.BuiltIn() {
		record.Kind, record.Invariant = cert.BuiltIn, true
		return record, known
	}
	return record, rulebook.Knowledge{}
}
