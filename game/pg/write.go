package pg

import (
	"bufio"
	"cmp"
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
// Nothing is written unless the whole game can be, and a file that ctx cuts short ends in a
// line that no reader accepts.
//
// The sets are listed twice, once to count them and once to write them, and are never kept.
func Write(ctx context.Context, w io.Writer, g game.Describer) error {
	d := g.Describe()
	family := rules.Family(d.Family)
	if family != rules.MakerBreaker && family != rules.Strong && family != rules.Positional {
		return fmt.Errorf("pg: %w: there each player in turn claims a point and wants a set, which is not so in %s", ErrCannot, d.Family)
	}
	if d.Board.Order() > rules.MaxSearchOrder || d.Board.Size() == 0 {
		return fmt.Errorf("pg: %w: the board needs an edge, and at most %d vertices", ErrCannot, rules.MaxSearchOrder)
	}
	for _, target := range d.Goals {
		if err := checkSets(ctx, target, d.Board); err != nil {
			return err
		}
	}
	out, names := bufio.NewWriter(w), pointNames(d)
	var points []int
	line := func(edges []graph.Edge) bool {
		points = points[:0]
		for _, e := range edges {
			points = append(points, e.Index())
		}
		slices.Sort(points)
		var err error
		for i, point := range slices.Compact(points) {
			if i > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(names[point])
		}
		if len(points) > 0 {
			err = out.WriteByte('\n')
		}
		return err == nil && ctx.Err() == nil
	}
	section := func(word string, edges []graph.Edge) {
		fmt.Fprintln(out, word)
		line(edges)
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
	fmt.Fprintf(out, "#times\n%s\n#blackturns\n%s\n", strings.Join(times, " "), strings.Join(black, " "))
	section("#positions", slices.Collect(d.Board.Edges()))
	for player, word := range []string{"#blackwins", "#whitewins"} {
		section(word, nil)
		winningSets(ctx, d.Goals[player], d.Board, line)
	}
	section("#blackinitials", slices.Collect(d.Claimed[game.Max].Edges()))
	section("#whiteinitials", slices.Collect(d.Claimed[game.Min].Edges()))
	section("#firstmoves", first)
	err := ctx.Err()
	if err != nil {
		section("#interrupted", nil)
	}
	return cmp.Or(out.Flush(), err)
}

// pointNames names each edge, by its index. It keeps the game's names if they are plain words and
// tell the edges apart, and otherwise makes its own.
func pointNames(d game.Description) []string {
	plain := "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	if d.Sets != nil {
		plain += "_"
	}
	own := d.Names
	if slices.ContainsFunc(own, func(name string) bool { return strings.Trim(name, plain) != "" }) {
		own = nil
	}
	names := make([]string, d.Board.Order()*(d.Board.Order()-1)/2)
	for e := range d.Board.Edges() {
		switch i := e.Index(); {
		case d.Sets == nil:
			names[i] = "e" + naming.Name(own, e.U) + "_" + naming.Name(own, e.V)
		case own == nil:
			names[i] = fmt.Sprint("p", i)
		default:
			names[i] = own[i]
		}
	}
	return names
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

// checkSets reports why the winning sets of a goal cannot be written.
func checkSets(ctx context.Context, target goal.Goal, board *graph.Graph) error {
	if target.Holds != nil && target.Sets == nil && !target.Monotone {
		return fmt.Errorf("pg: %w: the goal is not declared monotone, so it has no winning sets", ErrCannot)
	}
	count := 0
	winningSets(ctx, target, board, func([]graph.Edge) bool {
		count++
		return count <= maxSets && ctx.Err() == nil
	})
	if count > maxSets {
		return fmt.Errorf("pg: %w: it has over %d winning sets", ErrCannot, maxSets)
	}
	return ctx.Err()
}

// winningSets lists the goal's own sets, or else finds the minimal graphs that have it. The zero goal has none.
func winningSets(ctx context.Context, target goal.Goal, board *graph.Graph, yield func([]graph.Edge) bool) {
	if target.Sets != nil {
		none, _ := graph.New(board.Order())
		target.Sets(goal.Query{Board: board, Owned: none, Missing: board.Size(), Done: ctx.Done()}, yield)
	} else if target.Holds != nil {
		minimalGraphs(ctx, target.Holds, board, yield)
	}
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
