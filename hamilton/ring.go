package hamilton

import (
	"context"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve"
)

// blocks has one of the sparsest on 10 vertices, and one on 9.
var blocks = [...]string{"I?K~~z|~_", "HL]|~x~"}

// SparsestBlock returns the board with the fewest edges for each vertex but one on which
// Maker, moving second, is known to build a Hamiltonian path from vertex 0 to vertex 1.
func SparsestBlock() *graph.Graph {
	block, _ := graph6.Parse(blocks[0])
	return block
}

// Ring joins two or more copies of a block in a circle, with vertex 1 of each as vertex 0 of
// the next. The block must lack the edge 0-1. If Maker, moving second, wins the game for a
// path from 0 to 1 on the block, he wins the cycle game on the ring.
func Ring(block *graph.Graph, copies int) (*graph.Graph, error) {
	if block == nil || block.Order() < 3 || block.Has(0, 1) || copies < 2 || copies > graph.MaxOrder {
		return nil, errors.New("hamilton: a ring has two or more copies of a block with three or more vertices and no edge 0-1")
	}
	ring, err := graph.New(copies * (block.Order() - 1))
	if err != nil {
		return nil, fmt.Errorf("hamilton: %w", err)
	}
	for i := range copies {
		vertices := copyOf(block, i, copies)
		for e := range block.Edges() {
			ring.Add(vertices[e.U], vertices[e.V])
		}
	}
	return ring, nil
}

// copyOf returns the vertex of a ring for each vertex of one of its blocks.
func copyOf(block *graph.Graph, i, copies int) []int {
	step := block.Order() - 1
	vertices := []int{i * step, (i + 1) % copies * step}
	for v := 1; v < step; v++ {
		vertices = append(vertices, i*step+v)
	}
	return vertices
}

// RingMaker returns Maker's strategy for the cycle game on a [Ring], whoever starts: he
// answers in the block in which Breaker has played, by a search on all cores. It wins if the block
// is his. The first answer in [SparsestBlock] takes some minutes. It is not safe for concurrent use.
func RingMaker(block *graph.Graph, copies int) (game.Strategy[rules.Position], error) {
	if _, err := Ring(block, copies); err != nil {
		return nil, err
	}
	e, err := newEndgame(block.Clone(), goal.HamiltonianPathBetween(0, 1), solve.Options{})
	if err != nil {
		return nil, fmt.Errorf("hamilton: %w", err)
	}
	return &ringMaker{e, copies}, nil
}

// asRing returns the strategy for a game on a ring of one of the blocks, or nil for any other.
func asRing(d game.Description) game.Strategy[rules.Position] {
	if d.Goals[0].Name != "hamcycle" || d.Bias != [2]int{1, 1} || d.Claimed[0].Size()+d.Claimed[1].Size() > 0 {
		return nil
	}
	for _, code := range blocks {
		block, _ := graph6.Parse(code)
		copies := d.Board.Order() / (block.Order() - 1)
		if ring, err := Ring(block, copies); err == nil && ring.Equal(d.Board) {
			s, _ := RingMaker(block, copies)
			return s
		}
	}
	return nil
}

type ringMaker struct {
	*endgame
	copies int
}

func (r *ringMaker) Move(ctx context.Context, p *rules.Position, history []game.Move) (game.Move, error) {
	block, attacked := r.config.Board, 0
	step := block.Order() - 1
	if err := checkPosition(p, r.copies*step); err != nil {
		return 0, err
	}
	if len(history) > 0 { // every edge has an end inside its block
		e := graph.EdgeAt(int(history[len(history)-1]))
		attacked = e.U / step
		if e.U%step == 0 {
			attacked = e.V / step
		}
	}
	for i := range r.copies {
		vertices := copyOf(block, (attacked+i)%r.copies, r.copies)
		if !r.config.Goal.Holds(r.part(p, vertices)[game.Max]) {
			return r.move(ctx, p, vertices, false, 0)
		}
	}
	return 0, errors.New("hamilton: Maker has already won")
}
