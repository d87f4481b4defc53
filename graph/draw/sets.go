package draw

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// This file lays out the points of a hypergraph whose names are no coordinates.

// numbersOf counts the points from 0. If their names count them, as 7 or p7 does, it follows those, gaps and all.
func numbersOf(n int, names []string) []int {
	numbers := make([]int, n)
	if axes := axesOf(names); len(axes) == 1 {
		for v, part := range axes[0] {
			numbers[v], _ = strconv.Atoi(part)
		}
	}
	first, last := min(slices.Min(numbers), 1), slices.Max(numbers)
	counted := first >= 0 && last <= 2*n && len(distinct(numbers)) == n
	for v := range numbers {
		numbers[v] -= first
		if !counted {
			numbers[v] = v
		}
	}
	return numbers
}

// byCounting finds a grid that the points are numbered along, row by row, with every set in one piece.
// It prefers few dimensions, and then sides of equal length. It returns nil if there is none.
func byCounting(numbers []int, sets [][]int) cells {
	n, c := slices.Max(numbers)+1, make(cells, len(numbers))
	for dimensions := 2; dimensions <= len(cell{}); dimensions++ {
		shapes := factorisations(n, dimensions)
		slices.SortStableFunc(shapes, func(a, b []int) int { return slices.Max(a) - slices.Max(b) })
		for _, sides := range shapes {
			grid := rowByRow(n, sides...)
			for v, number := range numbers {
				c[v] = grid[number]
			}
			// Along a side of 2 all cells touch, so that the sets say nothing.
			telling := slices.Min(sides) > 2 || dimensions == 2 && sides[0] == 2
			if telling && c.joined(sets, touching) == len(sets) {
				return c
			}
		}
	}
	return nil
}

// factorisations lists the ways to write n as a product of so many factors above 1, in order.
func factorisations(n, count int) (products [][]int) {
	if count == 1 {
		return [][]int{{n}}
	}
	for factor := 2; factor <= n/2; factor++ {
		if n%factor == 0 {
			for _, rest := range factorisations(n/factor, count-1) {
				products = append(products, append(rest, factor))
			}
		}
	}
	return products
}

// byStraightening looks for a small square on which every set is a straight run, whatever the numbering. It
// exchanges the cells of two points at a time, by simulated annealing. It returns nil if it finds none.
func byStraightening(n int, sets [][]int) cells {
	const steps, temperature = 40000, 0.4
	side := int(math.Sqrt(float64(n)))
	if side*side != n || side > 4 || len(sets) > 4*n {
		return nil
	}
	c, rng := rowByRow(n, side, side), rand.New(rand.NewPCG(1, 0))
	faults := func() int { return len(sets) - c.joined(sets, touching) + c.bent(sets) }
	for step, least := 0, faults(); step < steps; step++ {
		u, v := rng.IntN(n), rng.IntN(n)
		c[u], c[v] = c[v], c[u]
		switch now := faults(); {
		case now == 0:
			return c
		case float64(now-least) <= temperature*rng.ExpFloat64():
			least = now
		default:
			c[u], c[v] = c[v], c[u]
		}
	}
	return nil
}

// bent counts the points that are off the line through the two before them in their set.
func (c cells) bent(sets [][]int) (count int) {
	for _, set := range sets {
		for i := 2; i < len(set); i++ {
			if p, q, r := c[set[i-2]], c[set[i-1]], c[set[i]]; (q[2]-p[2])*(r[3]-p[3]) != (q[3]-p[3])*(r[2]-p[2]) {
				count++
			}
		}
	}
	return count
}

// evenlySpaced reports whether the numbers in each set are an arithmetic progression.
func evenlySpaced(sets [][]int) bool {
	for _, set := range sets {
		set = slices.Sorted(slices.Values(set))
		for i := 2; i < len(set); i++ {
			if set[i]-set[i-1] != set[1]-set[0] {
				return false
			}
		}
	}
	return true
}

// bySets places points that are on no grid. Those that share many sets stand close together. Progressions
// stand in rows of ten, and so many points that springs would be slow in a square.
func bySets(n int, sets [][]int) []r2.Vec {
	sets, columns := sampleOf(sets), 10
	switch longer := slices.ContainsFunc(sets, func(set []int) bool { return len(set) > 2 }); {
	case n > maxSpringOrder:
		columns = int(math.Ceil(math.Sqrt(float64(n))))
	case n <= columns || !longer || !evenlySpaced(sets):
		return place(kinship(n, sets), Spring)
	}
	points, _ := rowByRow(n, n, columns).lattice(nil)
	return points
}

// kinship joins each point to those with which it has the greatest share of its sets in common.
func kinship(n int, sets [][]int) *graph.Graph {
	const nearest = 4
	common := make([][]float64, n)
	for v := range common {
		common[v] = make([]float64, n)
	}
	for _, set := range sets {
		for _, u := range set {
			for _, v := range set {
				common[u][v]++
			}
		}
	}
	g, _ := graph.New(n)
	for u, row := range common {
		shares := make([]float64, n)
		for v, both := range row {
			shares[v] = both / max(row[u]+common[v][v]-both, 1)
		}
		least := slices.Sorted(slices.Values(shares))[max(n-1-nearest, 0)]
		for v, share := range shares {
			if v != u && share > 0 && share >= least {
				g.Add(u, v)
			}
		}
	}
	return g
}
