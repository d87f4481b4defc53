package solve_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
)

// interleaved returns the game with a goal or measure that gives way to other goroutines at
// calls that the seed picks. Threads then overtake each other, however few cores there are.
func interleaved(g *rules.Game, seed uint64) *rules.Game {
	var calls atomic.Uint64
	yield := func() {
		for range rand.NewPCG(seed, calls.Add(1)).Uint64() % 4 {
			runtime.Gosched()
		}
	}
	d := g.Describe()
	c := rules.Config{Family: rules.Family(d.Family), Board: d.Board, Goal: d.Goals[0], Measure: d.Measure, Moves: d.Moves, Rule: d.Rule}
	if holds := c.Goal.Holds; holds != nil {
		c.Goal.Holds = func(h *graph.Graph) bool { yield(); return holds(h) }
		if c.Goal.Implies != nil {
			weaker := *c.Goal.Implies
			weaker.Holds = func(h *graph.Graph) bool { yield(); return d.Goals[0].Implies.Holds(h) }
			c.Goal.Implies = &weaker
		}
	} else {
		c.Measure.Of = func(h *graph.Graph) int { yield(); return d.Measure.Of(h) }
	}
	if d.Bias != [2]int{1, 1} {
		c.Bias = d.Bias
	}
	if c.Family == rules.MakerBreaker {
		c.First, c.Claimed = g.Info().Role(d.First), d.Claimed
	}
	return must(rules.New(c))
}

func TestInterleavedThreadsAgreeWithOne(t *testing.T) {
	games := map[string]*rules.Game{}
	for _, words := range []string{
		"achieve goal=cycle:4 n=7", "avoid goal=triangle n=8", "saturation goal=cycle:4 n=7", "strong goal=connected n=7",
		"misere goal=triangle n=6", "avoiderenforcer goal=triangle n=6", "avoiderenforcer goal=triangle n=5 rule=monotone",
		"waiterclient goal=cycle:4 n=6", "clientwaiter goal=triangle n=5", "score measure=clique n=6",
		"makerbreaker goal=hamcycle n=7", "makerbreaker goal=mindegree:1 n=8 bias=3",
		"makerbreaker goal=hampath bias=2:3 board=G~~^~[ claimed=GO????,", // which has restricted and relaxed positions
	} {
		games[words] = must(catalogue.Parse[rules.Position](catalogue.New(), words)).(*rules.Game)
	}
	for words, g := range games {
		opt := solve.Options{Threads: 1, Fastest: g.Describe().Family == "makerbreaker" || g.Describe().Family == "strong"}
		want, seeds := must(solve.Solve(t.Context(), g, opt)), uint64(2)
		if g.Describe().Bias[game.Max] > 1 {
			seeds = 8
		}
		for seed := range seeds {
			opt.Threads = 4 + int(seed*6%13)
			s := solve.Eager(must(solve.New(interleaved(g, seed), opt)))
			got, err := solve.With(t.Context(), s, g.Start(), opt)
			if err != nil || got.Score != want.Score || got.Moves != want.Moves {
				t.Fatalf("%s with %d threads and the seed %d: score %d in %d moves, error %v; want %d in %d",
					words, opt.Threads, seed, got.Score, got.Moves, err, want.Score, want.Moves)
			}
		}
	}
}

func TestInterleavedThreadsOnPoints(t *testing.T) {
	system := &rules.SetSystem{Points: 16}
	for start := range 16 {
		system.Sets = append(system.Sets, []int{start, (start + 1) % 16, (start + 3) % 16, (start + 7) % 16})
	}
	system.Sets2 = system.Sets
	turns := make([]game.Player, 16)
	for time := range turns {
		turns[time] = game.Player((time + 1) / 2 % 2)
	}
	g := must(rules.New(rules.Config{Family: rules.Positional, System: system, Turns: turns}))
	want := must(solve.Solve(t.Context(), g, solve.Options{Threads: 1}))
	for threads := 4; threads <= 16; threads += 6 {
		got, err := solve.With(t.Context(), solve.Eager(must(solve.New(g, solve.Options{Threads: threads}))), g.Start(), solve.Options{})
		if err != nil || got.Score != want.Score {
			t.Errorf("%d threads: score %d, error %v; want %d", threads, got.Score, err, want.Score)
		}
	}
}

// crossed is nim with bounds that cannot be true.
type crossed struct {
	nim
	bounds func(*heaps) game.Bounds
}

func (g crossed) Bounds(p *heaps) game.Bounds { return g.bounds(p) }

func TestCrossedBoundsAreAnError(t *testing.T) {
	start := nim{[3]int{1, 2, 3}}
	for name, bounds := range map[string]func(*heaps) game.Bounds{
		"of their own": func(*heaps) game.Bounds { return game.Bounds{Low: 1, High: -1} },
		"against the moves": func(p *heaps) game.Bounds {
			if p.stones == start.start {
				return game.Bounds{Low: 0, High: 1}
			}
			return game.Bounds{Low: -1, High: 1}
		},
	} {
		for _, algorithm := range []solve.Algorithm{solve.DFS, solve.DFPN} {
			s := must(solve.New(crossed{start, bounds}, solve.Options{Algorithm: algorithm, Unchecked: true}))
			if b, err := s.Decide(t.Context(), start.Start(), 1); !errors.Is(err, solve.ErrContradiction) {
				t.Errorf("%s with bounds crossed %s: %v, %v", algorithm, name, b, err)
			}
		}
	}
}
