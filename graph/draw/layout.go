package draw

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

const (
	maxSpringOrder = 256

	// Layouts are compared in time quadratic in the edges, so only up to this many.
	maxCompared = 600
)

// place returns a point for each vertex, within the unit square.
func place(g *graph.Graph, how Layout) []r2.Vec {
	n, size := g.Order(), g.Size()
	if how == Auto {
		if points := asGrid(g); points != nil {
			return points
		}
	}
	round := circle(n)
	sparse := n <= maxSpringOrder && size <= min(2*n, n*(n-1)/4)
	if how == Circle || n < 2 || how == Auto && !sparse {
		return round
	}
	tries := 12
	if n > 40 || size > maxCompared {
		tries = 1
	}
	var best []r2.Vec
	least, lengths := math.MaxInt, springLengths(g)
	for seed := range tries {
		points := spring(lengths, uint64(seed))
		if c := clutter(g, points); c < least {
			best, least = points, c
		}
	}
	if how == Auto && 2*least >= clutter(g, round) {
		return round
	}
	return best
}

func circle(n int) []r2.Vec {
	points := make([]r2.Vec, n)
	for v := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(v) / float64(n))
		points[v] = r2.Vec{X: (1 + sin) / 2, Y: (1 - cos) / 2}
	}
	return points
}

// fit moves and scales points into the unit square, and keeps their proportions.
func fit(points []r2.Vec) []r2.Vec {
	low, high := extent(points)
	side := max(high.X-low.X, high.Y-low.Y)
	for v, p := range points {
		points[v] = r2.Vec{X: (p.X - low.X) / side, Y: (p.Y - low.Y) / side}
	}
	return points
}

func extent(points []r2.Vec) (low, high r2.Vec) {
	for i, p := range points {
		if i == 0 {
			low, high = p, p
		}
		low = r2.Vec{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = r2.Vec{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}

// clutter counts the crossings of a drawing. An edge that grazes a vertex
// misleads, and counts as many.
func clutter(g *graph.Graph, at []r2.Vec) (count int) {
	if g.Size() > maxCompared {
		return 0
	}
	edges := slices.Collect(g.Edges())
	graze := 1.3 * vertexRadius / max(minSide, 16*float64(g.Order()))
	for i, e := range edges {
		for _, f := range edges[:i] {
			if separates(at[e.U], at[e.V], at[f.U], at[f.V]) && separates(at[f.U], at[f.V], at[e.U], at[e.V]) {
				count++
			}
		}
		for v, p := range at {
			if v != e.U && v != e.V && distance(p, at[e.U], at[e.V]) < graze {
				count += 10
			}
		}
	}
	return count
}

// separates reports whether p and q lie strictly on opposite sides of the line ab.
func separates(a, b, p, q r2.Vec) bool {
	ab := r2.Sub(b, a)
	return r2.Cross(ab, r2.Sub(p, a))*r2.Cross(ab, r2.Sub(q, a)) < -1e-12
}

// distance returns how far p is from the segment ab, which may be a point.
func distance(p, a, b r2.Vec) float64 {
	ab := r2.Sub(b, a)
	t := min(max(r2.Dot(r2.Sub(p, a), ab)/max(r2.Norm2(ab), 1e-12), 0), 1)
	return r2.Norm(r2.Sub(p, between(a, b, t)))
}

func between(a, b r2.Vec, t float64) r2.Vec { return r2.Add(a, r2.Scale(t, r2.Sub(b, a))) }
