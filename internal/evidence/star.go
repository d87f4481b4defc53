package evidence

import "github.com/graphgames/graphgames/graph/goal"

// StarOf returns the number of leaves of a built-in goal that is a star, and otherwise 0.
// The positions of such a goal are reduced to degrees (Lemma 22).
func StarOf(g goal.Goal) int {
	h := g.Pattern
	for v := 0; h != nil && v < h.Order(); v++ {
		if h.Degree(v) == h.Size() && h.Size() == h.Order()-1 && g.Pristine() {
			return h.Size()
		}
	}
	return 0
}
