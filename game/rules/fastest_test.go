package rules_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

const never = 100

// movesToWin returns the number of moves in Max's fastest win, by plain minimax, or at least never.
func movesToWin(g *rules.Game, p *rules.Position, known map[string]int) (moves int) {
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

func TestFastestAgreesWithMinimax(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(6, 6))
	for _, family := range []rules.Family{rules.MakerBreaker, rules.Strong, rules.Positional} {
		lengths := map[int]int{}
		for range 150 * effort {
			g := must(rules.New(randomConfig(rng, family)))
			p, line := playOn(rng, g, 7+rng.IntN(4))
			got := must(solve.From(t.Context(), g, p, solve.Options{Threads: 1, Fastest: true, Unchecked: true}))
			if want := movesToWin(g, p, map[string]int{}); got.Score > 0 != (want < never) || got.Score > 0 && got.Moves != want {
				t.Fatalf("%s after %v: score %d in %d moves, but minimax needs %d", g.Info().Name, line, got.Score, got.Moves, want)
			}
			lengths[got.Moves]++
		}
		if len(lengths) < 4 {
			t.Errorf("%s: the lengths are too much alike: %v", family, lengths)
		}
	}
}
