package solve_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

// midGame returns a position of Maker-Breaker with few free edges, as the start of a game.
func midGame(rng *rand.Rand) rules.Config {
	c := rules.Config{Family: rules.MakerBreaker, N: 5 + rng.IntN(2), First: []string{"maker", "breaker"}[rng.IntN(2)], Bias: [2]int{1 + rng.IntN(4)/3, 1 + rng.IntN(4)/3}}
	c.Goal, _ = goal.Parse([]string{"triangle", "cycle:4", "hampath", "hamcycle", "diameter:2", "path:4"}[rng.IntN(6)])
	c.Claimed[0], _ = graph.New(c.N)
	c.Claimed[1] = c.Claimed[0].Clone()
	for _, i := range rng.Perm(c.N * (c.N - 1) / 2)[7+rng.IntN(2):] {
		e := graph.EdgeAt(i)
		c.Claimed[rng.IntN(2)].Add(e.U, e.V)
	}
	return c
}

// makerWins asks plain minimax about the game after some moves.
func makerWins(t *testing.T, c rules.Config, moves ...game.Move) bool {
	t.Helper()
	g, err := rules.New(c)
	if err != nil {
		t.Fatal(err)
	}
	p, err := game.Replay(g, moves)
	if err != nil {
		t.Fatal(err)
	}
	r, err := solve.From(t.Context(), g, p, solve.Options{Algorithm: solve.Minimax})
	if err != nil {
		t.Fatal(err)
	}
	return r.Score > 0
}

func TestZonesAndLengthsAgainstMinimax(t *testing.T) {
	rng, zones := rand.New(rand.NewPCG(19, 1)), 0
	for range 150 {
		c := midGame(rng)
		g, err := rules.New(c)
		if err != nil {
			continue // Maker has the goal already
		}
		r, err := solve.Solve(t.Context(), g, solve.Options{Threads: 1, Zone: true, Each: true, Fastest: true})
		if err != nil || len(r.Lengths) != len(r.Each) || r.Score < 0 && r.Zone != nil {
			t.Fatalf("%s: %+v, %v", g.Info().Name, r, err)
		}
		for i, opening := range r.Each {
			limited, want := c, 0
			for limited.Moves = 1; limited.Moves <= len(r.Each) && want == 0; limited.Moves++ {
				if makerWins(t, limited, opening.Move) {
					want = limited.Moves
				}
			}
			if r.Lengths[i] != want {
				t.Errorf("%s: the move %d wins in %d, not %d", g.Info().Name, opening.Move, want, r.Lengths[i])
			}
		}
		if r.Score < 0 {
			continue
		}
		c.Claimed[1] = c.Claimed[1].Clone()
		for _, opening := range r.Each {
			if e := graph.EdgeAt(int(opening.Move)); !slices.Contains(r.Zone, opening.Move) {
				c.Claimed[1].Add(e.U, e.V)
				zones++
			}
		}
		if !makerWins(t, c) {
			t.Errorf("%s: Maker loses within the zone %v", g.Info().Name, r.Zone)
		}
	}
	if zones < 50 {
		t.Errorf("the zones left out only %d moves", zones)
	}
}

// hidden is a solver of someone's own that shows nothing but its three methods.
type hidden struct{ inner solve.Solver[rules.Position] }

func (s hidden) Game() game.Game[rules.Position] { return s.inner.Game() }
func (s hidden) Stats() solve.Stats              { return s.inner.Stats() }

func (s hidden) Decide(ctx context.Context, p *rules.Position, score int) (game.Bounds, error) {
	return s.inner.Decide(ctx, p, score)
}

type unwrapping struct{ hidden }

func (s unwrapping) Unwrap() solve.Solver[rules.Position] { return s.inner }

func TestEverySolverGivesAZone(t *testing.T) {
	g := played(rules.MakerBreaker, 7, goal.Triangle())
	fresh := func() solve.Solver[rules.Position] { return must(solve.New(g, solve.Options{Threads: 1})) }
	want := must(solve.With(t.Context(), fresh(), g.Start(), solve.Options{Zone: true})).Zone
	for _, s := range []solve.Solver[rules.Position]{
		wrapped{fresh()}, &wrapped{fresh()}, hidden{fresh()}, unwrapping{hidden{fresh()}}, must(solve.New(g, solve.Options{Algorithm: solve.DFPN})),
	} {
		if got := must(solve.With(t.Context(), s, g.Start(), solve.Options{Zone: true})).Zone; len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("%T gives the zone %v, want %v", s, got, want)
		}
	}
	opt := solve.Options{Checkpoint: filepath.Join(t.TempDir(), "saved")}
	if _, err := solve.With(t.Context(), hidden{fresh()}, g.Start(), opt); err == nil || !strings.Contains(err.Error(), "Unwrap") {
		t.Errorf("a hidden solver with a checkpoint: %v", err)
	}
	must(solve.With(t.Context(), unwrapping{hidden{fresh()}}, g.Start(), opt))
	must(os.Stat(opt.Checkpoint))
}
