package rules

import (
	"cmp"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// View implements [game.Viewer]. The points of a hypergraph are vertices.
func (g *Game) View(p *Position) game.View {
	v := game.View{Board: g.about.Board, Claimed: []*graph.Graph{&p.claimed[0], &p.claimed[1]}, Names: g.about.Names}
	if g.shared {
		v.Claimed = v.Claimed[:1]
	}
	for i, own := range v.Claimed {
		target := g.goals[i]
		decided := p.over && g.score == nil && (g.shared || g.reward[i] == p.score && p.score != 0)
		if decided && target.Witness != nil && target.Holds(own) {
			v.Winning = target.Witness(own)
		}
	}
	if g.points == nil {
		return v
	}
	points := game.View{Names: v.Names, Colours: make([]int, g.edges)}
	points.Board, _ = graph.New(g.edges)
	for i, own := range v.Claimed {
		points.Claimed = append(points.Claimed, points.Board)
		for e := range own.Edges() {
			points.Colours[e.Index()] = i + 1
		}
	}
	points.Board = cmp.Or(g.points.board, points.Board)
	for _, e := range v.Winning {
		points.WinningVertices = append(points.WinningVertices, e.Index())
	}
	return points
}

// Shape implements [game.Shaper], which is how a strategy certificate relabels positions.
// It keeps the points of a hypergraph in place.
func (g *Game) Shape(dst *game.Shape, p *Position) {
	dst.Reset(g.about.Board.Order(), 3)
	dst.Board, dst.Counters = g.about.Board, append(dst.Counters, p.owed, p.left)
	copy(dst.Colours, g.vertexColours())
	dst.Layers[0].Set(&p.claimed[0])
	dst.Layers[1].Set(&p.claimed[1])
	g.drawOffer(&dst.Layers[2], p)
}

func (g *Game) drawOffer(dst *graph.Graph, p *Position) {
	if p.offer != 0 {
		var buffer offerBuffer
		for _, m := range g.offered(buffer[:0], p.offer) {
			e := graph.EdgeAt(int(m))
			dst.Add(e.U, e.V)
		}
	}
}

// Touch implements [game.Shaper].
func (g *Game) Touch(dst *game.Site, _ *Position, m game.Move) {
	if m >= offerUnit {
		for _, e := range g.offered(nil, m) {
			dst.Edges = append(dst.Edges, graph.EdgeAt(int(e)))
		}
	} else if m != Pass {
		dst.Edges = append(dst.Edges, graph.EdgeAt(int(m)))
	}
}
