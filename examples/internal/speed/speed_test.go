package speed

import (
	"testing"

	"github.com/graphgames/graphgames/examples/workbench"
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
		{"mindegree n=11 delta=9", "mindegree 11 9"},
		{"hamilton n=8", "makerbreaker cycle 8 breaker"},
		{"hamilton n=9", "makerbreaker cycle 9 breaker"},
		{"hamilton n=10 moves=11", "makerbreaker cycle 10 breaker 11"},
		{"hamilton n=11 moves=12", "makerbreaker cycle 11 breaker 12"},
		{"hamilton n=10 first=maker bias=2", "makerbreaker cycle 10 maker 0 2"},
		{"avoid goal=triangle n=12", "triangle 12"},
	}
}

func run(t testing.TB, text string, opt solve.Options) solve.Result {
	t.Helper()
	g, err := catalogue.Parse[rules.Position](workbench.New().Catalogue, text)
	if err != nil {
		t.Fatal(err)
	}
	r, err := solve.Solve(t.Context(), g, opt)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Any change to the search, its keys or its order of moves shows here. After a
// deliberate one, update the counts and measure the benchmarks again.
func TestNodeCounts(t *testing.T) {
	for text, want := range map[string]int64{
		"mindegree n=9 delta=5":                     133978,
		"hamilton n=8":                              12011,
		"hamilton n=9 first=maker bias=2":           767,
		"avoid goal=triangle n=10":                  8923,
		"misere goal=triangle n=7":                  24727,
		"score measure=clique n=7":                  953,
		"makerbreaker goal=mindegree:1 n=10 bias=3": 5474,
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

// BenchmarkBreadth has every family against several goals, so that a gain on one game cannot
// hide a loss on others.
func BenchmarkBreadth(b *testing.B) {
	for _, family := range []string{
		"achieve n=8", "avoid n=8", "saturation n=8", "makerbreaker n=7", "makerbreaker n=8 bias=2 first=maker", "avoiderenforcer n=6",
		"avoiderenforcer n=6 rule=monotone", "waiterclient n=6", "clientwaiter n=6", "strong n=6", "misere n=6",
	} {
		for _, goal := range []string{"triangle", "clique:4", "cycle:4", "connected", "mindegree:2", "hamcycle", "oddcycle"} {
			bench(b, family+"/"+goal, family+" goal="+goal, solve.Options{Threads: 1})
		}
	}
	// Near the threshold of a bias, and far enough above it for the potential.
	for _, text := range []string{"connected n=10 bias=3", "connected n=16 bias=3", "connected n=11 bias=4 first=maker",
		"mindegree:1 n=10 bias=3", "mindegree:1 n=20 bias=4", "mindegree:2 n=20 bias=2"} {
		bench(b, "makerbreaker/"+text, "makerbreaker goal="+text, solve.Options{Threads: 1})
	}
	for _, measure := range []string{"clique", "maxdegree", "touched", "colex", "captured"} {
		bench(b, "score n=6/"+measure, "score n=6 measure="+measure, solve.Options{Threads: 1})
	}
}
