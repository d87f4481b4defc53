package builderpainter

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

// switched is a game whose forks are changed.
type switched struct {
	*Game
	change func(*fork)
}

func (g switched) Fork() (game.Game[Position], error) {
	f := g.newFork()
	g.change(f)
	return f, nil
}

// unlabelled has no symmetries, so every move is an orbit of its own.
type unlabelled struct{ *Game }

func (g unlabelled) Touch(dst *game.Site, p *Position, m game.Move) {
	g.Game.Touch(dst, p, m)
	dst.Kind = int(m)
}

// Each cut-off must change the number of nodes on some positions, and never the winner that minimax gives.
func TestEveryCutoffFiresAndAgreesWithMinimax(t *testing.T) {
	goals := []goal.Goal{goal.Path(3), goal.Path(4), goal.Triangle(), goal.Cycle(4), goal.MaxDegree(3)}
	for name, change := range map[string]func(*fork){
		"attack":    func(f *fork) { f.attack = nil },
		"red cost":  func(f *fork) { f.costs[0] = nil },
		"blue cost": func(f *fork) { f.costs[1] = nil },
		"orbits":    func(f *fork) { f.labeller = game.NewLabeller[Position](unlabelled{f.Game}) },
		"forests": func(f *fork) {
			f.costs = [2]*cost{newCost(f.goals[0].Pattern, nil, nil), newCost(f.goals[1].Pattern, nil, nil)}
		},
	} {
		rng, fired := rand.New(rand.NewPCG(2, 2)), 0
		for round := 0; fired < 3; round++ {
			if round == 2000 {
				t.Fatalf("%s fired %d times", name, fired)
			}
			g, err := New(Config{Red: goals[rng.IntN(len(goals))], Blue: goals[rng.IntN(len(goals))], Rounds: 4 + rng.IntN(4)})
			if err != nil {
				t.Fatal(err)
			}
			p := g.Start()
			for _, over := g.Outcome(p); !over && p.left > 4; _, over = g.Outcome(p) {
				moves := g.Moves(nil, p)
				g.Play(p, p, moves[rng.IntN(len(moves))])
			}
			run := func(g game.Game[Position], algorithm solve.Algorithm) solve.Result {
				r, err := solve.From(t.Context(), g, p, solve.Options{Threads: 1, Algorithm: algorithm, Unchecked: true})
				if err != nil {
					t.Fatal(err)
				}
				return r
			}
			with, without := run(g, solve.DFS), run(switched{g, change}, solve.DFS)
			if with.Stats.Nodes == without.Stats.Nodes && with.Score == without.Score {
				continue
			}
			fired++
			if want := run(g, solve.Minimax).Score; with.Score != want || without.Score != want {
				t.Fatalf("%s: score %d, and %d without %s; minimax says %d", g.Info().Name, with.Score, without.Score, name, want)
			}
		}
	}
}
