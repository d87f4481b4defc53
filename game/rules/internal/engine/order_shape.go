package engine

import (
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// This file has the order of moves where no list of live sets gives a better one.

// shapeWeights rank an edge by what it has to do with the mover's graph and the
// opponent's. They come from hill climbing on the node counts of small games, and favour
// edges at busy vertices, which shorten most games and make lines meet.
type shapeWeights struct {
	degree           int // for each edge of the mover's at either end
	mine, both, your int // the same for each pair of edges at an end, by whose they are
	bridge           int // for each pair of the mover's edges, one at each end
	close, block     int // for each common neighbour in the mover's graph, and in the other
	spoil            int // for each playable edge that would make a triangle with it and one of the mover's
	room             int // for each playable edge at either end
	danger           int // for the heaviest edge by the live sets, if they are listed, and in proportion for the others
}

var (
	building       = shapeWeights{mine: 1, your: 1, close: 4, block: 4}
	avoiding       = shapeWeights{degree: 286, mine: 64, your: -7, bridge: -41, close: 109, block: -57}
	avoidingFew    = shapeWeights{degree: 286, mine: 64, your: -7, bridge: -41, close: 109, block: -57, danger: -12000}
	enforcing      = shapeWeights{degree: 286, mine: 64, your: -7, bridge: -41, close: -1500, block: -57, danger: -8000}
	avoidingShared = shapeWeights{degree: 19, mine: 10, bridge: -5, close: 151, spoil: 40}
	prolonging     = shapeWeights{degree: -27, mine: 6, bridge: 11, close: 187, room: -170}
	shortening     = shapeWeights{degree: 39, mine: 22, close: 14}
	scoring        = shapeWeights{degree: 36, mine: 18, both: -20, your: 13, bridge: -61, close: -26, block: 40}
)

// fewChances is the number of sets that random play would complete, below which a player can hope to avoid them all.
const fewChances = 2

func (f *Fork) shapeWeights(mover game.Player) *shapeWeights {
	switch {
	case f.ScoreOf != nil:
		return &scoring
	case f.Saturating && mover == game.Max:
		return &prolonging
	case f.Saturating:
		return &shortening
	case !f.fears(game.Max):
		return &building
	case f.Shared:
		return &avoidingShared
	case !f.fears(mover) && len(f.aims) > 0:
		return &enforcing
	case len(f.aims) > 0 && f.live.chances(mover) < fewChances:
		return &avoidingFew
	}
	return &avoiding
}

// rankByShape ranks the chosen points. Those of a hypergraph keep their order.
func (f *Fork) rankByShape(p *Position) {
	b := f.Board
	if b.Graph == nil || f.chosen.Size() == 1 {
		for point := range f.chosen.All {
			f.ranked.add(b.Move(point), 0)
		}
		return
	}
	w, owner := f.shapeWeights(p.Turn), f.owner(p.Turn)
	mine, yours := p.Graphs[owner].Words(), p.Graphs[owner.Other()].Words()
	var playable []uint64
	if w.spoil != 0 || w.room != 0 {
		playable = b.Draw(&f.drawing, f.playable).Words()
	}
	var dangers []int64
	heaviest := int64(1)
	if w.danger != 0 && len(f.aims) > 0 {
		dangers = f.live.weighDanger(f.chosen)
		for point := range f.chosen.All {
			heaviest = max(heaviest, dangers[point])
		}
	}
	for point := range f.chosen.All {
		u, v := b.Ends(point)
		a, b := bits.OnesCount64(mine[u]), bits.OnesCount64(mine[v])
		c, d := bits.OnesCount64(yours[u]), bits.OnesCount64(yours[v])
		priority := w.degree*(a+b) + w.mine*(a*a+b*b) + w.both*(a*c+b*d) + w.your*(c*c+d*d) + w.bridge*a*b +
			w.close*bits.OnesCount64(mine[u]&mine[v]) + w.block*bits.OnesCount64(yours[u]&yours[v])
		if playable != nil {
			priority += w.spoil*bits.OnesCount64(mine[u]&playable[v]|playable[u]&mine[v]) +
				w.room*(bits.OnesCount64(playable[u])+bits.OnesCount64(playable[v]))
		}
		if dangers != nil {
			priority += int(int64(w.danger) * dangers[point] / heaviest)
		}
		f.ranked.add(f.Board.Move(point), int64(priority))
	}
}

// weighing reorders the moves of Maker-Breaker where the winning sets are too many to list: by the goal's
// own weights, or else by the sets that lack fewest points, which have nearly all the weight.
type weighing struct {
	weights []float64 // by the move
	near    backoff
}

// Sets that lack more points are asked for until there are this many, and never more than the second.
const enoughNear, maxNear = 1 << 6, 1 << 12

func (w *weighing) reorder(f *Fork, moves []game.Move, p *Position) {
	t := f.targets[game.Max]
	if t.goal.Weigh == nil && !t.hasSets() || len(moves) == 1 {
		return
	}
	w.weights = append(w.weights[:0], make([]float64, f.Board.Moves)...)
	if t.goal.Weigh != nil {
		t.goal.Weigh(t.query(p, p.Free), w.weights)
	} else if !w.near.due(2, 2) || !w.near.note(w.weighNear(f, p)) {
		return
	}
	top := math.SmallestNonzeroFloat64
	for _, m := range moves {
		top = max(top, w.weights[m])
	}
	for _, m := range moves {
		f.ranked.add(m, int64(w.weights[m]/top*(1<<16)))
	}
	f.ranked.drain(moves[:0])
}

// weighNear reports false if the goal does not skip distant sets, or the nearest are too many.
func (w *weighing) weighNear(f *Fork, p *Position) bool {
	for missing, found := 1, 0; found < enoughNear && missing <= p.Free; missing++ {
		seen, weight := 0, math.Pow(8, -float64(missing))
		f.targets[game.Max].each(p, missing, func(set bitset.Set) bool {
			if lacks := f.spare.AndNot(set, mine(p, game.Max)); lacks.Size() == missing {
				found++
				for point := range lacks.All {
					w.weights[f.Board.Move(point)] += weight
				}
			}
			seen++
			return seen < maxNear
		})
		if seen >= maxNear {
			return false
		}
	}
	return true
}
