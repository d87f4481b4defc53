package rules

import (
	"cmp"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// View implements [game.Viewer]. The points of a hypergraph are vertices, and an offer has a third colour.
func (g *Game) View(p *Position) game.View {
	v := game.View{Board: g.about.Board, Claimed: []*graph.Graph{p.Claimed(game.Max), p.Claimed(game.Min)}}
	v.Names, v.Losing, v.Left = g.about.Names, g.losing(), p.Left
	if g.kind.Shared {
		v.Claimed = v.Claimed[:1]
	}
	v.Goals = make([]goal.Goal, len(v.Claimed))
	for i, own := range v.Claimed {
		target := g.goals[i]
		if g.kind.Shared || g.kind.Reward[i] != 0 {
			v.Goals[i] = target
		}
		decided := p.Over && g.score == nil && (g.kind.Shared || g.kind.Reward[i] == p.Score && p.Score != 0)
		if decided && target.Witness != nil && target.Holds(own) {
			v.Winning = target.Witness(own)
		}
	}
	if p.Offer != 0 {
		offered, _ := graph.New(v.Board.Order())
		g.drawOffer(offered, p)
		v.Claimed, v.Legend = append(v.Claimed, offered), []string{g.roles[0], g.roles[1], "offered"}
	}
	if g.points != nil {
		return g.onPoints(v)
	}
	return v
}

// losing reports whether a player who completes the goal loses by it.
func (g *Game) losing() bool { return g.kind.Reward[game.Max] < 0 || g.kind.Reward[game.Min] > 0 }

// onPoints turns each edge of a view into the point of the hypergraph that it stands for.
func (g *Game) onPoints(v game.View) game.View {
	points := game.View{Names: v.Names, Legend: v.Legend, Losing: v.Losing, Left: v.Left, Colours: make([]int, g.board.Points)}
	sets, sets2 := g.points.lists()
	for i, target := range v.Goals {
		switch {
		case target.Holds == nil:
			points.Sets = append(points.Sets, nil)
		case i == 1 && g.takes("turns"):
			points.Sets = append(points.Sets, sets2)
		default:
			points.Sets = append(points.Sets, sets)
		}
	}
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
