package rules

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// A fork is a game with the scratch space that its abilities need. Its board has
// at most 64 vertices, so the words of a graph are its rows.
type fork struct {
	*Game
	n       int
	board   []uint64
	taste   taste
	colours []int // of the vertices, such that symmetries keep the goals; nil if all are alike

	canon    canon.Workspace
	labelled *Position // a copy of the position last labelled, if isLabel
	isLabel  bool
	holds    *level // the level whose live sets are labelled instead, or nil
	layers   [3]graph.Graph

	choice, threats, trial graph.Graph
	ranked                 []int64
}

// maxOffered bounds the free edges in a search of Waiter-Client. The offers along
// one line of play take memory that grows with their cube.
const maxOffered = 256

// Fork implements [game.Forker]. The fork has every ability that the family and
// the goal's declarations allow.
func (g *Game) Fork() (game.Game[Position], error) {
	if g == nil || g.about.Board == nil {
		return nil, errors.New("rules: the game was not made by New")
	}
	n := g.about.Board.Order()
	if n > MaxSearchOrder {
		return nil, fmt.Errorf("rules: the board has %d vertices, over the limit of %d for a search", n, MaxSearchOrder)
	}
	if free := g.edges - g.about.Claimed[0].Size() - g.about.Claimed[1].Size(); g.is(WaiterClient) && free > maxOffered {
		return nil, fmt.Errorf("rules: the board has %d free edges, over the limit of %d for a search of Waiter-Client", free, maxOffered)
	}
	f := &fork{Game: g, n: n, board: g.about.Board.Words(), taste: g.taste(), colours: g.vertexColours(), labelled: new(Position)}
	for _, scratch := range []*graph.Graph{&f.layers[0], &f.layers[1], &f.layers[2], &f.choice, &f.threats, &f.trial} {
		scratch.Reset(n)
	}
	switch {
	case g.is(MakerBreaker) && g.goals[0].Monotone && n <= maxZoned:
		return newSharingFork(newZonedFork(f)), nil
	case g.is(MakerBreaker) && g.goals[0].Monotone:
		return newZonedFork(f), nil
	case g.is(MakerBreaker):
		return limitedFork{f}, nil
	case g.is(Avoid) && g.goals[0].Monotone && g.goals[0].Involved != nil && g.impartial():
		return newAvoidFork(f), nil
	}
	return f, nil
}

// vertexColours gives each vertex that a symmetry must not move a colour of its own.
func (g *Game) vertexColours() []int {
	invariant := g.goals[0].Invariant && g.goals[1].Invariant || g.about.Measure.Invariant
	colours, fixed := make([]int, g.about.Board.Order()), 0
	for v := range colours {
		if !invariant || slices.Contains(g.goals[0].Fixed, v) || slices.Contains(g.goals[1].Fixed, v) {
			fixed++
			colours[v] = fixed
		}
	}
	if fixed == 0 {
		return nil
	}
	return colours
}

func (f *fork) complete() bool { return f.edges == f.n*(f.n-1)/2 }

// label labels p in f.canon, unless that is what it holds.
func (f *fork) label(p *Position) {
	if f.isLabel && p.owned == f.labelled.owned && p.offer == f.labelled.offer &&
		(f.n <= maxZoned || p.claimed[0].Equal(&f.labelled.claimed[0]) && p.claimed[1].Equal(&f.labelled.claimed[1])) {
		return
	}
	f.isLabel, f.holds, f.labelled.state = true, nil, p.state
	if f.n > maxZoned {
		f.labelled.set(p)
	}
	layers := append(make([]*graph.Graph, 0, 3), &p.claimed[0], &p.claimed[1])
	if !f.complete() {
		// A pair that is not on the board gets the fourth colour: it is in both layers.
		all := ^uint64(0) >> (64 - f.n)
		for i := range layers {
			for v, row := range p.claimed[i].Words() {
				f.layers[i].Words()[v] = row | all&^f.board[v]&^(1<<v)
			}
			layers[i] = &f.layers[i]
		}
	} else if f.shared {
		layers = layers[:1]
	}
	if p.offer != 0 {
		i, j := offered(p.offer)
		clear(f.layers[2].Words())
		for _, e := range []graph.Edge{graph.EdgeAt(int(i)), graph.EdgeAt(int(j))} {
			f.layers[2].Add(e.U, e.V)
		}
		layers = append(layers, &f.layers[2])
	}
	f.canon.Label(f.colours, layers...)
}

