package prover

import (
	"context"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A Reader relates the nodes of a certificate to the positions of its game, which it sees as a prover does.
// It is for one goroutine.
type Reader[P any] struct {
	*statement
	evidence.Fork[P]

	// Weaker reads the nodes of the weaker game, if there is one.
	Weaker *Reader[P]

	// A node is in canonical labels, so it need not lie on a board that lacks some pairs. Where a node has
	// every edge of the board, onBoard leads back from the canonical labels. Otherwise it is loaded
	// on the complete graph, with the pairs off the board given to the player whose edges do not count.
	onBoard  labelling
	complete evidence.Fork[P]

	shown     evidence.Position
	scratch   P
	workspace canon.Workspace
}

// NewReader returns a reader for a fork of a game that a prover covers.
func NewReader[P any](ctx context.Context, fork *search.Game[P]) (*Reader[P], error) {
	about, err := newStatement(fork.Original.(game.Describer).Describe())
	if err != nil {
		return nil, err
	}
	r := newReader(ctx, about, fork, about.known)
	if fork.Relaxed != nil && about.known.Implies {
		r.Weaker = newReader(ctx, about, fork.Relaxed, evidence.Known{Reduction: true})
	}
	return r, nil
}

func newReader[P any](ctx context.Context, s *statement, fork *search.Game[P], known evidence.Known) *Reader[P] {
	r := &Reader[P]{statement: s, Fork: newVariant(fork, known).evidence}
	r.SetContext(ctx)
	switch {
	case !s.symmetric || s.onPoints || !slices.Contains(s.Cells, cert.Absent):
	case s.rules.Shared || s.rules.Counts(0) && s.rules.Counts(1):
		r.onBoard.invert(r.canonical(s.Cells))
	default:
		known.Complete = true
		r.complete = newVariant(fork, known).evidence
		r.complete.SetContext(ctx)
	}
	return r
}

// canonical returns the canonical labelling of the graph of the pairs that are not absent.
func (r *Reader[P]) canonical(cells []byte) (label labelling) {
	var present graph.Graph
	present.Reset(r.Order)
	for i, e := range r.edges {
		if cells[i] != cert.Absent {
			present.Add(e.U, e.V)
		}
	}
	colours := make([]int, r.Order)
	for _, goal := range r.Goals {
		for _, v := range goal.Fixed {
			colours[v] = v + 1
		}
	}
	r.workspace.Label(colours, &present)
	for _, name := range r.workspace.Labelling(nil) {
		label = append(label, uint16(name))
	}
	return label
}

// Shared reports whether the players build one graph.
func (r *Reader[P]) Shared() bool { return r.rules.Shared }

// Identity returns the relabelling that changes nothing.
func (r *Reader[P]) Identity() []uint16 { return r.identity }

// Compose returns the relabelling of a reference, followed by another.
func (r *Reader[P]) Compose(ref cert.Ref, then []uint16) []uint16 {
	if ref.Label == nil {
		return then
	}
	return compose(nil, ref.Label, then)
}

// Move returns the move of a link, or that of any edge of a node, under a relabelling.
func (r *Reader[P]) Move(edge int, label []uint16) game.Move {
	if edge == len(r.edges) {
		return evidence.Pass
	}
	return game.Move(r.renamed(game.Move(edge), label))
}

// Position returns that of a node under a relabelling, or nil if the game has no such position.
func (r *Reader[P]) Position(n *cert.Node, label []uint16) *P {
	if p := new(P); r.Load(p, r.relabelled(n, label)) {
		return p
	}
	return nil
}

func (r *Reader[P]) relabelled(n *cert.Node, label labelling) *evidence.Position {
	shown := r.load(n)
	for _, layer := range []game.Zone{shown.Free, shown.Owned[0], shown.Owned[1]} {
		r.relabel(layer, slices.Clone(layer), label)
	}
	return shown
}

// Key returns the same for the positions that one node would serve.
func (r *Reader[P]) Key(p *P) game.Key {
	key, _ := r.class(p)
	return key
}

func (r *Reader[P]) class(p *P) (game.Key, labelling) {
	if r.complete == nil {
		return r.Class(p)
	}
	r.Show(&r.shown, p, game.Max)
	r.complete.Load(&r.scratch, &r.shown)
	return r.complete.Class(&r.scratch)
}

// NodeKey returns the key of the positions that a node serves, and the way from its labels to those
// of the key. It reports false if the node is no position of the game.
func (r *Reader[P]) NodeKey(n *cert.Node) (key game.Key, toKey []uint16, ok bool) {
	in, label := r.Fork, r.identity
	if r.complete != nil {
		in = r.complete
	} else if r.onBoard != nil {
		label = compose(nil, r.canonical(n.Cells), r.onBoard)
	}
	if !in.Load(&r.scratch, r.relabelled(n, label)) {
		return key, nil, false
	}
	key, names := in.Class(&r.scratch)
	return key, compose(nil, label, names), true
}

// Label returns the relabelling from a node to a position with its key.
func (r *Reader[P]) Label(toKey []uint16, p *P) []uint16 {
	var fromKey labelling
	_, names := r.class(p)
	fromKey.invert(names[:len(r.identity)])
	return compose(nil, toKey, fromKey)
}
