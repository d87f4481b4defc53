// Blocks looks for the sparsest boards on which Maker, moving second, builds a Hamiltonian
// path from vertex 0 to vertex 1. docs/fastest.md says what rings of them are good for.
//
//	blocks [-beam N] [-timeout 30s] VERTICES
//
// It starts from the complete graph less the edge 0-1, and takes away an edge at a time. One
// more edge never harms Maker, so without -beam and timeouts it misses no block.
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
	beam := flag.Int("beam", 0, "go on from the first `N` blocks of each size only, trying the most regular first")
	timeout := flag.Duration("timeout", time.Hour, "give up on a board after this `time`")
	flag.Parse()
	order, err := strconv.Atoi(flag.Arg(0))
	if err != nil || order < 3 || order > 16 || flag.NArg() != 1 {
		log.Fatal("usage: blocks [-beam N] [-timeout 30s] VERTICES, from 3 to 16")
	}
	if err := run(context.Background(), os.Stdout, order, *beam, *timeout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out io.Writer, order, beam int, timeout time.Duration) error {
	full, _ := graph.Complete(order)
	full.Remove(0, 1)
	for boards := []*graph.Graph{full}; len(boards) > 0; {
		var won []*graph.Graph
		var names []string
		tried, open := 0, 0
		for ; tried < len(boards) && (beam == 0 || len(won) < beam); tried++ {
			switch winner, err := decide(ctx, boards[tried], timeout); {
			case errors.Is(err, context.DeadlineExceeded):
				open++
			case err != nil:
				return err
			case winner == "Maker":
				won, names = append(won, boards[tried]), append(names, graph6.Format(boards[tried]))
			}
		}
		fmt.Fprintf(out, "%d edges: Maker wins %d of %d, and %d are open %v\n", boards[0].Size(), len(won), tried, open, names[:min(len(names), 5)])
		boards = thinner(won, beam == 0 && open == 0)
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
	result, err := solve.Solve(ctx, g, solve.Options{})
	return result.Winner, err
}

// class is the same for boards that are isomorphic with their ends set apart.
func class(board *graph.Graph) [2]uint64 {
	var w canon.Workspace
	w.Label(append([]int{1, 1}, make([]int, board.Order()-2)...), board)
	return w.Key(0)
}

// thinner returns the boards with one edge fewer, the most regular first. If the list has all
// the blocks of its size, a board is left out unless each edge added to it gives one of them.
func thinner(won []*graph.Graph, all bool) (boards []*graph.Graph) {
	seen := map[[2]uint64]bool{}
	for _, block := range won {
		seen[class(block)] = true
	}
	for _, block := range won {
		for e := range block.Edges() {
			board := block.Clone()
			board.Remove(e.U, e.V)
			loses := func(e graph.Edge) bool {
				more := board.Clone()
				more.Add(e.U, e.V)
				return e.V > 1 && !seen[class(more)]
			}
			if !seen[class(board)] && !(all && slices.ContainsFunc(slices.Collect(board.Complement().Edges()), loses)) {
				seen[class(board)], boards = true, append(boards, board)
			}
		}
	}
	slices.SortStableFunc(boards, func(a, b *graph.Graph) int { return cmp.Compare(irregularity(a), irregularity(b)) })
	return boards
}

// irregularity counts two more edges at each end, which needs one edge where the others need two.
func irregularity(board *graph.Graph) (sum int) {
	for v := range board.Order() {
		degree := board.Degree(v) + 2*(1-min(v/2, 1))
		sum += degree * degree
	}
	return sum
}
