package claims

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/graphgames/graphgames/game"
)

func key(i int) game.Key { return game.Key{uint64(i), 1} }

// lineAt returns a worker that has entered some positions, at the node counts 0, 10, 20 and so on.
func lineAt(t *testing.T, table *Table, positions ...int) *Line {
	t.Helper()
	l := new(Line)
	l.Join(table)
	for depth, i := range positions {
		if !l.Enter(key(i), false, int64(10*depth)) {
			t.Fatalf("the worker stays out of position %d, though it has no choice", i)
		}
	}
	return l
}

func TestAClaimKeepsOthersOutUntilItIsGivenUp(t *testing.T) {
	table := new(Table)
	first, second := lineAt(t, table, 1, 2), lineAt(t, table, 1)
	if second.Enter(key(2), true, 0) {
		t.Error("a worker with other moves enters a claimed position")
	}
	if !second.Enter(key(3), true, 0) || first.Enter(key(3), true, 0) {
		t.Error("a free position is not claimed by the first to enter it")
	}
	first.Leave(false)
	if !second.Enter(key(2), true, 0) {
		t.Error("a claim outlasts its worker's stay")
	}
}

func TestAWorkerAloneIsNeverHeldUp(t *testing.T) {
	l := lineAt(t, nil, 1)
	entered := l.Enter(key(1), true, 0)
	l.Leave(true)
	if _, overtaken := l.Overtaken(); !entered || overtaken {
		t.Errorf("entered %v, overtaken %v", entered, overtaken)
	}
}

func TestThoseInADecidedPositionAreToldOnce(t *testing.T) {
	table := new(Table)
	slow, fast, elsewhere := lineAt(t, table, 1, 2, 3, 4, 5), lineAt(t, table, 1, 2, 3, 4), lineAt(t, table, 1, 6)
	fast.Leave(false)
	if _, ok := slow.Overtaken(); ok {
		t.Error("a position that was left undecided is announced")
	}
	fast.Leave(true)
	fast.Leave(true)
	if depth, ok := slow.Overtaken(); !ok || depth != 1 {
		t.Errorf("got the depth %d, %v; want the least, 1", depth, ok)
	}
	for name, l := range map[string]*Line{"told before": slow, "elsewhere": elsewhere, "late": lineAt(t, table, 1, 2)} {
		if depth, ok := l.Overtaken(); ok {
			t.Errorf("a worker that is %s is overtaken at depth %d", name, depth)
		}
	}
}

func TestTheLatestDecisionsSurviveAFlood(t *testing.T) {
	table := new(Table)
	slow := lineAt(t, table, 1, 2, 3)
	for range 3 * len(table.decided) {
		table.Decided(key(3))
	}
	table.Decided(key(2))
	table.Decided(key(7)) // where nobody is
	if depth, ok := slow.Overtaken(); !ok || depth != 1 || table.count.Load() != int64(3*len(table.decided)+1) {
		t.Errorf("got the depth %d, %v, after %d announcements", depth, ok, table.count.Load())
	}
}

func TestOnlyLongStaysOfOwnChoiceArePassedOn(t *testing.T) {
	l := lineAt(t, new(Table), 1)
	l.Enter(key(2), true, 10)
	l.Enter(key(3), true, 20)
	if got := l.Marks(nil, 19); !slices.Equal(got, []Mark{markOf(key(2))}) {
		t.Errorf("got %v", got)
	}
}

func TestTheJuniorOfTwoProcessesBacksOff(t *testing.T) {
	table := new(Table)
	l := lineAt(t, table, 1)
	l.Enter(key(2), true, 0)
	l.Enter(key(3), true, 0)
	table.Claim(markOf(key(1)), true)
	table.Claim(markOf(key(2)), false)
	if _, crossed := l.Crossed(); crossed {
		t.Error("a worker backs off for a junior, or from a position that it had to enter")
	}
	table.Claim(markOf(key(3)), true)
	table.Claim(markOf(key(3)), false)
	if depth, crossed := l.Crossed(); !crossed || depth != 1 {
		t.Errorf("got the depth %d, %v; want 1, where the move was chosen", depth, crossed)
	}
	table.Claim(markOf(key(4)), false)
	table.Release(markOf(key(4)) + 1<<40) // another mark in the same slot
	if l.Enter(key(4), true, 0) {
		t.Error("the claim of another process is not respected")
	}
	table.Release(markOf(key(4)))
	if !l.Enter(key(4), true, 0) {
		t.Error("a released claim still holds")
	}
}

// tryAll returns the order in which a worker does the moves 0 to 5, if others hold some for good.
func tryAll(l *Line, claimed ...game.Move) (done []game.Move) {
	m := Moves{List: []game.Move{0, 1, 2, 3, 4, 5}}
	for len(m.List) > 0 {
		if move, deferrable := l.Next(&m); deferrable && slices.Contains(claimed, move) {
			m.Busy()
		} else {
			done = append(done, move)
			m.Done()
		}
	}
	return done
}

func TestEveryMoveIsDoneOnceAndClaimedOnesLast(t *testing.T) {
	inOrder := []game.Move{0, 1, 2, 3, 4, 5}
	if got := tryAll(new(Line)); !slices.Equal(got, inOrder) {
		t.Errorf("without claims the order is %v", got)
	}
	firsts := map[game.Move]bool{}
	for seed := range uint64(40) {
		l := new(Line)
		l.Dice.Seed(seed, seed)
		got := tryAll(l, 0, 3)
		firsts[got[0]] = true
		if !slices.Equal(slices.Sorted(slices.Values(got)), inOrder) || got[4]+got[5] != 3 || got[4]*got[5] != 0 {
			t.Fatalf("seed %d: %v", seed, got)
		}
	}
	if len(firsts) != 4 {
		t.Errorf("a crowd spreads over only the moves %v", firsts)
	}
}

func TestTheFavouriteKeepsHisFirstMove(t *testing.T) {
	for nodes, want := range map[int64]bool{1: false, 1000: true} {
		l := new(Line)
		for range 10 {
			l.Note(game.Max, true, nodes)
			l.Note(game.Min, false, nodes)
		}
		if kept := tryAll(l, 0, 1); (kept[0] == 0) != want || kept[1] == 1 {
			t.Errorf("after wins of %d nodes each, the order is %v", nodes, kept)
		}
	}
}

func TestARaceEndsWithItsFirstWorker(t *testing.T) {
	failure := errors.New("failure")
	for winner := range 4 {
		for _, want := range []error{nil, failure} {
			var ended atomic.Int32
			got, err := Race(t.Context(), 4, func(ctx context.Context, worker int) (int, error) {
				defer ended.Add(1)
				if worker == winner {
					return worker, want
				}
				<-ctx.Done()
				return -1, ctx.Err()
			})
			if got != winner || err != want || ended.Load() != 4 {
				t.Errorf("got %d, %v with %d workers ended; want %d, %v", got, err, ended.Load(), winner, want)
			}
		}
	}
}
