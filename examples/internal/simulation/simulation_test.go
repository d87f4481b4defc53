package simulation

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/graphgames/graphgames/examples/workbench"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func parse(words string) game.Game[rules.Position] {
	return must(catalogue.Parse[rules.Position](workbench.New().Catalogue, words))
}

func alone(t testing.TB, g game.Game[rules.Position]) solve.Result {
	return must(solve.Solve(t.Context(), g, solve.Options{Threads: 1}))
}

// usual is about a node of a microsecond, on a network with a delay of half a millisecond.
func usual(workers int) Network {
	return Network{Workers: workers, Delay: 500, Fact: 0.1, Message: 1, Memory: 192 << 20}
}

func TestWorkersShareTheWork(t *testing.T) {
	g := parse("mindegree n=9 delta=5")
	want, got := alone(t, g), must(Run(t.Context(), g, usual(4)))
	again := must(Run(t.Context(), g, usual(4)))
	if got.Score != want.Score || got.Time > 0.6*float64(want.Stats.Nodes) || again.Time != got.Time {
		t.Errorf("score %d at the times %v and %v; alone %d after %d nodes", got.Score, got.Time, again.Time, want.Score, want.Stats.Nodes)
	}
}

func TestFaultsNeverChangeTheResult(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, words := range []string{"hamilton n=8", "hamilton first=maker board=G]~vv{", "misere goal=triangle n=7", "score measure=maxdegree n=7"} {
		g, n := parse(words), usual(5)
		n.Loss, n.Delay = 0.2, 2000*rng.Float64()
		n.Start = func(worker int) float64 { return float64(worker / 3 * 3000) }
		n.Stop = func(worker int) float64 { return []float64{1000, 4000, math.Inf(1)}[min(worker, 2)] }
		n.Garble = func(message []byte) []byte {
			switch rng.IntN(8) {
			case 0:
				message[rng.IntN(len(message))] ^= 1 << rng.IntN(8)
			case 1:
				return message[:rng.IntN(len(message))]
			case 2:
				return append(message, make([]byte, 1<<16)...)
			}
			return message
		}
		got := must(Run(t.Context(), g, n))
		end, _ := g.Outcome(must(game.Replay(g, got.Line)))
		if want := alone(t, g).Score; got.Score != want || end != want || got.Stats.Dropped == 0 || got.Stats.Received == 0 {
			t.Errorf("%s: %+v, want the score %d", words, got, want)
		}
	}
}

// The simulation interleaves the workers exactly as the seed says.
func TestInterleavedWorkersAgreeWithOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, words := range []string{
		"achieve goal=cycle:4 n=8", "avoid goal=triangle n=9", "saturation goal=cycle:4 n=8", "strong goal=clique:4 n=6",
		"misere goal=triangle n=6", "avoiderenforcer goal=triangle n=7", "waiterclient goal=cycle:5 n=6", "clientwaiter goal=triangle n=5",
		"score measure=maxdegree n=6", "makerbreaker goal=hampath bias=2:3 board=G~~^~[ claimed=GO????, moves=7",
		"makerbreaker goal=hampath bias=2:3 board=G~~^~[ claimed=GO????, moves=8", "makerbreaker goal=mindegree:1 n=10 bias=3",
	} {
		g, n := parse(words), usual(4+rng.IntN(13))
		n.Delay = 100 * rng.Float64()
		if got, want := must(Run(t.Context(), g, n)).Score, alone(t, g).Score; got != want {
			t.Errorf("%s with %d workers: score %d, want %d", words, n.Workers, got, want)
		}
	}
}

func TestFactsWithOtherKeysAreNeverTaken(t *testing.T) {
	n := usual(2)
	n.Options = func(worker int, opt *solve.Options) { opt.Without = solve.Ability(worker) * solve.ValueKeys }
	if got := must(Run(t.Context(), parse("mindegree n=8 delta=4"), n)); got.Stats.Received != 0 || got.Stats.Dropped == 0 {
		t.Errorf("got %+v", got.Stats)
	}
}

func TestALateWorkerCatchesUp(t *testing.T) {
	g, n := parse("mindegree n=9 delta=5"), usual(2)
	const start, overlap = 115_000, 2000 // in which fewer facts are proved than nodes pass
	n.Start = func(worker int) float64 { return float64(worker) * start }
	n.Stop = func(worker int) float64 { return start + overlap + 1e9*float64(worker) }
	if got := must(Run(t.Context(), g, n)); got.Score != alone(t, g).Score || got.Stats.Received < overlap {
		t.Errorf("the late worker has %+v", got.Result)
	}
}

// One worker's checkpoint is enough, as it has the costly facts of all.
func TestAStoppedClusterResumes(t *testing.T) {
	g, n, dir := parse("mindegree n=9 delta=5"), usual(4), t.TempDir()
	whole := must(Run(t.Context(), g, n))
	n.Options = func(worker int, opt *solve.Options) { opt.Checkpoint = filepath.Join(dir, fmt.Sprint(worker)) }
	n.Stop = func(int) float64 { return 0.8 * whole.Time }
	if _, err := Run(t.Context(), g, n); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	n.Workers, n.Stop = 1, nil
	if got := must(Run(t.Context(), g, n)); got.Score != whole.Score || got.Nodes > whole.Nodes*2/5 {
		t.Errorf("%d nodes after the stop, of %d", got.Nodes, whole.Nodes)
	}
	for text, refused := range map[string]bool{"my thesis, chapter one": true, string(must(os.ReadFile("../../../solve/testdata/v1.facts"))): false} {
		os.WriteFile(filepath.Join(dir, "0.facts"), []byte(text), 0o666)
		if _, err := Run(t.Context(), g, n); errors.Is(err, solve.ErrCheckpoint) != refused || !refused && err != nil {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func BenchmarkCluster(b *testing.B) {
	for _, words := range []string{"mindegree n=20 delta=4", "hamilton board=HFz~v~}", "avoid goal=triangle n=13", "mindegree n=11 delta=5"} {
		g, nodes := parse(words), int64(0)
		for _, workers := range []int{16, 64} {
			b.Run(fmt.Sprint(words, "/", workers), func(b *testing.B) {
				if nodes == 0 {
					nodes = alone(b, g).Stats.Nodes
				}
				got := must(Run(b.Context(), g, usual(workers)))
				b.ReportMetric(float64(nodes)/got.Time, "times-faster")
				b.ReportMetric(float64(got.Nodes)/float64(nodes), "times-the-nodes")
			})
		}
	}
}
