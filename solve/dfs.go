package solve

import (
	"context"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/cluster"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// A worker is one goroutine of the depth-first solver. It asks of every position
// the same question, whether its value is at least a target, and keeps the bounds
// that it learns on the way, which answer other questions later.
type worker[P any] struct {
	*search.Game[P]
	table    transpositions[P]
	relaxed  transpositions[P] // the same table, for the relaxed game if there is one
	claims   claims.Line
	post     *cluster.Post   // nil unless other processes take part
	log      *checkpoint.Log // nil unless a checkpoint is kept
	attack   *attack[P]      // nil unless the game is a race of threats
	progress counter

	target        int
	relaxedInVain int64 // nodes
	width         int   // in a narrow search, the candidates of Maker's that are tried; otherwise 0
	limited       P     // the root with a limit on Maker's moves
	focused       P     // the root on a part of the board
	limit         int   // that limit while it is searched, and otherwise 0
	recalling     bool  // whether to answer from the table alone, or not at all
	frames        search.Stack[frame[P]]
	path          []game.Move // from the root to the current position
	keys          []game.Key  // of the children that are being screened
	resume        int         // the depth that claims.ErrOvertaken unwinds to
}

// A frame is the storage for one position on the current line.
type frame[P any] struct {
	verdict
	moves    []game.Move
	child    P
	mustPlay game.Zone // the moves of Breaker's that lie in every zone so far
}

// A verdict is what a search has learnt about a position.
type verdict struct {
	game.Bounds
	zone game.Zone // a relevance zone, if Low > 0 and zones are in use
}

// search decides p. The verdict is valid until the next call at this depth. A search that ends
// early gives an error and no verdict. That is claims.ErrBusy if p is deferrable and another
// worker is there.
func (w *worker[P]) search(p *P, deferrable bool) (*verdict, error) {
	if err := w.visit(); err != nil {
		return nil, err
	}
	f := w.frames.At(len(w.path))
	v := &f.verdict
	if len(v.zone) < len(w.table.all) {
		v.zone, f.mustPlay = w.NewZone(), w.NewZone()
	}

	// 1. The end of the game.
	if score, over := w.Outcome(p); over {
		v.Bounds = game.Exactly(score)
		v.zone.Clear()
		return v.unless(search.CheckScore(score, w.Scores))
	}

	// 2. Bounds: a win that carries over from another position, or the game's own.
	if w.table.sharedWin(p, v) {
		return v, nil
	}
	v.Bounds = w.Bounds(p)
	if v.Decides(w.target) {
		if w.Zoner != nil && v.Low > 0 {
			w.Zoner.Zone(v.zone.Clear(), p)
		}
		return v.checked()
	}

	// 3. The table.
	key := w.Key(p)
	if w.table.probe(p, key, v, w.target) || w.failedNarrowly(key, v) {
		return v.checked()
	}
	claim := key
	if w.width > 0 {
		claim = w.narrowKey(key)
	}
	if !w.claims.Enter(claim, deferrable, w.progress.nodes) {
		return nil, claims.ErrBusy
	}

	// 4 to 6. Simpler positions, the moves and the children, unless another worker decides p first.
	before := w.progress.nodes
	err := w.expand(p, f)
	for err == claims.ErrOvertaken && w.resume == len(w.path) {
		if w.table.probe(p, key, v, w.target) || w.failedNarrowly(key, v) {
			w.claims.Leave(false)
			return v.checked()
		}
		err = w.expand(p, f)
	}

	// 7. Store.
	if err == nil && !w.recalling {
		err = w.store(p, key, v, w.progress.nodes-before)
	}
	w.claims.Leave(err == nil)
	return v.unless(err)
}

// unless returns v only if there is no error.
func (v *verdict) unless(err error) (*verdict, error) {
	if err != nil {
		return nil, err
	}
	return v, nil
}

// checked returns v unless its bounds are crossed.
func (v *verdict) checked() (*verdict, error) { return v.unless(search.CheckBounds(v.Bounds)) }

// store passes a verdict that took so many nodes to the table, the other processes and the checkpoint.
func (w *worker[P]) store(p *P, key game.Key, v *verdict, nodes int64) error {
	work := effort(nodes)
	if w.width > 0 && v.Low <= 0 {
		w.table.entries.Put(w.narrowKey(key), table.Entry{Work: work}, nil)
		return nil
	}
	if err := w.table.store(p, key, v, work, w.post); err != nil {
		return err
	}
	w.log.Record(w.limit, w.path, v.Bounds, w.table.zoneOf(v), work)
	if w.Sharer != nil {
		mover := w.Turn(p)
		w.claims.Note(mover, (mover == game.Max) == (v.Low >= w.target), nodes)
	}
	return nil
}

// begin readies the worker for a question, which it shares with those who have the same claims.
func (w *worker[P]) begin(ctx context.Context, target int, shared *claims.Table) {
	w.SetContext(ctx)
	w.claims.Join(shared)
	w.progress.ctx, w.log, w.target, w.path = ctx, nil, target, w.path[:0]
}

// visit counts a node, and returns an error if the worker must leave it.
func (w *worker[P]) visit() error {
	if err := w.progress.visit(); err != nil {
		return err
	}
	depth, overtaken := w.claims.Overtaken()
	if !overtaken && w.post.Due(w.progress.nodes) {
		lapsed := w.post.Exchange(&w.claims, w.progress.nodes)
		depth, overtaken = w.claims.Crossed()
		if lapsed && len(w.path) > 0 {
			depth, overtaken = 0, true
		}
	}
	if overtaken {
		w.resume = depth
		return claims.ErrOvertaken
	}
	return nil
}

// below searches the position that one more step of the path leads to.
func (w *worker[P]) below(child *P, step game.Move, deferrable bool) (*verdict, error) {
	w.path = append(w.path, step)
	v, err := w.search(child, deferrable)
	w.path = w.path[:len(w.path)-1]
	return v, err
}

// expand tries the moves of p until one reaches the mover's aim. That move bounds
// the value on one side. If there is none, the best of them bounds it on the other.
//
// With zones, let Maker win after Breaker's move b within the zone Z. If Breaker
// plays any move outside Z instead, all of Z is still free and Maker wins the same
// way. So only moves inside every zone so far need trying, and if they all lose,
// the union of the zones is a zone of p.
func (w *worker[P]) expand(p *P, f *frame[P]) error {
	// 4. Simpler positions, which may decide this one.
	if decided, err := w.bySimpler(p, f); decided || err != nil || w.recalling {
		return err
	}

	// 5. The moves.
	if err := w.movesToTry(p, f); err != nil {
		return err
	}
	v, mover := &f.verdict, w.Turn(p)
	t := tally{Bounds: &v.Bounds, maxToMove: mover == game.Max, best: w.Scores.High}
	zoned := w.Zoner != nil && !t.maxToMove
	if t.maxToMove {
		t.best = w.Scores.Low
	} else if zoned {
		w.Zoner.Zone(v.zone.Clear(), p)
		f.mustPlay.Set(w.table.all)
	}

	// 6. The children, in order unless other workers are busy with them. Once one has failed, the table screens the rest.
	left := claims.Moves{List: f.moves, Mover: mover}
	for len(left.List) > 0 {
		m, deferrable := w.claims.Next(&left)
		if zoned && !f.mustPlay.Has(int(m)) {
			left.Done()
			continue
		}
		w.Play(&f.child, p, m)
		c, err := w.below(&f.child, m, deferrable)
		if err == claims.ErrBusy {
			left.Busy()
			continue
		}
		left.Done()
		switch {
		case err != nil:
			return err
		case t.add(c.Bounds, w.target):
			if w.Zoner != nil && t.maxToMove {
				v.zone.Set(c.zone).Add(int(m))
			}
			return nil
		case zoned && c.Low > 0:
			f.mustPlay.And(f.mustPlay, c.zone)
			v.zone.Or(v.zone, c.zone)
		case w.Children != nil && len(left.List) == len(f.moves)-1:
			left.List, err = w.screen(p, &t, left.List)
			if err != nil || v.Decides(w.target) {
				return err
			}
		}
	}
	t.finish()
	return nil
}
