// Blocks looks for the sparsest boards on which Maker, moving second, builds a Hamiltonian
// path from vertex 0 to vertex 1. docs/fastest.md says what rings of them are good for.
//
//	blocks [-timeout 30s] VERTICES EDGES
//
// It tries every such board without the edge 0-1, the most regular first, and prints the blocks.
// One more edge never harms Maker, so if there is none, there is none with fewer edges.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"time"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/solve"
)

func main() {
	timeout := flag.Duration("timeout", time.Hour, "give up on a board after this `time`")
	flag.Parse()
	order, _ := strconv.Atoi(flag.Arg(0))
	size, _ := strconv.Atoi(flag.Arg(1))
	if order < 3 || order > 10 || size < 1 || size >= order*(order-1)/2 || flag.NArg() != 2 {
		log.Fatal("usage: blocks [-timeout 30s] VERTICES EDGES, with 3 to 10 vertices and fewer edges than pairs")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := run(ctx, os.Stdout, order, size, *timeout); err != nil {
		log.Fatal(err)
	}
}

// run reports how far it got, even if it is interrupted.
func run(ctx context.Context, out io.Writer, order, size int, timeout time.Duration) error {
	all, count := boards(order, size), map[string]int{}
	defer func() {
		fmt.Fprintf(out, "Of %d boards Maker wins %d and Breaker %d\n", len(all), count["Maker"], count["Breaker"])
	}()
	for _, board := range all {
		winner, err := decide(ctx, board, timeout)
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		count[winner]++
		if winner != "Breaker" {
			fmt.Fprintln(out, graph6.Format(board), winner)
		}
	}
	return nil
}

func decide(ctx context.Context, board *graph.Graph, timeout time.Duration) (winner string, err error) {
	g, err := hamilton.New(hamilton.Config{Board: board, Goal: hamilton.FixedPath})
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// Breaker wins nearly all, so a look for a short win of Maker's would be wasted.
	result, err := solve.Solve(ctx, g, solve.Options{Without: solve.ShortWins})
	return result.Winner, err
}

// boards returns one of each class of boards with their ends set apart, by taking an edge at a
// time from the complete graph. It leaves out those on which Breaker wins at a single vertex.
func boards(order, size int) []*graph.Graph {
	full, _ := graph.Complete(order)
	full.Remove(0, 1)
	all, ends := []*graph.Graph{full}, append([]int{1, 1}, make([]int, order-2)...)
	var w canon.Workspace
	for len(all) > 0 && all[0].Size() > size {
		seen, thicker := map[[2]uint64]bool{}, all
		all = nil
		for _, board := range thicker {
			for _, e := range slices.Collect(board.Edges()) {
				board.Remove(e.U, e.V)
				w.Label(ends, board)
				if key := w.Key(0); !seen[key] && min(slack(board, e.U), slack(board, e.V)) >= 0 {
					seen[key], all = true, append(all, board.Clone())
				}
				board.Add(e.U, e.V)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *graph.Graph) int { return cmp.Compare(irregularity(a), irregularity(b)) })
	return all
}

// slack is how many edges a vertex has beyond twice those that the path needs there.
func slack(board *graph.Graph, v int) int { return board.Degree(v) - 2*(1+min(v/2, 1)) }

func irregularity(board *graph.Graph) (sum int) {
	for v := range board.Order() {
		sum += slack(board, v) * slack(board, v)
	}
	return sum
}
