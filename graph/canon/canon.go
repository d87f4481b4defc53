// Package canon finds canonical labellings and automorphism groups of graphs with
// coloured vertices and edges.
//
// Two inputs get the same canonical form exactly when they are isomorphic. The
// form is the same on every machine and in every release. It is not nauty's.
package canon

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon/internal/partition"
)

// MaxOrder is the largest number of vertices that can be labelled.
const MaxOrder = 64

// A Workspace labels one graph after another. Its other methods describe the
// graph last labelled, or a graph without vertices if there was none or it
// was refused. The zero value is ready for use, and a workspace that has seen a
// graph does not allocate for a like one. It is not safe for concurrent use, and
// must not be copied once used.
type Workspace struct {
	graph  partition.Graph
	path   []*node    // the search, from the root down
	group  []symmetry // generators of the automorphisms
	owed   debt       // what must be done before the group is read
	rough  bool       // whether the labelling is that of the first leaf, which need not be the least
	least  order      // the canonical leaf of a rough labelling, once the group is found
	twins  []uint64
	uneven bool // whether the search has met a cell that is no orbit
	bits   bitWriter
	form   [MaxOrder]uint64
}

// A debt is work on the group that is put off, since a search needs most labellings only for their keys.
type debt int

const (
	nothing    debt = iota
	listTwins       // which are the ties of the graph
	searchRoot      // as only one path has been followed
)

// Label labels a coloured graph. The edges come as one to eight layers, which are
// graphs on the same vertices. Layers may overlap, and the colour of an edge is
// the set of layers that have it. The vertex colours are nil, which makes them
// all 0, or a number for each vertex that is not negative. Isomorphisms keep
// every colour as it is.
func (w *Workspace) Label(colours []int, layers ...*graph.Graph) error {
	open, err := w.begin(colours, layers)
	if open {
		w.search(0)
	}
	return err
}

// LabelRoughly is like Label, and several times as fast on a graph with many symmetries, but its form is not
// canonical. Different graphs never get the same form or key, and isomorphic graphs nearly always do. They may not
// where counting neighbours cannot tell two orbits apart, as with a triangle beside a square. That suits the
// key of a table. The group is exact, and is found when it is first needed.
func (w *Workspace) LabelRoughly(colours []int, layers ...*graph.Graph) error {
	open, err := w.begin(colours, layers)
	if open {
		w.descend()
		w.owed, w.rough = searchRoot, true
	}
	return err
}

// Canonically calls read while the workspace has the labelling and the form that Label would have
// found, and then returns to those of LabelRoughly. Read must not label another graph.
func (w *Workspace) Canonically(read func()) {
	if !w.rough {
		read()
		return
	}
	w.symmetries()
	root, first := w.path[0], w.path[0].leaf
	root.leaf = w.least
	read()
	root.leaf = first
}

// begin loads and refines a graph, and reports whether that leaves the order of the vertices open.
func (w *Workspace) begin(colours []int, layers []*graph.Graph) (open bool, err error) {
	w.group, w.owed, w.uneven, w.rough = w.group[:0], nothing, false, false
	g, root := &w.graph, w.node(0)
	if !fit(colours, layers) {
		return false, w.refuse(colours, layers)
	}
	if cap(g.Layers) < len(layers) {
		g.Layers = make([][MaxOrder]uint64, len(layers))
	}
	g.N, g.Layers = layers[0].Order(), g.Layers[:len(layers)]
	switch {
	case g.Load(colours, layers, (*[MaxOrder]uint8)(&root.leaf)):
		w.owed = listTwins
		return false, nil
	case g.ColourBits < 0:
		return false, w.refuse(colours, layers)
	case g.N == 0:
		return false, nil
	}
	w.twins = root.Sort(g, (*[MaxOrder]uint8)(&root.leaf), w.twins[:0])
	for _, cell := range w.twins {
		w.addTwins(cell)
	}
	if root.Open == 0 {
		root.readLeaf(g.N)
	}
	return root.Open != 0, nil
}

// fit reports whether the layers and the colours have the sizes that Label takes.
func fit(colours []int, layers []*graph.Graph) bool {
	for _, g := range layers {
		if g == nil || g.Order() > MaxOrder || g.Order() != layers[0].Order() {
			return false
		}
	}
	return len(layers) >= 1 && len(layers) <= partition.MaxLayers && (colours == nil || len(colours) == layers[0].Order())
}

// refuse empties the workspace, and says what is wrong with an input.
func (w *Workspace) refuse(colours []int, layers []*graph.Graph) error {
	w.graph.N, w.graph.Layers, w.graph.ColourBits = 0, w.graph.Layers[:0], 0
	if len(layers) < 1 || len(layers) > partition.MaxLayers {
		return fmt.Errorf("canon: %d layers of edges, where 1 to %d are allowed", len(layers), partition.MaxLayers)
	}
	for _, g := range layers {
		switch {
		case g == nil:
			return errors.New("canon: a graph is nil")
		case g.Order() > MaxOrder:
			return fmt.Errorf("canon: %d vertices are over the limit of %d", g.Order(), MaxOrder)
		case g.Order() != layers[0].Order():
			return fmt.Errorf("canon: one layer has %d vertices and another %d", layers[0].Order(), g.Order())
		}
	}
	if len(colours) != layers[0].Order() {
		return fmt.Errorf("canon: %d colours for %d vertices", len(colours), layers[0].Order())
	}
	v := slices.IndexFunc(colours, func(colour int) bool { return colour < 0 })
	return fmt.Errorf("canon: vertex %d has the negative colour %d", v, colours[v])
}

// Labelling appends to dst the canonical label of each vertex in turn. It maps
// from the graph to its form: g.Relabel(w.Labelling(nil)) is the canonical form.
// After [Workspace.LabelRoughly], it is the rough one.
func (w *Workspace) Labelling(dst []int) []int {
	start := len(dst)
	dst = slices.Grow(dst, w.graph.N)[:start+w.graph.N]
	for at := range w.graph.N {
		dst[start+int(w.path[0].leaf[at&63])] = at
	}
	return dst
}

// Form returns the canonical form of a graph without colours.
func Form(g *graph.Graph) (*graph.Graph, error) {
	var w Workspace
	if err := w.Label(nil, g); err != nil {
		return nil, err
	}
	return g.Relabel(w.Labelling(nil))
}
