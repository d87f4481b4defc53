package rules

import (
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/ranking"
	"github.com/graphgames/graphgames/internal/residue"
)

// residues searches Maker-Breaker on what the goal's [goal.Reduction] leaves of a position: a
// multigraph of free edges between parts. Parallel edges are alike, so one move for each two
// parts will do, and an edge within a part is a pass, which never helps.
type residues struct {
	residue.Reducer
	game               *Game
	starving           starving
	judges             []residueJudge
	orbits, domination bool
	order              *cutOrder

	free     graph.Graph
	labelled bool
	canon    canon.Workspace
	choice   graph.Graph
	ranked   ranking.List
}

// A residueJudge returns 1 if Maker wins with no limit on his moves, -1 if Breaker wins,
// and 0 if it cannot tell.
type residueJudge interface {
	judge(p *Position, r *goal.Residue) int
}

func useResidues(f *fork) {
	if target := &f.goals[0]; target.Monotone && target.Reduction != nil && f.points == nil {
		f.residues = &residues{Reducer: residue.Reducer{Goal: target.Reduction}, game: f.Game, order: newCutOrder(f.about.Bias)}
		f.reduction, f.values = f.residues, residueKeys{f.residues, f.symmetry}
	}
}

func useResidueOrbits(f *fork) {
	if f.residues != nil {
		f.residues.orbits = true
	}
}

// useCutDomination uses that an edge that serves the cuts of two parts is at least as good
// for either player as one that serves just one of them, if those cuts are all there are.
func useCutDomination(f *fork) {
	if f.residues != nil {
		f.residues.domination = true
	}
}

func (c *residues) reduce(p *Position) *goal.Residue {
	if c.Reduce(&p.claimed[game.Max], c.game.freeEdges(&c.free, p), p.left == unlimited && c.game.about.Bias == [2]int{1, 1}) {
		c.labelled = false
	}
	return &c.Residue
}

// limited reports whether the move limit can matter.
func limited(p *Position, r *goal.Residue) bool { return p.left != unlimited && p.left < r.Most }

func (c *residues) bounds(p *Position) (game.Bounds, bool) {
	r := c.reduce(p)
	if limited(p, r) && p.left < r.Least {
		return game.Exactly(-1), true
	}
	for _, j := range c.judges {
		if score := j.judge(p, r); score < 0 || score > 0 && !limited(p, r) {
			return game.Exactly(score), true
		}
	}
	return verdict(0, false), true
}

// label reports false if two parts have too many edges between them.
func (c *residues) label(p *Position) bool {
	if r := c.reduce(p); !c.labelled {
		layers := c.Layers()
		c.labelled = layers != nil && c.canon.Label(r.Colours, layers...) == nil
	}
	return c.labelled
}

// residueKeys is the ability that residues bring.
type residueKeys struct {
	residues *residues
	symmetry *symmetry
}

// ValueKey implements [game.ValueKeyer].
func (k residueKeys) ValueKey(p *Position) game.Key {
	c := k.residues
	if !c.label(p) {
		return k.symmetry.label(p).key(c.game.tag(p, p.free) | unlistedTag)
	}
	return c.canon.Key(c.game.tag(p, c.Most))
}

// candidates has both players go first to the parts that are most in danger of being starved.
// Unless Breaker has a bias, Maker favours a part's last edge, which shrinks the residue and with it
// the proof, and an edge between parts whose needs differ.
func (c *residues) candidates(dst []game.Move, p *Position) ([]game.Move, bool) {
	r := c.reduce(p)
	c.choice.Reset(len(r.Parts))
	choice := c.choice.Words()
	for i := range choice {
		for j, count := range r.Free[i&63][:len(choice)] {
			choice[i] |= uint64(min(count, 1)) << (j & 63)
		}
	}
	if c.choice.Size() == 0 {
		return c.game.appendFree(dst, p)[:len(dst)+1], true
	}
	complete := c.order.weigh(c.Goal, r, p.turn == game.Max)
	var needy uint64    // the parts with a need
	var needs [64]uint8 // of each, if Maker goes by them
	for _, cut := range c.order.singles {
		needy |= cut.parts
		if c.game.about.Bias[game.Min] == 1 {
			needs[cut.part()] = uint8(min(max(cut.need, 0), len(forNeed)-1))
		}
	}
	for part, row := range choice {
		if c.domination && complete && needy>>part&1 != 0 && row&needy != 0 {
			for others := row &^ needy; others != 0; others &= others - 1 {
				c.choice.Remove(part, bits.TrailingZeros64(others))
			}
		}
	}
	if c.orbits && c.label(p) {
		c.canon.Thin(&c.choice)
	}
	threatened := c.threatened(p)
	for v, row := range choice {
		for row &= 1<<v - 1; row != 0; row &= row - 1 {
			u := bits.TrailingZeros64(row)
			var weight float64
			if a, b := needs[u&63], needs[v&63]; p.turn == game.Max {
				weight = c.order.forMaker(u, v) * forNeed[a] * forNeed[b] * float64(int(1)<<(max(a, b)-min(a, b)))
			} else {
				weight = c.order.forBreaker(u, v)
			}
			// Numbers that are not negative have the order of their bits.
			rank := int64(math.Float64bits(max(weight, 0))>>32) + int64(bits.OnesCount64(threatened&(1<<u|1<<v)))<<32
			c.ranked.Add(game.Move(c.Between(u, v).Index()), rank)
		}
	}
	return c.ranked.Drain(dst), true
}

// forNeed is the factor for an edge at a part, by what that needs.
var forNeed = [...]float64{1, 8, 1, 1, 1, 1}

// threatened returns the parts that Breaker can starve if Maker ends his turn elsewhere.
func (c *residues) threatened(p *Position) (parts uint64) {
	if p.turn != game.Max || p.owed != 1 || c.starving.Cuts == nil {
		return 0
	}
	for _, cut := range c.order.singles {
		if c.starving.StarvesAt(game.Min, c.game.about.Bias[game.Min], cut.size, cut.need) {
			parts |= cut.parts
		}
	}
	return parts
}
