package solve

import "github.com/graphgames/graphgames/game"

// A tally gathers the bounds of the children of a position into its own.
type tally struct {
	*game.Bounds
	maxToMove bool
	best      int // that the mover can hope for by the moves so far
}

// add takes in the bounds of a child, and reports whether they reach the mover's aim.
func (t *tally) add(child game.Bounds, target int) (reached bool) {
	if t.maxToMove {
		t.best, t.Low = max(t.best, child.High), max(t.Low, child.Low)
		return child.Low >= target
	}
	t.best, t.High = min(t.best, child.Low), min(t.High, child.High)
	return child.High < target
}

// finish bounds the other side, once every move has failed.
func (t *tally) finish() {
	if t.maxToMove {
		t.High = t.best
	} else {
		t.Low = t.best
	}
}
