package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
)

func TestRolesAndWinners(t *testing.T) {
	named, plain := nim{}.Info(), game.Info{}
	got := []string{named.Winner(3), named.Winner(-1), named.Winner(0), plain.Role(game.Max), plain.Role(game.Max.Other())}
	if !slices.Equal(got, []string{"Ann", "Bob", "draw", "Max", "Min"}) {
		t.Errorf("got %v", got)
	}
}

func TestMoveNames(t *testing.T) {
	for name, g := range map[string]game.Game[heaps]{"12": nim{}, "2 from 1": judgedNim{}} {
		if m, err := game.ParseMove(g, " "+name); m != 12 || err != nil || game.FormatMove(g, 12) != name {
			t.Errorf("%q: got %d, %v and %q", name, m, err, game.FormatMove(g, 12))
		}
	}
	if _, err := game.ParseMove(nim{}, "1.5"); err == nil || !strings.Contains(err.Error(), `"1.5" is not a whole number`) {
		t.Errorf("got %v", err)
	}
}

// forkedNim has its key only in forks, which it refuses for large heaps.
type forkedNim struct{ nim }

var errLargeHeap = errors.New("the heap is too large")

func (f forkedNim) Fork() (game.Game[heaps], error) {
	if f.nim[0] > 8 {
		return nil, errLargeHeap
	}
	return sortedNim(f), nil
}

func TestFork(t *testing.T) {
	for g, want := range map[game.Game[heaps]]game.Game[heaps]{nim{1}: nim{1}, forkedNim{nim{1}}: sortedNim{nim{1}}, forkedNim{nim{9}}: nil} {
		if fork, err := game.Fork(g); fork != want || (err != nil) != (want == nil) {
			t.Errorf("%#v: got %#v and %v", g, fork, err)
		}
	}
}
