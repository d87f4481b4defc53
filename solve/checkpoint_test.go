package solve_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
)

// fuse is a context that ends once it has been asked often enough, which stops a
// search on one thread at the same node every time.
type fuse struct {
	context.Context
	left *atomic.Int64
}

func (f fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnInterruptedSearchResumes(t *testing.T) {
	for _, c := range []struct {
		g   *rules.Game
		opt solve.Options
	}{
		{played(rules.Misere, 7, goal.Triangle()), solve.Options{Threads: 1}},
		{played(rules.Misere, 7, goal.Triangle()), solve.Options{Threads: 3}},
		{played(rules.Avoid, 9, goal.Triangle()), solve.Options{Algorithm: solve.DFPN}},
		{played(rules.MakerBreaker, 8, goal.HamiltonianCycle()), solve.Options{Threads: 1, Fastest: true}},
		{biased(goal.MinDegree(1), 10, 3), solve.Options{Threads: 1}},
	} {
		want := must(solve.Solve(t.Context(), c.g, c.opt))
		c.opt.Checkpoint = filepath.Join(t.TempDir(), "saved")
		// No single run has the time for the whole search.
		for runs := 1; ; runs++ {
			var polls atomic.Int64
			polls.Store(want.Stats.Nodes / 2)
			got, err := solve.Solve(fuse{t.Context(), &polls}, c.g, c.opt)
			if err == nil && got.Score == want.Score && got.Moves == want.Moves && (runs > 1 || c.opt.Threads > 1) {
				break
			}
			if !errors.Is(err, context.Canceled) || runs > 200 {
				t.Fatalf("%s, run %d: %+v, %v", c.g.Info().Name, runs, got, err)
			}
		}
	}
}

// A run that had no zones must not pass off anything as one.
func TestResumingWithOtherAbilities(t *testing.T) {
	g := must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 7, Goal: goal.HamiltonianPath()}))
	for _, first := range []solve.Options{{Without: solve.Zones | solve.ShortWins}, {Algorithm: solve.DFPN}} {
		first.Checkpoint, first.Threads = filepath.Join(t.TempDir(), "saved"), 1
		must(solve.Solve(t.Context(), g, first))
		wins := 0
		err := checkpoint.Read(t.Context(), first.Checkpoint, checkpoint.Identify(g), func(f *checkpoint.Fact) error {
			if f.Bounds.Low > 0 {
				wins++
				if len(f.Zone) > 0 {
					t.Errorf("%+v stores the zone %x", first, f.Zone)
				}
			}
			return nil
		})
		r := must(solve.Solve(t.Context(), g, solve.Options{Checkpoint: first.Checkpoint}))
		if err != nil || wins == 0 || r.Winner != "Maker" {
			t.Errorf("%+v: %d wins stored, error %v, then %s wins", first, wins, err, r.Winner)
		}
	}
}

func copyOfSample(t *testing.T, change func([]byte) []byte) (path string, data []byte) {
	path, data = filepath.Join(t.TempDir(), "saved"), change(must(os.ReadFile("testdata/v1.checkpoint")))
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path, data
}

func sampleGame() *rules.Game { return played(rules.MakerBreaker, 8, goal.HamiltonianCycle()) }

func TestVersion1CheckpointOpens(t *testing.T) {
	path, _ := copyOfSample(t, bytes.Clone)
	s := must(solve.New(sampleGame(), solve.Options{Threads: 1}))
	r := must(solve.With(t.Context(), s, sampleGame().Start(), solve.Options{Checkpoint: path}))
	if r.Winner != "Maker" || r.Stats.Nodes > 3000 {
		t.Errorf("%s wins after %d nodes", r.Winner, r.Stats.Nodes)
	}
}

// biased returns a game that Maker wins by moves in advance.
func biased(target goal.Goal, n, bias int) *rules.Game {
	return must(rules.New(rules.Config{Family: rules.MakerBreaker, N: n, Goal: target, Bias: [2]int{1, bias}}))
}

