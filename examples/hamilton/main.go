// Hamilton solves the Hamiltonian Maker-Breaker games on small complete graphs,
// and then plays the strategies of Hefetz and Stich on large ones.
//
//	go run ./examples/hamilton [-n 8] [-large 1000] [-seed 1]
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/solve"
)

func main() {
	largest := flag.Int("n", 8, "solve the boards from K4 up to this many vertices")
	large := flag.Int("large", 1000, "the vertices of the last board that a strategy plays on")
	seed := flag.Uint64("seed", 1, "the seed of the Breaker whom the strategies play")
	flag.Parse()
	if err := checkUsage(*largest, *large, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "hamilton:", err)
		os.Exit(2)
	}
	err := printTable(context.Background(), os.Stdout, *largest)
	if err == nil {
		err = printGames(context.Background(), os.Stdout, *large, *seed)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func checkUsage(largest, large int, words []string) error {
	switch {
	case len(words) > 0:
		return fmt.Errorf("unexpected argument %q; the flags are -n, -large and -seed", words[0])
	case largest < 4 || largest > rules.MaxSearchOrder:
		return fmt.Errorf("-n is %d, not from 4 to %d", largest, rules.MaxSearchOrder)
	case large < 230 || large > graph.MaxOrder:
		return fmt.Errorf("-large is %d, not from 230 to %d", large, graph.MaxOrder)
	}
	return nil
}

// printTable prints each cell as soon as search has found it.
func printTable(ctx context.Context, w io.Writer, largest int) error {
	fmt.Fprint(w, `Who wins on K_n, by search, and the moves in Maker's fastest win

        Hamiltonian cycle     Hamiltonian path      Path from 0 to 1
first:  Maker      Breaker    Maker      Breaker    Maker      Breaker
`)
	for n := 4; n <= largest; n++ {
		previous := fmt.Sprintf("n = %-2d", n)
		fmt.Fprint(w, previous)
		width := 8
		for _, goal := range []hamilton.Goal{hamilton.Cycle, hamilton.Path, hamilton.FixedPath} {
			for _, first := range []string{"Maker", "Breaker"} {
				text, err := cell(ctx, hamilton.Config{N: n, Goal: goal, First: first})
				if err != nil {
					return err
				}
				fmt.Fprint(w, strings.Repeat(" ", width-len(previous)), text)
				previous, width = text, 11
			}
		}
		fmt.Fprintln(w)
	}
	return nil
}

func cell(ctx context.Context, c hamilton.Config) (string, error) {
	g, err := hamilton.New(c)
	if err != nil {
		return "", err
	}
	result, err := solve.Solve(ctx, g, solve.Options{Fastest: true})
	if result.Winner == "Maker" {
		return fmt.Sprint("Maker ", result.Moves), err
	}
	return result.Winner, err
}

// printGames plays each strategy on its smallest board, and the fast one on a large one too.
func printGames(ctx context.Context, w io.Writer, large int, seed uint64) error {
	fmt.Fprint(w, "\nMaker's strategies for the cycle, against a Breaker who mixes all his tactics\n\n")
	for _, show := range []struct {
		source   string
		newMaker func(hamilton.Config) (*hamilton.Maker, error)
		hamilton.Config
	}{
		{"Theorem 1.2", hamilton.SmallMaker, hamilton.Config{N: 29, First: "Maker"}},
		{"Section 5", hamilton.SmallMaker, hamilton.Config{N: 38, First: "Breaker"}},
		{"Theorem 1.1", hamilton.FastMaker, hamilton.Config{N: 230, First: "Breaker"}},
		{"Theorem 1.1", hamilton.FastMaker, hamilton.Config{N: large, First: "Breaker"}},
	} {
		maker, err := show.newMaker(show.Config)
		if err != nil {
			return err
		}
		report, err := play(ctx, show.Config, maker, seed)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%s, K%d, %s first: %s\n", show.source, show.N, show.First, report)
	}
	return nil
}

func play(ctx context.Context, c hamilton.Config, maker *hamilton.Maker, seed uint64) (string, error) {
	g, err := hamilton.New(c)
	if err != nil {
		return "", err
	}
	breaker, err := hamilton.FightingBreaker(c, seed, hamilton.BlockClosing, hamilton.JoinEnds,
		hamilton.AttackVertex, hamilton.JoinToCycle, hamilton.JoinToIsolated, hamilton.MatchIsolated)
	if err != nil {
		return "", err
	}
	watched := &watcher{Maker: maker, moves: map[string]int{}}
	record, err := game.Referee(ctx, g, watched, breaker)
	if err != nil {
		return "", err
	}
	total := 0
	var phases []string
	for _, phase := range watched.phases {
		total += watched.moves[phase]
		phases = append(phases, fmt.Sprintf("%s: %d", phase, watched.moves[phase]))
	}
	cycle := maker.Cycle()
	return fmt.Sprintf("%s wins in %d moves\n  moves by phase  %s\n  cycle starts    %v",
		g.Info().Winner(record.Score), total, strings.Join(phases, ", "), cycle[:min(len(cycle), 12)]), nil
}

// A watcher counts Maker's moves in each phase.
type watcher struct {
	*hamilton.Maker
	phases []string // in the order in which they first came
	moves  map[string]int
}

func (w *watcher) Move(ctx context.Context, p *rules.Position, history []game.Move) (game.Move, error) {
	move, err := w.Maker.Move(ctx, p, history)
	w.moves[w.Phase()]++
	if w.moves[w.Phase()] == 1 {
		w.phases = append(w.phases, w.Phase())
	}
	return move, err
}
