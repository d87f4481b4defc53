package gametest_test

import (
	"context"
	"encoding/binary"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
)

// wantBroken checks that err names the contract first, and has the other texts.
func wantBroken(t *testing.T, name string, err error, contract string, texts ...string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "gametest: "+contract+": ") {
		t.Errorf("%s: want a failure of %s, got %v", name, contract, err)
		return
	}
	for _, text := range texts {
		if !strings.Contains(err.Error(), text) {
			t.Errorf("%s: want %q in %v", name, text, err)
		}
	}
}

func TestSoundGamePasses(t *testing.T) {
	for seed := range uint64(3) {
		for _, fault := range []string{"", "no search"} {
			if err := gametest.Check(t.Context(), newFano(fault), gametest.Options{Seed: seed}); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestBrokenGames(t *testing.T) {
	// On one thread, the game with shared scratch space is sure to be interrupted.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, c := range []struct{ fault, contract, text string }{
		{"changing info", "Info", "changes"},
		{"impartial turns", "Info.Impartial", "Maker moves twice"},
		{"impartial draw", "Info.Impartial", "draws"},
		{"shared start", "Start", "no new copy"},
		{"shallow start", "Start", "no new copy"},
		{"third player", "Turn", "neither Max nor Min"},
		{"moves overwrite", "Moves", "append"},
		{"stuck", "Moves", "no move"},
		{"repeated move", "Moves", "p0 is listed twice"},
		{"unstable order", "Moves", "two calls"},
		{"moves change the position", "Moves", "changes the position"},
		{"moves panic", "Moves", "fano_test.go:"},
		{"shallow copy", "Play", "changes the position"},
		{"reuse", "Play", "into a used position"},
		{"in place", "Play", "in place"},
		{"cycle", "termination", "comes back"},
		{"score", "Outcome", "Scored is false"},
		{"huge score", "Outcome", "MaxScore"},
		{"encode overwrites", "Encode", "append"},
		{"encode address", "Start", "different encodings"},
		{"encode without colours", "Encode", "other position: after the moves p"},
		{"encode without limit", "Encode", "(Limit "},
		{"lenient judge", "Legal", "it is true"},
		{"judge panics", "Legal", "negative shift"},
		{"parse refuses", "Notation", "refuses"},
		{"parse misreads", "Notation", "reads as move 0"},
		{"parse panics", "Notation", "panic"},
		{"edge off the board", "Edge", "no edge of the board"},
		{"view without board", "View", "nil"},
		{"view off the board", "View", "Claimed[1]"},
		{"early winning", "View", "before the game is over"},
		{"nil fork", "Fork", "neither"},
		{"fork differs", "Fork", "for its fork"},
		{"shared scratch", "concurrent use", "several goroutines"},
		{"no symmetry", "Shuffle", "image"},
		{"labelled key", "SymmetryKey", "(Shuffle)"},
		{"counting key", "SymmetryKey", "same key"},
		{"value key without limit", "ValueKey", "the values"},
		{"value key without Breaker", "ValueKey", "the values"},
		{"no candidates", "Candidates", "none"},
		{"illegal candidate", "Candidates", "p0 is not legal"},
		{"first candidate", "Candidates", "no best move"},
		{"candidates overwrite", "Candidates", "append"},
		{"hasty bounds", "Bounds", "best play scores -1"},
		{"empty zone", "Zone", "the zone is []"},
		{"zone without threat", "Zone", "after the candidates"},
		{"zone not relabelled", "PackZone and UnpackZone", "no zone"},
		{"draw", "Zoner", "draws"},
		{"needs too many", "MovesNeeded", "needs 1 moves"},
		{"needs too few", "MovesNeeded", "from 1 to 1"},
		{"loose limit", "Limit", "winner is Maker"},
		{"limit shares storage", "Limit", "shares storage"},
	} {
		err := gametest.Check(t.Context(), newFano(c.fault), gametest.Options{})
		shown := []string{"\nposition: ", "\n  board: 5:[0-1 ", "\n  colour 1: 5:["}
		switch c.fault {
		case "nil fork":
			shown = nil
		case "view without board":
			shown = shown[:1]
		}
		wantBroken(t, c.fault, err, c.contract, append(shown, c.text)...)
	}
	wantBroken(t, "nil start", gametest.Check(t.Context(), newFano("nil start"), gametest.Options{}), "Start", "nil")
}

// heap is a game with no abilities: take 1 or 2 counters, and the last to move wins.
type heap struct{ size int }

type counters struct {
	left int
	turn game.Player
}

func (h heap) Info() game.Info                 { return game.Info{Impartial: true} }
func (h heap) Start() *counters                { return &counters{left: h.size} }
func (h heap) Turn(p *counters) game.Player    { return p.turn }
func (h heap) Outcome(p *counters) (int, bool) { return 2*int(p.turn) - 1, p.left == 0 }

func (h heap) Moves(dst []game.Move, p *counters) []game.Move {
	return append(dst, []game.Move{1, 2}[:min(p.left, 2)]...)
}

func (h heap) Play(dst, src *counters, m game.Move) {
	*dst = counters{src.left - int(m), src.turn.Other()}
}

func (h heap) Encode(dst []byte, p *counters) []byte {
	return binary.AppendVarint(dst, int64(2*p.left)+int64(p.turn))
}

// residues merges heaps of equal value, which a ValueKey may and a SymmetryKey may not.
type residues struct{ heap }

func (residues) SymmetryKey(p *counters) game.Key {
	return game.Key{uint64(min(p.left, 3+p.left%3)), uint64(p.turn)}
}

// claims has zones, though moves are not used up.
type claims struct{ heap }

func (claims) ValueKey(p *counters) game.Key                      { return game.Key{uint64(p.left), uint64(p.turn)} }
func (claims) ZoneSize() int                                      { return 64 }
func (claims) Zone(game.Zone, *counters)                          {}
func (claims) PackZone(dst game.Zone, _ *counters, z game.Zone)   { copy(dst, z) }
func (claims) UnpackZone(dst game.Zone, _ *counters, z game.Zone) { copy(dst, z) }

// fickle gives false bounds from its fifth fork on, which only a solver sees.
type fickle struct {
	heap
	forks chan struct{}
}

type optimist struct{ heap }

func (optimist) Bounds(*counters) game.Bounds { return game.Bounds{Low: 1, High: 1} }

func (f fickle) Fork() (game.Game[counters], error) {
	select {
	case f.forks <- struct{}{}:
		return f.heap, nil
	default:
		return optimist{f.heap}, nil
	}
}

func TestHeaps(t *testing.T) {
	for _, size := range []int{0, 1, 30, 1000} {
		if err := gametest.Check(t.Context(), heap{size}, gametest.Options{Games: 2}); err != nil {
			t.Error(err)
		}
	}
	check := func(g game.Game[counters]) error { return gametest.Check(t.Context(), g, gametest.Options{}) }
	wantBroken(t, "endless", check(heap{1 << 30}), "termination", "after 10000 moves", "9960 more")
	wantBroken(t, "residues", check(residues{heap{20}}), "SymmetryKey", "different game trees", "position: after the moves ")
	wantBroken(t, "claims", check(claims{heap{20}}), "Zoner", "no Maker-Breaker game")
	wantBroken(t, "fickle", check(fickle{heap{21}, make(chan struct{}, 4)}), "solver dfs", "minimax gives -1", "position: the start")
}

func TestSameSeedSameReport(t *testing.T) {
	report := func(seed uint64) string {
		return gametest.Check(t.Context(), newFano("hasty bounds"), gametest.Options{Seed: seed}).Error()
	}
	if first, again, other := report(1), report(1), report(2); first != again || first == other {
		t.Errorf("the seeds 1, 1 and 2 give\n%s\n%s\n%s", first, again, other)
	}
}

func TestBadArguments(t *testing.T) {
	if gametest.Check[counters](t.Context(), nil, gametest.Options{}) == nil {
		t.Error("a nil game passes")
	}
	if gametest.Check(t.Context(), heap{3}, gametest.Options{Games: -1}) == nil {
		t.Error("a negative option passes")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := gametest.Check(ctx, heap{3}, gametest.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled check gives %v", err)
	}
}

// mistyped has a SymmetryKey that no solver would find.
type mistyped[P any] struct{ game.Game[P] }

func (mistyped[P]) SymmetryKey(*P) uint64 { return 0 }

func mistype[P any](g game.Game[P]) game.Game[P] { return mistyped[P]{g} }

func TestAMistypedAbility(t *testing.T) {
	err := gametest.Check(t.Context(), mistype(newFano("")), gametest.Options{})
	wantBroken(t, "mistyped", err, "SymmetryKey", "is ignored", "[2]uint64")
}
