package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/graph/goal"
)

// residuePairs is the reduction to the residue of each player, where both graphs count (Lemma 12). Their
// parts differ, so none is contracted. A player's edges just give way to the colours of the parts and to
// which vertices share one.
//
// A player whose goal is out of reach has a single part. A free edge that lies within a part for both players is
// dead, and worth what the family says.
type residuePairs struct {
	fork *Fork

	seen     board.Snapshot // the position that the fields below describe
	residue  goal.Residue
	together [2]graph.Graph // for each player, a clique on each part
	live     graph.Graph    // the free edges that are not dead
	colours  []int
	stalls   int
	labeller *symmetry.Labeller
	dead     bitset.Set
}

func newResiduePairs(f *Fork) reduction {
	for _, t := range f.targets {
		if t == nil || t.goal.Reduction == nil || !t.goal.Monotone || f.Board.Graph == nil {
			return nil
		}
	}
	return &residuePairs{fork: f, labeller: symmetry.NewLabeller(f.Symmetry),
		dead: f.Board.NewSet(), colours: make([]int, f.Board.Graph.Order())}
}

func (*residuePairs) fits(*Position) bool { return true }

func (c *residuePairs) labelled(p *Position) labelling {
	if !c.seen.Update(p) {
		return labelling{labeller: c.labeller}
	}
	b := c.fork.Board
	clear(c.colours)
	for _, t := range c.fork.targets {
		c.reduce(p, t)
	}
	live, ends := b.FreeEdges(&c.live, p).Words(), 0
	for v := range live {
		dead := live[v] & c.together[game.Max].Words()[v] & c.together[game.Min].Words()[v]
		live[v], ends = live[v]&^dead, ends+bits.OnesCount64(dead)
	}
	c.stalls = ends / 2
	c.labeller.Canon.LabelRoughly(c.colours, &c.live, &c.together[game.Max], &c.together[game.Min])
	return labelling{labeller: c.labeller}
}

// reduce notes the parts of one player, and adds a digit for their colours to those of the vertices.
func (c *residuePairs) reduce(p *Position, t *target) {
	const hopeless = 65 // above every colour of a part
	r, together := &c.residue, c.fork.Board.Rows(&c.together[t.by])
	r.Parts, r.Colours = r.Parts[:0], r.Colours[:0]
	if t.reachable(p) {
		t.goal.Reduction.Reduce(r, &p.Graphs[t.by], nil)
	} else {
		r.Parts, r.Colours = append(r.Parts, 1<<len(together)-1), append(r.Colours, hopeless)
	}
	for i, part := range r.Parts {
		for v := range (bitset.Set{part}).All {
			together[v], c.colours[v] = part&^(1<<v), c.colours[v]*(hopeless+1)+r.Colours[i]
		}
	}
}

func (c *residuePairs) key(p *Position) game.Key {
	return c.labelled(p).labeller.Key(c.fork.tags.of(p, p.Free, c.fork.ofDead(p, c.stalls)))
}

func (c *residuePairs) candidates(dst []game.Move, p *Position) []game.Move {
	f, b := c.fork, c.fork.Board
	c.labelled(p)
	if !f.narrow(p, b.Read(f.pool, &c.live)) {
		if f.orbits {
			c.labeller.Canon.Thin(b.Draw(&f.drawing, f.chosen))
			b.Read(f.chosen, &f.drawing)
		}
		f.addPass(c.dead.AndNot(b.FreePoints(c.dead, p), f.pool))
	}
	f.rankByShape(p)
	return f.appendChoice(dst, p, nil)
}
