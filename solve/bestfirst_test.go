package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

// randomRace returns a game of strong or positional on some points, after a few moves.
func randomRace(rng *rand.Rand, points int) (*rules.Game, *rules.Position) {
	system := &rules.SetSystem{Points: points}
	for range points + rng.IntN(2*points) {
		system.Sets = append(system.Sets, rng.Perm(points)[:4-rng.IntN(6)/5])
	}
	c := rules.Config{Family: rules.Strong, System: system}
	if rng.IntN(3) == 0 {
		c.Family = rules.Positional
		for time, uneven := 0, rng.IntN(2) == 0; time < points; time++ {
			c.Turns = append(c.Turns, game.Player(time%2))
			if uneven && rng.IntN(4) == 0 {
				c.Turns[time] = game.Max
			}
		}
	}
	g := must(rules.New(c))
	p := g.Start()
	for range rng.IntN(3) {
		moves, next := g.Moves(nil, p), new(rules.Position)
		g.Play(next, p, moves[rng.IntN(len(moves))])
		p = next
	}
	return g, p
}

func TestBestFirstAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	rng, proved := rand.New(rand.NewPCG(5, 5)), map[int]int{}
	for range 400 {
		g, p := randomRace(rng, 9+rng.IntN(3))
		if _, over := g.Outcome(p); over {
			continue
		}
		want := must(solve.From(t.Context(), g, p, solve.Options{Algorithm: solve.Retrograde, Without: solve.Bounds})).Score
		for target, wins := range map[int]bool{1: want == 1, 0: want == -1} {
			won, steps := solve.BestFirst(t.Context(), must(solve.New(g, solve.Options{Threads: 1})), p, target)
			if won && !wins {
				t.Fatalf("%s: an attack on the score %d wins, but the score is %d", g.Info().Name, target, want)
			}
			if won && steps > 0 {
				proved[target]++
			}
		}
	}
	if proved[0] < 5 || proved[1] < 5 {
		t.Errorf("too few wins took a search: %v", proved)
	}
}

func TestAWinByForceIsFoundInLittleMemory(t *testing.T) {
	t.Parallel()
	g := must(catalogue.Parse[rules.Position](catalogue.New(), "strong sets=progressions:60,5"))
	for _, opt := range []solve.Options{{Threads: 1, Memory: 256 << 10}, {Threads: 4}} {
		if r := must(solve.Solve(t.Context(), g, opt)); r.Winner != "First" {
			t.Errorf("%+v: the winner is %s", opt, r.Winner)
		}
	}
}
