package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// involved is the reduction to the live sets where nobody can afford to complete the goal in a shared
// graph (Lemmas 11 and 19). The goal's Involved gives their union without a list.
//
// An edge that would complete the goal always will, so only the winning sets among the drawn and the
// safe edges can come into play. A drawn edge in none of them is forgotten. A safe edge in none is a
// stall: it stays safe and changes nothing else.
type involved struct {
	fork *Fork

	seen   board.Snapshot // the position that the fields below describe
	usable graph.Graph    // the drawn and the safe edges
	safe   graph.Graph
	live   graph.Graph // the safe edges that are involved
	drawn  graph.Graph // the drawn edges that are involved
	stalls int
	idle   bool // whether no edge is live

	labeller   *symmetry.Labeller
	isLabelled bool
	choice     graph.Graph
	worth      [canon.MaxOrder]int // of playing at each vertex
}

func newInvolved(f *Fork) reduction {
	if g := &f.Goals[game.Max]; !f.Shared || f.wants(game.Max) || !g.Monotone || g.Involved == nil || !f.Saturating && !f.Info().Impartial {
		return nil
	}
	return &involved{fork: f, labeller: symmetry.NewRoughLabeller(f.Symmetry)}
}

func (c *involved) fits(p *Position) bool {
	if !c.seen.Update(p) {
		return true
	}
	b, rows := c.fork.Board, p.Graphs[game.Max].Words()
	n := len(rows)
	all := b.Graph.Words()[:n]
	safe, live, drawn, usable := b.Rows(&c.safe)[:n], b.Rows(&c.live)[:n], b.Rows(&c.drawn)[:n], b.Rows(&c.usable)[:n]
	for v, threats := range c.fork.targets[game.Max].completingEdges(p).Words()[:n] {
		usable[v], live[v] = all[v]&^threats, 0
	}
	c.fork.Goals[game.Max].Involved(&c.live, &c.usable)
	var anyLive, anyDead uint64
	for v, row := range rows {
		unblocked, inSets := usable[v]&^row, live[v]
		safe[v], drawn[v], live[v] = unblocked, inSets&row, inSets&unblocked
		anyLive, anyDead = anyLive|inSets&unblocked, anyDead|unblocked&^inSets
	}
	ends := 0
	for ; anyDead != 0; anyDead &= anyDead - 1 {
		v := bits.TrailingZeros64(anyDead)
		ends += bits.OnesCount64(safe[v] &^ live[v])
	}
	c.stalls, c.idle, c.isLabelled = ends/2, anyLive == 0, false
	return true
}

func (c *involved) labelled(*Position) labelling {
	if !c.isLabelled {
		c.labeller.LabelGraphs(&c.live, &c.drawn)
		c.isLabelled = true
	}
	return labelling{labeller: c.labeller}
}

func (c *involved) key(p *Position) game.Key {
	return c.labelled(p).labeller.Key(c.fork.tags.of(p, 0, c.fork.ofDead(p, c.stalls)))
}

// onlyStalls uses that once nothing but stalls are left, they are all played and then the game ends.
func onlyStalls(f *Fork) (judge, int) {
	c, ok := f.reduction.(*involved)
	if !ok {
		return nil, 0
	}
	return func(p *Position, _ *inquiry) game.Bounds {
		if f.Saturating {
			b := game.Bounds{Low: f.Board.Points - p.Free + c.stalls, High: f.scores.High}
			return b.Meet(f.verdict(b.Low, c.idle))
		}
		return f.verdict(f.Reward[p.Turn^game.Player(c.stalls&1)], c.idle)
	}, 0
}

// The weights of a move come from hill climbing on the node counts of triangle avoidance. They favour
// the edges that leave the fewest others safe.
const (
	perDegree, perDegreeSquared = 19, 13 // at each end
	perLive, perDrawn           = 13, 23 // for each involved edge at an end, by its kind
	perSpoilt                   = 160    // for each safe edge that makes a triangle with it and a drawn one
	perNear                     = 21     // for each triangle that it makes with two safe edges
	ofStall                     = 560
)

// candidates keeps one live edge of each orbit, and a stall only if their number is odd.
func (c *involved) candidates(dst []game.Move, p *Position) []game.Move {
	f := c.fork
	c.choice.Set(&c.live)
	if f.orbits {
		c.labelled(p).labeller.Canon.Thin(&c.choice)
	}
	rows, safe, live, stall := p.Graphs[game.Max].Words(), c.safe.Words(), c.live.Words(), c.stalls&1 == 1
	for v, row := range c.choice.Words() {
		degree := bits.OnesCount64(rows[v])
		c.worth[v] = degree*(perDegree+perDegreeSquared*degree) + perLive*bits.OnesCount64(live[v]) + perDrawn*bits.OnesCount64(c.drawn.Words()[v])
		for row &= 1<<v - 1; row != 0; row &= row - 1 {
			u := bits.TrailingZeros64(row)
			spoilt, near := bits.OnesCount64(rows[u]&safe[v]|safe[u]&rows[v]), bits.OnesCount64(safe[u]&safe[v])
			f.ranked.add(board.EdgeMove(u, v), int64(c.worth[u]+c.worth[v]+perSpoilt*spoilt+perNear*near))
		}
		if idle := safe[v] &^ live[v]; stall && idle != 0 {
			f.ranked.add(board.EdgeMove(v, bits.TrailingZeros64(idle)), ofStall)
			stall = false
		}
	}
	return f.appendChoice(dst, p, nil)
}
