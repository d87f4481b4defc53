package draw

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// A cell is a place on a grid of up to four dimensions: its stack, layer, row and column.
type cell [4]int

// cells has the cell of each vertex, as on the board of tic-tac-toe, Hex or Qubic.
type cells []cell

// maxSample bounds the sets that a layout is judged by.
const maxSample = 2000

// cells returns the grid that the picture's names or sets suggest, or nil.
func (p Picture) cells() cells {
	n, sets := p.Board.Order(), sampleOf(p.Sets)
	switch {
	case p.Layout != Auto || n < 4:
		return nil
	case p.isBare():
		if named := byCoordinates(p.Labels, sets); named != nil {
			return named
		}
		if counted := byCounting(numbersOf(n, p.Labels), sets); counted != nil {
			return counted
		}
		return byStraightening(n, sets)
	case p.Sets != nil:
		// Lines in space are easier to see in layers that stand apart than among the edges of their grid.
		sides := gridSides(p.Board)
		grid, _ := graph.Grid(sides...)
		if len(sides) >= 2 && len(sides) <= len(cell{}) && p.Board.Equal(grid) && evenlySpaced(sets) {
			return rowByRow(n, sides...)
		}
	case p.Board.Size() <= 4*n && asGrid(p.Board) == nil:
		edges := pairs(p.Board)
		named := byCoordinates(p.Labels, edges)
		if named != nil && named.isFlat() && named.joined(edges, touching) == len(edges) {
			return named
		}
	}
	return nil
}

func sampleOf(sets [][]int) (sample [][]int) {
	for i := 0; i < len(sets); i += 1 + len(sets)/maxSample {
		sample = append(sample, sets[i])
	}
	return sample
}

func pairs(g *graph.Graph) (sets [][]int) {
	for e := range g.Edges() {
		sets = append(sets, []int{e.U, e.V})
	}
	return sets
}

// rowByRow numbers the cells of a grid as [graph.Grid] does. The first side is as long as n requires.
func rowByRow(n int, sides ...int) cells {
	c := make(cells, n)
	for v := range c {
		rest, first := v, len(cell{})-len(sides)
		for i := len(sides) - 1; i > 0; i-- {
			c[v][first+i], rest = rest%sides[i], rest/sides[i]
		}
		c[v][first] = rest
	}
	return c
}

func (c cells) isFlat() bool {
	return !slices.ContainsFunc(c, func(at cell) bool { return at[0]+at[1] > 0 })
}

// An adjacency says whether two cells are neighbours.
type adjacency func(a, b cell) bool

// touching cells share at least a corner.
func touching(a, b cell) bool {
	for i := range a {
		if a[i]-b[i] > 1 || b[i]-a[i] > 1 {
			return false
		}
	}
	return true
}

// slanted is the adjacency within a layer that has the diagonal of slope 1 or -1, or for 0 neither.
func slanted(slope int) adjacency {
	return func(a, b cell) bool {
		diagonal := (a[2] - b[2]) * (a[3] - b[3])
		return touching(a, b) && a[0] == b[0] && a[1] == b[1] && (diagonal == 0 || diagonal == slope)
	}
}

// joined counts the sets that are in one piece.
func (c cells) joined(sets [][]int, adjacent adjacency) (count int) {
	var order []int
	for _, set := range sets {
		order = append(order[:0], set...)
		reached := min(1, len(set))
		for i := 0; i < reached; i++ {
			for j := reached; j < len(order); j++ {
				if adjacent(c[order[i]], c[order[j]]) {
					order[reached], order[j] = order[j], order[reached]
					reached++
				}
			}
		}
		if reached == len(set) {
			count++
		}
	}
	return count
}

// lattice places the cells, and returns the lines between neighbours. Where the sets use one diagonal and
// never the other, the cells are hexagons. Layers stand above each other, as if seen from the side.
func (c cells) lattice(sets [][]int) (points []r2.Vec, lines []graph.Edge) {
	sets, slope := sampleOf(sets), 0
	most := c.joined(sets, touching)
	for _, s := range []int{-1, 1} {
		if c.isFlat() && c.joined(sets, slanted(s)) == most && c.joined(sets, slanted(-s)) < most {
			slope = s
		}
	}
	var last cell
	for _, at := range c {
		last = cell{2: max(last[2], at[2]), 3: max(last[3], at[3])}
	}
	right, down := r2.Vec{X: 1}, r2.Vec{Y: 1}
	if slope != 0 {
		down = r2.Vec{X: -float64(slope) / 2, Y: math.Sqrt(3) / 2}
	} else if !c.isFlat() {
		right.X, down.X = 2, -1
	}
	steps := [4]r2.Vec{{X: float64(2*last[3] + last[2] + 2)}, {Y: float64(last[2]) + 1.6}, down, right}
	adjacent := slanted(slope)
	for v, at := range c {
		var point r2.Vec
		for axis, step := range steps {
			point = r2.Add(point, r2.Scale(float64(at[axis]), step))
		}
		points = append(points, point)
		for u := range v {
			if adjacent(c[u], at) {
				lines = append(lines, graph.Edge{U: u, V: v})
			}
		}
	}
	return fit(points), lines
}
