package check

import (
	"context"
	"io"
	"slices"

	"github.com/graphgames/graphgames/graph"
)

// This file lets a program read a proof. No verification depends on it.

// A Certificate is a verified file, whose strategies can be followed. It is safe for
// concurrent use.
type Certificate struct {
	Claim

	// Roots has the way from the start for player 0 and for player 1.
	Roots [2]Reference
}

// Read is [Verify] for a reader of the proof. It keeps the whole file in memory.
func Read(ctx context.Context, r io.Reader, opt Options) (*Certificate, error) {
	kept := new(nodes)
	kept.keep = func(node []byte) { kept.all = append(kept.all, node) }
	claim, err := kept.claim(ctx, r, opt)
	if err != nil {
		return nil, err
	}
	start := Reference{from: kept}
	for v := range kept.n {
		start.Labels = append(start.Labels, v)
	}
	for point := 0; kept.points != nil && point < kept.points.count; point++ {
		start.Points = append(start.Points, point)
	}
	return &Certificate{claim, [2]Reference{start.export(kept.roots[0]), start.export(kept.roots[1])}}, nil
}

// nodes has those of a verified file.
type nodes struct {
	pass
	all [][]byte
}

// A Reference says why a position suits the prover: it is a leaf, or as good as a node.
type Reference struct {
	// Number is that of the node, or 0 for a leaf.
	Number int

	// Labels has, for each vertex of the node in the file, its number in the game that
	// was followed from the root.
	Labels []int

	// Points has the same for the first points of a hypergraph, if the file may relabel them. The others keep their numbers.
	Points []int

	from *nodes
}

// A Node is a position with what proves it, in the labels of a [Reference]: an alias, a
// witness, or else links with symmetries or a move in advance. docs/certificates.md says what each means.
type Node struct {
	Prover, Bound int
	Weaker        bool // whether Breaker even keeps Maker from a weaker goal
	Turn          int
	Owed          int // edges that the mover must still claim in this turn
	Limit         int // on the further edges of player 0, or 0 for none

	// Free has the free edges, which in a proof for Maker are his zone. Graphs has the
	// graphs 0 and 1.
	Free   *graph.Graph
	Graphs [2]*graph.Graph

	Links      []Link
	Symmetries [][]int      // each with the image of every vertex
	Witness    []graph.Edge // nil if there is none
	Alias      *Reference   // likewise
	Advance    *Reference   // likewise; for when Maker has the edge of the one link already
}

// A Link is a move. In Waiter-Client, Edge is the one that Client keeps and Given has the others.
type Link struct {
	Edge  graph.Edge
	Given []graph.Edge
	Pass  bool // whether the move ends a turn, and claims no edge
	Reference
}

// Node returns the node that r refers to, or false for a leaf.
func (r Reference) Node() (Node, bool) {
	s := r.from
	if s == nil || r.Number < 1 || r.Number > len(s.all) || len(r.Labels) != s.n {
		return Node{}, false
	}
	strays := func(point int) bool { return point < 0 || point >= len(r.Points) }
	if slices.ContainsFunc(r.Points, strays) || s.points == nil && r.Points != nil || s.points != nil && len(r.Points) != s.points.count {
		return Node{}, false
	}
	var label labelling
	for v, to := range r.Labels {
		label[v] = byte(uint(to) % uint(s.n))
	}
	var x node
	in := &reader{data: s.all[r.Number-1]}
	s.readNode(in, s.readForm(in), &x)
	x.states = relabelled(nil, x.states, r.Points)
	p := newPosition(s.n).unpack(&x.head, &label)
	node := Node{Prover: x.prover, Bound: x.score, Weaker: x.weaker, Turn: p.turn, Owed: p.owed, Limit: p.left % noLimit}
	node.Free, node.Graphs = p.free.export(), [2]*graph.Graph{p.own[0].export(), p.own[1].export()}
	rename := func(e edge) graph.Edge {
		if e.number() < len(r.Points) {
			return graph.EdgeAt(r.Points[e.number()])
		}
		return graph.EdgeAt(label.of(e).number())
	}
	for _, l := range x.links {
		link := Link{Pass: l.move == passing, Reference: r.export(l.reference)}
		if !link.Pass {
			link.Edge = rename(l.move)
		}
		for _, e := range l.given {
			link.Given = append(link.Given, rename(e))
		}
		node.Links = append(node.Links, link)
	}
	for _, packed := range x.symmetries {
		symmetry := make([]int, s.n)
		for v, image := range s.compose(packed, r.Labels) {
			symmetry[label[v]] = image
		}
		node.Symmetries = append(node.Symmetries, symmetry)
	}
	switch x.form {
	case formWitness:
		node.Witness = []graph.Edge{}
		for _, e := range x.witness {
			node.Witness = append(node.Witness, rename(e))
		}
	case formAlias:
		alias := r.export(x.alias)
		node.Alias = &alias
	case formAdvance:
		advance := r.export(x.advance)
		node.Advance = &advance
	}
	return node, true
}

// export returns a reference in the node of r.
func (r Reference) export(inner reference) Reference {
	s := r.from
	switch {
	case inner.number == 0:
		return Reference{from: s}
	case s.points == nil:
		return Reference{inner.number, s.compose(inner.label, r.Labels), nil, s}
	}
	both := slices.Clone(r.Points)
	if len(inner.label) > 0 {
		for point, to := range s.points.unpack(inner.label) {
			both[point] = r.Points[to]
		}
	}
	return Reference{inner.number, slices.Clone(r.Labels), both, s}
}

// compose returns a verified relabelling followed by another.
func (s *nodes) compose(packed []byte, then []int) (both []int) {
	var first labelling
	s.unpackLabel(&first, packed)
	for _, v := range first[:s.n] {
		both = append(both, then[v])
	}
	return both
}
