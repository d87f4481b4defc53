package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// sparing uses that Maker wins wherever he wins without some of the free edges (Lemma 3). While he is
// short of moves and has very many live sets, he first tries without those that the goal calls
// spare. That leaves a smaller board, on which many of Breaker's moves are all alike.
type sparing struct {
	fork         *Fork
	long         int // the number of live sets from which it is tried
	found, trial graph.Graph
	points       bitset.Set
}

func newSparing(f *Fork) *sparing {
	if f.Goals[game.Max].Spare == nil || !f.uses("spare edges") {
		return nil
	}
	return &sparing{fork: f, long: f.long(1 << 14), points: f.Board.NewSet()}
}

func newRestriction(f *Fork) func(dst, src *Position) bool {
	if f.zones == nil || f.zones.sparing == nil {
		return nil
	}
	return f.zones.sparing.restrict
}

// applies reports whether p is such a position. With a nil sparing none is.
func (c *sparing) applies(p *Position) bool {
	if c == nil || p.Left == board.Unlimited {
		return false
	}
	f := c.fork
	return f.view(p) == f.whole || f.aims[0].sets.Len() >= c.long
}

func (c *sparing) find(own *graph.Graph) *graph.Graph {
	clear(c.fork.Board.Rows(&c.found))
	c.fork.Goals[game.Max].Spare(&c.found, own)
	return &c.found
}

func (c *sparing) restrict(dst, src *Position) bool {
	if src.Turn == game.Max || !c.applies(src) {
		return false
	}
	f, b := c.fork, c.fork.Board
	spare := b.Read(c.points, c.find(&src.Graphs[game.Max]))
	spare.And(spare, b.FreePoints(f.spare, src))
	if spare.Empty() || src.Free-spare.Size() < src.Owed || len(f.aims) > 0 && spare.Within(f.live.dead) {
		return false
	}
	board.Copy(dst, src)
	for point := range spare.All {
		b.Claim(dst, game.Min, b.Move(point))
	}
	return true
}

// reorder puts first the moves of Maker's that make most edges spare, above all Breaker's.
func (c *sparing) reorder(moves []game.Move, p *Position) {
	if p.Turn != game.Max || !c.applies(p) {
		return
	}
	b, ranked := c.fork.Board, &c.fork.ranked
	already := b.Read(c.points, c.find(&p.Graphs[game.Max]))
	for i, m := range moves {
		worth := 0
		if point := b.Point(m); !already.Has(point) {
			c.trial.Set(&p.Graphs[game.Max])
			c.trial.Add(b.Ends(point))
			for v, row := range c.find(&c.trial).Words() {
				worth += bits.OnesCount64(row) + bits.OnesCount64(row&p.Graphs[game.Min].Words()[v])
			}
		}
		ranked.add(m, int64(worth*len(moves)-i))
	}
	ranked.drain(moves[:0])
}
