package hamilton

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
)

var allTactics = []Tactic{BlockClosing, JoinEnds, AttackVertex, JoinToCycle, JoinToIsolated, MatchIsolated}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range append(parts, "hamilton: ") {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

func TestMakersWinRefereedGames(t *testing.T) {
	for _, c := range append([]Config{{N: 230}, {N: 231, First: "maker"}}, smallGames...) {
		maker := strategyFor(t, c, game.Max).(*Maker) // one strategy for all the games
		if maker.Phase() != "1" || maker.Cycle() != nil {
			t.Errorf("n = %d: phase %q and cycle %v at the start", c.N, maker.Phase(), maker.Cycle())
		}
		most := c.N + 2
		if c.N >= 230 {
			most--
		}
		for seed, tactics := range [][]Tactic{nil, allTactics, {BlockClosing, AttackVertex}} {
			_, moves, err := refereed(c, maker, orFail(FightingBreaker(c, uint64(seed), tactics...)))
			if err != nil || moves > most {
				t.Errorf("n = %d against %v: %d moves, %v", c.N, tactics, moves, err)
			}
		}
	}
}

// imitator claims the edge that Maker only imagines to be his.
type imitator struct{ maker *Maker }

func (i imitator) Move(context.Context, *rules.Position, []game.Move) (game.Move, error) {
	return game.Move(i.maker.imagined.Index()), nil
}

func TestFastMakerFirstWhenBreakerTakesTheImaginedEdge(t *testing.T) {
	c := Config{N: 230, First: "Maker", Moves: 231}
	maker := orFail(FastMaker(c))
	if _, _, err := refereed(c, maker, imitator{maker}); err != nil {
		t.Error(err)
	}
}

func TestMakerFollowsUndo(t *testing.T) {
	for _, c := range []Config{{N: 29, First: "Maker"}, {N: 38}, {N: 230, First: "Maker"}} {
		g, maker := orFail(New(c)), strategyFor(t, c, game.Max).(*Maker)
		record, _, err := refereed(c, maker, orFail(FightingBreaker(c, 1, allTactics...)))
		if err != nil {
			t.Fatal(err)
		}
		for played := len(record.Moves) - 1; played >= 0; played -= 2 * (1 + c.N/20) {
			history := record.Moves[:played]
			p := orFail(game.Replay(g, history))
			for range 2 { // asking twice is an undo too
				if got, err := maker.Move(t.Context(), p, history); err != nil || got != record.Moves[played] {
					t.Fatalf("n = %d after %d moves: got %d, %v, want %d", c.N, played, got, err, record.Moves[played])
				}
			}
			if won := played == len(record.Moves)-1; (maker.Cycle() != nil) != won {
				t.Fatalf("n = %d after %d moves: cycle %v", c.N, played, maker.Cycle())
			}
		}
	}
}

func movesOf(vertices ...int) (moves []game.Move) {
	for pair := range slices.Chunk(vertices, 2) {
		moves = append(moves, game.Move(graph.Edge{U: pair[0], V: pair[1]}.Index()))
	}
	return moves
}

func TestMakerChecksTheHistory(t *testing.T) {
	c := Config{N: 38}
	g, maker := orFail(New(c)), orFail(SmallMaker(c))
	after := func(vertices ...int) *rules.Position { return orFail(game.Replay(g, movesOf(vertices...))) }
	for _, test := range []struct {
		p       *rules.Position
		history []game.Move
		want    string
	}{
		{nil, movesOf(0, 1), "38 vertices"},
		{new(rules.Position), movesOf(0, 1), "38 vertices"},
		{orFail(New(Config{N: 39})).Start(), movesOf(0, 1), "38 vertices"},
		{after(), nil, "Breaker's turn"},
		{after(0, 1), movesOf(0, 2), "does not give Breaker"},
		{after(0, 1), []game.Move{-7}, "does not give Breaker"},
		{after(0, 1), []game.Move{1 << 40}, "does not give Breaker"},
		{after(0, 1, 0, 2), movesOf(0, 1), "not in the history"},
		{after(0, 1, 0, 2), movesOf(0, 1, 0, 2, 0, 1), "claimed twice"},
		{after(0, 1, 5, 6, 7, 8), movesOf(0, 1, 5, 6, 7, 8), "move 2 of the history: the strategy could not have played 5-6"},
	} {
		_, err := maker.Move(t.Context(), test.p, test.history)
		wantError(t, err, test.want)
	}

	// It takes over from another choice that its rule allows, and the errors left no trace.
	opening := []int{0, 1, 1, 20, 7, 8}
	if move, err := maker.Move(t.Context(), after(opening...), movesOf(opening...)); err != nil || graph.EdgeAt(int(move)).V != 7 {
		t.Errorf("got %v, %v, want an edge at 7", graph.EdgeAt(int(move)), err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := maker.Move(ctx, after(0, 1), movesOf(0, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancellation", err)
	}

	var zero Maker
	_, err := zero.Move(t.Context(), after(0, 1), movesOf(0, 1))
	wantError(t, err, "SmallMaker")
	if zero.Phase() != "" || zero.Cycle() != nil {
		t.Error("the zero Maker has a phase or a cycle")
	}
}

func TestMakersRefuseOtherGames(t *testing.T) {
	lacking := orFail(graph.Complete(230))
	lacking.Remove(3, 4)
	one := orFail(graph.New(230, graph.Edge{U: 0, V: 1}))
	for _, test := range []struct {
		construct func(Config) (*Maker, error)
		c         Config
		want      string
	}{
		{SmallMaker, Config{N: 28, First: "Maker"}, "29 are needed"},
		{SmallMaker, Config{N: 37}, "38 are needed"},
		{FastMaker, Config{N: 229}, "230 are needed"},
		{SmallMaker, Config{N: 38, Moves: 39}, "40 may be needed"},
		{FastMaker, Config{N: 230, Moves: 230}, "231 may be needed"},
		{FastMaker, Config{N: 230, Goal: Path}, "not a cycle"},
		{FastMaker, Config{N: 230, Bias: [2]int{1, 2}}, "bias"},
		{FastMaker, Config{Board: lacking}, "not a complete graph"},
		{FastMaker, Config{N: 230, Claimed: [2]*graph.Graph{nil, one}}, "claimed"},
		{FastMaker, Config{N: -1}, "-1"},
	} {
		_, err := test.construct(test.c)
		wantError(t, err, test.want)
		if s, side, _ := Strategy(test.c); s != nil && side == game.Max {
			if test.c.N != 229 { // the small strategy has that one
				t.Errorf("Strategy accepts the game refused with %q", test.want)
			}
		}
	}
}

func strategyFor(t *testing.T, c Config, want game.Player) strategy {
	s, side, err := Strategy(c)
	if err != nil || side != want {
		t.Fatalf("%+v: a strategy for %s, %v", c, roles[side], err)
	}
	return s
}

func TestStrategyListsTheSizes(t *testing.T) {
	for _, c := range []Config{{N: 10}, {N: 10, Moves: 11}, {N: 10, Moves: 9, Goal: Path}, {N: 10, Moves: 10, Bias: [2]int{2, 1}}} {
		_, _, err := Strategy(c)
		wantError(t, err, "no published strategy", "29", "38", "230", "at most n moves")
	}
}

func BenchmarkRefereedGame(b *testing.B) {
	for _, test := range []struct {
		name      string
		construct func(Config) (*Maker, error)
		first     string
	}{{"SmallFirst", SmallMaker, "Maker"}, {"SmallSecond", SmallMaker, "Breaker"}, {"Fast", FastMaker, "Breaker"}} {
		for _, tactics := range [][]Tactic{{JoinEnds}, allTactics} {
			b.Run(fmt.Sprintf("%s/n=1000/tactics=%d", test.name, len(tactics)), func(b *testing.B) {
				c := Config{N: 1000, First: test.first}
				g := orFail(New(c))
				for b.Loop() {
					record, err := game.Referee(b.Context(), g, orFail(test.construct(c)), orFail(FightingBreaker(c, 1, tactics...)))
					if err != nil || record.Score != 1 {
						b.Fatal(record.Score, err)
					}
				}
			})
		}
	}
}
