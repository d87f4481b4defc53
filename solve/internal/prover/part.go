package prover

import (
	"context"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// Prove adds to the part a proof that the score lies in b, after a path of legal
// moves from the start.
func (p *Prover[P]) Prove(ctx context.Context, path []game.Move, b game.Bounds) error {
	widest := p.oracle.Scores
	if b.Low > widest.Low {
		if err := p.enter(ctx, p.at(path, game.Max, b.Low)); err != nil {
			return err
		}
	}
	if b.High < widest.High {
		return p.enter(ctx, p.at(path, game.Min, b.High))
	}
	return nil
}

func (p *Prover[P]) enter(ctx context.Context, s *state[P]) error {
	if s.offer != 0 {
		// No node has a pending offer, so the entries are the positions after it.
		links, err := p.choices(ctx, s, nil)
		for _, l := range links {
			p.addEntry(p.after(s, game.Move(l.Edge)).Node, l.Ref)
		}
		return err
	}
	entry := s.Node // before a short win changes the limit; dead edges still go, in place
	r, err := p.prove(ctx, s)
	if err == nil {
		p.addEntry(entry, r)
	}
	return err
}

func (p *Prover[P]) addEntry(n cert.Node, r cert.Ref) {
	if r.Node != 0 {
		p.entries = append(p.entries, cert.Entry{Node: n, Proof: r})
	}
}

// Part returns the file of all that Prove and Include have added.
func (p *Prover[P]) Part() []byte {
	part := cert.Part{Entries: append([]cert.Entry(nil), p.entries...)}
	var roots []*cert.Ref
	for i := range part.Entries {
		roots = append(roots, &part.Entries[i].Proof)
	}
	part.Nodes = cert.Prune(p.nodes, roots...)
	return part.Encode(&p.Game)
}

// Include takes in a file from Part, so that its positions are not proved again.
// After an error, nothing has changed.
func (p *Prover[P]) Include(data []byte) error {
	part, err := cert.DecodePart(data, &p.Game)
	if err != nil {
		return err
	}
	offset := len(p.nodes)
	shift := func(r *cert.Ref) {
		if r.Node != 0 {
			r.Node += offset
		}
	}
	for _, n := range part.Nodes {
		for i := range n.Links {
			shift(&n.Links[i].Ref)
		}
	}
	p.nodes = append(p.nodes, part.Nodes...)
	for _, entry := range part.Entries {
		shift(&entry.Proof)
		at := p.locate(&entry.Node)
		if _, known := p.recall(&entry.Node, at); !known && entry.Proof.Node != 0 {
			p.remember(at, entry.Proof)
			p.addEntry(entry.Node, entry.Proof)
		}
	}
	return nil
}
