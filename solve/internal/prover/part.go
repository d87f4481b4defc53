package prover

import (
	"cmp"
	"context"
	"io"
	"math"
	"os"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A Fact says that after a path of legal moves from the start, the score lies in a range.
type Fact struct {
	Path []game.Move
	game.Bounds
}

// WritePart writes a partial certificate that proves some facts.
func (p *Prover[P]) WritePart(ctx context.Context, w io.Writer, facts []Fact) (err error) {
	p.out = cert.NewPartWriter(w, &p.Game)
	if err := p.includeParts(ctx); err != nil {
		return err
	}
	var entries []cert.Entry
	for _, fact := range facts {
		for _, want := range []bound{{game.Max, fact.Low}, {game.Min, fact.High}} {
			if !want.metBy(p.oracle.Scores) {
				entries, err = p.enter(ctx, entries, fact.Path, want)
			}
			if err != nil {
				return err
			}
		}
	}
	return p.out.EndPart(entries)
}

// enter proves a bound, and appends the entries for it.
func (p *Prover[P]) enter(ctx context.Context, entries []cert.Entry, path []game.Move, want bound) ([]cert.Entry, error) {
	w := p.workers[0]
	w.setContext(ctx)
	f := w.at(path, want)
	if len(f.offered) > 0 {
		// No node has a pending offer, so the entries are the positions after it.
		kept, err := w.keeps(f)
		kept = slices.Clone(kept)
		for i := 0; i < len(kept) && err == nil; i++ {
			entries, err = p.enter(ctx, entries, append(slices.Clip(path), kept[i]), want)
		}
		return entries, err
	}
	if f.in.Over(f.position) {
		return entries, nil
	}
	f.show()
	n := cert.Node{Prover: int(want.prover), Bound: want.score}
	p.store(&n, &f.shown, p.identity)
	r, err := p.prove(ctx, path, want)
	if r.Node != 0 {
		entries = append(entries, cert.Entry{Node: n, Proof: r})
	}
	return entries, err
}

func (p *Prover[P]) includeParts(ctx context.Context) error {
	for _, path := range p.opt.Parts {
		if err := p.include(ctx, path); err != nil {
			return err
		}
	}
	return nil
}

// include copies the nodes of a part, once it has been read to its end without an error.
func (p *Prover[P]) include(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	if _, err := cert.ReadPart(file, &p.Game, func(*cert.Node) error { return ctx.Err() }); err != nil {
		return ctx.Err()
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	w, offset := p.workers[0], p.out.Count()
	shift := func(r *cert.Ref) {
		if r != nil && r.Node != 0 {
			r.Node += offset
		}
	}
	entries, err := cert.ReadPart(file, &p.Game, func(n *cert.Node) error {
		shift(n.Alias)
		shift(n.Advance)
		for i := range n.Links {
			shift(&n.Links[i].Ref)
		}
		_, err := p.out.Add(n, &w.encoded)
		return cmp.Or(err, ctx.Err())
	})
	for i := 0; i < len(entries) && err == nil; i++ {
		shift(&entries[i].Proof)
		err = w.adopt(&entries[i])
	}
	return err
}

// adopt writes the position of an entry as an alias of its proof, in the labels under which it is looked up.
func (w *worker[P]) adopt(entry *cert.Entry) error {
	f := w.frames.At(0)
	*f = frame[P]{in: w.real, want: bound{game.Player(entry.Prover), entry.Bound}, position: new(P)}
	if !w.real.evidence.Load(f.position, w.load(&entry.Node)) || w.settled(f) {
		return nil
	}
	f.shown, f.before = *w.load(&entry.Node), math.MinInt32 // so that it is forgotten last
	if f.hasZones() {
		f.shown.Limit = min(cmp.Or(f.shown.Limit, len(w.edges)), f.shown.Free.Size())
		f.proof.zone, f.proof.limit = f.shown.Free, f.shown.Limit
	}
	proof := reference{node: entry.Proof.Node, label: entry.Proof.Label}
	if proof.label == nil {
		proof.label = w.identity
	}
	alias := w.refer(&f.labels, &proof, f.label)
	return w.conclude(f, cert.Node{Alias: &alias})
}
