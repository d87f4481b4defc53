// Package prover writes certificates, whole or in parts.
//
// It walks the winner's strategy, and asks a solver which move wins. The game itself says which positions
// are leaves and why, which are alike, and which replies need a link. The prover only records that, so it
// knows no goal, family or lemma, and it does not matter what the solver's table has forgotten. Each node is
// written as soon as it is proved, and one that the prover itself forgets is proved again.
package prover

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
	"github.com/graphgames/graphgames/solve/internal/zones"
)

// Options steer a prover.
type Options struct {
	// Memory bounds the bytes in which proved positions are kept. Zero means 256 MiB.
	Memory int64

	// Progress is called now and then, on the caller's goroutine, with the number of nodes.
	Progress func(positions int)

	// Known has facts that are true. The solver is not asked what they settle.
	Known []Fact

	// Parts names files of partial certificates, whose positions are not proved again. One
	// that is missing, damaged or of another game is passed over.
	Parts []string
}

// A Prover makes one file.
type Prover[P any] struct {
	*statement
	opt     Options
	solver  solve.Solver[P]
	oracle  *search.Oracle[P]
	workers []*worker[P] // the first runs on the caller's goroutine

	facts  map[game.Key]game.Bounds // the known ones, by [worker.factKey]
	out    *cert.Writer
	table  *table.Table
	zones  *zones.Store[zoneNode]
	claims claims.Table
}

var errMismatch = errors.New("the solver's answers do not add up to a proof: " +
	"the goal declares something false or has the name of a built-in one, or the game is not as it describes itself")

// New returns a prover that consults s.
func New[P any](s solve.Solver[P], opt Options) (*Prover[P], error) {
	g := s.Game()
	if !Covers(g) {
		return nil, errors.New("the game has only a strategy certificate, which is not made in parts")
	}
	about, err := newStatement(g.(game.Describer).Describe())
	if err != nil {
		return nil, err
	}
	if len(opt.Parts) > 0 {
		about.Fingerprint = game.Fingerprint(g)
	}
	oracle, err := search.NewOracle(s, g, 0)
	if err != nil {
		return nil, err
	}
	memory := max(cmp.Or(opt.Memory, 256<<20), 64<<10)
	if len(opt.Parts) > 0 { // only then can both the table and the zones fill up
		memory /= 2
	}
	p := &Prover[P]{statement: about, opt: opt, solver: s, oracle: oracle, table: table.New(memory, 0, true), zones: zones.New[zoneNode](memory, len(about.edges), zoneNodeBytes+2*len(about.identity))}
	if !p.addWorker() {
		p.workers = append(p.workers, newWorker(p, nil, oracle.Game))
	}
	p.workers[0].index(opt.Known)
	return p, nil
}

// addWorker adds one for the solver's next thread, if it has one.
func (p *Prover[P]) addWorker() bool {
	adviser, ok := p.solver.(solve.Adviser[P])
	thread := len(p.workers)
	if !ok || adviser.Thread(thread) == nil {
		return false
	}
	var without solve.Ability
	if c, ok := p.solver.(solve.Configured); ok {
		without = c.Options().Without
	}
	advise := func(ctx context.Context, at *P, q search.Question) (game.Bounds, error) {
		return adviser.Advise(ctx, thread, at, q)
	}
	p.workers = append(p.workers, newWorker(p, advise, search.WithAbilities(p.solver.Game(), adviser.Thread(thread), search.Ability(without))))
	return true
}

// Certify solves the game and writes its certificate.
func (p *Prover[P]) Certify(ctx context.Context, w io.Writer) error {
	start := p.oracle.Start()
	value, _, err := p.oracle.Narrow(ctx, search.Node[P]{Position: start}, p.workers[0].given(start), p.oracle.Scores)
	if err != nil {
		return err
	}
	p.out = cert.NewWriter(w, &p.Game, value.Low)
	if err := p.includeParts(ctx); err != nil {
		return err
	}
	var roots [2]cert.Ref
	for prover := range roots {
		roots[prover], err = p.prove(ctx, nil, bound{game.Player(prover), value.Low})
		if err != nil {
			return err
		}
	}
	return p.out.End(roots)
}

// soloNodes is the size of a proof that is not worth starting goroutines for.
const soloNodes = 4096

// prove returns a reference that shows a bound of the position after a path of legal moves.
// All workers start there, and the first to end, for any reason, ends the proof.
func (p *Prover[P]) prove(ctx context.Context, path []game.Move, want bound) (r cert.Ref, err error) {
	first := p.workers[0]
	r, err = first.run(ctx, path, want, nil, first.written+soloNodes)
	if err != errBudget {
		return r, err
	}
	for p.addWorker() {
	}
	if len(p.workers) == 1 {
		return first.run(ctx, path, want, nil, 0)
	}
	return claims.Race(ctx, len(p.workers), func(ctx context.Context, i int) (cert.Ref, error) {
		return p.workers[i].run(ctx, path, want, &p.claims, 0)
	})
}
