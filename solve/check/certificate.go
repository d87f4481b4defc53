package check

import (
	"context"
	"io"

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

// Read is [Verify] for a reader of the proof.
func Read(ctx context.Context, r io.Reader, opt Options) (*Certificate, error) {
	v := new(verifier)
	claim, err := v.run(ctx, r, opt)
	if err != nil {
		return nil, err
	}
	in := &reader{rest: v.roots}
	return &Certificate{claim, [2]Reference{v.reference(in, identity()), v.reference(in, identity())}}, nil
}

// A Reference says why a position suits the prover: it is a leaf, or as good as a node.
type Reference struct {
	// Number is that of the node, or 0 for a leaf.
	Number int

	// Labels has, for each vertex of the node in the file, its number in the game that
	// was followed from the root.
	Labels []int

	from *verifier
}

// A Node is a position with the moves that prove it, in the labels of a [Reference].
type Node struct {
	Prover, Bound int
	Turn          int
	Owed          int // edges that the mover still claims in this turn
	Limit         int // on the further edges of player 0, or 0 for none

	// Free has the free edges, which in a proof for Maker are his zone. Graphs has the
	// graphs 0 and 1.
	Free   *graph.Graph
	Graphs [2]*graph.Graph

	Links []Link
}

// A Link is a move. In Waiter-Client, Edge is the one that Client keeps and Given the other.
type Link struct {
	Edge, Given graph.Edge
	Reference
}

// Node returns the node that r refers to, or false for a leaf.
func (r Reference) Node() (Node, bool) {
	v := r.from
	if v == nil || r.Number < 1 || r.Number > len(v.starts) || len(r.Labels) != v.n {
		return Node{}, false
	}
	label := identity()
	for vertex, to := range r.Labels {
		label[vertex] = byte(uint(to) % uint(v.n))
	}
	in := &reader{rest: v.body[v.starts[r.Number-1]:]}
	p, want := v.readNode(in, label)
	node := Node{Prover: want.prover, Bound: want.bound, Turn: p.turn, Owed: p.owed, Free: p.free.export(v.n)}
	node.Graphs = [2]*graph.Graph{p.own[0].export(v.n), p.own[1].export(v.n)}
	if p.left != noLimit {
		node.Limit = p.left
	}
	nextEdge := func() graph.Edge {
		e := in.edge(v.n)
		return graph.Edge{U: int(min(label[e.u], label[e.v])), V: int(max(label[e.u], label[e.v]))}
	}
	for range in.number("the number of links", 0, largest) {
		link := Link{Edge: nextEdge()}
		if v.name == "waiterclient" {
			link.Given = nextEdge()
		}
		link.Reference = v.reference(in, label)
		node.Links = append(node.Links, link)
	}
	return node, true
}

// reference reads a reference in a node whose vertex v is called label[v].
func (v *verifier) reference(in *reader, label [maxOrder]byte) Reference {
	r, inner := Reference{Number: in.number("a reference", 0, largest), from: v}, identity()
	if r.Number == 0 {
		return r
	}
	if v.symmetric {
		inner = in.labels(v.n, v.fixed)
	}
	for _, vertex := range inner[:v.n] {
		r.Labels = append(r.Labels, int(label[vertex]))
	}
	return r
}
