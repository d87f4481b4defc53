package solve

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// bySimpler searches the positions that the game offers as simpler than p. If one of them
// decides p, it sets the verdict of f.
func (w *worker[P]) bySimpler(p *P, f *frame[P]) (decided bool, err error) {
	if w.Restrict != nil && w.Restrict(&f.child, p) {
		c, err := w.aside(&f.child, false)
		if err != nil {
			return false, err
		}
		if c.Low > 0 {
			f.Low = c.Low
			copy(f.zone, c.zone)
			return true, nil
		}
	}
	if w.Relaxed != nil && w.width == 0 && w.Relax(&f.child, p) {
		decided, err = w.winsRelaxed(&f.child)
	}
	if decided {
		f.High = -1
	}
	return decided, err
}

// movesToTry lists the candidates in f, or Min's only hope if Max wins by a move in advance.
func (w *worker[P]) movesToTry(p *P, f *frame[P]) error {
	if w.Promising != nil {
		if m, ok := w.Promising(p); ok && w.Advance(&f.child, p, m) {
			c, err := w.below(&f.child, search.InAdvance(m), false)
			if err != nil || c.Low > 0 {
				f.moves = append(f.moves[:0], m)
				return err
			}
		}
	}
	f.moves = w.Candidates(f.moves[:0], p)
	if w.width > 0 && w.Turn(p) == game.Max {
		f.moves = f.moves[:min(len(f.moves), w.width)]
	}
	return search.CheckMoves(f.moves, len(w.path))
}

// The relaxed game may be no easier than the real one. Each try has a few nodes, and
// beyond those all tries share an allowance.
const relaxedNodes, relaxedAllowance = 512, 1 << 18

// winsRelaxed reports whether Min is soon found to win a position of the relaxed game.
func (w *worker[P]) winsRelaxed(p *P) (wins bool, err error) {
	before := w.progress.nodes
	v, err := w.within(relaxedNodes+max(relaxedAllowance-w.relaxedInVain, 0), func() (*verdict, error) { return w.aside(p, true) })
	wins = v != nil && v.High < 0
	if !wins {
		w.relaxedInVain += w.progress.nodes - before
	}
	return wins, err
}

// aside searches a position that no move leads to, and that a checkpoint therefore cannot name.
func (w *worker[P]) aside(p *P, relaxed bool) (*verdict, error) {
	log := w.log
	w.log = nil
	defer func() { w.log = log }()
	if relaxed {
		swap := func() { w.table, w.relaxed, w.Game = w.relaxed, w.table, w.relaxed.game }
		swap()
		defer swap()
	}
	return w.below(p, 0, false)
}
