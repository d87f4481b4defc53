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

// movesToWin returns the number of moves in Max's fastest win, by plain minimax, or a large number.
func movesToWin(g *rules.Game, p *rules.Position, known map[string]int) (moves int) {
	const never = 100
	if score, over := g.Outcome(p); over && score > 0 {
		return 0
	} else if over {
		return never
	}
	code := string(g.Encode(nil, p))
	if moves, ok := known[code]; ok {
		return moves
	}
	var next rules.Position
	least, most := never, 0
	for _, m := range g.Moves(nil, p) {
		g.Play(&next, p, m)
		after := movesToWin(g, &next, known)
		least, most = min(least, after+1), max(most, after)
	}
	known[code] = most
	if g.Turn(p) == game.Max {
		known[code] = least
	}
	return known[code]
}

func TestTheFastestWinOfARaceAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	rng, lengths := rand.New(rand.NewPCG(4, 4)), map[int]int{}
	for range 120 {
		g, p := randomRace(rng, 8+rng.IntN(3))
		got, want := must(solve.From(t.Context(), g, p, solve.Options{Threads: 1, Fastest: true})), movesToWin(g, p, map[string]int{})
		if got.Score > 0 != (want < 100) || got.Score > 0 && got.Moves != want {
			t.Fatalf("%s: score %d in %d moves, but minimax needs %d", g.Info().Name, got.Score, got.Moves, want)
		}
		lengths[got.Moves]++
	}
	if len(lengths) < 4 {
		t.Errorf("the lengths are too much alike: %v", lengths)
	}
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
