package draw

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// springLengths returns the distance between each two vertices. Between components it is a
// little over half the greatest within one, which keeps them apart but near.
func springLengths(g *graph.Graph) [][]float64 {
	lengths, longest := make([][]float64, g.Order()), 0.0
	for start := range lengths {
		row := slices.Repeat([]float64{-1}, g.Order())
		row[start] = 0
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for v := range g.Neighbours(queue[0]) {
				if row[v] < 0 {
					row[v], queue = row[queue[0]]+1, append(queue, v)
				}
			}
		}
		lengths[start], longest = row, max(longest, slices.Max(row))
	}
	for _, row := range lengths {
		for v := range row {
			if row[v] < 0 {
				row[v] = longest/2 + 1.5
			}
		}
	}
	return lengths
}

// spring places two or more vertices by stress majorisation. From a random start, each vertex in turn
// moves to the mean of the places where the others want it, and the near ones count most.
//
// Gonum has layouts too, but they would bring its linear algebra into every program that has a game.
func spring(lengths [][]float64, seed uint64) []r2.Vec {
	const rounds = 300
	rng, points := rand.New(rand.NewPCG(seed, 0)), make([]r2.Vec, len(lengths))
	for v := range points {
		points[v] = r2.Vec{X: rng.Float64(), Y: rng.Float64()}
	}
	for range rounds {
		for v, row := range lengths {
			sum, total := r2.Vec{}, 0.0
			for u, length := range row {
				if u != v {
					away := r2.Sub(points[v], points[u])
					wanted := r2.Add(points[u], r2.Scale(length/max(r2.Norm(away), 1e-9), away))
					weight := 1 / (length * length)
					sum, total = r2.Add(sum, r2.Scale(weight, wanted)), total+weight
				}
			}
			points[v] = r2.Scale(1/total, sum)
		}
	}
	separate(points)
	return fit(points)
}

// separate pushes apart the points that are much closer than an edge is long.
func separate(points []r2.Vec) {
	const rounds, least = 60, 0.85
	for range rounds {
		for v := range points {
			for u := range v {
				away := r2.Sub(points[v], points[u])
				if gap := r2.Norm(away); gap < least {
					push := r2.Scale((least-gap)/2/max(gap, 1e-9), away)
					points[v], points[u] = r2.Add(points[v], push), r2.Sub(points[u], push)
				}
			}
		}
	}
}
