package rules

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// An avoidFork searches Avoid on what can still matter. It needs a monotone goal
// with Involved, and a board that has the goal, so that a player without a safe
// edge loses.
//
// An edge that would complete the goal always will, so only the winning sets among
// the drawn and the safe edges can come into play. A drawn edge in none of them is
// forgotten. A safe edge in none is a stall: it stays safe and changes nothing else.
// Two more stalls change no winner, who answers one with the other.
type avoidFork struct {
	*fork
	rows     []uint64    // the drawn edges of the position that the fields below describe
	safe     graph.Graph // the free edges that do not complete the goal
	live     graph.Graph // those of them that are involved
	drawn    graph.Graph // the drawn edges that are involved
	stalls   int
	settled  bool // whether no edge is live
	labelled bool
	reduced  canon.Workspace
	worth    [MaxSearchOrder]int // of playing at each vertex
}

func newAvoidFork(f *fork) *avoidFork {
	a := &avoidFork{fork: f}
	for _, scratch := range []*graph.Graph{&a.safe, &a.live, &a.drawn} {
		scratch.Reset(f.n)
	}
	return a
}

// reduce makes the fork describe p.
func (f *avoidFork) reduce(p *Position) {
	rows := p.claimed[game.Max].Words()
	if slices.Equal(rows, f.rows) {
		return
	}
	f.rows, f.labelled = append(f.rows[:0], rows...), false
	f.markThreats(p, game.Max)
	n := len(rows)
	safe, live, drawn, usable := f.safe.Words()[:n], f.live.Words()[:n], f.drawn.Words()[:n], f.trial.Words()[:n]
	for v, threats := range f.threats.Words()[:n] {
		usable[v], live[v] = f.board[v]&^threats, 0
	}
	f.goals[0].Involved(&f.live, &f.trial)
	ends, anyLive := 0, uint64(0)
	for v, row := range rows {
		safe[v], drawn[v] = usable[v]&^row, live[v]&row
		live[v] &= safe[v]
		ends, anyLive = ends+bits.OnesCount64(safe[v]&^live[v]), anyLive|live[v]
	}
	f.stalls, f.settled = ends/2, anyLive == 0
}

func (f *avoidFork) labelReduced(p *Position) {
	if f.reduce(p); !f.labelled {
		f.reduced.Label(f.colours, &f.live, &f.drawn)
		f.labelled = true
	}
}

// ValueKey implements [game.ValueKeyer].
func (f *avoidFork) ValueKey(p *Position) game.Key {
	f.labelReduced(p)
	return f.reduced.Key(uint64(f.stalls&1<<1) | uint64(p.turn))
}

// Bounds implements [game.Bounder]. With only stalls left, their parity decides.
func (f *avoidFork) Bounds(p *Position) game.Bounds {
	if f.reduce(p); !f.settled {
		return game.Bounds{Low: -1, High: 1}
	}
	if f.stalls&1 == 0 {
		return exactly(f.reward[p.turn])
	}
	return exactly(f.reward[p.turn.Other()])
}

// Candidates implements [game.Selector]. It keeps one live edge of each orbit, and
// a stall only if their number is odd.
func (f *avoidFork) Candidates(dst []game.Move, p *Position) []game.Move {
	if f.reduce(p); f.settled {
		return f.fork.Candidates(dst, p)
	}
	f.labelReduced(p)
	f.choice.Set(&f.live)
	f.reduced.Thin(&f.choice)
	f.ranked = f.ranked[:0]
	rows, safe, live, stall := f.rows, f.safe.Words(), f.live.Words(), f.stalls&1 == 1
	for v, row := range f.choice.Words() {
		// The weights come from hill climbing on node counts. They favour the edges that
		// leave the fewest others safe.
		degree := bits.OnesCount64(rows[v])
		f.worth[v] = degree*(19+13*degree) + 13*bits.OnesCount64(live[v]) + 23*bits.OnesCount64(f.drawn.Words()[v])
		for row &= 1<<v - 1; row != 0; row &= row - 1 {
			u := bits.TrailingZeros64(row)
			spoilt, near := bits.OnesCount64(rows[u]&safe[v]|safe[u]&rows[v]), bits.OnesCount64(safe[u]&safe[v])
			f.rank(edgeMove(u, v), int64(f.worth[u]+f.worth[v]+160*spoilt+21*near))
		}
		if idle := safe[v] &^ live[v]; stall && idle != 0 {
			f.rank(edgeMove(v, bits.TrailingZeros64(idle)), 560) // the first end found is the lower
			stall = false
		}
	}
	return f.appendRanked(dst)
}