// All the facts of the sample lie behind a move in advance. Even a search that makes none keeps them.
func TestVersion2CheckpointOpens(t *testing.T) {
	g := biased(goal.Connected(), 9, 2)
	for _, opt := range []solve.Options{{}, {Without: solve.Bounds}, {Algorithm: solve.DFPN}} {
		opt.Threads, opt.Checkpoint = 1, filepath.Join(t.TempDir(), "saved")
		if err := os.WriteFile(opt.Checkpoint, must(os.ReadFile("testdata/v2.checkpoint")), 0o666); err != nil {
			t.Fatal(err)
		}
		var polls atomic.Int64
		polls.Store(5000)
		r, err := solve.Solve(fuse{t.Context(), &polls}, g, opt)
		if r.Winner != "Maker" && (opt.Without == 0 && opt.Algorithm == "" || !errors.Is(err, context.Canceled)) {
			t.Errorf("%+v: %q wins, error %v", opt, r.Winner, err)
		}
		kept := 0
		err = checkpoint.Read(t.Context(), opt.Checkpoint, checkpoint.Identify(g), func(f *checkpoint.Fact) error {
			if slices.ContainsFunc(f.Moves, func(m game.Move) bool { return m < 0 }) {
				kept++
			}
			return nil
		})
		if err != nil || kept < 569 {
			t.Errorf("%+v: %d facts are kept, error %v", opt, kept, err)
		}
	}
}

// impostor has the name of one game and the rules of another.
type impostor struct{ game.Game[rules.Position] }

func (impostor) Info() game.Info { return sampleGame().Info() }

func TestABadCheckpointIsRefusedAndLeftAlone(t *testing.T) {
	for _, c := range []struct {
		cause  string
		g      game.Game[rules.Position]
		change func([]byte) []byte
	}{
		{"another game", played(rules.MakerBreaker, 7, goal.HamiltonianCycle()), bytes.Clone},
		{"does not fit the rules", impostor{played(rules.MakerBreaker, 4, goal.HamiltonianCycle())}, bytes.Clone},
		{"damaged", sampleGame(), func(b []byte) []byte { return b[:len(b)-1] }},
		{"damaged", sampleGame(), func(b []byte) []byte { return b[:22] }},
		{"damaged", sampleGame(), func(b []byte) []byte { b[len(b)/2]++; return b }},
		{"format version 4", sampleGame(), func(b []byte) []byte { b[22] += 6; return b }},
		{"not a checkpoint", sampleGame(), func([]byte) []byte { return []byte("my thesis") }},
		{"not a checkpoint", sampleGame(), func([]byte) []byte { return nil }},
	} {
		path, before := copyOfSample(t, c.change)
		r, err := solve.Solve(t.Context(), c.g, solve.Options{Checkpoint: path})
		if !errors.Is(err, solve.ErrCheckpoint) || !strings.Contains(err.Error(), c.cause) || r.Solved {
			t.Errorf("got %v, want an error about %q", err, c.cause)
		}
		if !bytes.Equal(must(os.ReadFile(path)), before) {
			t.Errorf("the file was changed: %s", c.cause)
		}
	}
}

func TestWhatCannotHaveACheckpoint(t *testing.T) {
	g, path := played(rules.Avoid, 5, goal.Triangle()), filepath.Join(t.TempDir(), "saved")
	_, unnamed := solve.Solve(t.Context(), played(rules.Avoid, 5, goal.Goal{Holds: goal.Triangle().Holds}), solve.Options{Checkpoint: path})
	_, minimax := solve.Solve(t.Context(), g, solve.Options{Checkpoint: path, Algorithm: solve.Minimax})
	_, later := solve.From(t.Context(), g, must(game.Replay(g, []game.Move{0})), solve.Options{Checkpoint: path})
	_, nowhere := solve.Solve(t.Context(), g, solve.Options{Checkpoint: filepath.Join(path, "saved")})
	_, device := solve.Solve(t.Context(), g, solve.Options{Checkpoint: os.DevNull})
	for cause, err := range map[string]error{
		"needs a name": unnamed, "only the algorithms": minimax, "from the start": later, path: nowhere, "not a regular file": device,
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
}

// wrapped is a solver of someone's own that leaves the search to one of ours.
type wrapped struct{ solve.Solver[rules.Position] }

func TestAWrappedSolverKeepsItsCheckpoint(t *testing.T) {
	g := played(rules.Misere, 6, goal.Triangle())
	for _, toNew := range []bool{false, true} {
		var forNew, forWith solve.Options
		saving := solve.Options{Checkpoint: filepath.Join(t.TempDir(), "saved")}
		forWith = saving
		if toNew {
			forNew, forWith = saving, forNew
		}
		first := must(solve.With(t.Context(), wrapped{must(solve.New(g, forNew))}, g.Start(), forWith))
		if again := must(solve.Solve(t.Context(), g, saving)); again.Score != first.Score || again.Stats.Nodes > first.Stats.Nodes/4 {
			t.Errorf("%d nodes, and then %d", first.Stats.Nodes, again.Stats.Nodes)
		}
	}
}

func TestAnInterruptedResumeLeavesTheFileAlone(t *testing.T) {
	path, before := copyOfSample(t, bytes.Clone)
	var polls atomic.Int64
	polls.Store(4)
	_, err := solve.Solve(fuse{t.Context(), &polls}, sampleGame(), solve.Options{Checkpoint: path, Threads: 1})
	if !errors.Is(err, context.Canceled) || errors.Is(err, solve.ErrCheckpoint) || !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Errorf("got %v", err)
	}
}