// tag packs all of a position but its edges into a small number. A move limit that
// covers the given number of edges is as good as none.
func (f *fork) tag(p *Position, edges int) uint64 {
	tag := 0
	if p.left < edges {
		tag = p.left + 1
	}
	tag = tag*min(max(f.about.Bias[0], f.about.Bias[1]), f.edges) + max(p.owed-1, 0)
	if tag *= 2; p.over {
		tag++
	}
	return uint64(tag*2 + int(p.turn))
}

// SymmetryKey implements [game.SymmetryKeyer].
func (f *fork) SymmetryKey(p *Position) game.Key {
	f.label(p)
	return f.canon.Key(f.tag(p, p.free))
}

// Shuffle implements [game.Shuffler].
func (f *fork) Shuffle(dst, src *Position, rng *rand.Rand) {
	f.isLabel, f.holds = false, nil
	f.canon.Label(f.colours, f.about.Board)
	generators, image := f.canon.Generators(), make([]int, f.n)
	for v := range image {
		image[v] = v
	}
	for range f.n * len(generators) {
		if step := rng.IntN(len(generators) + 1); step < len(generators) {
			for v := range image {
				image[v] = generators[step][image[v]]
			}
		}
	}
	moved := func(e graph.Edge) game.Move { return game.Move(graph.Edge{U: image[e.U], V: image[e.V]}.Index()) }
	dst.state = src.state
	dst.free, dst.owned = f.edges, [2]game.Zone{}
	for i := range dst.claimed {
		dst.claimed[i].Reset(f.n)
		for e := range src.claimed[i].Edges() {
			dst.claim(game.Player(i), moved(e))
		}
	}
	if src.offer != 0 {
		i, j := offered(src.offer)
		dst.offer = offerOf(moved(graph.EdgeAt(int(i))), moved(graph.EdgeAt(int(j))))
	}
}

// owner returns the player whose graph gains the edges that a player claims.
func (g *Game) owner(mover game.Player) game.Player {
	if g.shared {
		return game.Max
	}
	return mover
}

// freeEdges writes the free edges of p to dst, and returns its rows.
func (f *fork) freeEdges(dst *graph.Graph, p *Position) []uint64 {
	rows := dst.Words()
	a, b := p.claimed[0].Words()[:len(rows)], p.claimed[1].Words()[:len(rows)]
	for v, row := range f.board[:len(rows)] {
		rows[v] = row &^ (a[v] | b[v])
	}
	return rows
}

// withFree returns a player's graph with every free edge added, in f.trial.
func (f *fork) withFree(p *Position, by game.Player) *graph.Graph {
	for v, row := range p.claimed[by.Other()].Words() {
		f.trial.Words()[v] = f.board[v] &^ row
	}
	return &f.trial
}

// findThreats is markThreats, and returns their number.
func (f *fork) findThreats(p *Position, by game.Player) int {
	f.markThreats(p, by)
	return f.threats.Size()
}

// markThreats leaves in f.threats the free edges that would complete the goal in a
// player's graph.
func (f *fork) markThreats(p *Position, by game.Player) {
	target, own, rows := &f.goals[by], &p.claimed[by], f.threats.Words()
	if target.Completing != nil && (target.Monotone || !target.Holds(own)) {
		clear(rows)
		target.Completing(&f.threats, own)
		for v, taken := range p.claimed[by.Other()].Words() {
			rows[v] &= f.board[v] &^ taken
		}
		return
	}
	f.freeEdges(&f.threats, p)
	f.trial.Set(own)
	for v := range rows {
		for row := rows[v] & (1<<v - 1); row != 0; row &= row - 1 {
			if u := bits.TrailingZeros64(row); !completes(target.Holds, &f.trial, graph.Edge{U: u, V: v}) {
				f.threats.Remove(u, v)
			}
		}
	}
}

// A limitedFork is a fork of a Maker-Breaker game.
type limitedFork struct{ *fork }

// MovesNeeded implements [game.Limiter].
func (f limitedFork) MovesNeeded(p *Position) (least, most int) {
	if p.left == unlimited {
		return 1, p.free
	}
	return 1, min(p.left, p.free)
}

// Limit implements [game.Limiter].
func (f limitedFork) Limit(dst, src *Position, moves int) {
	dst.set(src)
	if moves = max(moves, 1); dst.left == unlimited || moves < dst.left {
		dst.left = moves
	}
}
