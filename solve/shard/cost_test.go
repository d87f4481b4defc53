package shard

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/solve"
)

// BenchmarkExtraWork reports the cost of a split in nodes, as a multiple of those
// of one search. "ordered" runs the jobs one after another. "at-once" starts them
// together on equal machines and stops them when the game is decided, which takes
// the time "span".
func BenchmarkExtraWork(b *testing.B) {
	// No game here has a bias or a move limit: there Breaker's defence does work that no node counts.
	for _, words := range []string{
		"mindegree n=9 delta=3", "mindegree n=10 delta=4", "avoid goal=triangle n=10", "misere goal=triangle n=6",
		"score measure=clique n=6", "makerbreaker goal=hamcycle n=8",
	} {
		for _, jobs := range []int{4, 16, 64} {
			b.Run(fmt.Sprint(words, "/", jobs), func(b *testing.B) {
				g := parse(b, words)
				for b.Loop() {
					whole, err := solve.Solve(b.Context(), g, plain.Solve)
					must(b, err)
					ordered := work(b, splitInto(b, g, jobs), g, plain, upTo(jobs)...)
					total, span := atOnce(b, g, jobs)
					b.ReportMetric(float64(whole.Stats.Nodes), "nodes")
					for unit, nodes := range map[string]int64{"ordered": ordered, "at-once": total, "span": span} {
						b.ReportMetric(float64(nodes)/float64(whole.Stats.Nodes), unit)
					}
				}
			})
		}
	}
}

// atOnce runs each job without the results of the others, and then puts the results
// back, the quickest first, until they decide the game.
func atOnce(b *testing.B, g edgeGame, jobs int) (total, span int64) {
	dir, cost := splitInto(b, g, jobs), make([]int64, jobs)
	for job := range jobs {
		cost[job] = work(b, dir, g, plain, job)
		must(b, os.Rename(jobPath(dir, job, "result"), jobPath(dir, job, "aside")))
	}
	order := upTo(jobs)
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(cost[i], cost[j]) })
	for ; !merge(b, dir, g).Solved; order = order[1:] {
		must(b, os.Rename(jobPath(dir, order[0], "aside"), jobPath(dir, order[0], "result")))
		span = cost[order[0]]
	}
	for _, nodes := range cost {
		total += min(nodes, span)
	}
	return total, span
}
