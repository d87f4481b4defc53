// Package check verifies certificates: files that prove who wins a game.
//
// It is for those who trust neither the search nor the canonical labelling. It
// states the rules and the built-in goals afresh, shares no code with the
// solvers, the games or package proof, and compares positions edge by edge.
// The format, and the lemmas that are cited here by number, are in
// docs/certificates.md. The core is rules.go and node.go, and each lemma has a file.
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

	// Memory bounds the bytes that [Verify] uses. Positions beyond it go to a file in
	// [os.TempDir]. Zero means 1 GiB.
	Memory int64

	// Threads is the number of goroutines that check nodes. Zero means one for each core,
	// or just the caller's if the certificate needs one of the caller's functions.
	Threads int

	// Progress is called often, on the caller's goroutine, with the number of positions read.
	Progress func(positions int)
}

// The errors for a file that is over Options.MaxSize or Options.MaxSteps, or that has a single
// node too large for Options.Memory, wrap these.
var (
	ErrSize   = errors.New("the limit on the size")
	ErrSteps  = errors.New("the limit on the steps")
	ErrMemory = errors.New("the limit on the memory")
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

	// TieBreak, unless it is 0, says that Score is TieBreak times the score proper, plus a number
	// from 0 to TieBreak-1 that breaks ties. Winner goes by the score proper.
	TieBreak int

	// Grundy is the Grundy value, if that is proved too.
	Grundy *int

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
	if c.Grundy != nil {
		verdict += fmt.Sprint(", with the Grundy value ", *c.Grundy)
	}
	if len(c.Assumes) > 0 {
		verdict += ", if " + strings.Join(c.Assumes, " and ")
	}
	return c.Game + ": " + verdict
}

// Verify reads a certificate to its end, and returns the claim that it proves.
// Any error means that nothing is proved.
//
// It makes one pass. If ctx ends, Verify returns its error. It is safe for concurrent use.
func Verify(ctx context.Context, r io.Reader, opt Options) (Claim, error) {
	return new(pass).claim(ctx, r, opt)
}

func (s *pass) claim(ctx context.Context, r io.Reader, opt Options) (Claim, error) {
	score, err := s.open(ctx, r, opt)
	if ctx.Err() != nil {
		return Claim{}, ctx.Err()
	}
	if err != nil {
		return Claim{}, fmt.Errorf("check: %w", err)
	}
	claim := Claim{Game: s.words, Winner: "draw", Score: score, Scored: s.Scored, TieBreak: s.TieBreak,
		Assumes: s.assumes, Positions: s.count}
	if score >= max(s.TieBreak, 1) {
		claim.Winner = s.Roles[maxPlayer]
	} else if score < 0 {
		claim.Winner = s.Roles[minPlayer]
	}
	return claim, nil
}

func (s *pass) open(ctx context.Context, r io.Reader, opt Options) (score int, err error) {
	if r == nil {
		return 0, errors.New("the reader is nil")
	}
	if opt.Memory < 0 || opt.Threads < 0 {
		return 0, errors.New("the memory or the number of threads is negative")
	}
	f, err := openFrame(ctx, r, cmp.Or(opt.MaxSize, 1<<30))
	if err != nil {
		return 0, err
	}
	opt.Memory = cmp.Or(opt.Memory, 1<<30)
	s.game, s.opt = &game{version: f.version, searches: &searches{ctx: ctx, maxSteps: cmp.Or(opt.MaxSteps, 1<<27)}}, opt
	score, err = s.run(&reader{source: f, room: int(min(max(opt.Memory/64, 1<<20), largest))})
	// Damage comes first, as it explains any other error.
	return score, cmp.Or(f.damage(), s.gaveUp, err)
}
