package prover

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A zoneList holds the nodes for Maker in which his graph is the same, up to
// isomorphism. Any of them serves a position in which its zone is free, whatever
// Breaker owns, and that makes proofs many times smaller than the table alone.
// All labels here are the canonical ones of Maker's graph.
type zoneList struct {
	symmetries [][]byte   // automorphisms of the graph: all, if they are few
	refs       []cert.Ref // whose labels lead from the node to the list
	zones      []uint64   // one for each, end to end, as bits by edge index
}

// zoneListFor returns the list for n, and the label there of each vertex.
func (p *Prover[P]) zoneListFor(n *cert.Node) (*zoneList, []byte) {
	owned := *n
	owned.Cells = slices.Clone(n.Cells)
	for i, c := range owned.Cells {
		if c == cert.Free {
			owned.Cells[i] = cert.Absent
		}
	}
	at := p.locate(&owned)
	s := p.zoneLists[at.class]
	if s == nil {
		s = &zoneList{symmetries: p.automorphisms(at.label)}
		p.zoneLists[at.class] = s
	}
	return s, at.label
}

// automorphisms lists some of those of the graph last labelled, in its canonical
// labels. Each costs a look at every pair, which is what their number is capped by.
func (p *Prover[P]) automorphisms(label []byte) [][]byte {
	found := [][]byte{p.identity}
	if label == nil {
		return found
	}
	var generators [][]byte
	for _, g := range p.canon.Generators() {
		image := make([]byte, len(g))
		for v, w := range g {
			image[label[v]] = label[w]
		}
		generators = append(generators, image)
	}
	seen := map[string]bool{string(p.identity): true}
	for i := 0; i < len(found) && len(found)*len(p.edges) < 1<<14; i++ {
		for _, g := range generators {
			if product := compose(found[i], g); !seen[string(product)] {
				found, seen[string(product)] = append(found, product), true
			}
		}
	}
	return found
}

// appendPairs appends the set of the pairs of n in a state, under a relabelling.
func (p *Prover[P]) appendPairs(dst []uint64, n *cert.Node, state byte, label []byte) []uint64 {
	start := len(dst)
	dst = append(dst, make([]uint64, len(p.edges)/64+1)...)
	for i, c := range n.Cells {
		if c != state {
			continue
		}
		if e := p.edges[i]; label != nil {
			i = graph.Edge{U: int(label[e.U]), V: int(label[e.V])}.Index()
		}
		dst[start+i/64] |= 1 << (i % 64)
	}
	return dst
}

// shareZone puts the node with the given number on its list.
func (p *Prover[P]) shareZone(number int) {
	n := &p.nodes[number-1]
	s, label := p.zoneListFor(n)
	s.refs, s.zones = append(s.refs, cert.Ref{Node: number, Label: label}), p.appendPairs(s.zones, n, cert.Free, label)
}

// sharedWin returns the node with the smallest zone among those that prove n.
func (p *Prover[P]) sharedWin(n *cert.Node) (best cert.Ref, ok bool) {
	s, label := p.zoneListFor(n)
	if len(s.refs) == 0 {
		return best, false
	}
	smallest := len(p.edges) + 1
	var lost []uint64
	for _, symmetry := range s.symmetries {
		there := compose(label, symmetry)
		lost = p.appendPairs(lost[:0], n, cert.Absent, there)
		for k := s.nextFit(lost, 0); k >= 0; k = s.nextFit(lost, k+1) {
			size := 0
			for _, w := range s.zones[k*len(lost):][:len(lost)] {
				size += bits.OnesCount64(w)
			}
			if r := s.refs[k]; size < smallest && p.serves(r, n) {
				best, smallest = cert.Ref{Node: r.Node, Label: compose(r.Label, inverse(there))}, size
			}
		}
	}
	return best, best.Node != 0
}

// nextFit returns the first zone from the k-th on that has no lost edge, or -1.
func (s *zoneList) nextFit(lost []uint64, k int) int {
	first, zones := lost[0], s.zones
next:
	for at := k * len(lost); at < len(zones); at += len(lost) {
		if zones[at]&first != 0 {
			continue
		}
		for i := 1; i < len(lost); i++ {
			if zones[at+i]&lost[i] != 0 {
				continue next
			}
		}
		return at / len(lost)
	}
	return -1
}
