// Package prover builds certificates, whole or in parts.
//
// It walks the winner's strategy, and asks a solver only which move wins. Keys,
// zones and leaves are its own, and follow the lemmas of docs/certificates.md, so
// it does not matter how the solver prunes, nor what its table has forgotten.
package prover

import (
	"context"
	"errors"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/internal/scores"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A Prover gathers the nodes of one certificate. It is for one goroutine.
type Prover[P any] struct {
	oracle *search.Oracle[P]
	*statement

	// Known, if set, gives a range that holds the score of a position. The solver
	// is not asked what that settles.
	Known func(*P) game.Bounds

	done      <-chan struct{} // of the current context
	nodes     []cert.Node
	entries   []cert.Entry       // of a part
	table     map[class]cert.Ref // whose labels lead from the node to the canonical form
	zoneLists map[class]*zoneList

	identity  []byte // nil without symmetry
	colours   []int  // that set the fixed vertices apart
	canon     canon.Workspace
	layers    [3]graph.Graph
	labelling []int
}

var errMismatch = errors.New("the solver's answers do not add up to a proof: " +
	"the goal declares something false or has the name of a built-in one, or the game is not as it describes itself")

// New returns a prover that consults s, a solver for g.
func New[P any](s solve.Solver[P], g game.Game[P]) (*Prover[P], error) {
	if !Covers(g) {
		return nil, errors.New("the game has only a strategy certificate, which is not made in parts")
	}
	about, err := newStatement(g.(game.Describer).Describe())
	if err != nil {
		return nil, err
	}
	oracle, err := search.NewOracle(s, g, 0)
	if err != nil {
		return nil, err
	}
	p := &Prover[P]{oracle: oracle, statement: about, table: map[class]cert.Ref{}, zoneLists: map[class]*zoneList{}}
	if p.Symmetric() {
		p.colours = make([]int, p.Order)
		for v := range p.Order {
			p.identity = append(p.identity, byte(v))
		}
		for _, target := range p.Goals {
			for _, v := range target.Fixed {
				p.colours[v] = v + 1
			}
		}
	}
	return p, nil
}

// Certify solves the game and returns its certificate.
func (p *Prover[P]) Certify(ctx context.Context) (*cert.File, error) {
	start := p.oracle.Start()
	value, _, err := p.oracle.Narrow(ctx, search.Node[P]{Position: start}, p.known(start), p.oracle.Scores)
	if err != nil {
		return nil, err
	}
	f := &cert.File{Game: p.Game, Score: value.Low}
	for prover := range f.Roots {
		f.Roots[prover], err = p.prove(ctx, p.at(nil, game.Player(prover), f.Score))
		if err != nil {
			return nil, err
		}
	}
	f.Nodes = cert.Prune(p.nodes, &f.Roots[0], &f.Roots[1])
	return f, nil
}

func (p *Prover[P]) known(real *P) game.Bounds {
	if p.Known == nil {
		return p.oracle.Scores
	}
	return p.Known(real)
}

// settled returns a reference for s if that takes no new node. Otherwise it
// returns where the new node belongs.
func (p *Prover[P]) settled(s *state[P]) (r cert.Ref, at place, ok bool) {
	if score, over := p.oracle.Outcome(s.real); over {
		return r, at, suits(&s.Node, scores.Exactly(score))
	}
	if p.evident(s) {
		return r, at, true
	}
	if p.forMaker(&s.Node) {
		r, ok = p.sharedWin(&s.Node)
		if ok {
			return r, at, true
		}
	}
	at = p.locate(&s.Node)
	r, ok = p.recall(&s.Node, at)
	return r, at, ok
}

// prove returns a reference that proves s, in which no offer is pending.
func (p *Prover[P]) prove(ctx context.Context, s *state[P]) (cert.Ref, error) {
	p.done = ctx.Done()
	r, at, ok := p.settled(s)
	if ok {
		return r, nil
	}
	if _, over := p.oracle.Outcome(s.real); over {
		return r, errMismatch
	}
	if err := ctx.Err(); err != nil {
		return r, err
	}
	err := p.limitMoves(ctx, s)
	if err != nil {
		return r, err
	}
	node := s.Node
	switch {
	case p.Family == "waiterclient":
		node.Links, err = p.rounds(ctx, s)
	case s.Turn == s.Prover:
		node.Links, err = p.bestMove(ctx, s)
	default:
		node.Links, err = p.replies(ctx, s)
	}
	if err != nil {
		return r, err
	}
	if p.forMaker(&node) {
		p.shrink(&node)
	}
	p.nodes = append(p.nodes, node)
	r = cert.Ref{Node: len(p.nodes), Label: p.identity}
	p.remember(at, r)
	if p.forMaker(&node) {
		p.shareZone(r.Node)
	}
	return r, nil
}

// limitMoves puts a tight move limit on Maker if he wins even so. It does that once on
// each line, at the first position that is left to the solver.
func (p *Prover[P]) limitMoves(ctx context.Context, s *state[P]) error {
	if s.limited || p.Family != "makerbreaker" || s.Prover != int(game.Max) || p.guided(s) {
		return nil
	}
	moves, limited, err := p.oracle.ShortWin(ctx, search.Node[P]{Position: s.real})
	s.limited = true
	if moves > 0 && (s.Limit == 0 || moves < s.Limit) {
		s.real, s.Limit = limited.Position, moves
	}
	return err
}

// guided reports whether Known has a way forward from s.
func (p *Prover[P]) guided(s *state[P]) bool {
	if p.Known == nil || !suits(&s.Node, p.Known(s.real)) {
		return false
	}
	return slices.ContainsFunc(p.oracle.Moves(nil, s.real), func(m game.Move) bool {
		return suits(&s.Node, p.Known(p.after(s, m).real))
	})
}
