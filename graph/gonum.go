package graph

import (
	"fmt"
	"slices"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
)

// Gonum returns a view of g for gonum's algorithms. The ID of a node is its
// vertex. The view copies nothing, so it follows later changes to g.
func (g *Graph) Gonum() gonum.Undirected { return view{g} }

// FromGonum copies a gonum graph. Vertices are numbered in ascending order of
// node ID, and ids[v] is the ID of vertex v. A loop is an error, and so are parallel edges.
func FromGonum(src gonum.Undirected) (g *Graph, ids []int64, err error) {
	for nodes := src.Nodes(); nodes.Next(); {
		ids = append(ids, nodes.Node().ID())
	}
	slices.Sort(ids)
	g, err = New(len(ids))
	if err != nil {
		return nil, nil, err
	}
	for u, id := range ids {
		for to := src.From(id); to.Next(); {
			v, found := slices.BinarySearch(ids, to.Node().ID())
			if !found {
				return nil, nil, fmt.Errorf("graph: node %d has the neighbour %d, which is no node", id, to.Node().ID())
			}
			if g.Add(u, v) != nil {
				return nil, nil, fmt.Errorf("graph: node %d has a loop", id)
			}
			if lines(src, id, ids[v]) > 1 {
				return nil, nil, fmt.Errorf("graph: nodes %d and %d have parallel edges", id, ids[v])
			}
		}
	}
	return g, ids, nil
}

// lines counts the edges between two adjacent nodes.
func lines(g gonum.Undirected, u, v int64) int {
	if multi, ok := g.(gonum.Multigraph); ok {
		return len(gonum.LinesOf(multi.Lines(u, v)))
	}
	return 1
}

// Gonum's package simple has types like node and link, but it imports all of its linear algebra.
type (
	view struct{ g *Graph }
	node int64
	link struct{ from, to node }
)

func (n node) ID() int64 { return int64(n) }

func (l link) From() gonum.Node         { return l.from }
func (l link) To() gonum.Node           { return l.to }
func (l link) ReversedEdge() gonum.Edge { return link{l.to, l.from} }

func (w view) has(id int64) bool { return id >= 0 && id < int64(w.g.order) }

func (w view) Node(id int64) gonum.Node {
	if !w.has(id) {
		return nil
	}
	return node(id)
}

func (w view) Nodes() gonum.Nodes {
	if w.g.order == 0 {
		return gonum.Empty
	}
	return iterator.NewImplicitNodes(0, w.g.order, func(id int) gonum.Node { return node(id) })
}

func (w view) From(id int64) gonum.Nodes {
	if !w.has(id) || w.g.Degree(int(id)) == 0 {
		return gonum.Empty
	}
	var nodes []gonum.Node
	for v := range w.g.Neighbours(int(id)) {
		nodes = append(nodes, node(v))
	}
	return iterator.NewOrderedNodes(nodes)
}

func (w view) HasEdgeBetween(u, v int64) bool {
	return w.has(u) && w.has(v) && w.g.Has(int(u), int(v))
}

func (w view) Edge(u, v int64) gonum.Edge {
	if !w.HasEdgeBetween(u, v) {
		return nil
	}
	return link{node(u), node(v)}
}

func (w view) EdgeBetween(u, v int64) gonum.Edge { return w.Edge(u, v) }
