package graph

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
)

func build(n int, fill func(*Graph)) (*Graph, error) {
	g, err := New(n)
	if err != nil {
		return nil, err
	}
	fill(g)
	return g, nil
}

// Complete returns K_n.
func Complete(n int) (*Graph, error) {
	g, err := New(n)
	if err != nil {
		return nil, err
	}
	return g.Complement(), nil
}

// CompleteBipartite returns K_{a,b}. The first a vertices are one side.
func CompleteBipartite(a, b int) (*Graph, error) {
	for _, side := range []int{a, b} {
		if err := checkOrder(side); err != nil {
			return nil, err
		}
	}
	return build(a+b, func(g *Graph) {
		for u := range a {
			for v := range b {
				g.Add(u, a+v)
			}
		}
	})
}

// Path returns the path 0, 1, …, n-1.
func Path(n int) (*Graph, error) {
	return build(n, func(g *Graph) {
		for v := 1; v < n; v++ {
			g.Add(v-1, v)
		}
	})
}

// Cycle returns the cycle 0, 1, …, n-1, for n ≥ 3.
func Cycle(n int) (*Graph, error) {
	if n < 3 {
		return nil, fmt.Errorf("graph: a cycle needs at least 3 vertices, not %d", n)
	}
	return build(n, func(g *Graph) {
		for v := range n {
			g.Add(v, (v+1)%n)
		}
	})
}

// Petersen returns the Petersen graph: the cycle 0 to 4, a pentagram on 5 to
// 9, and an edge from each v < 5 to v+5.
func Petersen() *Graph {
	g, _ := GeneralisedPetersen(5, 2)
	return g
}

// GeneralisedPetersen returns GP(n,k), for n ≥ 3 and 1 ≤ k < n/2: the cycle 0 to n-1, an edge
// from each v < n to n+v, and an edge from each n+v to the inner vertex k steps further round.
func GeneralisedPetersen(n, k int) (*Graph, error) {
	if err := checkOrder(n); err != nil {
		return nil, err
	}
	if k < 1 || k > (n-1)/2 {
		return nil, fmt.Errorf("graph: a generalised Petersen graph needs 1 ≤ k < n/2, and has n = %d and k = %d", n, k)
	}
	return build(2*n, func(g *Graph) {
		for v := range n {
			g.Add(v, (v+1)%n)
			g.Add(v, n+v)
			g.Add(n+v, n+(v+k)%n)
		}
	})
}

// Grid returns the product of paths with the given numbers of vertices. The last coordinate
// changes fastest, so Grid(rows, columns) is numbered row by row.
func Grid(sides ...int) (*Graph, error) { return lattice(sides, false) }

// Torus returns the [Grid] that wraps round, which is a product of cycles. A side shorter
// than 3 gains no edge.
func Torus(sides ...int) (*Graph, error) { return lattice(sides, true) }

// Hypercube returns the graph on the numbers below 2^dimension that joins those which differ in one bit.
func Hypercube(dimension int) (*Graph, error) {
	if most := bits.Len(MaxOrder) - 1; dimension < 0 || dimension > most {
		return nil, fmt.Errorf("graph: the dimension of a hypercube is from 0 to %d, not %d", most, dimension)
	}
	return Grid(slices.Repeat([]int{2}, dimension)...)
}

func lattice(sides []int, wraps bool) (*Graph, error) {
	n := 1
	for _, side := range sides {
		if side < 1 || side > MaxOrder/n {
			return nil, fmt.Errorf("graph: a grid needs sides of at least 1, and at most %d vertices", MaxOrder)
		}
		n *= side
	}
	return build(n, func(g *Graph) {
		step := n
		for _, side := range sides {
			step /= side
			for v := range n {
				if at := v / step % side; at < side-1 {
					g.Add(v, v+step)
				} else if wraps && side > 2 {
					g.Add(v, v-at*step)
				}
			}
		}
	})
}

// Random returns a sample of G(n,p): each edge is present with probability p.
// The same arguments give the same graph on every machine and in every release.
func Random(n int, p float64, seed uint64) (*Graph, error) {
	if !(p >= 0 && p <= 1) {
		return nil, fmt.Errorf("graph: the edge probability %v is not between 0 and 1", p)
	}
	source := rand.NewPCG(seed, 0)
	return build(n, func(g *Graph) {
		for v := range n {
			for u := range v {
				if float64(source.Uint64()>>11) < p*(1<<53) {
					g.Add(u, v)
				}
			}
		}
	})
}
