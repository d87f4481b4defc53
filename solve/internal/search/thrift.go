package search

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// These come from timing domination, colouring and deletion games, on trees, grids and random graphs.
const (
	firstEpoch  = 256 // positions
	labelledOne = 16  // in this many, where labelling does not pay
	payingOne   = 8   // it pays if one labelling in this many gains something
)

// thrift decides which positions are worth labelling, which costs several times what a plain node does.
//
// While labelling often merges positions, all are labelled. Otherwise only those with the most moves are,
// up to a small share of all. They stand above the largest searches, so most of the gain is kept.
type thrift struct {
	least  int  // the fewest moves of a position that is labelled
	always bool // whether all are, whatever that costs

	// What has happened in this epoch. Each is twice as long as the last, so that keys seldom change.
	epoch, seen     int
	byMoves         []int // the positions seen, by their number of moves
	labelled, gains int

	met []meeting // some recent ones, by their classes
}

// A meeting is a position that was labelled, as hashes of the keys of its shape and of its encoding.
type meeting struct{ class, position uint64 }

// labels notes a position with some number of moves, and reports whether to label it.
func (t *thrift) labels(moves int) bool {
	if t.epoch == 0 {
		t.epoch, t.least = firstEpoch, moves
	}
	if len(t.byMoves) <= moves {
		t.byMoves = append(t.byMoves, make([]int, moves+1-len(t.byMoves))...)
	}
	t.byMoves[moves]++
	t.seen++
	if t.seen == t.epoch {
		t.review()
	}
	if moves < t.least && !t.always {
		return false
	}
	t.labelled++
	return true
}

// meet counts a gain if a position is merged with another that was met lately.
func (t *thrift) meet(shape, encoding game.Key) {
	if size := min(t.epoch/4, 1<<14); len(t.met) < size {
		t.met = make([]meeting, size)
	}
	now := meeting{table.Hash(shape), table.Hash(encoding)}
	before := &t.met[now.class%uint64(len(t.met))]
	if before.class == now.class && before.position != now.position {
		t.gains++
	}
	*before = now
}

func (t *thrift) review() {
	t.least = len(t.byMoves)
	for room := t.seen / labelledOne; t.least > 0 && t.byMoves[t.least-1] <= room; t.least-- {
		room -= t.byMoves[t.least-1]
	}
	// If no position is rare enough, as when all have equally many moves, only labelling can tell whether it pays.
	if t.gains*payingOne >= t.labelled {
		t.least = 0
	}
	clear(t.byMoves)
	t.epoch, t.seen, t.labelled, t.gains = 2*t.epoch, 0, 0, 0
}

// LabelAll gives every position the key of its shape, for facts that outlive this fork or come from another.
func (g *Game[P]) LabelAll() {
	if g.shaped != nil {
		g.shaped.thrift.always = true
	}
}
