package engine

import (
	"fmt"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// prospects is the reduction of a game to what each vertex can still add, for a monotone measure that is a sum
// over them (Lemma 22). A vertex is settled once no share of its free edges changes what it adds to the
// score. Edges from one vertex to settled ones are all alike, and an edge between two settled
// ones is a pass, which never helps. So the value depends only on the least possible score, the
// prospects of the other vertices, and the free edges between those.
type prospects struct {
	fork  *Fork
	table [canon.MaxOrder][][]*prospect // by the degree on the board, First's and Second's

	free, inner graph.Graph // inner has the free edges between unsettled vertices
	at          []*prospect // of each vertex
	colours     []int
	unsettled   uint64
	bounds      game.Bounds
	labeller    *symmetry.Labeller
	isLabelled  bool
}

// A prospect is what a vertex can still add to the score.
type prospect struct {
	low, high int
	class     int   // the same for prospects that differ by a constant; 0 if it is settled
	stake     int64 // what one edge is worth there under random play
}

func newProspects(f *Fork) reduction {
	if m := &f.Measure; !m.Monotone || !m.Invariant || m.AtVertex == nil {
		return nil
	}
	c, classes := &prospects{fork: f, labeller: symmetry.NewLabeller(f.Symmetry)}, map[string]int{}
	for v := range f.Board.Graph.Order() {
		degree := f.Board.Graph.Degree(v)
		for first := len(c.table[degree]); first <= degree; first++ {
			var row []*prospect
			for free := degree - first; free >= 0; free-- {
				row = append(row, newProspect(f, first, degree, free, classes))
			}
			c.table[degree] = append(c.table[degree], row)
		}
	}
	return c
}

func newProspect(f *Fork, first, degree, free int, classes map[string]int) *prospect {
	worth := func(own int) int {
		return f.ScoreOf(f.Measure.AtVertex(own, degree-own), f.Measure.AtVertex(degree-own, own))
	}
	p, steps, chance := &prospect{low: worth(first), high: worth(first + free)}, make([]int, free), float64(1<<21)
	for range free {
		chance /= 2
	}
	for i := range steps {
		steps[i] = worth(first+i+1) - worth(first+i)
		p.stake += int64(chance * float64(steps[i]))
		chance *= float64(free-1-i) / float64(i+1)
	}
	if name := fmt.Sprint(steps); p.low < p.high {
		if classes[name] == 0 {
			classes[name] = len(classes) + 1
		}
		p.class = classes[name]
	}
	return p
}

func (c *prospects) fits(p *Position) bool {
	c.at, c.unsettled, c.bounds, c.isLabelled = c.at[:0], 0, game.Bounds{}, false
	first, second := p.Graphs[game.Max].Words(), p.Graphs[game.Min].Words()
	for v, row := range c.fork.Board.Graph.Words() {
		here := c.table[bits.OnesCount64(row)][bits.OnesCount64(first[v])][bits.OnesCount64(second[v])]
		c.at, c.unsettled = append(c.at, here), c.unsettled|uint64(min(here.class, 1))<<v
		c.bounds.Low, c.bounds.High = c.bounds.Low+here.low, c.bounds.High+here.high
	}
	return true
}

func (c *prospects) labelled(p *Position) labelling {
	if c.isLabelled {
		return labelling{labeller: c.labeller}
	}
	b := c.fork.Board
	inner := b.Rows(&c.inner)
	c.colours, c.isLabelled = c.colours[:0], true
	for v, row := range b.FreeEdges(&c.free, p).Words() {
		inner[v], c.colours = row&c.unsettled*(c.unsettled>>v&1), append(c.colours, c.at[v].class)
	}
	c.labeller.Canon.LabelRoughly(c.colours, &c.inner)
	return labelling{labeller: c.labeller}
}

func (c *prospects) key(p *Position) game.Key {
	return c.labelled(p).labeller.Key(c.fork.tags.of(p, 0, c.bounds.Low+game.MaxScore))
}

// candidates leaves out an edge to a settled vertex if the other end has one to an unsettled
// vertex, which does as much there and more elsewhere.
func (c *prospects) candidates(dst []game.Move, p *Position) []game.Move {
	f := c.fork
	c.labelled(p)
	for v, row := range c.free.Words() {
		if c.unsettled>>v&1 != 0 && row&c.unsettled == 0 {
			f.ranked.add(board.EdgeMove(bits.TrailingZeros64(row), v), c.at[v].stake)
		}
	}
	if f.orbits {
		c.labeller.Canon.Thin(&c.inner)
	}
	for e := range c.inner.Edges() {
		f.ranked.add(board.EdgeMove(e.U, e.V), c.at[e.U].stake+c.at[e.V].stake)
	}
	return f.appendChoice(dst, p, nil)
}
