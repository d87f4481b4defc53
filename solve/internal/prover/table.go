package prover

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/scores"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A class stands for the positions that one node can serve. A collision would
// make a certificate that fails to verify, never a false one that passes.
type class struct {
	graphs                    [2]uint64
	prover, turn, owed, limit int32
}

// A place is the class of a position, and the canonical label of each vertex.
type place struct {
	class
	label []byte // nil without symmetry
}

func (p *Prover[P]) locate(n *cert.Node) place {
	at := place{class: class{prover: int32(n.Prover), turn: int32(n.Turn), owed: int32(n.Owed), limit: int32(n.Limit)}}
	if p.forMaker(n) {
		at.limit = 0 // the node says how many moves it really needs
	}
	if !p.Symmetric() {
		sum := sha256.Sum256(n.Cells)
		at.graphs = [2]uint64{binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:])}
		return at
	}
	colours, tag := p.colours, uint64(0)
	layers := make([]*graph.Graph, 0, len(p.layers))
	for i, state := range []byte{cert.OfMax, cert.OfMin, cert.Free} {
		if state == p.mark(0) || state == p.mark(1) || state == cert.Free && p.minDegree == 0 {
			layers = append(layers, p.draw(&p.layers[i], n.Cells, state, state))
		}
	}
	if p.minDegree > 0 {
		r := p.reduce(n.Cells)
		for v := range p.Order {
			layers[0].Words()[v] &= r.short * (r.short >> v & 1)
		}
		colours = r.degrees
		if r.odd {
			tag = 1
		}
	}
	p.canon.Label(colours, layers...) // cannot fail: the order is checked, and no colour is negative
	at.graphs, at.label = p.canon.Key(tag), make([]byte, p.Order)
	p.labelling = p.canon.Labelling(p.labelling[:0])
	for v, l := range p.labelling {
		at.label[v] = byte(l)
	}
	return at
}

// forMaker reports whether n is part of a proof that uses zones.
func (p *Prover[P]) forMaker(n *cert.Node) bool { return p.zones && n.Prover == int(game.Max) }

// recall returns a reference that proves n, which is at the given place.
func (p *Prover[P]) recall(n *cert.Node, at place) (cert.Ref, bool) {
	r, ok := p.table[at.class]
	if !ok || !p.serves(r, n) {
		return cert.Ref{}, false
	}
	return cert.Ref{Node: r.Node, Label: compose(r.Label, inverse(at.label))}, true
}

// serves reports whether a node whose edges fit n has the bound and limit for it too.
func (p *Prover[P]) serves(r cert.Ref, n *cert.Node) bool {
	known := &p.nodes[r.Node-1]
	return suits(n, scores.Exactly(known.Bound)) && (!p.forMaker(n) || n.Limit == 0 || n.Limit >= known.Limit)
}

// remember records that r proves the position at a place.
func (p *Prover[P]) remember(at place, r cert.Ref) {
	p.table[at.class] = cert.Ref{Node: r.Node, Label: compose(r.Label, at.label)}
}

// compose returns the relabelling that is first and then second.
func compose(first, second []byte) []byte {
	if first == nil {
		return nil
	}
	both := make([]byte, len(first))
	for v, l := range first {
		both[v] = second[l]
	}
	return both
}

func inverse(label []byte) []byte {
	back := make([]byte, len(label))
	for v, l := range label {
		back[l] = byte(v)
	}
	return back
}
