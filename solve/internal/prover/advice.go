package prover

import (
	"context"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// holds asks the solver whether f has its bound. With recall it asks only what takes no search.
func (w *worker[P]) holds(f *frame[P], recall bool) (bool, error) {
	// Max needs a score of at least the bound, and Min one below the next score up.
	q := search.Question{Score: f.want.score + int(f.want.prover), Recall: recall, Relaxed: f.in == w.weaker}
	b, err := w.ask(w.ctx, f.position, q)
	return err == nil && f.want.metBy(b), err
}

func (w *worker[P]) ask(ctx context.Context, p *P, q search.Question) (game.Bounds, error) {
	if w.advise != nil {
		return w.advise(ctx, p, q)
	}
	return w.oracle.Decide(ctx, search.Node[P]{Position: p}, q.Score)
}

// index files the known facts.
func (w *worker[P]) index(known []Fact) {
	w.facts = map[game.Key]game.Bounds{}
	for _, fact := range known {
		if p := w.at(fact.Path, bound{}).position; !w.real.Over(p) {
			key := w.factKey(p)
			if old, ok := w.facts[key]; ok {
				fact.Bounds = fact.Meet(old)
			}
			w.facts[key] = fact.Bounds
		}
	}
}

// factKey merges what the solver's key does, under any labels: a proof may reach a position by other moves than its fact has.
func (w *worker[P]) factKey(p *P) game.Key {
	all := evidence.Known{Sets: [2]bool{true, true}, Reduction: true, Implies: true}
	key, _ := w.real.Game.Game.(evidence.Source[P]).Evidence(all).Class(p)
	return key
}

// given returns what the options say of a position.
func (w *worker[P]) given(p *P) game.Bounds {
	if score, over := w.real.Outcome(p); over {
		return game.Exactly(score)
	}
	if len(w.opt.Known) > 0 {
		if b, ok := w.facts[w.factKey(p)]; ok {
			return b
		}
	}
	return w.real.Scores
}

// isKnown reports whether the options say that f has its bound.
func (w *worker[P]) isKnown(f *frame[P]) bool {
	return len(w.opt.Known) > 0 && f.in == w.real && !f.limited && f.want.metBy(w.given(f.position))
}

// guided reports whether they also have a way forward.
func (w *worker[P]) guided(f *frame[P]) bool {
	return w.isKnown(f) && slices.ContainsFunc(f.in.Moves(nil, f.position), func(m game.Move) bool { return w.isKnown(w.after(f, m)) })
}

// bySimpler follows the solver to the simpler positions that it decides others by. It may prove
// f in the weaker game or by a move in advance, or take moves and edges from Maker that he wins without.
func (w *worker[P]) bySimpler(f *frame[P]) (proved bool, err error) {
	switch {
	case f.hasZones() && !w.guided(f):
		if err := w.limitMoves(f); err != nil {
			return false, err
		}
		return false, w.restrict(f)
	case f.want.prover == game.Min && f.in == w.real && w.weaker != nil && !w.guided(f):
		return w.relax(f)
	case f.want.prover == game.Max && w.known.Reduction && f.in.Promising != nil && w.advise != nil && !w.guided(f):
		return w.advance(f)
	}
	return false, nil
}

// limitMoves puts a tight move limit on Maker if he is known to win even so. It does that once on
// each line, at the first position that is left to the solver.
func (w *worker[P]) limitMoves(f *frame[P]) error {
	if f.limited || f.in.Limiter == nil {
		return nil
	}
	moves, err := w.shortWin(f)
	f.limited = err == nil
	if err == nil && moves > 0 {
		f.in.Limiter.Limit(f.position, f.position, moves)
	}
	return err
}

// shortWin returns such a limit, or 0. A solver that shares its time has found the short wins that are
// cheap to find, so it need only recall them.
func (w *worker[P]) shortWin(f *frame[P]) (int, error) {
	if w.advise == nil || !f.in.SharesTime() {
		oracle := search.Oracle[P]{Game: f.in.Game, Ask: func(ctx context.Context, at search.Node[P], score int) (game.Bounds, error) {
			return w.ask(ctx, at.Position, search.Question{Score: score})
		}}
		moves, _, err := oracle.ShortWin(w.ctx, search.Node[P]{Position: f.position})
		return moves, err
	}
	if _, err := w.ask(w.ctx, f.position, search.Question{Score: 1, Short: true}); err != nil {
		return 0, err
	}
	least, most := f.in.Limiter.MovesNeeded(f.position)
	for moves, c := least, w.below(f); moves < min(most, least+search.MostSpare+1); moves++ {
		f.in.Limiter.Limit(c.position, f.position, moves)
		if wins, err := w.holds(c, true); wins || err != nil {
			return moves, err
		}
	}
	return 0, nil
}

func (w *worker[P]) restrict(f *frame[P]) error {
	if f.in.Restrict == nil {
		return nil
	}
	c := w.below(f)
	if !f.in.Restrict(c.position, f.position) {
		return nil
	}
	wins, err := w.holds(c, false)
	if wins {
		f.position, c.position = c.position, f.position
	}
	return err
}

// relax writes f as an alias of a node of the weaker game. The alias keeps the dead edges,
// which may be alive there.
func (w *worker[P]) relax(f *frame[P]) (proved bool, err error) {
	c := w.below(f)
	if !f.in.Relax(c.position, f.position) {
		return false, nil
	}
	c.in = w.weaker
	proved, err = w.holds(c, true)
	if !proved && err == nil {
		// The solver tries the weaker game itself, as far as that pays.
		if _, err := w.holds(f, false); err != nil {
			return false, err
		}
		proved, err = w.holds(c, true)
	}
	if !proved {
		return false, err
	}
	if err := w.prove(c, false); err != nil {
		return false, err
	}
	alias := w.refer(&f.labels, &c.proof, f.label)
	f.in.evidence.Show(&f.shown, f.position, game.Max)
	return true, w.conclude(f, cert.Node{Weaker: true, Alias: &alias})
}

// advance follows Lemma 17.
func (w *worker[P]) advance(f *frame[P]) (proved bool, err error) {
	c := w.below(f)
	m, ok := f.in.Promising(f.position)
	if !ok || !f.in.Advance(c.position, f.position, m) {
		return false, nil
	}
	if !w.settled(c) {
		if wins, err := w.holds(c, false); !wins {
			return false, err
		}
		if err := w.prove(c, false); err != nil {
			return false, err
		}
	}
	advance := w.refer(&f.labels, &c.proof, f.label)
	if err := w.follow(f, m, false); err != nil {
		return false, err
	}
	f.show()
	return true, w.conclude(f, cert.Node{Links: w.linksOf(f), Advance: &advance})
}
