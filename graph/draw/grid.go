package draw

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// layerShifts has the room, in cells, that the layers of a third and a fourth dimension are spread over.
var layerShifts = []r2.Vec{{X: 0.92, Y: 0.64}, {X: -0.44, Y: 0.4}}

// bow is how far, in cells, the rows and columns of a torus bend, so that the edge that closes each shows.
const bow = 0.45

// asGrid places a grid or a torus of two to four dimensions, if it is numbered as package graph
// does it. For any other graph it returns nil.
func asGrid(g *graph.Graph) []r2.Vec {
	sides := gridSides(g)
	if len(sides) < 2 || len(sides) > 2+len(layerShifts) {
		return nil
	}
	grid, _ := graph.Grid(sides...)
	torus, _ := graph.Torus(sides...)
	flat := g.Equal(grid)
	if !flat && !g.Equal(torus) {
		return nil
	}
	rows, columns := sides[len(sides)-2], sides[len(sides)-1]
	points := make([]r2.Vec, g.Order())
	for v := range points {
		row, column, layer := v/columns%rows, v%columns, v/columns/rows
		p := r2.Vec{X: float64(column), Y: float64(row)}
		if !flat {
			p = r2.Add(p, r2.Vec{X: arc(row, rows), Y: arc(column, columns)})
		}
		for i, side := range slices.Backward(sides[:len(sides)-2]) {
			p = r2.Add(p, r2.Scale(float64(layer%side)/float64(side), layerShifts[i]))
			layer /= side
		}
		points[v] = p
	}
	return fit(points)
}

// gridSides returns the sides that g has if it is a grid or a torus. Along each axis, the edges from
// vertex 0 on have the same length, which is the product of the later sides.
func gridSides(g *graph.Graph) (sides []int) {
	step := 1
	for step < g.Order() {
		side := 1
		for g.Has((side-1)*step, side*step) {
			side++
		}
		if side == 1 {
			return nil
		}
		sides, step = slices.Insert(sides, 0, side), step*side
	}
	if step != g.Order() {
		return nil
	}
	return sides
}

// arc returns how far the cell i of a line stands from the straight one.
func arc(i, side int) float64 {
	t := float64(i) / float64(side-1)
	return 4 * bow * t * (1 - t)
}
