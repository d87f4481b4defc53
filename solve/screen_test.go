package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

type childKeyed interface {
	game.Game[rules.Position]
	game.ValueKeyer[rules.Position]
	game.ChildKeyer[rules.Position]
	game.Selector[rules.Position]
}

// counted counts the positions that a search asks for their outcome, which a screened child never is.
type counted struct {
	childKeyed
	asked *int64
}

func (c counted) Outcome(p *rules.Position) (int, bool) {
	*c.asked++
	return c.childKeyed.Outcome(p)
}

func (c counted) ValueKey(p *rules.Position) game.Key { return c.childKeyed.ValueKey(p) }

func (c counted) ChildKeys(dst []game.Key, p *rules.Position, moves []game.Move) []game.Key {
	return c.childKeyed.ChildKeys(dst, p, moves)
}

func TestScreeningFiresAndAgreesWithMinimax(t *testing.T) {
	rng, screened := rand.New(rand.NewPCG(5, 5)), 0
	for round := range 60 {
		n := 6 + rng.IntN(2)
		g := played([]rules.Family{rules.Achieve, rules.Avoid}[round%2], n, goal.MinDegree(3+rng.IntN(n-3)))
		p := g.Start()
		for moves := g.Moves(nil, p); len(moves) > 11 && !p.Over; moves = g.Moves(nil, p) {
			g.Play(p, p, moves[rng.IntN(len(moves))])
		}
		want := must(must(solve.New(g, solve.Options{Algorithm: solve.Minimax})).Decide(t.Context(), p, 1))
		c := counted{must(g.Fork()).(childKeyed), new(int64)}
		s := must(solve.New(c, solve.Options{Threads: 1, Unchecked: true}))
		if got := must(s.Decide(t.Context(), p, 1)); got.Low > 0 != (want.Low > 0) {
			t.Fatalf("%s from %v: the bounds are %v, and by minimax %v", g.Info().Name, p.Claimed(game.Max), got, want)
		}
		if *c.asked < s.Stats().Nodes {
			screened++
		}
	}
	if screened < 20 {
		t.Errorf("only %d searches decided a child without playing its move", screened)
	}
}
