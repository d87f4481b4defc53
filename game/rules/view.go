package rules

import (
	"cmp"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph"
)

// View implements [game.Viewer]. The points of a hypergraph are vertices.
func (g *Game) View(p *Position) game.View {
	v := game.View{Board: g.about.Board, Claimed: []*graph.Graph{p.Claimed(game.Max), p.Claimed(game.Min)}, Names: g.about.Names}
	if g.kind.Shared {
		v.Claimed = v.Claimed[:1]
	}
	for i, own := range v.Claimed {
		target := g.goals[i]
		decided := p.Over && g.score == nil && (g.kind.Shared || g.kind.Reward[i] == p.Score && p.Score != 0)
		if decided && target.Witness != nil && target.Holds(own) {
			v.Winning = target.Witness(own)
		}
	}
	if g.points == nil {
		return v
	}
	points := game.View{Names: v.Names, Colours: make([]int, g.board.Points)}
	points.Board, _ = graph.New(g.board.Points)
	for i, own := range v.Claimed {
		points.Claimed = append(points.Claimed, points.Board)
		for e := range own.Edges() {
			points.Colours[e.Index()] = i + 1
		}
	}
	points.Board = cmp.Or(g.points.drawn, points.Board)
	for _, e := range v.Winning {
		points.WinningVertices = append(points.WinningVertices, e.Index())
	}
	return points
}

// Shape implements [game.Shaper], which is how a strategy certificate relabels positions.
// It keeps the points of a hypergraph in place.
func (g *Game) Shape(dst *game.Shape, p *Position) {
	dst.Reset(g.about.Board.Order(), 3)
	fixed := 0
	dst.Board, dst.Counters = g.about.Board, append(dst.Counters, p.Owed, p.Left)
	for v := range dst.Colours {
		if g.fixes(v) {
			fixed++
			dst.Colours[v] = fixed
		}
	}
	dst.Layers[0].Set(p.Claimed(game.Max))
	dst.Layers[1].Set(p.Claimed(game.Min))
	g.drawOffer(&dst.Layers[2], p)
}

func (g *Game) drawOffer(dst *graph.Graph, p *Position) {
	if p.Offer != 0 {
		var buffer board.OfferBuffer
		for _, m := range g.offers.Append(buffer[:0], p.Offer) {
			e := graph.EdgeAt(int(m))
			dst.Add(e.U, e.V)
		}
	}
}

// Touch implements [game.Shaper].
func (g *Game) Touch(dst *game.Site, _ *Position, m game.Move) {
	if g.offers != nil && board.IsOffer(m) {
		for _, e := range g.offers.Append(nil, m) {
			dst.Edges = append(dst.Edges, graph.EdgeAt(int(e)))
		}
	} else if m != Pass {
		dst.Edges = append(dst.Edges, graph.EdgeAt(int(m)))
	}
}
