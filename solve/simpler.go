package solve

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/scores"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// bySimpler searches the positions that the game offers as simpler than p, and reports
// whether one of them decides p or the search must stop.
func (w *worker[P]) bySimpler(p *P, f *frame[P]) bool {
	if w.Restrict != nil && w.Restrict(&f.child, p) {
		if c := w.aside(&f.child, false); w.err != nil || c.Low > 0 {
			f.verdict = *c
			return true
		}
	}
	if w.Relaxed != nil && w.Relax(&f.child, p) && (w.winsRelaxed(&f.child) || w.err != nil) {
		f.Bounds = scores.Exactly(-1)
		return true
	}
	return false
}

// movesToTry lists the candidates in f, or Min's only hope if Max wins by a move in advance.
func (w *worker[P]) movesToTry(p *P, f *frame[P]) {
	if w.Promising != nil {
		if m, ok := w.Promising(p); ok && (w.winsInAdvance(&f.child, p, m) || w.err != nil) {
			f.moves = append(f.moves[:0], m)
			return
		}
	}
	f.moves = w.Candidates(f.moves[:0], p)
	w.err = search.CheckMoves(f.moves, len(w.path))
}

func (w *worker[P]) winsInAdvance(child, p *P, m game.Move) bool {
	w.path = append(w.path, search.InAdvance(m))
	wins := w.Advance(child, p, m) && w.search(child, false).Low > 0
	w.path = w.path[:len(w.path)-1]
	return wins
}

// The relaxed game may be no easier than the real one. Each try has a few nodes, and
// beyond those all tries share an allowance.
const relaxedNodes, relaxedAllowance = 512, 1 << 18

// winsRelaxed reports whether Min is soon found to win a position of the relaxed game.
func (w *worker[P]) winsRelaxed(p *P) bool {
	outer, before := w.progress.budget, w.progress.nodes
	own := before + relaxedNodes + max(relaxedAllowance-w.relaxedInVain, 0)
	if outer == 0 || own < outer {
		w.progress.budget = own
	}
	wins := w.aside(p, true).High < 0
	if w.err == errBudget && w.progress.budget == own {
		w.err, wins = nil, false
	}
	if !wins {
		w.relaxedInVain += w.progress.nodes - before
	}
	w.progress.budget = outer
	return wins
}

// aside searches a position that no move leads to, and that a checkpoint therefore cannot name.
func (w *worker[P]) aside(p *P, relaxed bool) *verdict {
	g, table, log := w.Game, w.table, w.log
	defer func() { w.Game, w.table, w.log, w.path = g, table, log, w.path[:len(w.path)-1] }()
	w.log, w.path = nil, append(w.path, game.Move(0))
	if relaxed {
		w.Game, w.table = g.Relaxed, transpositions[P]{game: g.Relaxed, entries: table.entries}
	}
	return w.search(p, false)
}
