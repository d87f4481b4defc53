package speed

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/examples/workbench"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

// A contest is a game, with the command that has a C++ solver in testdata solve it.
type contest struct{ game, baseline string }

func contests() []contest {
	return []contest{
		{"mindegree n=14 delta=4", "mindegree 14 4"},
		{"mindegree n=16 delta=4", "mindegree 16 4"},
		{"mindegree n=10 delta=6", "mindegree 10 6"},
		{"mindegree n=10 delta=7", "mindegree 10 7"},
		{"mindegree n=10 delta=8", "mindegree 10 8"},
		{"mindegree n=11 delta=9", "mindegree 11 9"},
		{"hamilton n=8", "makerbreaker cycle 8 breaker"},
		{"hamilton n=9", "makerbreaker cycle 9 breaker"},
		{"hamilton n=10 moves=11", "makerbreaker cycle 10 breaker 11"},
		{"hamilton n=11 moves=12", "makerbreaker cycle 11 breaker 12"},
		{"hamilton n=10 first=maker bias=2", "makerbreaker cycle 10 maker 0 2"},
		{"hamilton board=G]~~~{", "makerbreaker cycle G]~~~{ breaker"},
		{"hamilton goal=fixedpath n=9 moves=9", "makerbreaker fixedpath 9 breaker 9"},
		{"avoid goal=triangle n=12", "triangle 12"},
	}
}

func parse(t testing.TB, text string) game.Game[rules.Position] {
	t.Helper()
	g, err := catalogue.Parse[rules.Position](workbench.New().Catalogue, text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func run(t testing.TB, text string, opt solve.Options) solve.Result {
	t.Helper()
	r, err := solve.Solve(t.Context(), parse(t, text), opt)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Any change to the search, its keys or its order of moves shows here. After a
// deliberate one, update the counts and measure the benchmarks again.
func TestNodeCounts(t *testing.T) {
	for text, want := range map[string]int64{
		"mindegree n=9 delta=5":                     119883,
		"mindegree n=10 delta=5":                    49151,
		"strong sets=lines:5x6,4":                   156,
		"hamilton n=8":                              7999,
		"hamilton n=9 first=maker bias=2":           763,
		"avoid goal=triangle n=10":                  8990,
		"misere goal=triangle n=7":                  24796,
		"score measure=clique n=7":                  953,
		"makerbreaker goal=mindegree:1 n=10 bias=3": 5475,
		"makerbreaker goal=mindegree:1 n=13 bias=3": 160,
	} {
		if got := run(t, text, solve.Options{Threads: 1}).Stats.Nodes; got != want {
			t.Errorf("%s: %d nodes, want %d", text, got, want)
		}
	}
}

func bench(b *testing.B, name, text string, opt solve.Options) {
	b.Run(name, func(b *testing.B) {
		var stats solve.Stats
		for b.Loop() {
			stats = run(b, text, opt).Stats
		}
		b.ReportMetric(float64(stats.Nodes), "nodes")
		b.ReportMetric(float64(stats.Memory)/(1<<20), "table-MiB")
	})
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range contests() {
		bench(b, c.game, c.game, solve.Options{Threads: 1})
	}
}

func BenchmarkThreads(b *testing.B) {
	for _, text := range []string{"mindegree n=20 delta=4", "hamilton board=HFz~v~}"} {
		bench(b, text+"/1", text, solve.Options{Threads: 1})
		bench(b, text+"/2", text, solve.Options{Threads: 2})
	}
}

func BenchmarkAlgorithms(b *testing.B) {
	for _, text := range []string{"misere goal=triangle n=6", "avoid goal=triangle n=10", "mindegree n=8 delta=4", "hamilton n=6",
		"strong goal=cycle:4 n=6", "score measure=clique n=6", "waiterclient goal=triangle n=6"} {
		for _, algorithm := range []solve.Algorithm{solve.DFS, solve.DFPN, solve.Retrograde} {
			bench(b, text+"/"+string(algorithm), text, solve.Options{Threads: 1, Algorithm: algorithm})
			if algorithm != solve.Retrograde {
				bench(b, text+"/unordered "+string(algorithm), text, solve.Options{Threads: 1, Algorithm: algorithm, Without: solve.Candidates})
			}
		}
	}
}

// BenchmarkBreadth has every family against a dozen goals, so that a gain on one game cannot
// hide a loss on others. It checks the values too.
func BenchmarkBreadth(b *testing.B) {
	survey, err := os.ReadFile("testdata/breadth.tsv")
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(string(survey)) {
		text, want, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		b.Run(text, func(b *testing.B) {
			var r solve.Result
			for b.Loop() {
				r = run(b, text, solve.Options{Threads: 1})
			}
			b.ReportMetric(float64(r.Stats.Nodes), "nodes")
			if got := value(b, text, r.Score); got != want {
				b.Errorf("the value is %s, want %s", got, want)
			}
		})
	}
}

// value returns a score as the survey has it: a number, the winner's role, or "draw".
func value(t testing.TB, text string, score int) string {
	switch info := parse(t, text).Info(); {
	case info.Scored:
		return strconv.Itoa(score)
	case score > 0:
		return info.Roles[game.Max]
	case score < 0:
		return info.Roles[game.Min]
	}
	return "draw"
}
