// Package check verifies certificates: files that prove who wins a game.
//
// It is for those who trust neither the search nor the canonical labelling. It
// states the rules and the built-in goals afresh, shares no code with the
// solvers, the games or package proof, and compares positions edge by edge.
// The format, and the lemmas that are cited here by number, are in
// docs/certificates.md.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/graphgames/graphgames/graph"
)

// Options says what a certificate may rely on. The zero value does for every
// built-in goal and measure, and for hypergraphs.
type Options struct {
	// Goals and Measures hold the caller's own, which a certificate asks for by
	// name. They never replace a built-in one.
	Goals    []Goal
	Measures []Measure

	// FindGoal and FindMeasure, unless they are nil, are asked for a name that the lists lack.
	FindGoal    func(name string) (Goal, bool)
	FindMeasure func(name string) (Measure, bool)

	// MaxSize is the size in bytes of the largest file to accept. Zero means 1 GiB.
	MaxSize int64

	// MaxSteps bounds each search of a graph for a built-in goal, which can take
	// exponential time. Zero means 2²⁷ steps, or some seconds.
	MaxSteps int64
}

// The errors for a file that is over Options.MaxSize or Options.MaxSteps wrap these.
var (
	ErrSize  = errors.New("the limit on the size")
	ErrSteps = errors.New("the limit on the steps")
)

// A Goal is a graph property of the caller's, with what a certificate may assume
// of it. The assumptions are taken on trust.
type Goal struct {
	Name string

	// Holds reports whether g has the property. It must neither change nor keep g.
	Holds func(g *graph.Graph) bool

	// Invariant grants that no relabelling that keeps each vertex of Fixed in place
	// changes Holds.
	Invariant bool
	Fixed     []int

	// Monotone grants that adding an edge never turns Holds from true to false.
	Monotone bool
}

// A Measure is to a scoring game what a [Goal] is to the others.
type Measure struct {
	Name string

	// Of returns the measure of g. It must neither change nor keep g.
	Of func(g *graph.Graph) int

	Invariant bool // grants that no relabelling changes Of
	Monotone  bool // grants that adding an edge never lowers Of
}

// A Claim is what a certificate proves. A file can be valid and yet be about
// another game than the one you care for, so read Game.
type Claim struct {
	// Game states the game in the words of the workbench.
	Game string

	// Winner is the role that Score favours, or "draw".
	Winner string

	// Score is the outcome of best play. Unless the game is Scored, it is 1 if the
	// first role wins, -1 if the second does, and 0 for a draw.
	Score  int
	Scored bool

	// Assumes lists what was taken on trust of the caller's goals and measures.
	Assumes []string

	// Positions counts the positions in the certificate.
	Positions int
}

// String states the claim in one line.
func (c Claim) String() string {
	verdict := c.Winner + " wins"
	switch {
	case c.Winner == "":
		return "nothing is proved"
	case c.Scored:
		verdict = fmt.Sprint("the score is ", c.Score)
	case c.Score == 0:
		verdict = "a draw"
	}
	if len(c.Assumes) > 0 {
		verdict += ", if " + strings.Join(c.Assumes, " and ")
	}
	return c.Game + ": " + verdict
}

// Verify reads a certificate to its end, and returns the claim that it proves.
// Any error means that nothing is proved.
//
// Memory is proportional to the bytes that r really holds. A truncated, damaged
// or oversized file is refused before any position is looked at. If ctx ends,
// Verify returns its error. It is safe for concurrent use.
func Verify(ctx context.Context, r io.Reader, opt Options) (Claim, error) {
	return new(verifier).run(ctx, r, opt)
}

func (v *verifier) run(ctx context.Context, r io.Reader, opt Options) (Claim, error) {
	g := &game{ctx: ctx, maxSteps: opt.MaxSteps}
	v.game = g
	claim, err := v.verify(r, opt)
	// A search that gave up has found nothing, so no verdict stands after one.
	if ctx.Err() != nil {
		return Claim{}, ctx.Err()
	}
	err = cmp.Or(g.gaveUp, err)
	if err != nil {
		return Claim{}, fmt.Errorf("check: %w", err)
	}
	return claim, nil
}

func (v *verifier) verify(r io.Reader, opt Options) (Claim, error) {
	g := v.game
	if r == nil {
		return Claim{}, errors.New("the reader is nil")
	}
	body, err := readBody(r, opt.MaxSize)
	if err != nil {
		return Claim{}, err
	}
	in := &reader{rest: body}
	if err := g.readHeader(in, opt); err != nil {
		return Claim{}, err
	}
	v.in, v.body = in, body
	score, count := in.signed(), in.number("the number of nodes", 0, len(in.rest))
	for i := 1; i <= count; i++ {
		if err := v.node(); err != nil {
			return Claim{}, fmt.Errorf("node %d: %w", i, in.blame(err))
		}
	}
	// The score is pinned by a bound from each side.
	v.roots = in.rest
	for prover, role := range g.Roles {
		if _, err := v.follow(&g.start, promise{prover, score}); err != nil {
			return Claim{}, fmt.Errorf("the start, for %s: %w", role, in.blame(err))
		}
	}
	if len(in.rest) > 0 {
		return Claim{}, errors.New("bytes are left over after the proof")
	}
	claim := Claim{Game: g.words, Winner: "draw", Score: score, Scored: g.Scored, Assumes: g.assumes, Positions: count}
	if score > 0 {
		claim.Winner = g.Roles[maxPlayer]
	} else if score < 0 {
		claim.Winner = g.Roles[minPlayer]
	}
	return claim, in.err
}
