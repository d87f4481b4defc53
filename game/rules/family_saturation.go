package rules

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// Saturation has Max and Min add edges to one graph for as long as it can stay without
// the goal. The score is the final number of edges.
const Saturation Family = "saturation"

func saturation() family {
	return family{
		name: Saturation, roles: [2]string{"Max", "Min"}, keys: []string{"goal", "first", "start"},
		turns: saturating{}, shared: true,
		score: func(g *Game, p *Position) int { return g.edges - p.free },
		setUp: func(g *Game, _ Config) error {
			if g.edges > game.MaxScore {
				return fmt.Errorf("a saturation game has at most %d edges, not %d", game.MaxScore, g.edges)
			}
			return nil
		},
		cutoffs: []cutoff{useEdgeRange, useOrbits}, ordering: building,
	}
}

// saturating is claiming, but never an edge that would complete the goal.
type saturating struct{ claiming }

func (saturating) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	trial := p.claimed[0].Clone()
	illegal := func(m game.Move) bool { return completes(g.goals[0].Holds, trial, graph.EdgeAt(int(m))) }
	return append(dst, slices.DeleteFunc(g.appendFree(dst[len(dst):], p), illegal)...)
}

func (saturating) legal(g *Game, p *Position, m game.Move) bool {
	return g.isFree(p, m) && !completes(g.goals[0].Holds, p.claimed[0].Clone(), graph.EdgeAt(int(m)))
}

func (saturating) stuck(g *Game, p *Position) bool {
	own := &p.claimed[0]
	for e := range g.about.Board.Edges() {
		if !own.Has(e.U, e.V) && !completes(g.goals[0].Holds, own, e) {
			return false
		}
	}
	return true
}

// The filter of safe moves is no cut-off here, but the rule.
func (saturating) prepare(f *fork) error {
	f.filters = append(f.filters, &safeMoves{threats: threats{game: f.Game}, always: true})
	return nil
}

// edgeRange uses that one more edge will be drawn, and that an edge that would complete
// a monotone goal always will.
type edgeRange struct{ threats }

func useEdgeRange(f *fork) { f.bounders = append(f.bounders, &edgeRange{threats{game: f.Game}}) }

func (c *edgeRange) bounds(p *Position) game.Bounds {
	b := game.Bounds{Low: c.game.edges - p.free + 1, High: c.game.edges}
	if c.game.goals[0].Monotone {
		b.High -= c.find(p, game.Max).Size()
	}
	return b
}
