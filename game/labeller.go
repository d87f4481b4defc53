package game

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// A Labeller derives the symmetries of positions from their shapes. Solvers make their
// own; a game needs one only to build on it, as in a [Selector]. It is for one goroutine.
type Labeller[P any] struct {
	game     Game[P]
	shaper   Shaper[P] // nil in a labeller of parts
	describe func(*Shape, *P)

	last, encoding []byte // of the position labelled, and scratch
	labelled       bool   // whether its shape is
	err            error
	shape          Shape
	layers         []*graph.Graph
	blank          graph.Graph
	canon          canon.Workspace

	site   Site
	codes  []byte // of the sites of the moves, end to end
	ends   []int
	sorted []int // the moves by their codes
	parent []int // a forest of the orbits of the moves
	edges  []int
}

// NewLabeller returns a labeller for g, or nil if that lacks the [Ability] of a [Shaper].
func NewLabeller[P any](g Game[P]) *Labeller[P] {
	shaper, ok := Ability[Shaper[P]](g)
	if !ok {
		return nil
	}
	return &Labeller[P]{game: g, shaper: shaper, describe: shaper.Shape}
}

// NewPartLabeller returns a labeller of the parts of g, whose keys leave out the turn. Only Label
// and SymmetryKey may be called.
func NewPartLabeller[P any](g Game[P], splitter Splitter[P]) *Labeller[P] {
	return &Labeller[P]{game: g, describe: splitter.Part}
}

// Label returns the shape of p and a workspace that has labelled it, which are valid
// until the labeller is given another position. The error says why it cannot be labelled.
func (l *Labeller[P]) Label(p *P) (*Shape, *canon.Workspace, error) {
	l.shapeOf(p)
	if l.labelled {
		return &l.shape, &l.canon, l.err
	}
	l.layers, l.labelled = l.layers[:0], true
	for i := range l.shape.Layers {
		l.layers = append(l.layers, &l.shape.Layers[i])
	}
	n := len(l.shape.Colours)
	if board := l.shape.Board; board != nil && (board.Order() != n || board.Size() < n*(n-1)/2) {
		l.layers = append(l.layers, board)
	}
	if len(l.layers) == 0 {
		l.blank.Reset(n)
		l.layers = append(l.layers, &l.blank)
	}
	l.err = l.canon.Label(l.shape.Colours, l.layers...)
	return &l.shape, &l.canon, l.err
}

// shapeOf describes p, unless that was the last position.
func (l *Labeller[P]) shapeOf(p *P) *Shape {
	l.encoding = l.game.Encode(append(l.encoding[:0], 0), p)
	if !bytes.Equal(l.encoding, l.last) {
		l.last, l.encoding, l.labelled = l.encoding, l.last, false
		l.describe(&l.shape, p)
	}
	return &l.shape
}

// SymmetryKey implements [SymmetryKeyer]. A position that cannot be labelled is merged
// with no other.
func (l *Labeller[P]) SymmetryKey(p *P) Key {
	shape, w, err := l.Label(p)
	if err != nil {
		return HashKey(l.last)
	}
	// The tag has the turn or the outcome, and the counters, below a leading 1.
	state := l.state(p)
	if len(shape.Counters) == 0 && state < 2 && len(l.layers) == len(shape.Layers) {
		return w.Key(uint64(state))
	}
	text := binary.AppendUvarint(append(l.encoding[:0], byte(len(shape.Layers))), uint64(state))
	for _, counter := range shape.Counters {
		text = binary.AppendVarint(text, int64(counter))
	}
	l.encoding = text
	if len(text) < 8 {
		tag := uint64(1)
		for _, b := range text {
			tag = tag<<8 | uint64(b)
		}
		return w.Key(tag)
	}
	key := w.Key(0)
	l.encoding = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(append(text, 1), key[0]), key[1])
	l.encoding[0] |= 0x80 // which no encoding begins with
	return HashKey(l.encoding)
}

func (l *Labeller[P]) state(p *P) int {
	if l.shaper == nil {
		return 0
	}
	if score, over := l.game.Outcome(p); over {
		return 2 + MaxScore + score
	}
	return int(l.game.Turn(p))
}