func TestLongFactsKeepACheckpointSmall(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saved")
	log, line := must(checkpoint.Open(t.Context(), path, checkpoint.Identity{Name: "game"}, time.Hour, nil, nil)), make([]game.Move, 1000)
	for i := range 30_000 {
		log.Record(0, line, game.Bounds{}, nil, uint8(bits.TrailingZeros(uint(i+1))))
	}
	if err := log.Save(); err != nil {
		t.Fatal(err)
	}
	if size := must(os.Stat(path)).Size(); size < 1<<20 || size > 9<<20 {
		t.Errorf("the file has %d bytes", size)
	}
}

func TestVersion3CheckpointOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saved")
	if err := os.WriteFile(path, must(os.ReadFile("testdata/v3.checkpoint")), 0o666); err != nil {
		t.Fatal(err)
	}
	g := played(rules.MakerBreaker, 7, goal.HamiltonianPath())
	fresh := must(solve.Solve(t.Context(), g, solve.Options{Threads: 1}))
	if r := must(solve.Solve(t.Context(), g, solve.Options{Threads: 1, Checkpoint: path})); r.Winner != "Maker" || r.Stats.Nodes >= fresh.Stats.Nodes {
		t.Errorf("%s wins after %d nodes, against %d without the file", r.Winner, r.Stats.Nodes, fresh.Stats.Nodes)
	}
}

// The sample is of version 2, and says that Breaker wins on K8, as a search on several threads could.
func TestDoubtfulFactsAreProvedAgain(t *testing.T) {
	name := sampleGame().Info().Name
	data := append(binary.AppendVarint([]byte("graphgames checkpoint\n\x04"), int64(len(name))), name...)
	data = append(data, 20, 1, 1, 0, 0, 0, 0, 0) // the start has the score -1
	sum := sha256.Sum256(data)
	path := filepath.Join(t.TempDir(), "saved")
	if err := os.WriteFile(path, append(data, sum[:]...), 0o666); err != nil {
		t.Fatal(err)
	}
	if r, err := solve.Solve(t.Context(), sampleGame(), solve.Options{Checkpoint: path, Without: solve.ShortWins}); r.Winner != "Maker" {
		t.Errorf("%s wins, error %v", r.Winner, err)
	}
}

// nameless is nim with a name that leaves out the heaps.
type nameless struct{ nim }

func (nameless) Info() game.Info { return game.Info{Name: "nim"} }

func TestACheckpointKnowsItsGameByBehaviour(t *testing.T) {
	opt := solve.Options{Checkpoint: filepath.Join(t.TempDir(), "saved")}
	must(solve.Solve(t.Context(), nameless{nim{[3]int{1, 2, 3}}}, opt))
	r, err := solve.Solve(t.Context(), nameless{nim{[3]int{1, 2, 4}}}, opt)
	if r.Solved || !errors.Is(err, solve.ErrCheckpoint) || !strings.Contains(err.Error(), "plays differently") {
		t.Errorf("%s wins, error %v", r.Winner, err)
	}
}
