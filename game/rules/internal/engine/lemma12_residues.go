package engine

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/residue"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// residues is what the goal's Reduction leaves of a position in which only one graph counts (Lemma 12):
// a multigraph of free edges between parts. Parallel edges are alike, so one move for each two
// parts will do. An edge within a part is dead, and worth what the family says.
type residues struct {
	residue.Reducer
	fork *Fork
	by   game.Player // whose graph counts

	seen       board.Snapshot // the position that the reducer describes
	free       graph.Graph
	labeller   symmetry.Labeller
	isLabelled bool
	counts     []byte // what the ranks in the layers stand for, if those have ranks
	leaders    []int

	order      *cutOrder     // in Maker-Breaker
	cuts       *residue.Cuts // there too, if the goal has cuts
	domination bool
	choice     graph.Graph // on the parts
	alike      bitset.Set
}

func newResidues(f *Fork) reduction {
	by := game.Max
	if !f.counts(by) {
		by = game.Min
	}
	g := &f.Goals[by]
	if f.counts(by.Other()) || g.Reduction == nil || !g.Monotone || f.Board.Graph == nil {
		return nil
	}
	c := &residues{Reducer: residue.Reducer{Goal: g.Reduction}, fork: f, by: by, alike: f.Board.NewSet()}
	if f.makerBreaker() {
		c.order = newCutOrder(f.Bias)
	}
	if f.makerBreaker() && g.Reduction.Cuts != nil {
		c.cuts, c.domination = residue.NewCuts(g.Reduction, f.Bias), f.uses("cut domination")
	}
	return c
}

// hasCuts reports whether the game is judged by cuts, which leave nothing for threats and reach to add.
func (c *residues) hasCuts() bool { return c != nil && c.cuts != nil }

func (c *residues) fits(p *Position) bool {
	f := c.fork
	even := f.makerBreaker() && p.Left == board.Unlimited && f.Bias == [2]int{1, 1}
	if c.seen.Update(p) && c.Reduce(&p.Graphs[c.by], f.Board.FreeEdges(&c.free, p), even) {
		c.isLabelled = false
	}
	return true
}

func (c *residues) label() *symmetry.Labeller {
	if !c.isLabelled {
		var layers []*graph.Graph
		layers, c.counts = c.Layers(c.counts[:0])
		c.labeller.Canon.LabelRoughly(c.Colours, layers...)
		c.isLabelled = true
	}
	return &c.labeller
}

func (c *residues) labelled(*Position) labelling {
	c.leaders = c.leaders[:0]
	for _, part := range c.Parts {
		c.leaders = append(c.leaders, bits.TrailingZeros64(part))
	}
	return labelling{c.label(), c.leaders}
}

func (c *residues) key(p *Position) game.Key {
	f, extra := c.fork, 0
	if f.Dead != Nothing {
		extra = f.ofDead(p, p.Free-c.Across())
	}
	key := c.label().Canon.Key(f.tags.of(p, c.Most, extra))
	if len(c.counts) == 0 {
		return key
	}
	return game.HashKey(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(c.counts, key[0]), key[1]))
}

func (c *residues) candidates(dst []game.Move, p *Position) []game.Move {
	f := c.fork
	c.choice.Reset(len(c.Parts))
	choice := c.choice.Words()
	for i := range choice {
		for j, count := range c.Free[i&63][:len(choice)] {
			choice[i] |= uint64(min(count, 1)) << (j & 63)
		}
	}
	if c.order != nil {
		c.dropDominated(c.order.weigh(c.Goal, &c.Residue, p.Turn == game.Max))
	}
	if f.orbits {
		c.label().Canon.Thin(&c.choice)
	}
	if c.order != nil {
		c.rankByCuts(p)
	} else {
		c.choosePoints(p)
		f.rankByShape(p)
	}
	return f.appendChoice(dst, p, nil)
}

// choosePoints chooses one edge for each two parts that are to be joined, and perhaps a pass.
func (c *residues) choosePoints(p *Position) {
	f, b := c.fork, c.fork.Board
	f.pool.Clear()
	for e := range c.choice.Edges() {
		edge := c.Between(e.U, e.V)
		f.pool.Add(b.Point(board.EdgeMove(edge.U, edge.V)))
	}
	if f.narrow(p, f.pool) {
		return
	}
	for j := 0; f.Offers != nil && j < len(c.Parts); j++ {
		for i := range j {
			f.addToPool(f.edgesBetween(c.alike, c.free.Words(), c.Parts[i], c.Parts[j]))
		}
	}
	if f.passMatters(p.Free - c.Across()) {
		f.addPass(b.Read(c.alike, c.Idle(&f.drawing)))
	}
}

// edgesBetween makes dst the edges in some rows between two sets of vertices, and returns it.
func (f *Fork) edgesBetween(dst bitset.Set, rows []uint64, a, b uint64) bitset.Set {
	dst.Clear()
	for u := range (bitset.Set{a & (1<<len(rows) - 1)}).All {
		for v := range (bitset.Set{rows[u] & b}).All {
			dst.Add(f.Board.Point(board.EdgeMove(u, v)))
		}
	}
	return dst
}

// dropDominated uses that an edge that serves the cuts of two parts is at least as good for either
// player as one that serves just one of them, if the cuts of single parts are all there are.
func (c *residues) dropDominated(onlySingles bool) {
	if !c.domination || !onlySingles {
		return
	}
	var needy uint64
	for _, cut := range c.order.singles {
		needy |= cut.parts
	}
	for part, row := range c.choice.Words() {
		if needy>>part&1 != 0 && row&needy != 0 {
			for others := row &^ needy; others != 0; others &= others - 1 {
				c.choice.Remove(part, bits.TrailingZeros64(others))
			}
		}
	}
}

// forNeed is the factor for an edge at a part, by what that needs.
var forNeed = [...]float64{1, 8, 1, 1, 1, 1}

// rankByCuts has both players go first to the parts that are most in danger of being starved.
// Unless Breaker has a bias, Maker favours a part's last edge, which shrinks the residue and with it
// the proof, and an edge between parts whose needs differ.
func (c *residues) rankByCuts(p *Position) {
	f := c.fork
	var needs [64]uint8   // of each part, if Maker goes by them
	var threatened uint64 // the parts that Breaker can starve if Maker ends his turn elsewhere
	for _, cut := range c.order.singles {
		if f.Bias[game.Min] == 1 {
			needs[cut.part()] = uint8(min(max(cut.need, 0), len(forNeed)-1))
		}
		if p.Turn == game.Max && p.Owed == 1 && c.cuts.Starves(game.Min, f.Bias[game.Min], cut.size, cut.need) {
			threatened |= cut.parts
		}
	}
	for v, row := range c.choice.Words() {
		for row &= 1<<v - 1; row != 0; row &= row - 1 {
			u := bits.TrailingZeros64(row)
			var weight float64
			if a, b := needs[u&63], needs[v&63]; p.Turn == game.Max {
				weight = c.order.forMaker(u, v) * forNeed[a] * forNeed[b] * float64(int(1)<<(max(a, b)-min(a, b)))
			} else {
				weight = c.order.forBreaker(u, v)
			}
			// Numbers that are not negative have the order of their bits.
			rank := int64(math.Float64bits(max(weight, 0))>>32) + int64(bits.OnesCount64(threatened&(1<<u|1<<v)))<<32
			f.ranked.add(game.Move(c.Between(u, v).Index()), rank)
		}
	}
}
