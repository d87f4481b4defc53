package pg

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/naming"
)

// maxSets bounds the winning sets of a player in a file.
const maxSets = 1 << 20

// ErrCannot is wrapped by the error for a game that the format cannot state.
var ErrCannot = errors.New("the game has no .pg form")

// Write writes a game whose Black is the first role. That must be a Maker-Breaker, strong
// or positional game with monotone goals. A draw of a strong game is a win for White.
// Nothing is written unless the whole game can be.
func Write(ctx context.Context, w io.Writer, g game.Describer) error {
	d := g.Describe()
	family := rules.Family(d.Family)
	if family != rules.MakerBreaker && family != rules.Strong && family != rules.Positional {
		return fmt.Errorf("pg: %w: there each player in turn claims a point and wants a set, which is not so in %s", ErrCannot, d.Family)
	}
	if d.Board.Order() > rules.MaxSearchOrder || d.Board.Size() == 0 {
		return fmt.Errorf("pg: %w: the board needs an edge, and at most %d vertices", ErrCannot, rules.MaxSearchOrder)
	}
	var sets [2][][]graph.Edge
	for player, target := range d.Goals {
		var err error
		if target.Holds != nil {
			sets[player], err = winningSets(ctx, target, d.Board)
		}
		if err != nil {
			return err
		}
	}
	out, name := bufio.NewWriter(w), namer(d)
	section := func(word string, lines ...[]graph.Edge) {
		fmt.Fprintln(out, word)
		for _, edges := range lines {
			var names []string
			for _, e := range edges {
				names = append(names, name(e))
			}
			if names != nil {
				fmt.Fprintln(out, strings.Join(names, " "))
			}
		}
	}
	var times, black []string
	for i, player := range turns(d) {
		times = append(times, fmt.Sprint("t", i+1))
		if player == game.Max {
			black = append(black, times[i])
		}
	}
	var first []graph.Edge
	for _, point := range d.FirstMoves {
		first = append(first, graph.EdgeAt(point))
	}
	fmt.Fprintf(out, "#version\n1.0\n#times\n%s\n#blackturns\n%s\n", strings.Join(times, " "), strings.Join(black, " "))
	section("#positions", slices.Collect(d.Board.Edges()))
	section("#blackwins", sets[game.Max]...)
	section("#whitewins", sets[game.Min]...)
	section("#blackinitials", slices.Collect(d.Claimed[game.Max].Edges()))
	section("#whiteinitials", slices.Collect(d.Claimed[game.Min].Edges()))
	section("#firstmoves", first)
	return out.Flush()
}

// namer keeps the game's names if they are plain words, and otherwise makes its own.
func namer(d game.Description) func(graph.Edge) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	names := d.Names
	if slices.ContainsFunc(names, func(name string) bool { return strings.Trim(name, plain) != "" }) {
		names = nil
	}
	return func(e graph.Edge) string {
		switch {
		case d.Sets == nil:
			return "e" + naming.Name(names, e.U) + "_" + naming.Name(names, e.V)
		case names == nil:
			return fmt.Sprint("p", e.Index())
		}
		return names[e.Index()]
	}
}

// turns lists the player of each turn, to the end of the board or of Black's moves.
func turns(d game.Description) (all []game.Player) {
	if rules.Family(d.Family) == rules.Positional {
		return d.Turns
	}
	free, made := d.Board.Size()-d.Claimed[0].Size()-d.Claimed[1].Size(), 0
	for player := d.First; ; player = player.Other() {
		for range d.Bias[player] {
			if len(all) == free || d.Moves > 0 && made == d.Moves {
				return all
			}
			all, made = append(all, player), made+1-int(player)
		}
	}
}

// winningSets lists the goal's own sets, or else finds the minimal graphs that have it.
func winningSets(ctx context.Context, target goal.Goal, board *graph.Graph) (sets [][]graph.Edge, err error) {
	keep := func(set []graph.Edge) bool {
		set = slices.SortedFunc(slices.Values(set), func(a, b graph.Edge) int { return a.Index() - b.Index() })
		sets = append(sets, slices.CompactFunc(set, func(a, b graph.Edge) bool { return a.Index() == b.Index() }))
		return len(sets) <= maxSets && ctx.Err() == nil
	}
	switch {
	case target.Sets != nil:
		none, _ := graph.New(board.Order())
		target.Sets(goal.Query{Board: board, Owned: none, Missing: board.Size(), Done: ctx.Done()}, keep)
	case target.Monotone:
		minimalGraphs(ctx, target.Holds, board, keep)
	default:
		return nil, fmt.Errorf("pg: %w: the goal is not declared monotone, so it has no winning sets", ErrCannot)
	}
	if len(sets) > maxSets {
		return nil, fmt.Errorf("pg: %w: it has over %d winning sets", ErrCannot, maxSets)
	}
	return sets, ctx.Err()
}

// minimalGraphs decides on one edge after another, for as long as the goal is missing and
// within reach.
func minimalGraphs(ctx context.Context, holds func(*graph.Graph) bool, board *graph.Graph, yield func([]graph.Edge) bool) {
	edges, possible := slices.Collect(board.Edges()), board.Clone()
	taken, _ := graph.New(board.Order())
	spare := func(e graph.Edge) bool {
		taken.Remove(e.U, e.V)
		defer taken.Add(e.U, e.V)
		return holds(taken)
	}
	var decide func(next int, set []graph.Edge) bool
	decide = func(next int, set []graph.Edge) bool {
		switch {
		case holds(taken):
			return slices.ContainsFunc(set, spare) || yield(set)
		case !holds(possible):
			return ctx.Err() == nil
		}
		e := edges[next]
		taken.Add(e.U, e.V)
		more := decide(next+1, append(set, e))
		taken.Remove(e.U, e.V)
		possible.Remove(e.U, e.V)
		defer possible.Add(e.U, e.V)
		return more && decide(next+1, set)
	}
	decide(0, nil)
}
