// Package census turns results on a list of graphs into probabilities on the random graph G(n, p).
//
// A list with every graph on n vertices once, up to isomorphism, gives them exactly: a [Cover] checks
// that it is such a list, and [Counts] weighs the graphs that have some result. For a random sample
// there is [Interval].
package census

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// MaxOrder is the largest order whose 2^C(n,2) labelled graphs can be counted in 64 bits.
// There are 165 billion graphs of the next one.
const MaxOrder = 11

// A Class is an isomorphism class of graphs.
type Class struct {
	order, size int
	form        uint64 // the edges of the canonical form, by index
	copies      uint64 // labelled graphs in the class, or 0 over MaxOrder
}

// Classify returns the class of g, which it labels in w.
func Classify(w *canon.Workspace, g *graph.Graph) Class {
	c := Class{order: g.Order(), size: g.Size()}
	if c.order > MaxOrder || w.Label(nil, g) != nil {
		return c
	}
	label := w.Labelling(nil)
	for e := range g.Edges() {
		c.form |= 1 << graph.Edge{U: label[e.U], V: label[e.V]}.Index()
	}
	c.copies = 1
	for k := 2; k <= c.order; k++ {
		c.copies *= uint64(k)
	}
	c.copies /= w.GroupOrder().Uint64()
	return c
}

// Order returns the number of vertices.
func (c Class) Order() int { return c.order }

func (c Class) pairs() int { return c.order * (c.order - 1) / 2 }

// ErrMemory is the error of a [Cover] that has no room for another class.
var ErrMemory = errors.New("the memory is too small to check that no board is repeated")

var errRepeated = errors.New("some boards are isomorphic")

// A Cover checks that a list has each class of one order exactly once.
//
// That the labelled copies add up to 2^C(n,2) does not show this alone: a repeated graph can make
// up for a missing one. So a cover also keeps the canonical forms, and looks for a repeat at the end.
type Cover struct {
	first  Class
	copies uint64
	forms  [256][]uint64 // by hash, so that no slice is large
	room   int64         // how many more forms may be kept
}

// NewCover returns an empty cover that may use this many bytes, 10 for each class.
func NewCover(memory int64) *Cover { return &Cover{room: memory / 10} }

// Add takes the next class of the list. After an error, which says why, the list is no cover.
func (v *Cover) Add(c Class) error {
	if v.copies == 0 {
		v.first = c
	}
	switch {
	case c.order != v.first.order:
		return errors.New("the boards differ in order")
	case c.copies == 0:
		return fmt.Errorf("the boards have over %d vertices", MaxOrder)
	case v.copies+c.copies > 1<<c.pairs():
		return errRepeated
	case v.room <= 0:
		return ErrMemory
	}
	bucket := &v.forms[c.form*0x9e3779b97f4a7c15>>56]
	*bucket = append(*bucket, c.form)
	v.copies, v.room = v.copies+c.copies, v.room-1
	return nil
}

// Check returns nil if the classes that were added are a cover, and otherwise the reason.
func (v *Cover) Check() error {
	for _, forms := range v.forms {
		slices.Sort(forms)
		for i := 1; i < len(forms); i++ {
			if forms[i] == forms[i-1] {
				return errRepeated
			}
		}
	}
	switch labelled := uint64(1) << v.first.pairs(); {
	case v.copies == 0:
		return errors.New("there are no boards")
	case v.copies < labelled:
		return fmt.Errorf("the boards cover %d of the %d labelled graphs", v.copies, labelled)
	}
	return nil
}
