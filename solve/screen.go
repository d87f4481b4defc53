package solve

import "github.com/graphgames/graphgames/game"

// batch is the number of children that are keyed and looked up together.
const batch = 12

// screen looks up the children of some moves of p, a batch at a time, and adds to t what the table knows of
// them. Once one move has failed the others mostly do too, and the table has nearly all of those. A child that it decides
// counts as a node. The result is the moves that are still to be tried, in the storage of those given.
func (w *worker[P]) screen(p *P, t *tally, moves []game.Move) (open []game.Move, err error) {
	entries, open := w.table.entries, moves[:0]
	for len(moves) > 0 {
		some := moves[:min(len(moves), batch)]
		moves, w.keys = moves[len(some):], w.Children.ChildKeys(w.keys[:0], p, some)
		entries.Prefetch(w.keys)
		for i, m := range some {
			e, found := entries.Get(w.keys[i], nil)
			if !found || w.keys[i] == (game.Key{}) || !boundsOf(e).Decides(w.target) {
				open = append(open, m)
			} else if err := w.progress.visit(); err != nil || t.add(boundsOf(e), w.target) {
				return nil, err
			}
		}
	}
	return open, nil
}
