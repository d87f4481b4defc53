package mindegree

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/mindegree/internal/model"
)

// Strategy returns the paper's winning strategy for a game that starts without
// edges, and the side that it plays: [game.Max] for Alpha or [game.Min] for Beta.
// There is one wherever [Theorem] has a proof:
//
//   - In avoidance, and in achievement with δ = 1 or with n − δ odd, it makes any
//     rational move (see [Analysis]).
//   - For δ = 2 and even n it follows the proof of Theorem 3, but with a type 9
//     move in the states [0,0,2] and [1,0,2], where the printed one loses.
//   - For δ = 3 and odd n it breaks up the parts of the [State] as fast as it can,
//     and from weight 11 down plays by a search of the states. This repairs
//     Lemma 3, whose rule of keeping the fewest large parts can lose.
//
// The strategy is a [game.Chooser]. It looks only at the position, so moves can be
// taken back. It may return an error in a position that its own play never leads
// to. It is not safe for concurrent use.
func Strategy(c Config) (s game.Strategy[rules.Position], side game.Player, err error) {
	n, err := c.emptyOrder()
	if err != nil {
		return nil, 0, err
	}
	if n > graph.MaxOrder {
		return nil, 0, fmt.Errorf("mindegree: %d vertices are over the limit of %d", n, graph.MaxOrder)
	}
	p := &paperPlayer{n: n, delta: c.Delta, avoid: c.Avoid}
	switch {
	case c.Avoid || c.Delta == 1 || (n-c.Delta)%2 == 1:
		// All penultimate positions have sizes of one parity, so only the loser can
		// be to move in one. The winner always has a move that does not lose at once.
	case c.Delta == 2:
		p.rule = model.Repaired2
	case c.Delta == 3:
		p.rule = new(model.Search).Repaired3
	default:
		return nil, 0, fmt.Errorf("mindegree: the paper has no strategy for achievement with n=%d and delta=%d; "+
			"it has one for avoidance with any n and delta, and for achievement with delta 1, 2 or 3 and any n, "+
			"or with n - delta odd", n, c.Delta)
	}
	return p, paperWinner(n, c), nil
}

// A paperPlayer plays a rule on states with real edges.
type paperPlayer struct {
	n, delta int
	avoid    bool
	rule     model.Rule // nil for rational play
}

var errOffStrategy = errors.New("mindegree: the strategy has no move here: its own play does not lead to this position")

// Move implements [game.Strategy].
func (s *paperPlayer) Move(ctx context.Context, p *rules.Position, _ []game.Move) (game.Move, error) {
	o, err := s.look(p)
	if err != nil {
		return 0, err
	}
	edges := o.rational
	if s.rule != nil {
		edges, err = s.obeying(ctx, o.graph, o.sample(s.delta))
		if err != nil {
			return 0, err
		}
	}
	for e := range edges {
		return game.Move(e.Index()), nil
	}
	return 0, errOffStrategy
}

// Choices implements [game.Chooser]. There are none where Move fails.
func (s *paperPlayer) Choices(dst []game.Move, p *rules.Position) []game.Move {
	o, err := s.look(p)
	if err != nil {
		return dst
	}
	edges := o.rational
	if s.rule != nil {
		edges, err = s.obeying(context.Background(), o.graph, slices.Collect(freeEdges(o.graph)))
		if err != nil {
			return dst
		}
	}
	for e := range edges {
		dst = append(dst, game.Move(e.Index()))
	}
	return dst
}

func (s *paperPlayer) look(p *rules.Position) (*outlook, error) {
	if p == nil || p.Claimed(game.Max) == nil || p.Claimed(game.Max).Order() != s.n {
		return nil, fmt.Errorf("mindegree: the strategy needs a position on %d vertices", s.n)
	}
	o := newOutlook(p.Claimed(game.Max), s.delta, s.avoid)
	if o.deficiency == 0 {
		return nil, errors.New("mindegree: the game is over")
	}
	return o, nil
}

// obeying returns those of the given free edges that lead to a state that the
// rule allows.
func (s *paperPlayer) obeying(ctx context.Context, g *graph.Graph, edges []graph.Edge) (iter.Seq[graph.Edge], error) {
	mover := model.Mover(s.n, s.delta, s.n*(s.n-1)/2-g.Size())
	allowed, err := s.rule(ctx, model.Of(g, s.delta), mover)
	if err != nil {
		return nil, err
	}
	return func(yield func(graph.Edge) bool) {
		trial := g.Clone()
		for _, e := range edges {
			trial.Add(e.U, e.V)
			if slices.Contains(allowed, model.Of(trial, s.delta)) && !yield(e) {
				return
			}
			trial.Remove(e.U, e.V)
		}
	}, nil
}

// sample returns a few free edges that between them lead to every state that any
// free edge does.
func (o *outlook) sample(delta int) []graph.Edge {
	var edges []graph.Edge
	for e := range freeEdges(o.graph) {
		if o.lack[e.U] == 0 && o.lack[e.V] == 0 {
			edges = append(edges, e)
			break
		}
	}
	chosen := model.Representatives(o.graph, delta)
	for i, v := range chosen {
		for _, u := range chosen[:i] {
			if !o.graph.Has(u, v) {
				edges = append(edges, graph.Edge{U: u, V: v})
			}
		}
		for u, lack := range o.lack {
			if lack == 0 && !o.graph.Has(u, v) {
				edges = append(edges, graph.Edge{U: u, V: v})
				break
			}
		}
	}
	return edges
}
