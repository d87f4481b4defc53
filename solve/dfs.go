package solve

import (
	"context"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/scores"
	"github.com/graphgames/graphgames/internal/zone"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/cluster"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A worker is one goroutine of the depth-first solver. It asks of every position
// the same question, whether its value is at least a target, and keeps the bounds
// that it learns on the way, which answer other questions later.
type worker[P any] struct {
	*search.Game[P]
	table    transpositions[P]
	claims   claims.Line
	post     *cluster.Post   // nil unless other processes take part
	log      *checkpoint.Log // nil unless a checkpoint is kept
	progress counter

	target        int
	relaxedInVain int64 // nodes
	recalling     bool  // whether to answer from the table alone, or not at all
	frames        search.Stack[frame[P]]
	path          []game.Move // from the root to the current position
	err           error       // why the search is unwinding, if it is
	resume        int         // the depth that errOvertaken unwinds to
}

// A frame is the storage for one position on the current line.
type frame[P any] struct {
	verdict
	moves []game.Move
	child P
}

// A verdict is what a search has learnt about a position.
type verdict struct {
	game.Bounds
	zone game.Zone // a relevance zone, if Low > 0 and zones are in use
}

// search decides p, unless it sets w.err. It returns nil if p is deferrable and
// another worker is there. The verdict is valid until the next call at this depth.
func (w *worker[P]) search(p *P, deferrable bool) *verdict {
	f := w.frames.At(len(w.path))
	v := &f.verdict
	if w.interrupted() {
		return v
	}

	// 1. The end of the game.
	if score, over := w.Outcome(p); over {
		*v, w.err = verdict{Bounds: scores.Exactly(score)}, search.CheckScore(score, w.Scores)
		return v
	}

	// 2. Bounds: a win that carries over from another position, or the game's own.
	if w.table.sharedWin(p, v) {
		return v
	}
	*v = verdict{Bounds: w.Bounds(p)}
	if scores.Decides(v.Bounds, w.target) {
		if w.Zoner != nil && v.Low > 0 {
			v.zone = w.Zoner.Zone(p)
		}
		return v
	}

	// 3. The table.
	key := w.Key(p)
	if w.table.probe(p, key, v, w.target) {
		return v
	}
	if !w.claims.Enter(key, deferrable, w.progress.nodes) {
		return nil
	}

	// 4 to 6. Simpler positions, the moves and the children, unless another worker decides p first.
	before := w.progress.nodes
	for w.expand(p, f); w.err == errOvertaken && w.resume == len(w.path); w.expand(p, f) {
		w.err = nil
		if w.table.probe(p, key, v, w.target) {
			w.claims.Leave(false)
			return v
		}
	}

	// 7. Store.
	if w.err == nil && !w.recalling {
		work := effort(w.progress.nodes - before)
		entry, shared := w.table.store(p, key, v, work)
		w.post.Add(entry)
		w.post.Add(shared)
		w.log.Record(w.path, v.Bounds, w.table.zoneOf(v), work)
		if w.Sharer != nil {
			mover := w.Turn(p)
			w.claims.Note(mover, (mover == game.Max) == (v.Low >= w.target), w.progress.nodes-before)
		}
	}
	w.claims.Leave(w.err == nil)
	return v
}

// begin readies the worker for a question, which it shares with those who have the same claims.
func (w *worker[P]) begin(ctx context.Context, target int, shared *claims.Table) {
	w.SetContext(ctx)
	w.claims.Join(shared)
	w.progress.ctx, w.log, w.target, w.path = ctx, nil, target, w.path[:0]
}

// interrupted counts a node, and sets w.err if the worker must leave it.
func (w *worker[P]) interrupted() bool {
	w.err = w.progress.visit()
	depth, ok := w.claims.Overtaken()
	if !ok && w.post.Due(w.progress.nodes) {
		lapsed := w.post.Exchange(&w.claims, w.progress.nodes)
		depth, ok = w.claims.Crossed()
		if lapsed && len(w.path) > 0 {
			depth, ok = 0, true
		}
	}
	if ok && w.err == nil {
		w.err, w.resume = errOvertaken, depth
	}
	return w.err != nil
}

// expand tries the moves of p until one reaches the mover's aim. That move bounds
// the value on one side. If there is none, the best of them bounds it on the other.
//
// With zones, let Maker win after Breaker's move b within the zone Z. If Breaker
// plays any move outside Z instead, all of Z is still free and Maker wins the same
// way. So only moves inside every zone so far need trying, and if they all lose,
// the union of the zones is a zone of p.
func (w *worker[P]) expand(p *P, f *frame[P]) {
	// 4. Simpler positions, which may decide this one.
	if w.bySimpler(p, f) || w.recalling {
		return
	}

	// 5. The moves.
	w.movesToTry(p, f)
	if w.err != nil {
		return
	}
	v, mover := &f.verdict, w.Turn(p)
	maxToMove := mover == game.Max
	zoned := w.Zoner != nil && !maxToMove
	mustPlay, best := zone.All(), w.Scores.High
	if maxToMove {
		best = w.Scores.Low
	} else if zoned {
		v.zone = w.Zoner.Zone(p)
	}

	// 6. The children, in order unless other workers are busy with them.
	for left := (claims.Moves{List: f.moves, Mover: mover}); len(left.List) > 0; {
		m, deferrable := w.claims.Next(&left)
		if !mustPlay.Has(m) {
			left.Done()
			continue
		}
		w.Play(&f.child, p, m)
		w.path = append(w.path, m)
		c := w.search(&f.child, deferrable)
		w.path = w.path[:len(w.path)-1]
		if c == nil {
			left.Busy()
			continue
		}
		left.Done()
		switch {
		case w.err != nil:
			return
		case maxToMove && c.Low >= w.target:
			v.Low, v.zone = c.Low, c.zone.With(m)
			return
		case maxToMove:
			best, v.Low = max(best, c.High), max(v.Low, c.Low)
		case c.High < w.target:
			v.High = c.High
			return
		default:
			best, v.High = min(best, c.Low), min(v.High, c.High)
			if zoned && c.Low > 0 {
				mustPlay, v.zone = zone.Common(mustPlay, c.zone), zone.Union(v.zone, c.zone)
			}
		}
	}
	if maxToMove {
		v.High = best
	} else {
		v.Low = best
	}
}
