package contract

import (
	"context"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// MaxExhausted is the most vertices on which every graph can be tried, in about a second.
const MaxExhausted = 7

// Exhaust proves that a goal is as Invariant and Monotone as it declares, on all the graphs with
// n ≤ [MaxExhausted] vertices. Otherwise it returns a [Breach], or the error of ctx.
func Exhaust(ctx context.Context, n int, target goal.Goal) error {
	target = target.Forgetful()
	holds := func(g *graph.Graph) int {
		if target.Holds(g) {
			return 1
		}
		return 0
	}
	monotone := target.Monotone || target.Sets != nil
	m := goal.Measure{Name: target.Name, Of: holds, Invariant: target.Invariant, Monotone: monotone}
	return exhaust(ctx, n, "Goal", m, target.Fixed)
}

// ExhaustMeasure is [Exhaust] for a measure with Of.
func ExhaustMeasure(ctx context.Context, n int, m goal.Measure) error {
	return exhaust(ctx, n, "Measure", m, nil)
}

// exhaust numbers the graphs: bit i of a number is the edge with index i.
func exhaust(ctx context.Context, n int, kind string, m goal.Measure, fixed []int) error {
	pairs := n * (n - 1) / 2
	fill := func(g *graph.Graph, number int) *graph.Graph {
		g.Reset(n)
		for ; number != 0; number &= number - 1 {
			e := graph.EdgeAt(bits.TrailingZeros(uint(number)))
			g.Add(e.U, e.V)
		}
		return g
	}
	values, g := make([]int, 1<<pairs), new(graph.Graph)
	for number := range values {
		if err := ctx.Err(); err != nil {
			return err
		}
		values[number] = m.Of(fill(g, number))
	}
	c := new(Checker)
	refute := func(contract string, a, b int) error {
		c.question = question{kind + contract, m.Name, shownGraph{fill(g, a)}}
		return c.breach("it fails between this graph and " + showGraph(fill(new(graph.Graph), b)))
	}
	for i := 0; m.Monotone && i < pairs; i++ {
		for number, value := range values {
			if values[number|1<<i] < value {
				return refute(".Monotone", number, number|1<<i)
			}
		}
	}
	if !m.Invariant {
		return nil
	}
	for _, edges := range relabellings(n, fixed) {
		for number, value := range values {
			image := 0
			for rest := uint(number); rest != 0; rest &= rest - 1 {
				image |= 1 << edges[bits.TrailingZeros(rest)]
			}
			if values[image] != value {
				return refute(".Invariant", number, image)
			}
		}
	}
	return nil
}

// relabellings returns a swap and a rotation of the vertices that are not fixed, which generate all
// their permutations. Each is given by the index of the image of each edge.
func relabellings(n int, fixed []int) (generators [][]int) {
	var free []int
	for v := range n {
		if !slices.Contains(fixed, v) {
			free = append(free, v)
		}
	}
	for _, cycle := range [][]int{free[:min(len(free), 2)], free} {
		moved := func(v int) int {
			if i := slices.Index(cycle, v); i >= 0 {
				return cycle[(i+1)%len(cycle)]
			}
			return v
		}
		edges := make([]int, n*(n-1)/2)
		for i := range edges {
			e := graph.EdgeAt(i)
			edges[i] = graph.Edge{U: moved(e.U), V: moved(e.V)}.Index()
		}
		generators = append(generators, edges)
	}
	return generators
}