// Orbits appends to dst, for each of some legal moves of p, the index of the first of
// them that a symmetry of p maps it to.
func (l *Labeller[P]) Orbits(dst []int, p *P, moves []Move) []int {
	_, w, err := l.Label(p)
	l.codes, l.ends, l.sorted, l.parent = l.codes[:0], append(l.ends[:0], 0), l.sorted[:0], l.parent[:0]
	for i := range moves {
		l.sorted, l.parent = append(l.sorted, i), append(l.parent, i)
	}
	var generators [][]int
	if err == nil {
		generators = w.Generators()
	}
	if len(generators) == 0 {
		return append(dst, l.parent...)
	}
	for _, m := range moves {
		l.codes = l.appendSite(l.codes, l.touch(p, m), nil)
		l.ends = append(l.ends, len(l.codes))
	}
	code := func(i int) []byte { return l.codes[l.ends[i]:l.ends[i+1]] }
	slices.SortFunc(l.sorted, func(i, j int) int { return bytes.Compare(code(i), code(j)) })
	for i, m := range moves {
		site := l.touch(p, m)
		for _, image := range generators {
			l.encoding = l.appendSite(l.encoding[:0], site, image)
			if bytes.Equal(l.encoding, code(i)) {
				continue
			}
			if at, ok := slices.BinarySearchFunc(l.sorted, l.encoding, func(j int, want []byte) int { return bytes.Compare(code(j), want) }); ok {
				a, b := l.root(i), l.root(l.sorted[at])
				l.parent[max(a, b)] = min(a, b)
			}
		}
	}
	for i := range moves {
		dst = append(dst, l.root(i))
	}
	return dst
}

func (l *Labeller[P]) root(i int) int {
	for l.parent[i] != i {
		i = l.parent[i]
	}
	return i
}

func (l *Labeller[P]) touch(p *P, m Move) *Site {
	l.site = Site{Vertices: l.site.Vertices[:0], Edges: l.site.Edges[:0]}
	l.shaper.Touch(&l.site, p, m)
	return &l.site
}

// appendSite appends bytes that are equal exactly for equal sites, after a relabelling.
func (l *Labeller[P]) appendSite(dst []byte, s *Site, image []int) []byte {
	moved := func(v int) int {
		if uint(v) < uint(len(image)) {
			return image[v]
		}
		return v
	}
	dst = binary.AppendVarint(binary.AppendVarint(dst, int64(s.Kind)), int64(len(s.Vertices)))
	for _, v := range s.Vertices {
		dst = binary.AppendVarint(dst, int64(moved(v)))
	}
	l.edges = l.edges[:0]
	for _, e := range s.Edges {
		l.edges = append(l.edges, graph.Edge{U: moved(e.U), V: moved(e.V)}.Index())
	}
	slices.Sort(l.edges)
	for _, index := range l.edges {
		dst = binary.AppendVarint(dst, int64(index))
	}
	return dst
}

// Activity measures how much has happened around the site of a legal move in p, by the
// edges of the layers and the coloured neighbours at its vertices. Trying the busiest
// sites first shortens most games, and makes their lines meet.
func (l *Labeller[P]) Activity(p *P, m Move) (activity int) {
	shape := l.shapeOf(p)
	if n := len(shape.Colours); n > canon.MaxOrder || shape.Board != nil && shape.Board.Order() != n {
		return 0
	}
	at := func(v int) {
		for i := range shape.Layers {
			degree := shape.Layers[i].Degree(v)
			activity += degree * degree
		}
		if shape.Board != nil && uint(v) < uint(shape.Board.Order()) {
			for row := shape.Board.Words()[v]; row != 0; row &= row - 1 {
				activity += min(shape.Colours[bits.TrailingZeros64(row)], 1)
			}
		}
	}
	site := l.touch(p, m)
	for _, v := range site.Vertices {
		at(v)
	}
	for _, e := range site.Edges {
		at(e.U)
		at(e.V)
	}
	return activity
}
