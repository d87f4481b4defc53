package workbench

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/contract"
	"github.com/graphgames/graphgames/solve/check"
)

// A loan has the goals and measures that the checker has borrowed from the catalogue.
type loan struct {
	goals    []goal.Goal
	measures []goal.Measure
}

// lend lets the checker have the goals and measures that it lacks, with all that they declare. The
// loan records those that are this program's own.
func (a *app) lend(opt *check.Options) *loan {
	l := new(loan)
	opt.FindGoal = func(name string) (check.Goal, bool) {
		g, err := a.Catalogue.Goal(name)
		if err == nil && !g.Pristine() {
			l.goals = append(l.goals, g)
		}
		monotone := g.Monotone || g.Sets != nil
		lent := check.Goal{Name: g.Name, Holds: g.Holds, Invariant: g.Invariant, Fixed: g.Fixed, Monotone: monotone}
		return lent, err == nil
	}
	opt.FindMeasure = func(name string) (check.Measure, bool) {
		m, err := a.Catalogue.Measure(name)
		if err == nil && !m.Pristine() {
			l.measures = append(l.measures, m)
		}
		return check.Measure{Name: m.Name, Of: m.Of, Invariant: m.Invariant, Monotone: m.Monotone}, err == nil
	}
	return l
}

// discharge proves what a claim assumes of borrowed goals and measures, by trying every graph, and
// then takes it off the claim. What is built in needs no proof, and what is granted stays on the claim.
func (a *app) discharge(ctx context.Context, claim *check.Claim, l *loan) error {
	if len(claim.Assumes) == 0 || l.goals == nil && l.measures == nil {
		claim.Assumes = nil
		return nil
	}
	if a.assume || a.certify {
		return nil
	}
	words, err := a.Catalogue.Read(ctx, strings.Fields(claim.Game))
	if err != nil {
		return err
	}
	board, err := words.Board()
	if err != nil {
		return err
	}
	if board.Order() > contract.MaxExhausted {
		return fmt.Errorf("it holds only if %s, which cannot be proved on over %d vertices; -assume grants that",
			strings.Join(claim.Assumes, " and "), contract.MaxExhausted)
	}
	for _, g := range l.goals {
		err = errors.Join(err, contract.Exhaust(ctx, board.Order(), g))
	}
	for _, m := range l.measures {
		err = errors.Join(err, contract.ExhaustMeasure(ctx, board.Order(), m))
	}
	claim.Assumes = nil
	return err
}
