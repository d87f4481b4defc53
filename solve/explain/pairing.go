package explain

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// The search for a pairing is only for a shorter proof, so it gives up soon.
const maxLiveSets, maxPairingSteps = 400, 2000

// liveSets returns the free moves of each winning set in the board that Maker can complete with
// the moves that he has left. It reports false if they cannot be listed.
func liveSets(d game.Description, board, owned *graph.Graph, left int, done <-chan struct{}) (live [][]game.Move, listed bool) {
	add := func(set []graph.Edge) bool {
		var free []game.Move
		for _, e := range set {
			if !board.Has(e.U, e.V) {
				return true
			}
			if !owned.Has(e.U, e.V) && !slices.Contains(free, game.Move(e.Index())) {
				free = append(free, game.Move(e.Index()))
			}
		}
		if len(free) <= left {
			live = append(live, free)
		}
		return len(live) <= maxLiveSets
	}
	switch {
	case d.Sets != nil:
		for _, points := range d.Sets {
			var set []graph.Edge
			for _, point := range points {
				set = append(set, graph.EdgeAt(point))
			}
			add(set)
		}
	case d.Goals[0].Sets != nil:
		d.Goals[0].Sets(goal.Query{Board: board, Owned: owned, Missing: left, Done: done}, add)
	default:
		return nil, false
	}
	if len(live) > maxLiveSets {
		return nil, false
	}
	return live, true
}

// pairing returns disjoint pairs of moves such that every set contains one, or nil. Breaker
// then wins by answering each move of Maker's with its partner.
func pairing(sets [][]game.Move) (pairs [][2]game.Move) {
	steps, paired := 0, map[game.Move]bool{}
	var cover func(sets [][]game.Move) bool
	cover = func(sets [][]game.Move) bool {
		if len(sets) == 0 {
			return true
		}
		var tightest []game.Move
		for i, set := range sets {
			free := slices.DeleteFunc(slices.Clone(set), func(m game.Move) bool { return paired[m] })
			if i == 0 || len(free) < len(tightest) {
				tightest = free
			}
		}
		slices.Sort(tightest)
		for i, a := range tightest {
			for _, b := range tightest[i+1:] {
				steps++
				pairs, paired[a], paired[b] = append(pairs, [2]game.Move{a, b}), true, true
				hit := func(set []game.Move) bool { return slices.Contains(set, a) && slices.Contains(set, b) }
				if steps < maxPairingSteps && cover(slices.DeleteFunc(slices.Clone(sets), hit)) {
					return true
				}
				pairs, paired[a], paired[b] = pairs[:len(pairs)-1], false, false
			}
		}
		return false
	}
	if !cover(sets) {
		return nil
	}
	return pairs
}
