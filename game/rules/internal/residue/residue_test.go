package residue

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// One reducer follows a walk of positions, and a new one starts afresh at each.
func TestAReducerForgetsEarlierPositions(t *testing.T) {
	needyOnly := &goal.Reduction{Reduce: func(dst *goal.Residue, own, _ *graph.Graph) {
		for v := range own.Order() {
			if own.Degree(v) == 0 {
				dst.Parts, dst.Colours = append(dst.Parts, 1<<v), append(dst.Colours, 1)
			}
		}
	}}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, reduction := range []*goal.Reduction{goal.Connected().Reduction, goal.MinDegree(2).Reduction, needyOnly} {
		used, own := Reducer{Goal: reduction}, new(graph.Graph)
		for step := range 300 {
			if step%5 == 0 {
				own, _ = graph.Random(9, 0.15, rng.Uint64())
			}
			free, _ := graph.Random(9, 0.6, rng.Uint64())
			for e := range own.Edges() {
				free.Remove(e.U, e.V)
			}
			fresh, even := Reducer{Goal: reduction}, rng.IntN(4) == 0
			used.Reduce(own, free, even)
			fresh.Reduce(own, free, even)
			same := slices.Equal(used.Parts, fresh.Parts)
			for i := range fresh.Parts {
				same = same && slices.Equal(used.Free[i][:len(fresh.Parts)], fresh.Free[i][:len(fresh.Parts)])
			}
			if !same {
				t.Fatalf("step %d: the residues of %v with %v free differ", step, own, free)
			}
		}
	}
}
