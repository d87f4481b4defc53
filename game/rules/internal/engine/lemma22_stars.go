package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/evidence"
)

// stars is the reduction for goals that are stars, and for the measure that is the largest star (Lemma 22).
// It does not matter which edges a player has, but only how many more each vertex needs.
//
// A vertex is dead once it has too few free edges to be the centre of a star for either player. The edges from one
// live vertex to dead ones are all alike, and an edge between two dead ones is worth what the family says.
type stars struct {
	fork   *Fork
	leaves [2]int // of each player's star, or 0 if the player's edges do not count
	bars   bool   // whether nobody can afford to complete a star, so that such edges are as good as gone

	seen  board.Snapshot // the position that the fields below describe
	free  graph.Graph
	needs [2][canon.MaxOrder]int // of each vertex, or 0 if they cannot be met
	live  uint64

	// The picture has the free edges between live vertices. One dead vertex, the hub, stands for all.
	picture    graph.Graph
	hub        int
	stalls     int
	colours    []int
	labeller   *symmetry.Labeller
	isLabelled bool

	alike bitset.Set
}

// measuresStars reports whether a measure is the largest degree. No other built-in one has the claw as its value 3.
func measuresStars(m goal.Measure) bool {
	return m.AtLeast != nil && m.Pristine() && evidence.StarOf(m.AtLeast(3)) == 3
}

func newStars(f *Fork) reduction {
	if f.Board.Graph == nil || f.makerBreaker() || f.ScoreOf != nil && !measuresStars(f.Measure) {
		return nil
	}
	if f.singleOffers() && f.Offers.Most == 2 {
		return nil // the live sets force offers, which gains more
	}
	c := &stars{fork: f, bars: f.Shared && !f.wants(game.Max), alike: f.Board.NewSet(), labeller: symmetry.NewLabeller(f.Symmetry)}
	if c.bars && !f.Saturating && !f.Info().Impartial {
		return nil
	}
	for player, t := range f.targets {
		if t == nil {
			continue
		}
		c.leaves[player] = evidence.StarOf(t.goal)
		if c.leaves[player] == 0 {
			return nil
		}
	}
	return c
}

func (c *stars) fits(p *Position) bool {
	if !c.seen.Update(p) {
		return true
	}
	f := c.fork
	free := f.Board.FreeEdges(&c.free, p).Words()
	if c.bars {
		c.bar(p, free)
	}
	c.live, c.isLabelled = 0, false
	for player := range c.leaves {
		if f.ScoreOf != nil {
			c.leaves[player] = f.Measure.Of(&p.Graphs[player]) + 1
		}
		for v := 0; v < len(free) && c.leaves[player] > 0; v++ {
			need := c.leaves[player] - bits.OnesCount64(p.Graphs[player].Words()[v])
			if need > bits.OnesCount64(free[v]) {
				need = 0
			}
			c.needs[player][v], c.live = need, c.live|uint64(min(need, 1))<<v
		}
	}
	return true
}

// bar removes the free edges that would complete the star.
func (c *stars) bar(p *Position, free []uint64) {
	var full uint64
	for v, row := range p.Graphs[game.Max].Words() {
		if bits.OnesCount64(row) >= c.leaves[game.Max]-1 {
			full, free[v] = full|1<<v, 0
		}
	}
	for v := range free {
		free[v] &^= full
	}
}

func (c *stars) labelled(*Position) labelling {
	if c.isLabelled {
		return labelling{labeller: c.labeller}
	}
	picture, ends := c.fork.Board.Rows(&c.picture), 0
	c.hub, c.colours, c.isLabelled = bits.TrailingZeros64(^c.live), c.colours[:0], true
	var spokes uint64
	for v, row := range c.free.Words() {
		outer := bits.OnesCount64(row &^ c.live)
		if c.live>>v&1 == 0 {
			picture[v], ends, c.colours = 0, ends+outer, append(c.colours, 0)
			continue
		}
		picture[v], spokes = row&c.live|uint64(min(outer, 1))<<c.hub, spokes|uint64(min(outer, 1))<<v
		c.colours = append(c.colours, (outer*(c.leaves[1]+1)+c.needs[1][v])*(c.leaves[0]+1)+c.needs[0][v])
	}
	if spokes != 0 {
		picture[c.hub] = spokes
	}
	c.stalls = ends / 2
	c.labeller.Canon.LabelRoughly(c.colours, &c.picture)
	return labelling{labeller: c.labeller}
}

func (c *stars) key(p *Position) game.Key {
	f, l := c.fork, c.labelled(p).labeller
	if f.ScoreOf != nil {
		return l.Key(f.tags.of(p, p.Free, c.leaves[0]*(canon.MaxOrder+1)+c.leaves[1]))
	}
	return l.Key(f.tags.of(p, p.Free, f.ofDead(p, c.stalls)))
}

func (c *stars) candidates(dst []game.Move, p *Position) []game.Move {
	f, free := c.fork, c.free.Words()
	c.labelled(p)
	f.drawing.Set(&c.picture)
	if f.orbits {
		c.labeller.Canon.Thin(&f.drawing)
	}
	if !f.narrow(p, c.points(f.pool, &f.drawing)) {
		if f.Offers != nil {
			c.points(f.pool, &c.picture)
			for v := range (bitset.Set{c.live}).All {
				f.addToPool(f.edgesBetween(c.alike, free, 1<<v, ^c.live))
			}
		}
		if f.passMatters(c.stalls) {
			f.addPass(f.edgesBetween(c.alike, free, ^c.live, ^c.live))
		}
	}
	f.rankByShape(p)
	return f.appendChoice(dst, p, nil)
}

// points makes dst the points that some edges of the picture stand for, and returns it.
func (c *stars) points(dst bitset.Set, edges *graph.Graph) bitset.Set {
	b := c.fork.Board
	dst.Clear()
	for v := range (bitset.Set{c.live}).All {
		row := edges.Words()[v]
		if outer := c.free.Words()[v] &^ c.live; row&^c.live != 0 {
			dst.Add(b.Point(board.EdgeMove(v, bits.TrailingZeros64(outer))))
		}
		for row &= c.live & (1<<v - 1); row != 0; row &= row - 1 {
			dst.Add(b.Point(board.EdgeMove(v, bits.TrailingZeros64(row))))
		}
	}
	return dst
}
